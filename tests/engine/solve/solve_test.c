#include "engine/count/count.h"
#include "engine/count/naive.h"
#include "engine/solve/solve_private.h"
#include "positions.h"

#include <criterion/criterion.h>
#include <pthread.h>

TestSuite(solve, .timeout = SUITE_TIMEOUT);

/* Solves the board, and checks the solution if there is one. */
static Outcome solve_checked(const Board *given, SolveOptions options)
{
    g_autoptr(Board) solution = NULL;
    const Outcome outcome = solve_board(given, options, NULL, &solution);
    cr_assert_eq(solution != NULL, outcome == OUTCOME_FOUND);
    if (solution != NULL) {
        expect_completion(solution, given, options.rule);
    }
    return outcome;
}

static Outcome solve_empty(int32_t size, SolveOptions options)
{
    g_autoptr(Board) empty = board_create(square_size(size));
    return solve_checked(empty, options);
}

static SolveOptions seeded(const Rule *rule, uint32_t seed)
{
    return (SolveOptions){.rule = rule, .seeded = true, .seed = seed};
}

static Outcome outcome_if(bool possible)
{
    return possible ? OUTCOME_FOUND : OUTCOME_IMPOSSIBLE;
}

Test(solve, every_size_has_its_queens_but_two_and_three)
{
    for (int32_t size = 1; size <= 600; size++) {
        const Outcome expected = outcome_if(size != 2 && size != 3);
        cr_assert_eq(solve_empty(size, (SolveOptions){.rule = &RULE_QUEENS}), expected);
        cr_assert_eq(solve_empty(size, seeded(&RULE_QUEENS, (uint32_t)size)), expected);
    }
}

/* No size from 360 on needs a search of the whole board. */
Test(solve, every_size_reaches_the_one_threat_maximum)
{
    for (int32_t size = 1; size <= 1000; size++) {
        cr_assert_eq(solve_empty(size, (SolveOptions){.rule = &RULE_ONE_THREAT}), OUTCOME_FOUND);
    }
}

Test(solve, large_boards_of_every_remainder)
{
    for (uint32_t r = 0; r < RULE_KINDS; r++) {
        const Rule *rule = RULES[r];
        for (int32_t size = 20000; size < 20036; size++) {
            cr_assert_eq(solve_empty(size, (SolveOptions){.rule = rule}), OUTCOME_FOUND);
        }
        for (int32_t size = 20000; size < 20003; size++) {
            cr_assert_eq(solve_empty(size, seeded(rule, 1)), OUTCOME_FOUND);
        }
    }
}

Test(solve, agrees_with_a_naive_search)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    uint32_t tally[RULE_KINDS][2] = {{0}};
    for (uint32_t round = 0; round < 1200; round++) {
        const Rule *rule = RULES[round % RULE_KINDS];
        g_autoptr(Board) given = position_small(random, rule);
        const bool possible = position_can_be_finished(given, rule);
        cr_assert_eq(solve_checked(given, (SolveOptions){.rule = rule}), outcome_if(possible));
        cr_assert_eq(solve_checked(given, seeded(rule, round)), outcome_if(possible));
        tally[round % RULE_KINDS][possible]++;
    }
    for (uint32_t r = 0; r < RULE_KINDS; r++) {
        cr_expect(tally[r][false] > 100 && tally[r][true] > 100, "too few of one answer");
    }
}

/* Too large for the naive search, and where about as many can be finished as cannot. */
Test(solve, agrees_with_the_counter_on_crowded_boards)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    uint32_t found = 0;
    for (uint32_t round = 0; round < 120; round++) {
        const int32_t size = g_rand_int_range(random, 20, 36);
        g_autoptr(Board) given =
            naive_symmetric_board(random, size, &RULE_QUEENS, SYMMETRY_IDENTITY, size - 12);
        uint64_t count;
        cr_assert(count_completions(
            given, (CountOptions){.rule = &RULE_QUEENS, .threads = 1, .shards = 1}, NULL, &count));
        cr_assert_eq(solve_checked(given, seeded(&RULE_QUEENS, round)), outcome_if(count > 0));
        found += count > 0;
    }
    cr_expect(found > 10 && found < 110, "%u could be finished", found);
}

Test(solve, what_is_left_of_a_solution_can_be_finished)
{
    static const struct {
        int32_t size;
        uint32_t left;
    } CASES[] = {{16, 14},  {17, 21},  {30, 15},   {31, 20},    {32, 38},   {100, 12},
                 {101, 22}, {101, 90}, {1000, 20}, {1001, 700}, {9000, 20}, {9001, 6000}};
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    for (uint32_t r = 0; r < RULE_KINDS; r++) {
        const Rule *rule = RULES[r];
        for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
            const uint32_t left =
                MIN(CASES[i].left, rule_target(rule, square_size(CASES[i].size)) - 1);
            g_autoptr(Board) given = naive_nearly_solved_board(random, CASES[i].size, rule, left);
            cr_assert_eq(solve_checked(given, (SolveOptions){.rule = rule}), OUTCOME_FOUND);
        }
    }
}

/* With two thirds of the ranks held by single queens, solutions are scarce. Only the dive finds one
 * in so few steps. */
