/* A stage is always reached by replaying the lesson's commands from a reset, so it looks the same
 * whichever way the user came to it, and whatever was done to the board meanwhile. */
#include "classroom/lessons/presenter.h"

#include "engine/error.h"
#include "engine/words.h"
#include "stage.h"

#include <stdio.h>

typedef enum { EFFECT_NONE, EFFECT_CHANGES, EFFECT_RESETS } Effect;

struct OpenLesson {
    Lesson *lesson;
    char *id;
    Effect *effects; /* of each stage's commands on the board */
    Document before; /* what the user had, which `lesson off` brings back */
};

/* Undo can return to any slide that has been shown, so its lesson and text are kept to the end. */
struct Presenter {
    GPtrArray *lessons; /* of OpenLesson */
    GStringChunk *texts;
    uint32_t next_stage; /* the stage whose commands the replay runs next */
};

/* Queues one stage's commands, and then itself, until it has passed the stage that is on show. */
static bool replay_next_stage(const Call *call, GError **error)
{
    Presenter *presenter = call->context;
    Explorer *explorer = call->explorer;
    const OpenLesson *open = explorer->slide.open_lesson;
    const uint32_t index = presenter->next_stage++;
    if (index > explorer->slide.stage) {
        explorer->slide.complete = true;
        return true;
    }
    const Stage *stage = lesson_stage(open->lesson, index);
    if (stage->kind == STAGE_SLIDE || open->effects[index] != EFFECT_NONE) {
        stage_prepare(stage, explorer);
    }
    /* What is queued last runs first. */
    explorer_continue(explorer, replay_next_stage, presenter);
    for (uint32_t i = stage->blocks->len; i-- > 0;) {
        const Script script = lesson_script(open->lesson, stage, i);
        if (!explorer_include(explorer, &script, error)) {
            return false;
        }
    }
    return true;
}

static void show_text(const Call *call, const OpenLesson *open, uint32_t stage)
{
    static const char *const ONWARD[] = {
        [STAGE_SLIDE] = "next", [STAGE_REVEAL] = "reveal", [STAGE_STEP] = "step"};
    Presenter *presenter = call->context;
    const Lesson *lesson = open->lesson;
    const uint32_t slide = lesson_stage(lesson, stage)->slide;
    const bool last = stage + 1 == lesson->stages->len;
    g_autofree char *text = lesson_text(lesson, stage);
    call->explorer->slide = (Slide){
        .lesson = lesson->title,
        .title = lesson_slide(lesson, slide)->title,
        .text = g_string_chunk_insert_const(presenter->texts, text),
        .onward = last ? "end" : ONWARD[lesson_stage(lesson, stage + 1)->kind],
        .number = slide + 1,
        .total = lesson->slides->len,
        .lesson_id = open->id,
        .open_lesson = open,
        .stage = stage,
    };
}

static void go_to_stage(const Call *call, const OpenLesson *open, uint32_t stage)
{
    Presenter *presenter = call->context;
    Explorer *explorer = call->explorer;
    explorer_reset(explorer, ORIGIN_LESSON);
    explorer->settings.speed = open->before.settings.speed;
    show_text(call, open, stage);
    presenter->next_stage = stage;
    while (presenter->next_stage > 0 && open->effects[presenter->next_stage] != EFFECT_RESETS) {
        presenter->next_stage--;
    }
    explorer_continue(explorer, replay_next_stage, presenter);
}

static void go_forward(const Call *call)
{
    Slide *slide = &call->explorer->slide;
    const OpenLesson *open = slide->open_lesson;
    const uint32_t next = slide->stage + 1;
    if (next == open->lesson->stages->len) {
        if (slide->complete) {
            explorer_say(call->explorer, TONE_PLAIN,
                         "That was the last slide. L leaves the lesson.");
        } else {
            go_to_stage(call, open, slide->stage);
        }
    } else if (slide->complete && open->effects[next] == EFFECT_NONE &&
               lesson_stage(open->lesson, next)->kind == STAGE_REVEAL) {
        /* An answer in words alone leaves the class's own attempt on the board. */
        show_text(call, open, next);
        slide->complete = true;
    } else {
        go_to_stage(call, open, next);
    }
}

static bool turn_slide(const Call *call, GError **error)
{
    const Slide *slide = &call->explorer->slide;
    const OpenLesson *open = slide->open_lesson;
    int64_t number = 0;
    if (open == NULL) {
        return error_set(error, "no lesson is open: try 'lesson tour'");
    }
    if (g_ascii_strcasecmp(call->words[0], "next") == 0) {
        go_forward(call);
    } else if (g_ascii_strcasecmp(call->words[0], "previous") == 0) {
        go_to_stage(call, open, MAX(slide->stage, 1) - 1);
    } else if (number_parse(call->words[0], "the slide", 1, slide->total, &number, error)) {
        go_to_stage(call, open, lesson_slide(open->lesson, (uint32_t)number - 1)->stage);
    } else {
        return false;
    }
    return true;
}

