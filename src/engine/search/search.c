/* Creating a search and looking at it. player.c moves it. */
#include "engine/limits.h"
#include "stepper.h"

static const Stepper *const STEPPERS[SEARCH_KINDS] = {
    [SEARCH_BFS] = &BREADTH_STEPPER,
    [SEARCH_DFS] = &DEPTH_STEPPER,
    [SEARCH_ASTAR] = &ASTAR_STEPPER,
    [SEARCH_BIDIRECTIONAL] = &BREADTH_STEPPER,
    [SEARCH_BACKTRACK] = &BACKTRACK_STEPPER,
    [SEARCH_FORWARD] = &FORWARD_STEPPER,
    [SEARCH_MIN_CONFLICTS] = &MIN_CONFLICTS_STEPPER,
};

bool search_kind_supports(SearchKind kind, const Rule *rule)
{
    return rule == &RULE_QUEENS || search_kind_is_knight(kind) || kind == SEARCH_BACKTRACK;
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

void search_show_queens(Search *search)
{
    if (search->board == NULL) {
        return;
    }
    const uint32_t count = search->now.queens.count;
    const uint32_t *packed = search->queens.squares + 1;
    Square *queens = squares_data(g_array_set_size(search->board->pieces, count));
    for (uint32_t i = 0; i < count; i++) {
        queens[i] = square_unpack(packed[i]);
    }
}

static void copy_problem(Search *search, const SearchProblem *problem)
{
    search->problem = (SearchProblem){.kind = problem->kind};
    if (search_kind_is_knight(problem->kind)) {
        g_assert(assume_square(problem->journey.size) <= LIMIT_EXPLORER_SIZE);
        search->walls = squares_copy(problem->journey.walls);
        search->problem.journey = problem->journey;
        search->problem.journey.walls = search->walls;
    } else {
        g_assert(assume_square(problem->given->size) <= LIMIT_EXPLORER_SIZE);
        g_assert(search_kind_supports(problem->kind, problem->rule));
        search->given = board_copy(problem->given);
        search->board = board_create(problem->given->size);
        search->problem.given = search->given;
        search->problem.rule = problem->rule;
        search->problem.seed = problem->seed;
    }
}

Search *search_create(const SearchProblem *problem)
{
    g_assert(problem->kind < SEARCH_KINDS);
    Search *search = g_new0(Search, 1);
    copy_problem(search, problem);
    search->stepper = STEPPERS[problem->kind];
    journal_init(&search->memory, search->stepper->words(problem));
    history_init(&search->history, &search->memory);
    search_start(search);
    search_show_queens(search);
    return search;
}

void search_destroy(Search *search)
{
    if (search == NULL) {
        return;
    }
    history_finish(&search->history);
    journal_finish(&search->memory);
    g_clear_pointer(&search->walls, g_array_unref);
    board_destroy(search->given);
    board_destroy(search->board);
    g_free(search);
}

SearchKind search_kind(const Search *search)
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
    if (!square_on_board(square, square_size(search_size(search))) ||
        search->now.step.event == EVENT_BROKEN) {
        return (SearchCell){-1, VISIT_NONE, false};
    }
    return search->stepper->cell(search, square);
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