Test(solve, finishes_crowded_one_threat_boards)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(7);
    for (int32_t size = 90; size < 96; size++) {
        g_autoptr(Board) given =
            naive_nearly_solved_board(random, size, &RULE_QUEENS, (uint32_t)size / 3 + 3);
        g_autoptr(Board) solution = NULL;
        cr_assert_eq(solve_within(given, seeded(&RULE_ONE_THREAT, 1), 1 << 21, NULL, &solution),
                     OUTCOME_FOUND);
        expect_completion(solution, given, &RULE_ONE_THREAT);
    }
}

static bool is_safe(const Board *board, Square square)
{
    bool safe = true;
    for (guint i = 0; safe && i < board->pieces->len; i++) {
        safe = line_between(squares_at(board->pieces, i), square) == LINE_KINDS;
    }
    return safe;
}

/* Rank 1 is empty and all attacked, while the rest of the board is far too open to search. */
Test(solve, proves_a_large_board_impossible_from_one_rank)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(6);
    g_autoptr(Board) given = board_create(square_size(6000));
    for (int32_t file = 0; file < given->size.width; file++) {
        while (is_safe(given, (Square){file, 0})) {
            const Square guard = {file, g_rand_int_range(random, 1, given->size.width)};
            if (is_safe(given, guard)) {
                squares_append(given->pieces, guard);
            }
        }
    }
    cr_expect_eq(solve_checked(given, (SolveOptions){.rule = &RULE_QUEENS}), OUTCOME_IMPOSSIBLE);
}

static guint solution_hash(int32_t size, SolveOptions options)
{
    g_autoptr(Board) empty = board_create(square_size(size));
    g_autoptr(Board) solution = NULL;
    cr_assert_eq(solve_board(empty, options, NULL, &solution), OUTCOME_FOUND);
    squares_make_set(solution->pieces);
    guint hash = 0;
    for (guint i = 0; i < solution->pieces->len; i++) {
        hash = 31 * hash + (guint)squares_at(solution->pieces, i).file;
    }
    return hash;
}

Test(solve, seeds_reach_every_solution_of_a_chessboard)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    for (uint32_t seed = 0; seed < 10000; seed++) {
        g_hash_table_add(seen, GUINT_TO_POINTER(solution_hash(8, seeded(&RULE_QUEENS, seed))));
    }
    cr_expect_eq(g_hash_table_size(seen), 92);
}

/* Worksheets and lessons name a board by its seed, so a change here changes them. */
Test(solve, a_seed_gives_the_same_board_on_every_machine)
{
    static const struct {
        const Rule *rule;
        int32_t size;
        guint hash;
    } PINNED[] = {
        {&RULE_QUEENS, 8, 1183459316U},      {&RULE_QUEENS, 40, 95501586U},
        {&RULE_QUEENS, 5000, 407387626U},    {&RULE_ONE_THREAT, 11, 2404777486U},
        {&RULE_ONE_THREAT, 40, 1407079896U}, {&RULE_ONE_THREAT, 5000, 3276849347U},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(PINNED); i++) {
        const guint hash = solution_hash(PINNED[i].size, seeded(PINNED[i].rule, 7));
        cr_expect_eq(hash, PINNED[i].hash, "case %zu gives %u", i, hash);
    }
}

/* However little it may search, a wrong answer is never the result. */
Test(solve, a_search_that_runs_out_gives_up)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(4);
    uint32_t gave_up = 0;
    for (uint32_t round = 0; round < 200; round++) {
        const Rule *rule = RULES[round % RULE_KINDS];
        const int32_t size = g_rand_int_range(random, 40, 120);
        g_autoptr(Board) given = naive_nearly_solved_board(random, size, rule, 30);
        g_autoptr(Board) solution = NULL;
        const Outcome outcome =
            solve_within(given, seeded(rule, round), 400 * (int64_t)round, NULL, &solution);
        cr_assert_neq(outcome, OUTCOME_IMPOSSIBLE);
        gave_up += outcome == OUTCOME_GAVE_UP;
    }
    cr_expect(gave_up > 20 && gave_up < 200, "%u gave up", gave_up);
}

typedef struct {
    Progress progress;
    gulong delay;
} DelayedCancel;

static void *cancel_after_delay(void *data)
{
    DelayedCancel *cancel = data;
    g_usleep(cancel->delay);
    cancel->progress.cancelled = true;
    return NULL;
}

Test(solve, a_cancelled_search_never_says_impossible)
{
    static const int32_t SIZES[] = {30, 100, 400, 3000};
    g_autoptr(GRand) random = g_rand_new_with_seed(5);
    for (uint32_t round = 0; round < 80; round++) {
        const Rule *rule = RULES[round % RULE_KINDS];
        const int32_t size = SIZES[round / RULE_KINDS % G_N_ELEMENTS(SIZES)];
        g_autoptr(Board) given =
            naive_nearly_solved_board(random, size, rule, (uint32_t)(20 + size / 10));
        DelayedCancel cancel = {.delay = (gulong)round * round};
        pthread_t thread;
        cr_assert_eq(pthread_create(&thread, NULL, cancel_after_delay, &cancel), 0);
        g_autoptr(Board) solution = NULL;
        const Outcome outcome =
            solve_board(given, seeded(rule, round), &cancel.progress, &solution);
        pthread_join(thread, NULL);
        cr_assert_eq(outcome, solution != NULL ? OUTCOME_FOUND : OUTCOME_GAVE_UP);

        g_autoptr(Board) none = NULL;
        cr_assert_eq(solve_board(given, seeded(rule, 0), &cancel.progress, &none), OUTCOME_GAVE_UP);
    }
}
