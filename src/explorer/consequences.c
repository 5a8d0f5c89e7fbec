#include "consequences.h"

struct EditStart {
    Position before;
    bool by_user;
};

void consequences_begin(Explorer *explorer, bool by_user)
{
    if (explorer->edit_start == NULL) {
        explorer->edit_start = g_new(EditStart, 1);
        *explorer->edit_start = (EditStart){position_copy(&explorer->position), by_user};
    }
}

void consequences_discard(Explorer *explorer)
{
    if (explorer->edit_start != NULL) {
        position_finish(&explorer->edit_start->before);
        g_clear_pointer(&explorer->edit_start, g_free);
    }
}

/* Whether the position's task would ask the same of both. */
static bool is_same_problem(const Position *before, const Position *position)
{
    if (position->task != TASK_PLACE) {
        return position_same_journey(before, position);
    }
    return board_is_like(&position->board, &before->board) && position->rule == before->rule &&
           squares_equal(position->locks, before->locks);
}

static bool ends_task(const Explorer *explorer, const Position *before)
{
    const Position *position = &explorer->position;
    /* Any board can be toured, so outside a lesson that task follows the board. */
    if (position->task == TASK_TOUR && explorer->slide.lesson == NULL) {
        return false;
    }
    return position->task != TASK_NONE && position->task == before->task &&
           position->task_rule == before->task_rule && !is_same_problem(before, position);
}

/* An example is a board of pieces, or several to page through. */
static bool leaves_example(const Position *before, const Position *position)
{
    const bool for_knight = task_moves_knight(position->task) || task_is_written(position->task);
    return for_knight ||
           (position->page == before->page && !board_is_like(&position->board, &before->board));
}

void consequences_apply(Explorer *explorer)
{
    const EditStart *edit = explorer->edit_start;
    if (edit == NULL) {
        return;
    }
    const Position *before = &edit->before;
    Position *position = &explorer->position;
    if (edit->by_user && ends_task(explorer, before)) {
        position->task = TASK_NONE;
        explorer_say(explorer, TONE_BAD,
                     "That changed the problem and ended the task. u undoes it.");
    }
    /* A task that outlasts its piece asks the same of the new one. */
    if (position->task == TASK_PLACE) {
        position->task_rule = rule_for_piece(position->task_rule, position->board.piece);
    }
    /* The seed no longer names the position, whose answer may no longer be the only one. */
    if (before->deal.seed != 0 &&
        (position->task != before->task || !is_same_problem(before, position))) {
        position->deal = (Deal){0};
    }
    if (explorer->provenance->has_example_title && leaves_example(before, position)) {
        position->title[0] = '\0';
    }
    consequences_discard(explorer);
}
