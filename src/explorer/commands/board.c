/* Commands that edit the board and its pieces. */
#include "commands.h"

#include "../edits.h"
#include "engine/limits.h"
#include "explorer/view.h"

static void list_loss(GString *list, guint count, Word name)
{
    if (count > 0) {
        g_string_append_printf(list, "%s%s", list->len > 0 ? " and " : "", name.text);
    }
}

static void report_dropped(Explorer *explorer, guint pieces, guint walls, guint moves)
{
    g_autoptr(GString) list = g_string_new(NULL);
    list_loss(list, pieces, pieces_name(pieces, explorer->position.board.piece));
    list_loss(list, walls, count_name(walls, "wall"));
    list_loss(list, moves, count_name(moves, "move"));
    if (list->len > 0) {
        explorer_say(explorer, TONE_BAD, "The new size dropped %s. u restores %s.", list->str,
                     pieces + walls + moves == 1 ? "it" : "them");
    }
}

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
    const guint pieces = position->board.pieces->len;
    const guint walls = position->walls->len;
    const guint moves = position->route->len;
    position_resize(position, size);
    if (call->origin == ORIGIN_USER) {
        report_dropped(call->explorer, pieces - position->board.pieces->len,
                       walls - position->walls->len, moves - position->route->len);
    }
    return true;
}

static SquareEdits *piece_edits(Explorer *explorer)
{
    return edits_of_list(explorer, &explorer->position.board.pieces);
}

static SquareEdits *lock_edits(Explorer *explorer)
{
    return edits_of_set(explorer, &explorer->position.locks);
}

static SquareEdits *blocked_edits(Explorer *explorer)
{
    return edits_of_set(explorer, &explorer->position.board.blocked);
}

static const char *noun_of(const Explorer *explorer)
{
    return board_piece(&explorer->position.board)->noun;
}

static bool place_anywhere(Explorer *explorer, Square square, G_GNUC_UNUSED GError **error)
{
    edits_add(piece_edits(explorer), square);
    return true;
}

static bool place_one(Explorer *explorer, Square square, GError **error)
{
    if (edits_contain(blocked_edits(explorer), square)) {
        return error_set(error, "%s is blocked", square_name(square).text);
    }
    return place_anywhere(explorer, square, error);
}

static bool remove_one(Explorer *explorer, Square square, GError **error)
{
    if (!edits_contain(piece_edits(explorer), square)) {
        return error_set(error, "there is no %s on %s", noun_of(explorer),
                         square_name(square).text);
    }
    if (edits_contain(lock_edits(explorer), square)) {
        return error_set(error, "the %s on %s is given, and locked in place", noun_of(explorer),
                         square_name(square).text);
    }
    edits_remove(piece_edits(explorer), square);
    return true;
}

static bool lock_one(Explorer *explorer, Square square, GError **error)
{
    edits_add(lock_edits(explorer), square);
    return edits_contain(piece_edits(explorer), square) || place_one(explorer, square, error);
}

static bool unlock_one(Explorer *explorer, Square square, G_GNUC_UNUSED GError **error)
{
    edits_remove(lock_edits(explorer), square);
    return true;
}

static bool block_one(Explorer *explorer, Square square, GError **error)
{
    if (edits_contain(piece_edits(explorer), square)) {
        return error_set(error, "lift the %s on %s before blocking its square", noun_of(explorer),
                         square_name(square).text);
    }
    edits_add(blocked_edits(explorer), square);
    return true;
}

static bool unblock_one(Explorer *explorer, Square square, G_GNUC_UNUSED GError **error)
{
    edits_remove(blocked_edits(explorer), square);
    return true;
}

static bool change_blocked(const Call *call, SquareFunction *change, GError **error)
{
    const bool changed = call_each_square(call, change, error);
    position_leave_solutions(&call->explorer->position);
    call->explorer->settings.view = VIEW_QUEENS;
    return changed;
}

static bool block(const Call *call, GError **error)
{
    return change_blocked(call, block_one, error);
}

static bool unblock(const Call *call, GError **error)
{
    return change_blocked(call, unblock_one, error);
}

static bool place(const Call *call, GError **error)
{
    /* A pasted board can put a piece on a blocked square, and that must open again once saved. */
    const bool placed =
        call_each_square(call, call->origin == ORIGIN_BOARD ? place_anywhere : place_one, error);
    call->explorer->settings.view = VIEW_QUEENS;
    return placed;
}

static bool remove_pieces(const Call *call, GError **error)
{
    const bool removed = call_each_square(call, remove_one, error);
    call->explorer->settings.view = VIEW_QUEENS;
    return removed;
}

static bool lock(const Call *call, GError **error)
{
    return call_each_square(call, lock_one, error);
}

static bool unlock(const Call *call, GError **error)
{
    return call_each_square(call, unlock_one, error);
}

