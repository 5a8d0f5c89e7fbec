#include "classroom/lesson.h"

#include "classroom/built_in.h"
#include "engine/error.h"
#include "explorer/files.h"
#include "markdown.h"

#include <string.h>

static void finish_block(void *block)
{
    g_free(((Block *)block)->text);
}

static void finish_paragraph(void *paragraph)
{
    g_free(((Paragraph *)paragraph)->text);
}

static void finish_stage(void *stage)
{
    g_array_unref(((Stage *)stage)->blocks);
}

static void finish_slide(void *slide)
{
    g_free(((LessonSlide *)slide)->title);
    g_array_unref(((LessonSlide *)slide)->paragraphs);
}

static GArray *array_of(guint element_size, GDestroyNotify finish)
{
    GArray *array = g_array_new(FALSE, FALSE, element_size);
    g_array_set_clear_func(array, finish);
    return array;
}

void lesson_add_stage(Lesson *lesson, StageKind kind)
{
    const Stage stage = {kind, lesson->slides->len - 1, array_of(sizeof(Block), finish_block)};
    g_array_append_val(lesson->stages, stage);
}

void lesson_add_slide(Lesson *lesson, char *title, uint32_t line)
{
    LessonSlide slide = {.line = line, .stage = lesson->stages->len};
    slide.title = title;
    slide.paragraphs = array_of(sizeof(Paragraph), finish_paragraph);
    g_array_append_val(lesson->slides, slide);
    lesson_add_stage(lesson, STAGE_SLIDE);
}

void lesson_add_block(Lesson *lesson, char *text, uint32_t line)
{
    Block block = {.line = line};
    block.text = text;
    g_array_append_val(lesson_stage(lesson, lesson->stages->len - 1)->blocks, block);
}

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

static char **split_lines(const char *text, size_t length)
{
    g_autoptr(GString) copy = g_string_new_len(text, (gssize)length);
    g_string_replace(copy, "\xEF\xBB\xBF", "", 0);
    g_autoptr(GRegex) line_end = g_regex_new("\r\n?|\n", G_REGEX_RAW, 0, NULL);
    return g_regex_split(line_end, copy->str, 0);
}

Lesson *lesson_parse(const char *text, size_t length, const char *source, GError **error)
{
    if (!check_text(text, length, source, error)) {
        return NULL;
    }
    g_autoptr(Lesson) lesson = g_new(Lesson, 1);
    *lesson = (Lesson){
        .source = g_strdup(source),
        .slides = array_of(sizeof(LessonSlide), finish_slide),
        .stages = array_of(sizeof(Stage), finish_stage),
    };
    g_auto(GStrv) lines = split_lines(text, length);
    return markdown_read(lesson, lines, error) ? g_steal_pointer(&lesson) : NULL;
}

static Lesson *open_built_in(const BuiltIn *built_in, GError **error)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (const char *const *line = built_in->lines; *line != NULL; line++) {
        g_string_append_c(g_string_append(text, *line), '\n');
    }
    Lesson *lesson = lesson_parse(text->str, text->len, built_in->name, error);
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

void lesson_destroy(Lesson *lesson)
{
    g_free(lesson->source);
    g_free(lesson->title);
    g_array_unref(lesson->slides);
    g_array_unref(lesson->stages);
    g_free(lesson);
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