static Effect effect_of(const GQueue *statements)
{
    for (const GList *link = statements->head; link != NULL; link = link->next) {
        if (!statement_is(link->data, "expect")) {
            return statement_is(link->data, "reset") ? EFFECT_RESETS : EFFECT_CHANGES;
        }
    }
    return EFFECT_NONE;
}

/* NULL if any of the lesson's commands is unknown or forbidden. */
static Effect *find_effects(const Lesson *lesson, const CommandTable *table, GError **error)
{
    Effect *effects = g_new(Effect, lesson->stages->len);
    for (uint32_t i = 0; effects != NULL && i < lesson->stages->len; i++) {
        GQueue statements = G_QUEUE_INIT;
        if (stage_parse(lesson, i, table, &statements, error)) {
            effects[i] = effect_of(&statements);
        } else {
            g_clear_pointer(&effects, g_free);
        }
        g_queue_clear_full(&statements, statement_destroy);
    }
    return effects;
}

static void destroy_open_lesson(void *data)
{
    OpenLesson *open = data;
    lesson_destroy(open->lesson);
    g_free(open->id);
    g_free(open->effects);
    document_finish(&open->before);
    g_free(open);
}

static bool open_lesson(const Call *call, GError **error)
{
    Presenter *presenter = call->context;
    Explorer *explorer = call->explorer;
    const bool resuming = call->count > 1;
    if (resuming && g_ascii_strcasecmp(call->words[1], "resume") != 0) {
        return error_set(
            error, "only 'resume' can follow the lesson's name: quote a name that has spaces");
    }
    g_autofree char *name = file_expand_path(call->words[0]);
    g_autoptr(Lesson) lesson = lesson_open(name, error);
    Effect *effects = lesson == NULL ? NULL : find_effects(lesson, explorer->commands, error);
    if (effects == NULL) {
        return false;
    }
    const OpenLesson *earlier = explorer->slide.open_lesson;
    OpenLesson *open = g_new(OpenLesson, 1);
    open->id = lesson->built_in ? g_ascii_strdown(name, -1) : g_canonicalize_filename(name, NULL);
    open->lesson = g_steal_pointer(&lesson);
    open->effects = effects;
    open->before = earlier != NULL ? document_copy(&earlier->before) : explorer_document(explorer);
    g_ptr_array_add(presenter->lessons, open);
    const uint32_t left_at =
        resuming && explorer->recent != NULL ? recent_slide(explorer->recent, open->id) : 1;
    const uint32_t number = CLAMP(left_at, 1, open->lesson->slides->len);
    go_to_stage(call, open, lesson_slide(open->lesson, number - 1)->stage);
    return true;
}

static bool choose_lesson(const Call *call, GError **error)
{
    const OpenLesson *open = call->explorer->slide.open_lesson;
    if (g_ascii_strcasecmp(call->words[0], "off") != 0) {
        return open_lesson(call, error);
    }
    if (open == NULL) {
        return error_set(error, "no lesson is open");
    }
    explorer_restore(call->explorer, &open->before);
    return true;
}

/* Only `lesson --check` tests facts, so that a class does not wait while they are proved again. */
static bool skip_fact(const Call *call, GError **error)
{
    return call->origin == ORIGIN_LESSON ||
           error_set(error,
                     "expect belongs in a lesson, where 'queenside lesson --check' tests it");
}

static const Command COMMANDS[] = {
    {"lesson", "tour|queens|one-threat|knight|off|FILE [resume]",
     "Open a lesson, perhaps where you left it, or leave it for the board that you had",
     choose_lesson, 0, SCHEDULE_INTERRUPTS},
    {"slide", "next|previous|K", "Go on or back in the lesson, or to its Kth slide", turn_slide, 0,
     SCHEDULE_INTERRUPTS},
    {"expect", "FACT VALUE...", "In a lesson, state a fact for --check to test", skip_fact,
     ORIGIN_LESSON, SCHEDULE_ASIDE},
    {0},
};

Presenter *presenter_create(Explorer *explorer)
{
    Presenter *presenter = g_new0(Presenter, 1);
    presenter->lessons = g_ptr_array_new_with_free_func(destroy_open_lesson);
    presenter->texts = g_string_chunk_new(BUFSIZ);
    command_table_add(explorer->commands, COMMANDS, presenter);
    return presenter;
}

void presenter_destroy(Presenter *presenter)
{
    g_ptr_array_unref(presenter->lessons);
    g_string_chunk_free(presenter->texts);
    g_free(presenter);
}
