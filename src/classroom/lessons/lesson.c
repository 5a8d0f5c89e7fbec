#include "classroom/lessons/lesson.h"

#include "classroom/lessons/built_in.h"
#include "engine/error.h"
#include "engine/words.h"
#include "explorer/files.h"
#include "lesson_builder.h"
#include "markdown.h"

#include <string.h>

static bool check_text(const char *text, size_t length, const char *source, GError **error)
{
    if (length > LESSON_MOST_BYTES) {
        return error_set(error, "%s: a lesson can be 1 MiB long at most", source);
    }
    const char *end = NULL;
    if (g_utf8_validate_len(text, length, &end)) {
        return true;
    }
    uint32_t line = 1;
    for (const char *at = text; at < end; at++) {
        line += *at == '\n';
    }
    return error_set(error, "%s:%u: this is not UTF-8 text: save the file as UTF-8", source, line);
}

/* The lines, printable and with their leading tabs as spaces. */
static char **split_lines(const char *text, size_t length)
{
    enum { TAB_WIDTH = 4 };
    g_autoptr(GString) copy = g_string_new_len(text, (gssize)length);
    g_string_replace(copy, "\xEF\xBB\xBF", "", 0);
    g_string_replace(copy, "\xC2\xA0", " ", 0);
    char **lines = text_lines(copy->str);
    for (char **line = lines; *line != NULL; line++) {
        g_autofree char *raw = *line;
        const size_t tabs = strspn(raw, "\t");
        g_autofree char *rest = text_printable(raw + tabs);
        *line = g_strdup_printf("%*s%s", (int)tabs * TAB_WIDTH, "", rest);
    }
    return lines;
}

Lesson *lesson_parse(const char *text, size_t length, const char *source, GError **error)
{
    if (!check_text(text, length, source, error)) {
        return NULL;
    }
    g_autoptr(Lesson) lesson = lesson_create(source);
    g_auto(GStrv) lines = split_lines(text, length);
    return markdown_read(lesson, lines, error) ? g_steal_pointer(&lesson) : NULL;
}

static Lesson *open_built_in(const BuiltIn *built_in, GError **error)
{
    g_autofree char *text = built_in_text(BUILT_IN_LESSONS, built_in->name);
    Lesson *lesson = lesson_parse(text, strlen(text), built_in->name, error);
    if (lesson != NULL) {
        lesson->built_in = true;
    }
    return lesson;
}

Lesson *lesson_open(const char *name, GError **error)
{
    g_autoptr(GString) names = g_string_new(NULL);
    for (const BuiltIn *built_in = BUILT_IN_LESSONS; built_in->name != NULL; built_in++) {
        if (g_str_equal(name, built_in->name)) {
            return open_built_in(built_in, error);
        }
        g_string_append_printf(names, "%s%s", names->len == 0 ? "" : ", ", built_in->name);
    }
    if (strpbrk(name, "./") == NULL && !g_file_test(name, G_FILE_TEST_EXISTS)) {
        error_set(error, "'%s' is not a file or a lesson: %s", name, names->str);
        return NULL;
    }
    size_t length = 0;
    g_autofree char *text = file_read(name, &length, error);
    return text == NULL ? NULL : lesson_parse(text, length, name, error);
}

char *lesson_text(const Lesson *lesson, uint32_t stage)
{
    const GArray *paragraphs = lesson_slide(lesson, lesson_stage(lesson, stage)->slide)->paragraphs;
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < paragraphs->len; i++) {
        const Paragraph *paragraph = &g_array_index(paragraphs, Paragraph, i);
        if (paragraph->stage <= stage) {
            g_string_append_c(g_string_append(text, paragraph->text), '\n');
        }
    }
    return g_string_free(text, FALSE);
}

Script lesson_script(const Lesson *lesson, const Stage *stage, uint32_t block)
{
    const Block *self = &g_array_index(stage->blocks, Block, block);
    return (Script){.text = self->text,
                    .origin = ORIGIN_LESSON,
                    .name = lesson->source,
                    .first_line = self->line};
}