static bool clear(const Call *call, G_GNUC_UNUSED GError **error)
{
    Position *position = &call->explorer->position;
    Settings *settings = &call->explorer->settings;
    if (VIEW_TYPES[settings->view]->places_pieces) {
        position_replace(&position->board.pieces, squares_copy(position->locks));
        position_replace(&position->crosses, squares_new());
        position_leave_solutions(position);
        settings->searches[VIEW_QUEENS] = SEARCH_NONE;
    } else if (VIEW_TYPES[settings->view]->moves_knight) {
        position_replace(&position->route, squares_new());
        if (settings->mode != MODE_HAND && !task_moves_knight(position->task)) {
            position_replace(&position->walls, squares_new());
        }
        player_close(&call->explorer->players[VIEW_KNIGHT]);
    }
    return true;
}

static bool reset(const Call *call, G_GNUC_UNUSED GError **error)
{
    explorer_reset(call->explorer, call->origin);
    return true;
}

static bool transform(const Call *call, Symmetry symmetry, GError **error)
{
    Position *position = &call->explorer->position;
    if (position->task != TASK_NONE && position->locks->len > 0) {
        return error_set(error, "the given %ss must stay where they are", noun_of(call->explorer));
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
    Task task = TASK_NONE;
    const Rule *rule = position->rule;
    if (!word_is(call->words[0], task_name(TASK_NONE, NULL)) &&
        (!task_parse(call->words[0], "the task", &task, &rule, error) ||
         !rule_check_board(rule, &position->board, error))) {
        return false;
    }
    if (call->count > 1 && (task != TASK_TOUR || !(word_is(call->words[1], "closed") ||
                                                   word_is(call->words[1], "open")))) {
        return error_set(error, "only a tour takes a second word, which is open or closed");
    }
    position->task = task;
    position->closed_tour = word_is(call->words[1], "closed");
    if (task != TASK_PLACE) {
        settings_choose_touring(settings, task == TASK_TOUR);
    }
    if (task_moves_knight(task)) {
        settings->view = VIEW_KNIGHT;
        settings->mode = MODE_HAND;
        settings->cursors[VIEW_KNIGHT] = position_knight(position);
    } else if (task_is_written(task)) {
        settings->view = VIEW_KNIGHT;
    } else if (task != TASK_NONE) {
        settings->view = VIEW_QUEENS;
        position->task_rule = rule;
        position->rule = position_task_rule(position);
    }
    return true;
}

static bool undo(const Call *call, G_GNUC_UNUSED GError **error)
{
    if (!explorer_undo(call->explorer, UNDO_BACK)) {
        explorer_say(call->explorer, TONE_PLAIN, "%s",
                     call->explorer->undo.overflowed ? "Earlier changes were too large to keep."
                                                     : "There is nothing to undo.");
    }
    return true;
}

static bool redo(const Call *call, G_GNUC_UNUSED GError **error)
{
    if (!explorer_undo(call->explorer, UNDO_FORWARD)) {
        explorer_say(call->explorer, TONE_PLAIN, "There is nothing to redo.");
    }
    return true;
}

const Command BOARD_COMMANDS[] = {
    {"size", "N", "Set the board's size, such as 8 or 5x6, or change it by +K or -K", set_size,
     ORIGINS_ALL, SCHEDULE_INTERRUPTS},
    {"place", "SQ...", "Place pieces", place, ORIGINS_SETUP, SCHEDULE_EDITS},
    {"remove", "SQ...", "Lift pieces", remove_pieces, ORIGINS_SETUP, SCHEDULE_EDITS},
    {"lock", "SQ...", "Place pieces that cannot be lifted", lock, ORIGINS_SETUP, SCHEDULE_EDITS},
    {"unlock", "SQ...", "Let locked pieces be lifted again", unlock, ORIGINS_SETUP, SCHEDULE_EDITS},
    {"block", "SQ...", "Block squares, so that they can hold no piece", block, ORIGINS_SETUP,
     SCHEDULE_EDITS},
    {"unblock", "SQ...", "Let blocked squares hold a piece again", unblock, ORIGINS_SETUP,
     SCHEDULE_EDITS},
    {"clear", "", "Lift the unlocked pieces and the crosses, or clear the knight's route and walls",
     clear, ORIGINS_SETUP, SCHEDULE_INTERRUPTS},
    {"reset", "", "Start again from an empty 8×8 board", reset, ORIGINS_SETUP, SCHEDULE_INTERRUPTS},
    {"rotate", "", "Turn the pieces a quarter clockwise", rotate, ORIGINS_SETUP,
     SCHEDULE_INTERRUPTS},
    {"flip", "[files|ranks|rising|falling]", "Mirror the pieces, by default left for right", flip,
     ORIGINS_SETUP, SCHEDULE_INTERRUPTS},
    {"task",
     "queens|one-threat|independent|dominate|independent-dominate|path|tour|distances|queue|none "
     "[open|closed]",
     "Set a task that the engine checks", set_task, ORIGINS_SETUP, SCHEDULE_INTERRUPTS},
    {"undo", "", "Take back the last change", undo, 0, SCHEDULE_INTERRUPTS},
    {"redo", "", "Make the change that was last undone again", redo, 0, SCHEDULE_INTERRUPTS},
    {0},
};
