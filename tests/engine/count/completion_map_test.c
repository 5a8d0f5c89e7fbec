#include "engine/count/completion_map.h"
#include "naive.h"
#include "support/oracle.h"

#include <criterion/criterion.h>

TestSuite(completion_map, .timeout = SUITE_TIMEOUT);

/* By rank * size + file. */
static uint64_t *naive_map(const Board *given, const GPtrArray *completions)
{
    uint64_t *through = g_new0(uint64_t, (size_t)given->size.width * given->size.width);
    for (guint i = 0; i < completions->len; i++) {
        const Squares *queens = ((const Board *)completions->pdata[i])->pieces;
        for (guint j = given->pieces->len; j < queens->len; j++) {
            through[squares_at(queens, j).rank * given->size.width + squares_at(queens, j).file]++;
        }
    }
    return through;
}

static void compare_with_naive(const Board *given, const Rule *rule)
{
    g_autoptr(GPtrArray) completions = naive_completions(given, rule);
    g_autofree uint64_t *expected = naive_map(given, completions);
    g_autoptr(CompletionMap) map = completion_map_create(given, rule, NULL);
    uint64_t expected_least = UINT64_MAX;
    uint64_t expected_greatest = 0;
    uint32_t mistakes = 0;
    for (int32_t i = 0; i < given->size.width * given->size.width; i++) {
        const Square square = {i % given->size.width, i / given->size.width};
        mistakes += completion_map_at(map, square) != expected[i];
        if (expected[i] > 0) {
            expected_least = MIN(expected_least, expected[i]);
            expected_greatest = MAX(expected_greatest, expected[i]);
        }
    }
    uint64_t least = 0;
    uint64_t greatest = 0;
    completion_map_range(map, &least, &greatest);
    cr_assert_eq(mistakes, 0);
    cr_assert_eq(least, MIN(expected_least, expected_greatest));
    cr_assert_eq(greatest, expected_greatest);
}

Test(completion_map, matches_the_known_figures_for_a_chessboard)
{
    g_autoptr(Board) board = board_create(square_size(8));
    g_autoptr(CompletionMap) map = completion_map_create(board, &RULE_QUEENS, NULL);
    cr_assert_eq(completion_map_at(map, (Square){0, 0}), 4);
    cr_assert_eq(completion_map_at(map, (Square){3, 0}), 18);
}

Test(completion_map, agrees_with_a_naive_search_on_small_boards)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int32_t size = 1; size <= 9; size++) {
        for (uint32_t r = 0; r < (size <= 5 ? RULE_KINDS : 1); r++) {
            const Rule *rule = RULES[r];
            for (int32_t queens = 0; queens <= 4; queens++) {
                g_autoptr(Board) given = oracle_random_board(random, size, queens);
                compare_with_naive(given, rule);
            }
        }
    }
}

Test(completion_map, agrees_with_a_naive_search_from_symmetric_queens)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    for (int32_t round = 0; round < 120; round++) {
        const int32_t size = g_rand_int_range(random, 5, 10);
        g_autoptr(Board) given =
            naive_symmetric_board(random, size, &RULE_QUEENS, round % SYMMETRY_KINDS, 1);
        compare_with_naive(given, &RULE_QUEENS);
    }
}

Test(completion_map, agrees_with_a_naive_search_on_wide_boards)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    for (int32_t size = 15; size <= 80; size += 5) {
        g_autoptr(Board) given = naive_nearly_solved_board(random, size, &RULE_QUEENS, 11);
        compare_with_naive(given, &RULE_QUEENS);
    }
}

Test(completion_map, is_null_if_cancelled)
{
    g_autoptr(Board) board = board_create(square_size(20));
    for (uint32_t r = 0; r < RULE_KINDS; r++) {
        const Rule *rule = RULES[r];
        cr_assert_null(completion_map_create(board, rule, &(Progress){.cancelled = true}));
    }
}
