#include "positions.h"

#include "engine/count/naive.h"
#include "support/oracle.h"

#include <criterion/criterion.h>
#include <string.h>

/* The naive search slows with the number of queens that it has to place. */
static const int32_t MOST_LEFT[] = {8, 5}; /* by the threats that the rule allows */

enum { LARGEST_SIZE = 12, LARGEST_FOR_THE_ORACLE = 40 };

static Board *any_position(GRand *random, int32_t size, const Rule *rule)
{
    const int32_t target = (int32_t)rule_target(rule, square_size(size));
    const int32_t queens = g_rand_int_range(random, 0, target + 1);
    switch (g_rand_int_range(random, 0, 5)) {
    case 0:
        return oracle_random_board(random, size, queens);
    case 1:
        return naive_symmetric_board(random, size, rule, g_rand_int(random) % SYMMETRY_KINDS,
                                     queens / 2);
    case 2:
        return naive_symmetric_board(random, size, rule, SYMMETRY_IDENTITY, queens);
    default:
        return size < 4 ? board_create(square_size(size))
                        : naive_nearly_solved_board(random, size, rule, (uint32_t)queens);
    }
}

Board *position_small(GRand *random, const Rule *rule)
{
    for (;;) {
        const int32_t size = g_rand_int_range(random, 1, LARGEST_SIZE + 1);
        g_autoptr(Board) board = any_position(random, size, rule);
        if ((int32_t)rule_target(rule, square_size(size)) - (int32_t)board->pieces->len <=
            MOST_LEFT[rule->threats_allowed]) {
            return g_steal_pointer(&board);
        }
    }
}

bool position_can_be_finished(const Board *given, const Rule *rule)
{
    g_autoptr(GPtrArray) completions = naive_completions(given, rule);
    return completions->len > 0;
}

static bool begins_with(const Squares *queens, const Squares *first)
{
    bool same = queens->len >= first->len;
    for (guint i = 0; same && i < first->len; i++) {
        same = square_equal(squares_at(queens, i), squares_at(first, i));
    }
    return same;
}

static bool is_on_board(const Board *board)
{
    bool inside = true;
    for (guint i = 0; i < board->pieces->len; i++) {
        inside = inside && square_on_board(squares_at(board->pieces, i), board->size);
    }
    return inside;
}

void expect_completion(const Board *solution, const Board *given, const Rule *rule)
{
    const int32_t size = given->size.width;
    cr_assert(solution->size.width == size && is_on_board(solution), "off the board at N = %d",
              size);
    cr_assert(begins_with(solution->pieces, given->pieces), "lost a given at N = %d", size);
    cr_assert(verdict_judge(solution, rule).standing == STANDING_FINISHED &&
                  (size > LARGEST_FOR_THE_ORACLE || oracle_valid(solution, rule)),
              "not finished at N = %d", size);
}
