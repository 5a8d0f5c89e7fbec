/* A stage is always reached by replaying the lesson's commands from a `reset`, so it looks the same
 * however it is come to, and whatever was done to the board meanwhile. */
#include "classroom/lessons/presenter.h"

#include "engine/error.h"
#include "engine/words.h"
#include "explorer/files.h"
#include "explorer/saved.h"
#include "stage.h"

#include <string.h>

typedef enum { EFFECT_NONE, EFFECT_CHANGES, EFFECT_RESETS } Effect;

/* What the user had before the lesson. */
typedef struct {
    char *saved; /* as a saved board, which also says where the searches stood */
    Position position;
    Settings settings;
    UndoList undo;
    char *file;
} Kept;

struct Presenter {
    Lesson *lesson;  /* or NULL */
    Effect *effects; /* of each stage's commands on the board */
    uint32_t stage;
    char *text;

    uint32_t replayed; /* the stage whose commands come next */
    bool arrived;      /* the replay was not cut short */
    Kept kept;
};

/* Has the function called next in the running script. It has a name only while that is parsed. */
static bool then_call(const Call *call, const Command *sequel, GError **error)
{
    CommandTable *table = call->explorer->commands;
    const CommandEntry entry = {sequel, call->context};
    g_array_prepend_val(table, entry);
    const bool included = explorer_include(call->explorer, &(Script){.text = sequel->name}, error);
    g_array_remove_index(table, 0);
    return included;
}

static bool replay_stage(const Call *call, GError **error)
{
    static const Command REPLAY = {.name = "replay", .usage = "", .run = replay_stage};
    Presenter *presenter = call->context;
    if (presenter->replayed > presenter->stage) {
        /* Undo would otherwise put another slide's board beside this one's text. */
        undo_restart(&call->explorer->undo, &call->explorer->position);
        presenter->arrived = true;
        return true;
    }
    const Stage *stage = lesson_stage(presenter->lesson, presenter->replayed++);
    if (stage->kind == STAGE_SLIDE || presenter->effects[presenter->replayed - 1] != EFFECT_NONE) {
        stage_clear(stage, call->explorer);
    }
    /* Each inclusion goes before the last. */
    bool included = then_call(call, &REPLAY, error);
    for (uint32_t i = stage->blocks->len; included && i-- > 0;) {
        const Script script = lesson_script(presenter->lesson, stage, i);
        included = explorer_include(call->explorer, &script, error);
    }
    return included;
}

static bool replay(const Call *call, GError **error)
{
    Presenter *presenter = call->context;
    presenter->arrived = false;
    presenter->replayed = presenter->stage;
    while (presenter->replayed > 0 && presenter->effects[presenter->replayed] != EFFECT_RESETS) {
        presenter->replayed--;
    }
    call->explorer->settings.speed = presenter->kept.settings.speed;
    return replay_stage(call, error) &&
           explorer_include(call->explorer, &(Script){.text = "reset", .origin = ORIGIN_LESSON},
                            error);
}

static const char *what_follows(const Presenter *presenter)
{
    static const char *const WORDS[] = {
        [STAGE_SLIDE] = "next", [STAGE_REVEAL] = "reveal", [STAGE_STEP] = "step"};
    const uint32_t next = presenter->stage + 1;
    return next == presenter->lesson->stages->len
               ? "end"
               : WORDS[lesson_stage(presenter->lesson, next)->kind];
}

static void show_text(Presenter *presenter, Explorer *explorer, uint32_t stage)
{
    const Lesson *lesson = presenter->lesson;
    const uint32_t slide = lesson_stage(lesson, stage)->slide;
    presenter->stage = stage;
    g_free(presenter->text);
    presenter->text = lesson_text(lesson, stage);
    explorer->slide = (Slide){
        .lesson = lesson->title,
        .title = lesson_slide(lesson, slide)->title,
        .text = presenter->text,
        .onward = what_follows(presenter),
        .number = slide + 1,
        .total = lesson->slides->len,
    };
}

static bool go_to(const Call *call, uint32_t stage, GError **error)
{
    show_text(call->context, call->explorer, stage);
    return replay(call, error);
}

static bool go_forward(const Call *call, GError **error)
{
    Presenter *presenter = call->context;
    const uint32_t next = presenter->stage + 1;
    const bool last = next == presenter->lesson->stages->len;
    /* An answer in words alone leaves the class's own attempt on the board. */
    const bool words_alone = !last && presenter->effects[next] == EFFECT_NONE &&
                             lesson_stage(presenter->lesson, next)->kind == STAGE_REVEAL;
    if (!presenter->arrived || !(last || words_alone)) {
        return go_to(call, next - last, error);
    }
    if (last) {
        explorer_say(call->explorer, TONE_PLAIN, "That was the last slide. L leaves the lesson.");
    } else {
        show_text(presenter, call->explorer, next);
    }
    return true;
}

