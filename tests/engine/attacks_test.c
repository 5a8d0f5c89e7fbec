#include "engine/puzzle/attacks.h"
#include "support/oracle.h"

#include <criterion/criterion.h>

TestSuite(attacks, .timeout = SUITE_TIMEOUT);

static bool oracle_free(const Board *board, const Rule *rule, Square square)
{
    if (oracle_occupied(board, square)) {
        return false;
    }
    g_autoptr(Board) extended = board_copy(board);
    squares_append(extended->pieces, square);
    bool keeps_rule = oracle_attackers(extended, square) <= rule->threats_allowed;
    for (guint i = 0; i < board->pieces->len && keeps_rule; i++) {
        const Square queen = squares_at(board->pieces, i);
        keeps_rule = !oracle_sees(extended, square, queen) ||
                     oracle_attackers(extended, queen) <= rule->threats_allowed;
    }
    return keeps_rule;
}

static bool sight_is_true(const Board *board, const Sight *sight, Square square)
{
    for (size_t ray = 0; ray < (size_t)2 * LINE_KINDS; ray++) {
        const Square queen = sight->nearest[ray / 2][ray % 2];
        if (square_exists(queen) &&
            (!oracle_sees(board, square, queen) || line_between(square, queen) != ray / 2)) {
            return false;
        }
    }
    return sight->occupied == oracle_occupied(board, square) &&
           sight->attackers == oracle_attackers(board, square);
}

static void compare_every_square(const Board *board, const Rule *rule)
{
    g_autoptr(Attacks) attacks = attacks_create(board, rule);
    uint64_t vacant = 0;
    for (int32_t i = 0; i < board->size.width * board->size.width; i++) {
        const Square square = {i % board->size.width, i / board->size.width};
        const Sight sight = attacks_sight(attacks, square);
        const bool expected = oracle_free(board, rule, square);
        cr_assert(sight_is_true(board, &sight, square));
        cr_assert_eq(attacks_is_free(attacks, square), expected);
        vacant += expected;
    }
    cr_assert_eq(attacks_count_free(attacks), vacant);
}

Test(attacks, agrees_with_the_oracle_on_random_boards)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    for (int32_t round = 0; round < 400; round++) {
        const int32_t size = round % 100 == 99 ? 63 + round / 100 : 1 + round % 11;
        g_autoptr(Board) board = oracle_random_board(random, size, round % 13);
        compare_every_square(board, &RULE_QUEENS);
        compare_every_square(board, &RULE_ONE_THREAT);
    }
}
