/* The one checker that every tour passes through, a user's or the solver's. */
#include "engine/tour/tour.h"

typedef enum __attribute__((packed)) { UNVISITED, VISITED, WALL } SquareState;

/* TOUR_UNFINISHED if the piece may go there next. */
static TourStanding judge_square(const TourProblem *problem, const Squares *route, guint index,
                                 SquareState *states)
{
    const Square square = squares_at(route, index);
    if (!square_on_board(square, problem->size)) {
        return TOUR_OFF_BOARD;
    }
    if (index == 0 && square_exists(problem->start) && !square_equal(square, problem->start)) {
        return TOUR_WRONG_START;
    }
    if (index > 0 && !leaper_reaches(problem->leaper, squares_at(route, index - 1), square)) {
        return TOUR_ILLEGAL_HOP;
    }
    SquareState *state = &states[square_index(square, problem->size)];
    if (*state != UNVISITED) {
        return *state == WALL ? TOUR_ON_WALL : TOUR_REVISIT;
    }
    *state = VISITED;
    return TOUR_UNFINISHED;
}

TourVerdict tour_judge(const TourProblem *problem, const Squares *route)
{
    const BoardSize size = problem->size;
    g_autofree SquareState *states = g_new0(SquareState, size_area(size));
    for (guint i = 0; i < problem->walls->len; i++) {
        states[square_index(squares_at(problem->walls, i), size)] = WALL;
    }
    TourVerdict verdict = {.standing = TOUR_UNFINISHED,
                           .total = (uint32_t)size_area(size) - problem->walls->len,
                           .missing = SQUARE_NONE};
    const Square first = squares_at(route, 0);
    for (guint i = 0; i < route->len; i++) {
        verdict.culprit = i;
        verdict.standing = judge_square(problem, route, i, states);
        const bool comes_home = verdict.standing == TOUR_REVISIT && i == verdict.total &&
                                i == route->len - 1 && square_equal(squares_at(route, i), first);
        if (verdict.standing == TOUR_UNFINISHED) {
            verdict.visited++;
        } else if (!comes_home) {
            return verdict;
        }
    }
    if (verdict.visited < verdict.total) {
        size_t index = 0;
        while (states[index] != UNVISITED) {
            index++;
        }
        verdict.missing = square_at_index(index, size);
        return verdict;
    }
    const Square last = squares_at(route, verdict.total - 1);
    verdict.closes = verdict.total > 2 && leaper_reaches(problem->leaper, last, first);
    if (problem->closed && !verdict.closes) {
        verdict.standing = TOUR_NOT_CLOSED;
    } else if (square_exists(problem->goal) && !square_equal(last, problem->goal)) {
        verdict.standing = TOUR_WRONG_GOAL;
    } else {
        verdict.standing = TOUR_COMPLETE;
    }
    return verdict;
}
