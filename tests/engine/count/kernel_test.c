#include "engine/count/queens/diagonals.h"
#include "engine/count/queens/join.h"
#include "engine/count/queens/meet_in_middle.h"
#include "engine/count/queens/plan.h"
#include "engine/count/queens/transpose.h"
#include "imitation_avx512.h"
#include "naive.h"
#include "support/oracle.h"

#include <criterion/criterion.h>

TestSuite(kernel, .timeout = SUITE_TIMEOUT);

enum { LONGEST_LIST = 3000, SCANT_MEMORY = 4096 };

Test(kernel, a_cap_on_vectors_is_obeyed)
{
    cr_assert_eq(kernel_choose(VECTORS_NONE), &kernel_plain);
#ifdef __x86_64__
    cr_assert_neq(kernel_choose(VECTORS_AVX2), &kernel_avx512);
#endif
}

/* The bits that a join ignores are random, and a quarter of the others are set. */
static Keys random_keys(GRand *random, uint32_t bits, int32_t most)
{
    Keys list = {g_new0(Key, LONGEST_LIST + KEYS_SLACK), g_rand_int_range(random, 1, most + 1)};
    for (size_t i = 0; i < list.count; i++) {
        for (uint32_t bit = 0; bit < KEY_BITS; bit++) {
            list.keys[i] |= (Key)(g_rand_int_range(random, 0, bit < bits ? 4 : 2) == 0) << bit;
        }
    }
    return list;
}

typedef struct {
    uint64_t count;
    uint64_t checksum;
} Pairs;

static void note_pair(Key a, Key b, void *context)
{
    Pairs *pairs = context;
    pairs->count++;
    pairs->checksum += a * b + (a ^ b);
}

static Pairs naive_pairs(Keys a, Keys b, uint32_t bits)
{
    Pairs pairs = {0};
    for (size_t i = 0; i < a.count; i++) {
        for (size_t j = 0; j < b.count; j++) {
            if ((a.keys[i] & b.keys[j]) % ((Key)1 << bits) == 0) {
                note_pair(a.keys[i], b.keys[j], &pairs);
            }
        }
    }
    return pairs;
}

static uint64_t join_copies(const Kernel *kernel, Keys a, Keys b, uint32_t bits, Pairs *visited)
{
    g_autofree Key *a_copy = g_memdup2(a.keys, (a.count + KEYS_SLACK) * sizeof(Key));
    g_autofree Key *b_copy = g_memdup2(b.keys, (b.count + KEYS_SLACK) * sizeof(Key));
    Join *join = join_create(kernel, MAX(a.count, b.count), NULL);
    const uint64_t count = join_lists(join, (Keys){a_copy, a.count}, (Keys){b_copy, b.count}, bits,
                                      visited != NULL ? note_pair : NULL, visited);
    join_destroy(join);
    return count;
}

static void joins_like_a_double_loop(const Kernel *kernel)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (uint32_t bits = 0; bits <= KEY_CROSSING_BITS; bits++) {
        const Keys a = random_keys(random, bits, bits < 20 ? 300 : LONGEST_LIST);
        const Keys b = random_keys(random, bits, bits % 4 == 0 ? 20 : LONGEST_LIST);
        const Pairs expected = naive_pairs(a, b, bits);
        Pairs visited = {0};
        join_copies(kernel, a, b, bits, &visited);
        cr_assert_eq(visited.count, expected.count);
        cr_assert_eq(visited.checksum, expected.checksum);
        cr_assert_eq(join_copies(kernel, a, b, bits, NULL), expected.count);
        g_free(a.keys);
        g_free(b.keys);
    }
}

typedef struct {
    Board *board;
    uint64_t solutions;
} Judge;

static void judge_placement(const Placement *completion, void *context)
{
    Judge *judge = context;
    g_array_set_size(judge->board->pieces, 0);
    for (int32_t file = 0; file < judge->board->size.width; file++) {
        squares_append(judge->board->pieces, (Square){file, completion->ranks[file]});
    }
    judge->solutions += verdict_judge(judge->board, &RULE_QUEENS).standing == STANDING_FINISHED;
}

/* If traced, counts only the completions that pass the checker. */
static uint64_t count_with(const Board *given, MeetOptions options)
{
    g_autoptr(Plan) plan = plan_create(given, 0, 1, NULL);
    g_autoptr(Meet) meet = meet_create(options);
    g_autoptr(Board) scratch = board_create(given->size);
    uint64_t count = 0;
    Division division;
    for (PlanCursor cursor = {0}; plan_next(plan, &cursor, &division);) {
        Judge judge = {scratch, 0};
        if (options.traced) {
            meet_visit(meet, division.subproblem, division.lower, judge_placement, &judge);
        } else {
            judge.solutions = meet_count(meet, division.subproblem, division.lower);
        }
        count += division.weight * judge.solutions;
    }
    return count;
}

