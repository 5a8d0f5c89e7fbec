#include "queens.h"

#include "../step_limit.h"
#include "construct.h"
#include "engine/solve/product.h"
#include "portfolio.h"
#include "remainder.h"

const Rule *queens_rule_for(const Board *board, const Rule *rule)
{
    if (!board_is_classic(board) || rule->covers || rule->threats_allowed > 1) {
        return NULL;
    }
    const Rule *fast = rule->threats_allowed == 0 ? &RULE_QUEENS : &RULE_ONE_THREAT;
    return rule_known_target(rule, board).pieces == rule_target(fast, board->size) ? fast : NULL;
}

bool budget_allows(const Board *given, const Rule *rule)
{
    const Rule *fast = queens_rule_for(given, rule);
    if (fast == NULL) {
        return true;
    }
    g_autoptr(Remainder) remainder = remainder_create(given, fast, NULL);
    return remainder->mixes->len > 0;
}

/* NULL if no construction suits the size, or if cancelled. */
static Board *construct(int32_t size, const Rule *rule, const Progress *progress)
{
    if (rule->threats_allowed == 0) {
        return construct_queens(size);
    }
    const int32_t block_size = construct_block_size(size);
    if (block_size == 0) {
        return NULL;
    }
    g_autoptr(Board) empty = board_create(square_size(size - PRODUCT_FRAME_SIZE * block_size));
    g_autoptr(Board) corner = NULL;
    portfolio_run(empty, (SolveOptions){.rule = rule}, STEP_LIMIT_UNLIMITED, progress, &corner);
    return corner == NULL ? NULL : construct_product(block_size, corner);
}

Outcome queens_solve(const Board *given, SolveOptions options, int64_t longest_turn,
                     const Progress *progress, Board **solution)
{
    if (given->pieces->len == 0 && !options.seeded) {
        *solution = construct(given->size.width, options.rule, progress);
    }
    return *solution != NULL ? OUTCOME_FOUND
                             : portfolio_run(given, options, longest_turn, progress, solution);
}
