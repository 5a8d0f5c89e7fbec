#include "lesson_builder.h"

#include "engine/error.h"
#include "engine/words.h"

static void finish_block(void *block)
{
    g_free(((Block *)block)->text);
}

static void finish_paragraph(void *data)
{
    Paragraph *paragraph = data;
    g_free(paragraph->text);
    g_clear_pointer(&paragraph->cells, g_array_unref);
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

Lesson *lesson_create(const char *source)
{
    Lesson *lesson = g_new(Lesson, 1);
    *lesson = (Lesson){
        .source = g_strdup(source),
        .slides = array_of(sizeof(LessonSlide), finish_slide),
        .stages = array_of(sizeof(Stage), finish_stage),
        .warnings = g_ptr_array_new_with_free_func(g_free),
    };
    return lesson;
}

void lesson_destroy(Lesson *lesson)
{
    g_free(lesson->source);
    g_free(lesson->title);
    g_array_unref(lesson->slides);
    g_array_unref(lesson->stages);
    g_ptr_array_unref(lesson->warnings);
    g_free(lesson);
}

void lesson_warn(Lesson *lesson, uint32_t line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *cause = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *warning = g_strdup_printf("%s:%u: warning: %s", lesson->source, line, cause);
    GPtrArray *warnings = lesson->warnings;
    if (warnings->len == 0 || !g_str_equal(warnings->pdata[warnings->len - 1], warning)) {
        g_ptr_array_add(warnings, g_steal_pointer(&warning));
    }
}

bool lesson_fail(const Lesson *lesson, uint32_t line, GError **error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *cause = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    error_set(error, "%s", cause);
    return error_locate(error, lesson->source, line);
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

static void add_block(Lesson *lesson, const char *text, uint32_t line)
{
    const Block block = {g_strdup(text), line};
    g_array_append_val(lesson_stage(lesson, lesson->stages->len - 1)->blocks, block);
}

/* Each line that has a command is a stage of its own. False if none has. */
static bool add_steps(Lesson *lesson, char **steps, uint32_t first_line)
{
    const guint before = lesson->stages->len;
    for (uint32_t i = 0; steps[i] != NULL; i++) {
        if (*g_strstrip(steps[i]) != '\0' && *steps[i] != '#') {
            lesson_add_stage(lesson, STAGE_STEP);
            add_block(lesson, steps[i], first_line + i);
        }
    }
    return lesson->stages->len > before;
}

bool lesson_add_commands(Lesson *lesson, char **tags, const char *body, uint32_t line,
                         GError **error)
{
    if (tags[0] == NULL) {
        add_block(lesson, body, line + 1);
        return true;
    }
    int64_t times = 1;
    if (!g_str_equal(tags[0], "steps") || g_strv_length(tags) > 2 ||
        (tags[1] != NULL && !number_parse(tags[1], "", 1, LESSON_MOST_STAGES, &times, NULL))) {
        return lesson_fail(lesson, line, error,
                           "tag the block 'queenside', 'queenside steps', or 'queenside steps "
                           "K' with K from 1 to 10,000");
    }
    g_auto(GStrv) steps = g_strsplit(body, "\n", -1);
    while (times > 0 && lesson->stages->len <= LESSON_MOST_STAGES &&
           add_steps(lesson, steps, line + 1)) {
        times--;
    }
    return true;
}
