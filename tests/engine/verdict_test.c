#include "engine/puzzle/verdict.h"
#include "support/oracle.h"

#include <criterion/criterion.h>

TestSuite(verdict, .timeout = SUITE_TIMEOUT);

static void expect_true_blame(const Board *board, const Verdict *verdict)
{
    const Square culprit = squares_at(board->pieces, verdict->culprit);
    for (uint32_t i = 0; i <= verdict->rule->threats_allowed; i++) {
        cr_assert(oracle_sees(board, culprit, squares_at(board->pieces, verdict->victims[i])));
    }
    cr_assert(verdict->rule == &RULE_QUEENS || verdict->victims[0] != verdict->victims[1]);
}

static uint32_t count_pairs(const Board *board)
{
    uint32_t threats = 0;
    for (guint i = 0; i < board->pieces->len; i++) {
        threats += oracle_attackers(board, squares_at(board->pieces, i));
    }
    return threats / 2;
}

Test(verdict, is_the_same_for_those_queens_on_a_vast_board)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    for (int32_t round = 0; round < 4000; round++) {
        g_autoptr(Board) board = oracle_random_board(random, 1 + round % 13, round % 9);
        const Board vast = {.size = square_size(10000000), .pieces = board->pieces};
        const Rule *rule = RULES[round / 2 % RULE_KINDS];
        const Verdict near = verdict_judge(board, rule);
        const Verdict far = verdict_judge(&vast, rule);
        cr_assert_eq(far.standing == STANDING_BROKEN, near.standing == STANDING_BROKEN);
        cr_assert(far.pairs == near.pairs && far.culprit == near.culprit);
    }
}

Test(verdict, agrees_with_the_oracle_on_random_boards)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int32_t round = 0; round < 20000; round++) {
        g_autoptr(Board) board = oracle_random_board(random, 1 + round % 13, round % 9);
        for (uint32_t r = 0; r < RULE_KINDS; r++) {
            const Rule *rule = RULES[r];
            const Verdict verdict = verdict_judge(board, rule);
            cr_assert_eq(verdict.standing != STANDING_BROKEN, oracle_valid(board, rule));
            if (verdict.standing == STANDING_BROKEN) {
                expect_true_blame(board, &verdict);
            } else {
                cr_assert_eq(verdict.pairs, count_pairs(board));
            }
        }
    }
}

Test(verdict, the_one_threat_target_follows_oeis_a260113)
{
    static const uint32_t MAXIMA[] = {1, 2, 3, 4, 5, 8, 9, 10, 12, 13, 14, 16};
    for (int32_t size = 1; size <= 12; size++) {
        cr_expect_eq(rule_target(&RULE_ONE_THREAT, square_size(size)), MAXIMA[size - 1]);
    }
}

Test(verdict, each_symmetry_moves_b1_where_its_name_says)
{
    static const Square IMAGES[SYMMETRY_KINDS] = {
        [SYMMETRY_IDENTITY] = {1, 0},     [SYMMETRY_QUARTER_TURN] = {0, 6},
        [SYMMETRY_HALF_TURN] = {6, 7},    [SYMMETRY_THREE_QUARTER_TURN] = {7, 1},
        [SYMMETRY_MIRROR_FILES] = {6, 0}, [SYMMETRY_MIRROR_RISING] = {0, 1},
        [SYMMETRY_MIRROR_RANKS] = {1, 7}, [SYMMETRY_MIRROR_FALLING] = {7, 6},
    };
    for (Symmetry symmetry = 0; symmetry < SYMMETRY_KINDS; symmetry++) {
        cr_expect(square_equal(symmetry_apply(symmetry, (Square){1, 0}, square_size(8)),
                               IMAGES[symmetry]));
    }
}
