#include "walk.h"

#include "engine/attacks.h"

typedef struct {
    Board *board;
    Rule rule;
    SolutionVisitor visit;
    void *context;
    Progress *progress;
} Walk;

static void walk_from(const Walk *walk, int64_t first)
{
    Board *board = walk->board;
    const int32_t size = board->size;
    const int64_t left = (int64_t)rule_target(walk->rule, size) - board->queens->len;
    if (left == 0) {
        walk->visit(board, walk->context);
        return;
    }
    g_autoptr(Attacks) attacks = attacks_create(board, walk->rule);
    const int64_t per_rank = 1 + rule_threats_allowed(walk->rule);
    const int64_t end = (size - (left - 1) / per_rank) * size;
    for (int64_t i = first; i < end && !progress_cancelled(walk->progress); i++) {
        const Square square = {(int32_t)(i % size), (int32_t)(i / size)};
        if (attacks_is_free(attacks, square)) {
            squares_append(board->queens, square);
            walk_from(walk, i + 1);
            g_array_set_size(board->queens, board->queens->len - 1);
        }
    }
}

bool walk_completions(const Board *given, Rule rule, SolutionVisitor visit, void *context,
                      Progress *progress)
{
    g_autoptr(Board) board = board_copy(given);
    if (verdict_judge(board, rule).standing != STANDING_BROKEN) {
        walk_from(&(Walk){board, rule, visit, context, progress}, 0);
    }
    return !progress_cancelled(progress);
}
