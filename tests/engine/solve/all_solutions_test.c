#include "engine/count/naive.h"
#include "engine/solve/queens/enumerate.h"
#include "positions.h"

#include <criterion/criterion.h>

TestSuite(all_solutions, .timeout = SUITE_TIMEOUT);

typedef struct {
    const Board *given;
    const Rule *rule;
    guint most; /* 0 for all */
    Progress progress;
    guint cancel_at;
    GPtrArray *boards;
    GHashTable *seen;
} Collector;

static GBytes *board_key(const Board *board)
{
    g_autoptr(Squares) set = squares_copy(board->pieces);
    squares_make_set(set);
    return g_bytes_new(set->data, set->len * sizeof(Square));
}

static bool collect(const Board *solution, void *context)
{
    Collector *collector = context;
    expect_completion(solution, collector->given, collector->rule);
    cr_assert(g_hash_table_add(collector->seen, board_key(solution)), "a board came twice");
    g_ptr_array_add(collector->boards, board_copy(solution));
    collector->progress.cancelled |= collector->boards->len == collector->cancel_at;
    return collector->boards->len != collector->most;
}

/* The boards that were visited: each a completion, and all different. */
static GPtrArray *visited(Collector collector, bool unique, Outcome expected)
{
    g_autoptr(GHashTable) seen =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
    collector.seen = seen;
    collector.boards = g_ptr_array_new_with_free_func((GDestroyNotify)board_destroy);
    cr_assert_eq(solve_all(collector.given, collector.rule, unique, collect, &collector,
                           &collector.progress),
                 expected);
    return collector.boards;
}

static void expect_totals(const Board *given, const Rule *rule, guint solutions)
{
    const Collector collector = {given, rule, .most = 0};
    const Outcome outcome = solutions > 0 ? OUTCOME_FOUND : OUTCOME_IMPOSSIBLE;
    g_autoptr(GPtrArray) all = visited(collector, false, outcome);
    g_autoptr(GPtrArray) unique = visited(collector, true, outcome);
    cr_assert_eq(all->len, solutions, "%u of %u at N = %d", all->len, solutions, given->size.width);
    cr_assert_eq(unique->len, naive_classes(all));
    cr_assert_eq(unique->len, naive_classes(unique));
}

Test(all_solutions, matches_the_published_numbers)
{
    static const guint SOLUTIONS[] = {1, 0, 0, 2, 10, 4, 40, 92, 352, 724}; /* OEIS A000170 */
    static const guint CLASSES[] = {1, 0, 0, 1, 2, 1, 6, 12, 46, 92};       /* OEIS A002562 */
    for (int32_t size = 1; size <= (int32_t)G_N_ELEMENTS(SOLUTIONS); size++) {
        g_autoptr(Board) empty = board_create(square_size(size));
        expect_totals(empty, &RULE_QUEENS, SOLUTIONS[size - 1]);
        if (CLASSES[size - 1] > 0) {
            g_autoptr(GPtrArray) unique =
                visited((Collector){empty, &RULE_QUEENS, .most = 0}, true, OUTCOME_FOUND);
            cr_expect_eq(unique->len, CLASSES[size - 1]);
        }
    }
}

Test(all_solutions, visits_the_one_threat_maxima)
{
    static const guint MAXIMA[] = {1, 6, 8, 52, 306, 4, 32, 524, 8, 320};
    for (int32_t size = 1; size <= (int32_t)G_N_ELEMENTS(MAXIMA); size++) {
        g_autoptr(Board) empty = board_create(square_size(size));
        expect_totals(empty, &RULE_ONE_THREAT, MAXIMA[size - 1]);
    }
}

Test(all_solutions, agrees_with_a_naive_search)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (uint32_t round = 0; round < 400; round++) {
        const Rule *rule = RULES[round % RULE_KINDS];
        g_autoptr(Board) given = position_small(random, rule);
        g_autoptr(GPtrArray) naive = naive_completions(given, rule);
        expect_totals(given, rule, naive->len);
    }
}

static bool count_one(G_GNUC_UNUSED const Board *solution, void *context)
{
    ++*(guint *)context;
    return true;
}

/* With this many queens to place, solve_all works outwards in several rings. */
Test(all_solutions, its_rings_hold_what_one_search_finds)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    for (uint32_t round = 0; round < 12; round++) {
        const Rule *rule = RULES[round % RULE_KINDS];
        const uint32_t left = 17 + round / 2;
        g_autoptr(Board) given =
            naive_nearly_solved_board(random, rule == &RULE_QUEENS ? 200 : 150, rule, left);
        guint count = 0;
        cr_assert(enumerate_completions(given, rule, SHARE_ALL, count_one, &count, NULL));
        expect_totals(given, rule, count);
    }
}

Test(all_solutions, streams_from_a_board_too_large_to_search)
{
    for (uint32_t r = 0; r < RULE_KINDS; r++) {
        const Rule *rule = RULES[r];
        g_autoptr(Board) empty = board_create(square_size(60));
        const Collector collector = {empty, rule, .most = 10};
        g_autoptr(GPtrArray) unique = visited(collector, true, OUTCOME_FOUND);
        cr_expect_eq(naive_classes(unique), 10);
    }
}

Test(all_solutions, gives_up_when_cancelled_half_way)
{
    for (uint32_t r = 0; r < RULE_KINDS; r++) {
        const Rule *rule = RULES[r];
        g_autoptr(Board) empty = board_create(square_size(8));
        const Collector collector = {empty, rule, .cancel_at = 20};
        g_autoptr(GPtrArray) boards = visited(collector, false, OUTCOME_GAVE_UP);
        cr_expect(boards->len >= 20 && boards->len < 92);
    }
}
