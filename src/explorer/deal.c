#include "explorer/deal.h"

#include "engine/deduce/generator.h"
#include "engine/words.h"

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

bool deal_has_levels(const Position *position, bool route)
{
    return route || placement_has_levels(&position->board, position->rule);
}

char *deal_script(const Position *position)
{
    const Board *board = &position->board;
    const bool route = position->task == TASK_PATH;
    GString *text = g_string_new(NULL);
    g_string_printf(text, "size %s; ", size_argument(board->size).text);
    if (route) {
        g_string_append_printf(text, "knight %d %d; ", position->leaper.a, position->leaper.b);
    } else {
        if (!piece_is_default(board->piece)) {
            g_string_append_printf(text, "piece %s; ", board->piece->name);
        }
        if (rule_base(position->rule) != rule_default(board->piece)) {
            g_string_append_printf(text, "rule %s; ", position->rule->name);
        }
        if (position->rule->aim == AIM_EXACTLY) {
            g_string_append_printf(text, "exactly %u; ", position->rule->exactly);
        }
        g_string_append(text, board->torus ? "torus on; " : "");
    }
    g_string_append_printf(text, "seed %u; new", position->deal.seed);
    if (deal_has_levels(position, route)) {
        g_string_append_printf(text, " %s", LEVEL_NAMES[position->deal.level]);
    }
    return g_string_free(text, FALSE);
}
