#include "engine/path/route.h"

int32_t route_fewest_moves(const Journey *journey)
{
    g_autoptr(Distances) distances = distances_create_towards(journey, NULL);
    return distances_at(distances, journey->goal);
}

/* ROUTE_UNFINISHED if the knight may be there, having come the way it did. */
static RouteStanding judge_square(const Journey *journey, const Squares *route, guint index)
{
    const Square square = squares_at(route, index);
    if (index == 0) {
        return square_equal(square, journey->start) ? ROUTE_UNFINISHED : ROUTE_WRONG_START;
    }
    if (!square_on_board(square, journey->size)) {
        return ROUTE_OFF_BOARD;
    }
    if (!leaper_reaches(journey->leaper, squares_at(route, index - 1), square)) {
        return ROUTE_ILLEGAL_HOP;
    }
    return squares_set_contains(journey->walls, square) ? ROUTE_ON_WALL : ROUTE_UNFINISHED;
}

RouteVerdict route_judge(const Journey *journey, const Squares *route, int32_t fewest)
{
    g_assert(route->len > 0);
    RouteVerdict verdict = {ROUTE_UNFINISHED, route->len - 1, fewest, 0};
    for (guint i = 0; i < route->len && verdict.standing == ROUTE_UNFINISHED; i++) {
        verdict.standing = judge_square(journey, route, i);
        verdict.culprit = i;
    }
    if (verdict.standing == ROUTE_UNFINISHED &&
        square_equal(squares_at(route, verdict.moves), journey->goal)) {
        verdict.standing = (int32_t)verdict.moves == fewest ? ROUTE_SHORTEST : ROUTE_LONGER;
    }
    return verdict;
}

Squares *route_with_start(const Journey *journey, const Squares *written)
{
    Squares *route = squares_copy(written);
    const Square first = squares_at(written, 0);
    if (square_on_board(first, journey->size) &&
        leaper_reaches(journey->leaper, journey->start, first)) {
        g_array_prepend_val(route, journey->start);
    }
    return route;
}
