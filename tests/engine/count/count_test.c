#include "engine/count/count.h"
#include "naive.h"
#include "support/oracle.h"

#include <criterion/criterion.h>
#include <pthread.h>

TestSuite(count, .timeout = SUITE_TIMEOUT);

/* OEIS A000170 and A002562, from N = 1. */
static const uint64_t SOLUTIONS[] = {1,   0,   0,    2,     10,    4,      40,      92,
                                     352, 724, 2680, 14200, 73712, 365596, 2279184, 14772512};
static const uint64_t CLASSES[] = {1,  0,  0,   1,    2,    1,     6,      12,
                                   46, 92, 341, 1787, 9233, 45752, 285053, 1846955};

/* Adds up all the shards. */
static uint64_t count_all(const Board *given, CountOptions options)
{
    options.threads = MAX(options.threads, 1);
    options.shards = MAX(options.shards, 1);
    uint64_t total = 0;
    for (options.shard = 0; options.shard < options.shards; options.shard++) {
        uint64_t count = 0;
        cr_assert(count_completions(given, options, NULL, &count));
        total += count;
    }
    return total;
}

Test(count, matches_the_published_numbers)
{
    for (size_t i = 0; i < G_N_ELEMENTS(SOLUTIONS); i++) {
        g_autoptr(Board) board = board_create(square_size((int32_t)i + 1));
        for (Vectors vectors = 0; vectors < VECTORS_KINDS; vectors++) {
            cr_assert_eq(count_all(board, (CountOptions){.rule = &RULE_QUEENS, .vectors = vectors}),
                         SOLUTIONS[i]);
        }
        cr_assert_eq(
            count_all(board, (CountOptions){.rule = &RULE_QUEENS, .unique = true, .threads = 2}),
            CLASSES[i]);
    }
}

Test(count, shards_of_the_classes_add_up)
{
    for (size_t i = 0; i < 14; i++) {
        g_autoptr(Board) board = board_create(square_size((int32_t)i + 1));
        cr_assert_eq(
            count_all(board, (CountOptions){.rule = &RULE_QUEENS, .unique = true, .shards = 3}),
            CLASSES[i]);
    }
}

Test(count, counts_the_one_threat_maxima)
{
    static const uint64_t maxima[] = {1, 6, 8, 52, 306, 4, 32, 524};
    for (size_t i = 0; i < G_N_ELEMENTS(maxima); i++) {
        g_autoptr(Board) board = board_create(square_size((int32_t)i + 1));
        const CountOptions options = {.rule = &RULE_ONE_THREAT, .threads = 2, .shards = 2};
        cr_assert_eq(count_all(board, options), maxima[i]);
    }
}

static void compare_with_naive(GRand *random, const Board *given, const Rule *rule)
{
    g_autoptr(GPtrArray) completions = naive_completions(given, rule);
    CountOptions options = {
        .rule = rule,
        .threads = g_rand_int_range(random, 1, 4),
        .shards = g_rand_int_range(random, 1, 4),
        .vectors = g_rand_int_range(random, 0, VECTORS_KINDS),
    };
    cr_assert_eq(count_all(given, options), completions->len);
    options.unique = true;
    cr_assert_eq(count_all(given, options), naive_classes(completions));
}

Test(count, agrees_with_a_naive_search_from_any_queens)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int32_t round = 0; round < 200; round++) {
        const Rule *rule = round % 4 == 0 ? &RULE_ONE_THREAT : &RULE_QUEENS;
        const int32_t size = g_rand_int_range(random, 1, rule == &RULE_QUEENS ? 11 : 6);
        g_autoptr(Board) given = oracle_random_board(random, size, 1 + round % 3);
        compare_with_naive(random, given, rule);
    }
}

Test(count, agrees_with_a_naive_search_from_symmetric_queens)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    for (int32_t round = 0; round < 200; round++) {
        const Symmetry symmetry = round % SYMMETRY_KINDS;
        const int32_t size =
            g_rand_int_range(random, 4, symmetry < SYMMETRY_MIRROR_FILES && symmetry > 0 ? 13 : 10);
        g_autoptr(Board) given =
            naive_symmetric_board(random, size, &RULE_QUEENS, symmetry, 1 + round % 3 / 2);
        compare_with_naive(random, given, &RULE_QUEENS);
    }
}

Test(count, agrees_with_a_naive_search_on_wide_boards)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    for (int32_t size = 14; size <= 80; size++) {
        g_autoptr(Board) given = naive_nearly_solved_board(random, size, &RULE_QUEENS, size % 13);
        compare_with_naive(random, given, &RULE_QUEENS);
    }
}

/* Machines that share a count may run different releases, so these must never change. */
Test(count, a_shard_is_the_same_for_any_threads_and_vectors)
{
    static const struct {
        int32_t size;
        uint64_t count;
    } pinned[] = {{13, 10656}, {14, 60972}};
    for (size_t i = 0; i < G_N_ELEMENTS(pinned); i++) {
        g_autoptr(Board) board = board_create(square_size(pinned[i].size));
        for (Vectors vectors = 0; vectors < VECTORS_KINDS; vectors++) {
            const CountOptions options = {.rule = &RULE_QUEENS,
                                          .threads = 1 + 100 * vectors,
                                          .shard = 2,
                                          .shards = 7,
                                          .vectors = vectors};
            uint64_t count = 0;
            cr_assert(count_completions(board, options, NULL, &count));
            cr_assert_eq(count, pinned[i].count);
        }
    }
}

Test(count, progress_ends_at_its_total)
{
    for (int32_t size = 1; size <= 13; size++) {
        g_autoptr(Board) board = board_create(square_size(size));
        Progress progress = {0};
        uint64_t count = 0;
        cr_assert(count_completions(board,
                                    (CountOptions){.rule = &RULE_QUEENS, .threads = 2, .shards = 2},
                                    &progress, &count));
        cr_assert_eq(progress.done, progress.total);
        cr_assert(count == 0 || progress.total > 0);
    }
}

static void *cancel_once_started(void *context)
{
    Progress *progress = context;
    do {
        g_usleep(5000);
    } while (progress->total == 0);
    progress->cancelled = true;
    return NULL;
}

Test(count, can_be_cancelled_at_the_limit)
{
    for (uint32_t way = 0; way < 4; way++) {
        const Rule *rule = way & 1 ? &RULE_ONE_THREAT : &RULE_QUEENS;
        g_autoptr(Board) board = board_create(square_size(rule == &RULE_QUEENS ? 27 : 20));
        const CountOptions options = {.rule = rule, .unique = way & 2, .threads = 2, .shards = 1};
        Progress progress = {0};
        pthread_t canceller;
        cr_assert_eq(pthread_create(&canceller, NULL, cancel_once_started, &progress), 0);
        uint64_t count = 0;
        cr_assert_not(count_completions(board, options, &progress, &count));
        pthread_join(canceller, NULL);
    }
}

Test(count, the_limit_is_on_queens_left_to_place)
{
    g_autoptr(Board) board = board_create(square_size(28));
    g_autoptr(GError) error = NULL;
    cr_assert_not(count_check_limit(board, (CountOptions){.rule = &RULE_QUEENS}, &error));
    cr_assert(g_str_has_prefix(error->message, "28 queens are left"));
    squares_append(board->pieces, (Square){0, 0});
    cr_assert(count_check_limit(board, (CountOptions){.rule = &RULE_QUEENS}, NULL));
    cr_assert_not(count_check_limit(board, (CountOptions){.rule = &RULE_ONE_THREAT}, NULL));
}
