#include "engine/count/naive.h"
#include "engine/solve/hint.h"
#include "positions.h"
#include "support/oracle.h"

#include <criterion/criterion.h>

TestSuite(hint, .timeout = SUITE_TIMEOUT);

/* Places or lifts the queen that the hint names. */
static void follow(Board *board, Hint hint)
{
    cr_assert(square_on_board(hint.square, board->size));
    cr_assert_eq(oracle_occupied(board, hint.square), hint.kind == HINT_LIFT);
    for (guint i = 0; i < board->pieces->len; i++) {
        if (square_equal(squares_at(board->pieces, i), hint.square)) {
            g_array_remove_index(board->pieces, i);
            return;
        }
    }
    squares_append(board->pieces, hint.square);
}

static bool solvable(const Board *board, const Rule *rule)
{
    g_autoptr(Board) solution = NULL;
    return solve_board(board, (SolveOptions){.rule = rule}, NULL, &solution) == OUTCOME_FOUND;
}

static bool one_lift_suffices(const Board *board, const Board *locked, const Rule *rule)
{
    bool suffices = false;
    for (guint i = 0; !suffices && i < board->pieces->len; i++) {
        g_autoptr(Board) rest = board_copy(board);
        g_array_remove_index(rest->pieces, i);
        suffices = !oracle_occupied(locked, squares_at(board->pieces, i)) && solvable(rest, rule);
    }
    return suffices;
}

static HintKind expected_kind(const Board *board, const Board *locked, const Rule *rule)
{
    if (position_can_be_finished(board, rule)) {
        return board->pieces->len == rule_target(rule, board->size) ? HINT_FINISHED : HINT_PLACE;
    }
    return solvable(locked, rule) ? HINT_LIFT : HINT_HOPELESS;
}

static Board *lock_some(GRand *random, const Board *board)
{
    Board *locked = board_copy(board);
    g_array_set_size(locked->pieces, g_rand_int(random) % (board->pieces->len / 2 + 1));
    squares_make_set(locked->pieces);
    return locked;
}

Test(hint, is_true_of_random_positions)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    uint32_t kinds_met = 0;
    for (uint32_t round = 0; round < 400; round++) {
        const Rule *rule = RULES[round % RULE_KINDS];
        g_autoptr(Board) board = position_small(random, rule);
        g_autoptr(Board) locked = lock_some(random, board);
        const Hint hint = hint_find(board, locked->pieces, rule, NULL);
        cr_assert_eq(hint.kind, expected_kind(board, locked, rule), "in round %u", round);
        kinds_met |= 1U << hint.kind;
        if (hint.kind == HINT_LIFT) {
            cr_assert_not(oracle_occupied(locked, hint.square));
            cr_assert_eq(hint.enough, one_lift_suffices(board, locked, rule), "in round %u", round);
        }
        if (hint.kind == HINT_PLACE || hint.kind == HINT_LIFT) {
            follow(board, hint);
            cr_assert_eq(solvable(board, rule), hint.kind == HINT_PLACE || hint.enough);
        }
    }
    cr_expect_eq(kinds_met, (1U << HINT_GAVE_UP) - 1);
}

Test(hint, leads_from_any_queens_to_a_finished_board)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    g_autoptr(Squares) no_locks = squares_new();
    for (int32_t size = 4; size <= 20; size++) {
        for (uint32_t r = 0; r < RULE_KINDS; r++) {
            const Rule *rule = RULES[r];
            g_autoptr(Board) board = oracle_random_board(random, size, size);
            for (int32_t moves = 0; verdict_judge(board, rule).standing != STANDING_FINISHED;) {
                cr_assert_lt(moves++, 3 * size);
                follow(board, hint_find(board, no_locks, rule, NULL));
            }
        }
    }
}

Test(hint, gives_up_when_cancelled)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    g_autoptr(Squares) no_locks = squares_new();
    g_autoptr(Board) board = naive_nearly_solved_board(random, 30, &RULE_QUEENS, 15);
    Progress progress = {.cancelled = true};
    cr_expect_eq(hint_find(board, no_locks, &RULE_QUEENS, &progress).kind, HINT_GAVE_UP);
}

Test(hint, gives_up_on_a_broken_board_that_is_too_large_to_search)
{
    g_autoptr(Squares) no_locks = squares_new();
    g_autoptr(Board) board = board_create(square_size(200));
    cr_assert(piece_parse("bishop", "", &board->piece, NULL));
    squares_append(board->pieces, (Square){5, 5});
    squares_append(board->pieces, (Square){6, 6});
    cr_expect_eq(hint_find(board, no_locks, &RULE_INDEPENDENT, NULL).kind, HINT_GAVE_UP);
}