static bool turn_slide(const Call *call, GError **error)
{
    const Presenter *presenter = call->context;
    const Lesson *lesson = presenter->lesson;
    if (lesson == NULL) {
        return error_set(error, "no lesson is open: try 'lesson tour'");
    }
    if (g_ascii_strcasecmp(call->words[0], "next") == 0) {
        return go_forward(call, error);
    }
    if (g_ascii_strcasecmp(call->words[0], "previous") == 0) {
        return go_to(call, presenter->stage - (presenter->stage > 0), error);
    }
    int64_t number = 0;
    return number_parse(call->words[0], "the slide", 1, lesson->slides->len, &number, error) &&
           go_to(call, lesson_slide(lesson, (uint32_t)number - 1)->stage, error);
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

static void drop_lesson(Presenter *presenter)
{
    g_clear_pointer(&presenter->lesson, lesson_destroy);
    g_clear_pointer(&presenter->effects, g_free);
    g_clear_pointer(&presenter->text, g_free);
}

static void drop_kept(Kept *kept)
{
    g_clear_pointer(&kept->saved, g_free);
    g_clear_pointer(&kept->file, g_free);
    position_finish(&kept->position);
    undo_finish(&kept->undo);
}

static bool open_lesson(const Call *call, GError **error)
{
    Presenter *presenter = call->context;
    Explorer *explorer = call->explorer;
    g_autofree char *name = file_expand_path(call->words[0]);
    g_autoptr(Lesson) lesson = lesson_open(name, error);
    Effect *effects = lesson == NULL ? NULL : find_effects(lesson, explorer->commands, error);
    if (effects == NULL) {
        return false;
    }
    if (presenter->lesson == NULL) {
        /* The file goes too, or a bare `save` would write a slide's board over it. */
        drop_kept(&presenter->kept);
        presenter->kept =
            (Kept){saved_write(explorer), position_copy(&explorer->position), explorer->settings,
                   explorer->undo, g_steal_pointer(&explorer->file)};
        undo_init(&explorer->undo, &explorer->position);
    }
    drop_lesson(presenter);
    presenter->lesson = g_steal_pointer(&lesson);
    presenter->effects = effects;
    return go_to(call, 0, error);
}

/* What a saved board does not record. */
static bool restore_details(const Call *call, G_GNUC_UNUSED GError **error)
{
    Kept *kept = &((Presenter *)call->context)->kept;
    Explorer *explorer = call->explorer;
    position_assign(&explorer->position, &kept->position);
    explorer->settings = kept->settings;
    const UndoList spent = explorer->undo;
    explorer->undo = kept->undo;
    kept->undo = spent;
    g_free(explorer->file);
    explorer->file = g_steal_pointer(&kept->file);
    drop_kept(kept);
    return true;
}

static bool close_lesson(const Call *call, GError **error)
{
    static const Command RESTORE = {.name = "restore", .usage = "", .run = restore_details};
    Presenter *presenter = call->context;
    if (presenter->lesson == NULL) {
        return error_set(error, "no lesson is open");
    }
    drop_lesson(presenter);
    call->explorer->slide = (Slide){0};
    g_clear_pointer(&call->explorer->file, g_free);
    g_autofree char *commands = g_strconcat("reset", strchr(presenter->kept.saved, '\n'), NULL);
    return then_call(call, &RESTORE, error) &&
           explorer_include(call->explorer, &(Script){.text = commands, .origin = ORIGIN_BOARD},
                            error);
}

static bool choose_lesson(const Call *call, GError **error)
{
    return g_ascii_strcasecmp(call->words[0], "off") == 0 ? close_lesson(call, error)
                                                          : open_lesson(call, error);
}

/* Facts are for the lesson check: a class is not kept waiting while they are proved again. */
static bool pass_over_fact(const Call *call, GError **error)
{
    return call->origin == ORIGIN_LESSON ||
           error_set(error,
                     "expect belongs in a lesson, where 'queenside lesson --check' tests it");
}

static const Command COMMANDS[] = {
    {"lesson", "tour|queens|one-threat|knight|off|FILE",
     "Open a lesson, or leave it for the board that you had", choose_lesson, 0,
     SCHEDULE_INTERRUPTS},
    {"slide", "next|previous|K", "Go on or back in the lesson, or to its Kth slide", turn_slide, 0,
     SCHEDULE_INTERRUPTS},
    {"expect", "FACT VALUE...", "In a lesson, state a fact for --check to test", pass_over_fact,
     ORIGIN_LESSON, SCHEDULE_ASIDE},
    {0},
};

Presenter *presenter_create(Explorer *explorer)
{
    Presenter *presenter = g_new0(Presenter, 1);
    command_table_add(explorer->commands, COMMANDS, presenter);
    return presenter;
}

void presenter_destroy(Presenter *presenter)
{
    drop_lesson(presenter);
    drop_kept(&presenter->kept);
    g_free(presenter);
}

const char *presenter_kept_board(const Presenter *presenter)
{
    return presenter->lesson == NULL ? NULL : presenter->kept.saved;
}
