/* Creating a search and looking at it. seek.c moves it. */
#include "engine/limits.h"
#include "stepper.h"

bool search_supports(const SearchProblem *problem)
{
    return problem->kind->stepper(problem) != NULL;
}

void search_start(Search *search)
{
    const SearchStep step = {
        .event = EVENT_START,
        .ended = (1U << GRAIN_KINDS) - 1,
        .focus = {SQUARE_NONE, SQUARE_NONE, false, SQUARE_NONE},
        .other = SQUARE_NONE,
    };
    search->now = (SearchState){.step = step};
    search->stepper->start(search);
    history_forget_frames(&search->history);
}

void search_update_board(Search *search)
{
    if (search->board == NULL) {
        return;
    }
    const uint32_t count = search->now.placement.count;
    const uint32_t *packed = search->placement.squares + 1;
    Square *pieces = squares_data(g_array_set_size(search->board->pieces, count));
    for (uint32_t i = 0; i < count; i++) {
        pieces[i] = square_unpack(packed[i]);
    }
}

static void copy_problem(Search *search, const SearchProblem *problem)
{
    search->problem =
        (SearchProblem){.kind = problem->kind, .stops_at_first = problem->stops_at_first};
    if (problem->kind->moves_knight) {
        search->walls = squares_copy(problem->journey.walls);
        search->problem.journey = problem->journey;
        search->problem.journey.walls = search->walls;
        search->problem.closed = problem->closed;
        search->trace = problem->kind->replays ? squares_copy(problem->trace) : NULL;
        search->problem.trace = search->trace;
    } else {
        search->given = board_copy(problem->given);
        search->board = board_copy(problem->given);
        search->problem.given = search->given;
        search->problem.rule = problem->rule;
        search->problem.seed = problem->seed;
    }
}

Search *search_create(const SearchProblem *problem)
{
    Search *search = g_new0(Search, 1);
    copy_problem(search, problem);
    search->stepper = problem->kind->stepper(problem);
    g_assert(search->stepper != NULL);
    g_assert(size_longer_side(search_size(search)) <= LIMIT_EXPLORER_SIZE);
    journal_init(&search->journal, search->stepper->words(problem));
    history_init(&search->history, &search->journal);
    search_start(search);
    search_update_board(search);
    return search;
}

void search_destroy(Search *search)
{
    if (search == NULL) {
        return;
    }
    history_finish(&search->history);
    journal_finish(&search->journal);
    g_clear_pointer(&search->walls, g_array_unref);
    g_clear_pointer(&search->trace, g_array_unref);
    board_destroy(search->given);
    board_destroy(search->board);
    g_free(search);
}

const SearchKind *search_kind(const Search *search)
{
    return search->problem.kind;
}

const SearchProblem *search_problem(const Search *search)
{
    return &search->problem;
}

SearchStatus search_status(const Search *search)
{
    return search->now.status;
}

bool search_can_step(const Search *search)
{
    return !search->now.finished;
}

SearchCounters search_counters(const Search *search)
{
    return search->now.counters;
}

const SearchStep *search_step(const Search *search)
{
    return &search->now.step;
}

SearchFocus search_focus(const Search *search)
{
    return search->now.step.focus;
}

SearchCell search_cell(const Search *search, Square square)
{
    if (!square_on_board(square, search_size(search)) || search->now.step.event == EVENT_BROKEN) {
        return unlabelled_cell(VISIT_NONE);
    }
    return search->stepper->cell(search, square);
}

void search_list_frontier(const Search *search, uint32_t most, Squares *squares)
{
    if (search->stepper->frontier != NULL) {
        search->stepper->frontier(search, most, squares);
    }
}

int32_t search_estimate(const Search *search, Square square)
{
    return search->stepper->estimate == NULL ? -1 : search->stepper->estimate(search, square);
}

const Board *search_board(const Search *search)
{
    return search->board;
}

Agenda search_agenda(const Search *search, bool from_goal)
{
    Agenda agenda = {0};
    search->stepper->agenda(search, from_goal, &agenda);
    return agenda;
}
