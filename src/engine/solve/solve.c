#include "engine/solve/solve.h"

#include "construct.h"
#include "engine/solve/product.h"
#include "portfolio.h"
#include "solve_private.h"
#include "step_limit.h"

/* NULL if no construction suits the size, or if cancelled. */
static Board *construct(int32_t size, const Rule *rule, const Progress *progress)
{
    if (rule == &RULE_QUEENS) {
        return construct_queens(size);
    }
    const int32_t block_size = construct_block_size(size);
    if (block_size == 0) {
        return NULL;
    }
    g_autoptr(Board) empty = board_create(square_size(size - PRODUCT_FRAME_SIZE * block_size));
    g_autoptr(Board) corner = NULL;
    portfolio_run(empty, (SolveOptions){.rule = rule}, STEP_LIMIT_UNLIMITED, progress, &corner);
    return corner == NULL ? NULL : construct_one_threat(block_size, corner);
}

Outcome solve_within(const Board *given, SolveOptions options, int64_t longest_turn,
                     const Progress *progress, Board **solution)
{
    *solution = NULL;
    if (verdict_judge(given, options.rule).standing == STANDING_BROKEN) {
        return OUTCOME_IMPOSSIBLE;
    }
    if (given->pieces->len == 0 && !options.seeded) {
        *solution = construct(assume_square(given->size), options.rule, progress);
    }
    const Outcome outcome = *solution != NULL
                                ? OUTCOME_FOUND
                                : portfolio_run(given, options, longest_turn, progress, solution);
    if (outcome == OUTCOME_FOUND) {
        solution_verify(*solution, options.rule);
    }
    return outcome;
}

Outcome solve_board(const Board *given, SolveOptions options, Progress *progress, Board **solution)
{
    return solve_within(given, options, STEP_LIMIT_UNLIMITED, progress, solution);
}

void solution_verify(const Board *solution, const Rule *rule)
{
    if (verdict_judge(solution, rule).standing != STANDING_FINISHED) {
        g_error("a solver made a board that the checker refuses");
    }
}