static void expect_in_every_way(const Kernel *kernel, const Board *given, uint64_t expected)
{
    for (uint32_t way = 0; way < (transpose_suits(given) ? 6 : 4); way++) {
        const MeetOptions options = {
            .kernel = kernel,
            .memory = way & 1 ? SCANT_MEMORY : meet_ample_memory(given),
            .traced = way & 2,
            .transposes = way & 4,
        };
        cr_assert_eq(count_with(given, options), expected, "size %d, way %u", given->size.width,
                     way);
    }
}

static void counts_alike_in_any_memory(const Kernel *kernel)
{
    g_autoptr(Board) odd = board_create(square_size(11));
    g_autoptr(Board) even = board_create(square_size(12));
    expect_in_every_way(kernel, odd, 2680);
    expect_in_every_way(kernel, even, 14200);
}

static void agrees_with_a_naive_search_on_wide_boards(const Kernel *kernel)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    for (int32_t size = 16; size <= SUBPROBLEM_WIDEST; size += 12) {
        g_autoptr(Board) given =
            naive_nearly_solved_board(random, size, &RULE_QUEENS, 11 + size / 16);
        g_autoptr(GPtrArray) completions = naive_completions(given, &RULE_QUEENS);
        expect_in_every_way(kernel, given, completions->len);
    }
}

static void test_kernel(const Kernel *kernel)
{
    joins_like_a_double_loop(kernel);
    counts_alike_in_any_memory(kernel);
    agrees_with_a_naive_search_on_wide_boards(kernel);
}

/* A kernel that the processor cannot run would come out as the next best. */
static void test_kernel_for(Vectors vectors)
{
    if (kernel_choose(vectors) == kernel_choose(vectors + 1)) {
        cr_skip_test("this processor lacks the instructions");
    }
    test_kernel(kernel_choose(vectors));
}

Test(kernel, plain_c_is_right)
{
    test_kernel(&kernel_plain);
}

Test(kernel, avx2_is_right)
{
    test_kernel_for(VECTORS_AVX2);
}

Test(kernel, avx512_is_right)
{
    test_kernel_for(VECTORS_AVX512);
}

Test(kernel, avx512_is_right_with_imitation_instructions)
{
    test_kernel(&kernel_imitation_avx512);
}

/* Backtracks from `rank` up, on an otherwise empty board. */
static uint64_t count_on_free_squares(const Subproblem *subproblem, uint32_t rank, Files taken,
                                      uint64_t rising, uint64_t falling)
{
    if (rank == subproblem->lines) {
        return 1;
    }
    uint64_t count = 0;
    for (Files files = subproblem->free[rank] & ~taken; files != 0; files &= files - 1) {
        const uint64_t bit = UINT64_C(1) << subproblem->files[set_first(files)];
        if ((rising & bit << (subproblem->lines - rank)) == 0 && (falling & bit << rank) == 0) {
            count += count_on_free_squares(subproblem, rank + 1, taken | 1U << set_first(files),
                                           rising | bit << (subproblem->lines - rank),
                                           falling | bit << rank);
        }
    }
    return count;
}

/* Closes two squares in three, but none of the solution's. Returns the solution's lower files. */
static Files thin_out(GRand *random, Subproblem *subproblem, const Board *solution)
{
    Files lower = 0;
    for (uint32_t rank = 0; rank < subproblem->lines; rank++) {
        for (uint32_t file = 0; file < subproblem->lines; file++) {
            if (oracle_occupied(solution, subproblem_square(subproblem, file, rank))) {
                lower |= (Files)(rank < subproblem->lines / 2) << file;
            } else if (g_rand_int_range(random, 0, 3) > 0) {
                subproblem->free[rank] &= ~(1U << file);
            }
        }
    }
    return lower;
}

Test(kernel, a_subproblem_too_large_for_a_key_is_split_up)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    uint32_t too_many_diagonals = 0;
    for (int32_t size = 22; size <= SUBPROBLEM_LINES; size++) {
        g_autoptr(Board) empty = board_create(square_size(size));
        g_autoptr(Board) solution = naive_nearly_solved_board(random, size, &RULE_QUEENS, 0);
        Subproblem subproblem = subproblem_of(empty);
        const Files lower = thin_out(random, &subproblem, solution);
        const Subproblem divided = subproblem_divide(&subproblem, lower);
        const MeetOptions options = {.kernel = kernel_choose(VECTORS_AVX512),
                                     .memory = meet_ample_memory(empty)};
        g_autoptr(Meet) meet = meet_create(options);
        cr_assert_eq(meet_count(meet, &subproblem, lower),
                     count_on_free_squares(&divided, 0, 0, 0, 0));
        Diagonals diagonals;
        too_many_diagonals += !diagonals_number(&diagonals, &subproblem, false);
    }
    cr_assert_gt(too_many_diagonals, 0);
}
