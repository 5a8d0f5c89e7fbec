#include "explorer/deal.h"

#include "engine/deduce/generator.h"

static Squares *deal_route(Position *position, Progress *progress, GError **error)
{
    g_autoptr(RoutePuzzle) puzzle =
        route_puzzle_create(position->board.size, position->leaper, position->deal.level,
                            position->deal.seed, progress, error);
    if (puzzle == NULL) {
        return NULL;
    }
    position->start = squares_at(puzzle->answer, 0);
    position->goal = squares_at(puzzle->answer, puzzle->answer->len - 1);
    position_replace(&position->walls, g_array_ref(puzzle->walls));
    return g_array_ref(puzzle->answer);
}

static Squares *deal_placement(Position *position, Progress *progress, GError **error)
{
    g_autoptr(PlacementPuzzle) puzzle =
        placement_puzzle_create(&position->board, position->rule, position->deal.level,
                                position->deal.seed, progress, error);
    if (puzzle == NULL) {
        return NULL;
    }
    position->task_rule = rule_base(position->rule);
    position_set_board(position, puzzle->given);
    position_replace(&position->locks, squares_copy(puzzle->given->pieces));
    return g_array_ref(puzzle->answer);
}

Squares *position_deal(Position *position, Deal deal, Progress *progress, GError **error)
{
    position->deal = deal;
    return position->task == TASK_PLACE ? deal_placement(position, progress, error)
                                        : deal_route(position, progress, error);
}
