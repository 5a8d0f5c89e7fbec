/* A stage is always reached by replaying the lesson's commands from a reset, so it looks the same
 * whichever way the user came to it, and whatever was done to the board meanwhile. */
#include "classroom/lessons/presenter.h"

#include "engine/error.h"
#include "engine/words.h"
#include "stage.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

struct OpenLesson {
    Presenter *presenter;
    Lesson *lesson;
    char *id;
    StageEffect *effects; /* of each stage's commands on the board */
    Document before;      /* what the user had, which `lesson off` brings back */
};

/* Undo can return to any slide that has been shown, so its lesson and text are kept to the end. */
struct Presenter {
    GPtrArray *lessons; /* of OpenLesson */
    GStringChunk *texts;
    GHashTable *versions; /* from a lesson's path to the version of the file that was last seen */
    uint32_t next_stage;  /* the stage whose commands the replay runs next */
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
        if (!slide_shows_panel(&explorer->slide)) {
            /* What the slide's own commands have said could give its answer away too. */
            g_clear_pointer(&explorer->message, g_free);
        }
        return true;
    }
    const Stage *stage = lesson_stage(open->lesson, index);
    if (stage->kind == STAGE_SLIDE || open->effects[index] != STAGE_KEEPS_BOARD) {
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
        .options = call->explorer->slide.options,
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
    /* A slide's options outlast a reset, so the replay takes in the whole slide. */
    presenter->next_stage = lesson_slide(open->lesson, explorer->slide.number - 1)->stage;
    while (presenter->next_stage > 0 &&
           open->effects[presenter->next_stage] != STAGE_RESETS_BOARD) {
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
    } else if (slide->complete && open->effects[next] == STAGE_KEEPS_BOARD &&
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

static void destroy_open_lesson(void *data)
{
    OpenLesson *open = data;
    lesson_destroy(open->lesson);
    g_free(open->id);
    g_free(open->effects);
    document_finish(&open->before);
    g_free(open);
}

/* Records the file's size and times, and returns whether they differ from those last recorded. */
static bool note_version(Presenter *presenter, const char *path)
{
    struct stat file = {0};
    stat(path, &file);
#ifdef __APPLE__
    const struct timespec changed = file.st_ctimespec;
#else
    const struct timespec changed = file.st_ctim;
#endif
    char *version = g_strdup_printf("%jd %jd.%ld", (intmax_t)file.st_size, (intmax_t)changed.tv_sec,
                                    changed.tv_nsec);
    const bool differs = g_strcmp0(g_hash_table_lookup(presenter->versions, path), version) != 0;
    g_hash_table_insert(presenter->versions, g_strdup(path), version);
    return differs;
}

static const OpenLesson *read_lesson(const Call *call, const char *name, GError **error)
{
    Presenter *presenter = call->context;
    const Explorer *explorer = call->explorer;
    g_autofree char *path = g_canonicalize_filename(name, NULL);
    note_version(presenter, path);
    g_autoptr(Lesson) lesson = lesson_open(name, error);
    StageEffect *effects =
        lesson == NULL ? NULL : stage_find_effects(lesson, explorer->commands, error);
    if (effects == NULL) {
        return NULL;
    }
    const OpenLesson *earlier = explorer->slide.open_lesson;
    OpenLesson *open = g_new(OpenLesson, 1);
    open->presenter = presenter;
    open->id = lesson->built_in ? g_ascii_strdown(name, -1) : g_steal_pointer(&path);
    open->lesson = g_steal_pointer(&lesson);
    open->effects = effects;
    open->before = earlier != NULL ? document_copy(&earlier->before) : explorer_document(explorer);
    g_ptr_array_add(presenter->lessons, open);
    return open;
}

static bool open_lesson(const Call *call, GError **error)
{
    const Explorer *explorer = call->explorer;
    const bool resuming = call->count > 1;
    if (resuming && g_ascii_strcasecmp(call->words[1], "resume") != 0) {
        return error_set(
            error, "only 'resume' can follow the lesson's name: quote a name that has spaces");
    }
    g_autofree char *name = file_expand_path(call->words[0]);
    const OpenLesson *open = read_lesson(call, name, error);
    if (open == NULL) {
        return false;
    }
    const uint32_t left_at =
        resuming && explorer->recent != NULL ? recent_slide(explorer->recent, open->id) : 1;
    const uint32_t number = CLAMP(left_at, 1, open->lesson->slides->len);
    go_to_stage(call, open, lesson_slide(open->lesson, number - 1)->stage);
    return true;
}

/* Where the stage on show is in an edited lesson: on the nearest slide with the same title, or
 * else on the slide with the same number. */
static uint32_t matching_stage(const Slide *shown, const Lesson *edited)
{
    const int32_t was = (int32_t)shown->number - 1;
    uint32_t slide = MIN(shown->number, edited->slides->len) - 1;
    int32_t nearest = INT32_MAX;
    for (uint32_t i = 0; i < edited->slides->len; i++) {
        if (abs((int32_t)i - was) < nearest &&
            g_str_equal(lesson_slide(edited, i)->title, shown->title)) {
            nearest = abs((int32_t)i - was);
            slide = i;
        }
    }
    const uint32_t presses =
        shown->stage - lesson_slide(shown->open_lesson->lesson, shown->number - 1)->stage;
    const uint32_t end = slide + 1 < edited->slides->len ? lesson_slide(edited, slide + 1)->stage
                                                         : edited->stages->len;
    return MIN(lesson_slide(edited, slide)->stage + presses, end - 1);
}

static bool announce_reload(const Call *call, G_GNUC_UNUSED GError **error)
{
    explorer_say(call->explorer, TONE_GOOD, "The lesson was reloaded.");
    return true;
}

static bool reload_lesson(const Call *call, GError **error)
{
    const Slide *slide = &call->explorer->slide;
    if (slide->open_lesson == NULL) {
        return error_set(error, "no lesson is open");
    }
    const OpenLesson *open = read_lesson(call, slide->open_lesson->lesson->source, error);
    if (open == NULL) {
        return false;
    }
    explorer_continue(call->explorer, announce_reload, NULL);
    go_to_stage(call, open, matching_stage(slide, open->lesson));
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

static bool set_clicker(const Call *call, GError **error)
{
    static const char *const STATES[] = {"on", "off", NULL};
    uint32_t state = 0;
    if (!choice_parse(call->words[0], "the clicker", STATES, &state, error)) {
        return false;
    }
    call->explorer->slide.options.no_clicker = state == 1;
    return true;
}

static const Command COMMANDS[] = {
    {"lesson",
     "tour|queens|rooks|domination|one-threat|knight|mazes|knights-tour|off|FILE [resume]",
     "Open a lesson, perhaps where you left it, or leave it for the board that you had",
     choose_lesson, 0, SCHEDULE_INTERRUPTS},
    {"slide", "next|previous|K", "Go on or back in the lesson, or to its Kth slide", turn_slide, 0,
     SCHEDULE_INTERRUPTS},
    {"reload", "", "Read the lesson's file again, and stay at the same slide", reload_lesson, 0,
     SCHEDULE_INTERRUPTS},
    {"clicker", "on|off", "With off, the arrows, b and . act on the board for this slide",
     set_clicker, ORIGIN_LESSON, SCHEDULE_ASIDE},
    {"expect", "FACT VALUE...", "In a lesson, state a fact for --check to test", skip_fact,
     ORIGIN_LESSON, SCHEDULE_ASIDE},
    {0},
};

Presenter *presenter_create(Explorer *explorer)
{
    Presenter *presenter = g_new0(Presenter, 1);
    presenter->lessons = g_ptr_array_new_with_free_func(destroy_open_lesson);
    presenter->texts = g_string_chunk_new(BUFSIZ);
    presenter->versions = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    command_table_add(explorer->commands, COMMANDS, presenter);
    return presenter;
}

void presenter_destroy(Presenter *presenter)
{
    g_ptr_array_unref(presenter->lessons);
    g_string_chunk_free(presenter->texts);
    g_hash_table_unref(presenter->versions);
    g_free(presenter);
}

bool presenter_has_file(const Explorer *explorer)
{
    const OpenLesson *open = explorer->slide.open_lesson;
    return open != NULL && !open->lesson->built_in;
}

bool presenter_reload_if_edited(Explorer *explorer)
{
    const OpenLesson *open = explorer->slide.open_lesson;
    if (!presenter_has_file(explorer) || explorer->confirmation != NULL ||
        !note_version(open->presenter, open->id)) {
        return false;
    }
    g_autoptr(GError) error = NULL;
    if (!explorer_run(explorer, &(Script){.text = "reload"}, &error)) {
        explorer_complain(explorer, error);
    }
    return true;
}
