/* Depth-first search. Its stack is the route to the square it stands on, which the cells hold. */
#include "label_grid.h"

static size_t depth_words(const SearchProblem *problem)
{
    return label_grid_words(problem, 0);
}

static void depth_start(Search *search)
{
    if (label_grid_start(search)) {
        label_grid_stand_on(search, search->problem.journey.start);
    }
}

static void pop(Search *search)
{
    SearchState *now = &search->now;
    const Square left = now->knight.at;
    label_grid_mark_done(search, left);
    if (label_grid_label(search, left) == 0) {
        now->knight.at = SQUARE_NONE;
        search_conclude(search, SEARCH_EXHAUSTED);
    } else {
        label_grid_stand_on(search, label_grid_parent(search, left));
        now->knight.untried &= ~1U << (*label_grid_word(search, left) & CELL_MOVE);
    }
    search_end_step(search, GRAIN_SQUARE);
    if (now->step.gained > 0 || now->finished) {
        search_end_step(search, GRAIN_LAYER);
    }
    now->counters.backtracks++;
    now->step.event = EVENT_LEFT;
    now->step.focus = (SearchFocus){now->knight.at, SQUARE_NONE, false, SQUARE_NONE};
    now->step.other = left;
    now->step.gained = 0;
}

static void depth_tick(Search *search)
{
    if (search->now.knight.untried == 0) {
        pop(search);
        return;
    }
    const uint32_t move = label_grid_try(search);
    if (search->now.step.event == EVENT_LABELLED) {
        label_grid_accept(search, move);
        label_grid_stand_on(search, search->now.step.focus.tried);
        if (!search->now.finished) {
            search_end_step(search, GRAIN_SQUARE);
        }
    }
}

static void depth_agenda(const Search *search, G_GNUC_UNUSED bool from_goal, Agenda *agenda)
{
    Square square = search->now.knight.at;
    agenda->length = square_exists(square) ? (uint32_t)label_grid_label(search, square) + 1 : 0;
    while (agenda->listed < agenda->length && agenda_list(agenda, square, 0)) {
        square = label_grid_parent(search, square);
    }
}

static bool has_unseen_move(const Search *search)
{
    const KnightMoment *knight = &search->now.knight;
    for (uint32_t untried = knight->untried; untried != 0; untried &= untried - 1) {
        const Square offset = search->knight.moves[__builtin_ctz(untried)];
        const Square to = {knight->at.file + offset.file, knight->at.rank + offset.rank};
        if (*label_grid_word(search, to) == CELL_UNSEEN) {
            return true;
        }
    }
    return false;
}

/* It may go on to any unseen square a move away, and goes back only when there is none. */
static QuizMarking depth_judge(const Search *search, Square answer)
{
    const Square at = search->now.knight.at;
    QuizMarking marking = {.kind = ANSWER_VALID, .other = at};
    if (!leaper_reaches(search->problem.journey.leaper, at, answer)) {
        marking.kind = ANSWER_NO_MOVE;
    } else if (*label_grid_word(search, answer) == CELL_WALL) {
        marking.kind = ANSWER_WALL;
    } else if (*label_grid_word(search, answer) != CELL_UNSEEN &&
               (has_unseen_move(search) || !square_equal(answer, label_grid_parent(search, at)))) {
        marking.kind = ANSWER_SEEN;
    }
    return marking;
}

const Stepper DEPTH_STEPPER = {
    .words = depth_words,
    .start = depth_start,
    .tick = depth_tick,
    .cell = label_grid_cell,
    .agenda = depth_agenda,
    .judge = depth_judge,
};
