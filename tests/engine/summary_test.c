#include "engine/search/summary.h"
#include "support/puzzle.h"

#include <criterion/criterion.h>
#include <inttypes.h>

TestSuite(survey, .timeout = SUITE_TIMEOUT);

/* A saved board names a step by its number, so none of these may ever change. */
static const struct {
    const SearchKind *kind;
    int32_t size;
    const Rule *rule;
    const char *counters; /* moves, squares, layers, visited, backtracks, path length */
} PINS[] = {
    {&SEARCH_BFS, 8, &RULE_QUEENS, "300 55 6 64 0 6"},
    {&SEARCH_DFS, 8, &RULE_QUEENS, "14 12 1 13 0 12"},
    {&SEARCH_DFS, 30, &RULE_QUEENS, "460 204 2 204 1 202"},
    {&SEARCH_ASTAR, 8, &RULE_QUEENS, "31 6 1 26 0 6"},
    {&SEARCH_ASTAR, 30, &RULE_QUEENS, "143 20 1 124 0 20"},
    {&SEARCH_BIDIRECTIONAL, 8, &RULE_QUEENS, "81 16 6 44 0 6"},
    {&SEARCH_BACKTRACK, 4, &RULE_QUEENS, "26 12 4 8 4 0"},
    {&SEARCH_BACKTRACK, 8, &RULE_QUEENS, "876 218 105 113 105 0"},
    {&SEARCH_BACKTRACK, 6, &RULE_ONE_THREAT, "870 376 184 192 184 0"},
    {&SEARCH_BACKTRACK, 7, &RULE_ONE_THREAT, "2656 925 458 467 458 0"},
    {&SEARCH_BACKTRACK, 8, &RULE_ONE_THREAT, "175 34 12 22 12 0"},
    {&SEARCH_BACKTRACK, 9, &RULE_ONE_THREAT, "116649 36584 18286 18298 18286 0"},
    {&SEARCH_FORWARD, 8, &RULE_QUEENS, "88 168 80 88 80 0"},
    {&SEARCH_MIN_CONFLICTS, 3, &RULE_QUEENS, "609 303 1 303 0 0"},
    {&SEARCH_MIN_CONFLICTS, 8, &RULE_QUEENS, "64 8 1 8 0 0"},
    {&SEARCH_MIN_CONFLICTS, 200, &RULE_QUEENS, "44577 223 7 223 0 0"},
};

Test(survey, the_counters_are_the_same_in_every_release)
{
    for (size_t i = 0; i < G_N_ELEMENTS(PINS); i++) {
        g_autoptr(Puzzle) puzzle = puzzle_create(PINS[i].kind, PINS[i].size, PINS[i].rule);
        const SearchSummary survey = search_summarize(&puzzle->problem, UINT64_MAX, NULL);
        const SearchCounters *counters = &survey.counters;
        g_autofree char *text =
            g_strdup_printf("%" PRIu64 " %" PRIu64 " %" PRIu64 " %" PRIu64 " %" PRIu64 " %u",
                            counters->steps[GRAIN_MOVE], counters->steps[GRAIN_SQUARE],
                            counters->steps[GRAIN_LAYER], counters->visited, counters->backtracks,
                            survey.path_length);
        cr_expect_str_eq(text, PINS[i].counters, "row %zu is %s", i, text);
    }
}

Test(survey, backtracking_goes_on_to_the_textbook_totals)
{
    g_autoptr(Puzzle) puzzle = puzzle_create(&SEARCH_BACKTRACK, 8, &RULE_QUEENS);
    g_autoptr(Search) search = search_create(&puzzle->problem);
    take_steps(search, GRAIN_LAYER, INT64_MAX);
    const SearchCounters counters = search_counters(search);
    cr_assert_eq(counters.steps[GRAIN_MOVE], 15720);
    cr_assert_eq(counters.visited, 2056);
    cr_assert_eq(counters.solutions, 92);
}

Test(survey, stops_when_out_of_moves_or_cancelled)
{
    g_autoptr(Puzzle) puzzle = puzzle_create(&SEARCH_BACKTRACK, 100, &RULE_QUEENS);
    const SearchSummary limited = search_summarize(&puzzle->problem, 100000, NULL);
    cr_assert_eq(limited.status, SEARCH_RUNNING);
    cr_assert_eq(limited.counters.steps[GRAIN_MOVE], 100000);

    Progress progress = {.cancelled = true};
    cr_assert_eq(search_summarize(&puzzle->problem, UINT64_MAX, &progress).status, SEARCH_RUNNING);
}

Test(summary, costly_moves_use_up_the_limit_sooner)
{
    g_autoptr(Board) board = board_create(square_size(10000));
    SearchProblem problem = {.kind = &SEARCH_FORWARD, .given = board, .rule = &RULE_QUEENS};
    const SearchSummary costly = search_summarize(&problem, 5000, NULL);
    cr_expect_eq(costly.status, SEARCH_RUNNING);
    cr_expect_lt(costly.counters.steps[GRAIN_MOVE], 500);
    problem.kind = &SEARCH_BACKTRACK;
    cr_expect_eq(search_summarize(&problem, 5000, NULL).counters.steps[GRAIN_MOVE], 5000);
}
