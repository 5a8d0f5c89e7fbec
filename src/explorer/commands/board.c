/* Commands that edit the board and its queens. */
#include "commands.h"

#include "../runner.h"
#include "engine/limits.h"

static bool set_size(const Call *call, GError **error)
{
    Position *position = &call->explorer->position;
    const char *word = call->words[0];
    BoardSize size = position->board.size;
    if (*word == '+' || *word == '-') {
        if (!word_adjust(word, "the size", LIMIT_EXPLORER_SIZE, &size.width, error) ||
            !word_adjust(word, "the size", LIMIT_EXPLORER_SIZE, &size.height, error)) {
            return false;
        }
    } else if (!size_parse(word, LIMIT_EXPLORER_SIZE, &size, error)) {
        return false;
    }
    position_resize(position, size);
    return true;
}

static bool set_rule(const Call *call, GError **error)
{
    Position *position = &call->explorer->position;
    if (call->count > 0) {
        return rule_parse(call->words[0], "the rule", &position->rule, error);
    }
    position->rule = rule_alternative(position->rule);
    return true;
}

/* Adds those that are not there yet, each once, in the order given. */
static void add_queens(Position *position, const Squares *squares)
{
    g_autoptr(Squares) set = squares_copy(squares);
    squares_make_set(set);
    Squares *queens = squares_without(position->board.pieces, set);
    const Squares *added = set->len == squares->len ? squares : set;
    g_array_append_vals(queens, added->data, added->len);
    if (queens->len > position->board.pieces->len) {
        position_replace(&position->board.pieces, queens);
    } else {
        g_array_unref(queens);
    }
}

static bool place(const Call *call, GError **error)
{
    g_autoptr(Squares) squares = call_squares(call, error);
    if (squares == NULL) {
        return false;
    }
    add_queens(&call->explorer->position, squares);
    call->explorer->settings.view = VIEW_QUEENS;
    return true;
}

static bool remove_queens(const Call *call, GError **error)
{
    Position *position = &call->explorer->position;
    g_autoptr(Squares) squares = call_squares(call, error);
    if (squares == NULL) {
        return false;
    }
    g_autoptr(Squares) empty = squares_without(squares, position->board.pieces);
    if (empty->len > 0) {
        return error_set(error, "there is no queen on %s", square_name(squares_at(empty, 0)).text);
    }
    for (guint i = 0; i < squares->len; i++) {
        if (squares_set_contains(position->locks, squares_at(squares, i))) {
            return error_set(error, "the queen on %s is given, and locked in place",
                             square_name(squares_at(squares, i)).text);
        }
    }
    position_replace(&position->board.pieces, squares_without(position->board.pieces, squares));
    call->explorer->settings.view = VIEW_QUEENS;
    return true;
}

static bool lock(const Call *call, GError **error)
{
    Position *position = &call->explorer->position;
    Squares *locks = call_squares(call, error);
    if (locks == NULL) {
        return false;
    }
    add_queens(position, locks);
    g_array_append_vals(locks, position->locks->data, position->locks->len);
    squares_make_set(locks);
    position_replace(&position->locks, locks);
    return true;
}

static bool unlock(const Call *call, GError **error)
{
    Position *position = &call->explorer->position;
    g_autoptr(Squares) squares = call_squares(call, error);
    if (squares != NULL) {
        position_replace(&position->locks, squares_without(position->locks, squares));
    }
    return squares != NULL;
}

static bool clear(const Call *call, G_GNUC_UNUSED GError **error)
{
    Position *position = &call->explorer->position;
    Settings *settings = &call->explorer->settings;
    if (settings->view == VIEW_QUEENS) {
        position_replace(&position->board.pieces, squares_copy(position->locks));
        position_leave_solutions(position);
        settings->searches[VIEW_QUEENS] = SEARCH_NONE;
    } else if (settings->view == VIEW_KNIGHT) {
        position_replace(&position->route, squares_new());
        if (settings->mode != MODE_HAND && position->task != TASK_PATH) {
            position_replace(&position->walls, squares_new());
        }
        player_close(&call->explorer->players[VIEW_KNIGHT]);
    }
    return true;
}

static bool reset(const Call *call, G_GNUC_UNUSED GError **error)
{
    Explorer *explorer = call->explorer;
    const Settings old = explorer->settings;
    const int32_t old_height = explorer->position.board.size.height;
    position_finish(&explorer->position);
    position_init(&explorer->position);
    explorer->settings = settings_default();
    explorer->settings.speed = old.speed;
    /* The runner moves the table's cursor with any change of size. */
    explorer->settings.cursors[VIEW_TABLE].rank += old_height - DEFAULT_BOARD_SIZE;
    explorer->score = (Score){0};
    for (View view = 0; view < VIEW_KINDS; view++) {
        player_close(&explorer->players[view]);
    }
    return true;
}

