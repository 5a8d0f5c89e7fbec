#include "classroom/lessons/lesson_print.h"

#include "classroom/lessons/presenter.h"
#include "engine/error.h"
#include "figure/lesson_page.h"
#include "stage.h"

/* Runs the stage's commands on the board that the earlier stages left. */
static bool run_stage(const Lesson *lesson, const Stage *stage, Explorer *explorer, GError **error)
{
    stage_prepare(stage, explorer);
    for (uint32_t i = 0; i < stage->blocks->len; i++) {
        const Script script = lesson_script(lesson, stage, i);
        if (!explorer_run(explorer, &script, error) || !stage_settle(explorer, error)) {
            return false;
        }
    }
    return stage_settle(explorer, error);
}

static bool add_page(Pen *pen, const Lesson *lesson, uint32_t stage, Explorer *explorer,
                     GError **error)
{
    const uint32_t index = lesson_stage(lesson, stage)->slide;
    const LessonSlide *slide = lesson_slide(lesson, index);
    g_autofree char *text = lesson_text(lesson, stage);
    const Slide blank = explorer->slide;
    explorer->slide = (Slide){.lesson = lesson->title,
                              .title = slide->title,
                              .text = text,
                              .number = index + 1,
                              .total = lesson->slides->len,
                              .options = blank.options};
    const bool added =
        lesson_page_add(pen, explorer, error) || error_locate(error, lesson->source, slide->line);
    explorer->slide = blank;
    return added;
}

GBytes *lesson_print(const Lesson *lesson, Progress *progress, uint32_t *pages, GError **error)
{
    g_autoptr(Pen) pen = lesson_pages_create(lesson->title, error);
    if (pen == NULL) {
        return NULL;
    }
    g_autoptr(Explorer) explorer = explorer_create(TARGET_FIGURE);
    G_GNUC_UNUSED g_autoptr(Presenter) presenter = presenter_create(explorer);
    explorer->progress = progress;
    *pages = 0;
    for (uint32_t i = 0; i < lesson->stages->len; i++) {
        const bool steps_follow =
            i + 1 < lesson->stages->len && lesson_stage(lesson, i + 1)->kind == STAGE_STEP;
        if (!run_stage(lesson, lesson_stage(lesson, i), explorer, error) ||
            !(steps_follow || add_page(pen, lesson, i, explorer, error))) {
            return NULL;
        }
        *pages += !steps_follow;
    }
    return pen_finish(g_steal_pointer(&pen), error);
}