static bool transform(const Call *call, Symmetry symmetry, GError **error)
{
    Position *position = &call->explorer->position;
    if (position->task != TASK_NONE && position->locks->len > 0) {
        return error_set(error, "the given queens must stay where they are");
    }
    position_transform(position, symmetry);
    call->explorer->settings.view = VIEW_QUEENS;
    return true;
}

static bool rotate(const Call *call, GError **error)
{
    return transform(call, SYMMETRY_QUARTER_TURN, error);
}

static bool flip(const Call *call, GError **error)
{
    static const char *const AXES[] = {"files", "rising", "ranks", "falling", NULL};
    uint32_t axis = 0;
    return (call->count == 0 || choice_parse(call->words[0], "the flip", AXES, &axis, error)) &&
           transform(call, SYMMETRY_MIRROR_FILES + axis, error);
}

static bool set_task(const Call *call, GError **error)
{
    Position *position = &call->explorer->position;
    Settings *settings = &call->explorer->settings;
    uint32_t task = 0;
    if (!choice_parse(call->words[0], "the task", TASK_NAMES, &task, error)) {
        return false;
    }
    position->task = task;
    if (task == TASK_PATH) {
        settings->view = VIEW_KNIGHT;
        settings->mode = MODE_HAND;
        settings->cursors[VIEW_KNIGHT] = position_knight(position);
    } else if (task != TASK_NONE) {
        settings->view = VIEW_QUEENS;
        position->rule = task == TASK_QUEENS ? &RULE_QUEENS : &RULE_ONE_THREAT;
    }
    return true;
}

/* A change restarts a search, so taking it back returns the search to where it stood. */
static bool undo(const Call *call, G_GNUC_UNUSED GError **error)
{
    Explorer *explorer = call->explorer;
    Settings *settings = &explorer->settings;
    UndoContext undo_context = runner_undo_context(explorer);
    if (!undo_back(&explorer->undo, &explorer->position, &undo_context)) {
        explorer_say(explorer, TONE_PLAIN, "There is nothing to undo.");
        return true;
    }
    settings->view = undo_context.view;
    if (undo_context.search == settings->searches[undo_context.view] &&
        (undo_context.mark.moves > 0 || undo_context.mark.squares > 0)) {
        runner_return_to(explorer, undo_context.mark);
    }
    return true;
}

static bool redo(const Call *call, G_GNUC_UNUSED GError **error)
{
    Explorer *explorer = call->explorer;
    UndoContext undo_context = runner_undo_context(explorer);
    if (!undo_forward(&explorer->undo, &explorer->position, &undo_context)) {
        explorer_say(explorer, TONE_PLAIN, "There is nothing to redo.");
    }
    explorer->settings.view = undo_context.view;
    return true;
}

const Command BOARD_COMMANDS[] = {
    {"size", "N", "Set the board's size, such as 8 or 5x6, or change it by +K or -K", set_size,
     ORIGINS_ALL, SCHEDULE_INTERRUPTS},
    {"rule", "[queens|one-threat]", "Choose the rule, or switch to the other", set_rule,
     ORIGINS_ALL, SCHEDULE_INTERRUPTS},
    {"place", "SQ...", "Place queens", place, ORIGINS_SETUP, SCHEDULE_INTERRUPTS},
    {"remove", "SQ...", "Lift queens", remove_queens, ORIGINS_SETUP, SCHEDULE_INTERRUPTS},
    {"lock", "SQ...", "Place queens that cannot be lifted", lock, ORIGINS_SETUP,
     SCHEDULE_INTERRUPTS},
    {"unlock", "SQ...", "Let them be lifted again", unlock, ORIGINS_SETUP, SCHEDULE_INTERRUPTS},
    {"clear", "", "Lift the unlocked queens, or clear the knight's route and walls", clear,
     ORIGINS_SETUP, SCHEDULE_INTERRUPTS},
    {"reset", "", "Start again from an empty 8×8 board", reset, ORIGINS_SETUP, SCHEDULE_INTERRUPTS},
    {"rotate", "", "Turn the queens a quarter clockwise", rotate, ORIGINS_SETUP,
     SCHEDULE_INTERRUPTS},
    {"flip", "[files|ranks|rising|falling]", "Mirror the queens, by default left for right", flip,
     ORIGINS_SETUP, SCHEDULE_INTERRUPTS},
    {"task", "queens|one-threat|path|none", "Set a task that the engine checks", set_task,
     ORIGINS_SETUP, SCHEDULE_INTERRUPTS},
    {"undo", "", "Take back the last change", undo, 0, SCHEDULE_INTERRUPTS},
    {"redo", "", "Make it again", redo, 0, SCHEDULE_INTERRUPTS},
    {0},
};
