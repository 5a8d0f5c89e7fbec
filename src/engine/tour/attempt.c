#include "engine/tour/attempt.h"

/* A move cuts off only its own neighbours, and only those of this many last moves are looked at. */
enum { MOVES_EXAMINED = 1000 };

#define NUMBER_WALL UINT32_MAX

static uint32_t *number_at(const TourAttempt *attempt, Square square)
{
    return &attempt->numbers[square_index(square, attempt->problem.size)];
}

uint32_t tour_attempt_number(const TourAttempt *attempt, Square square)
{
    const uint32_t number = *number_at(attempt, square);
    return number == NUMBER_WALL ? 0 : number;
}

static uint32_t list_free_neighbours(const TourAttempt *attempt, Square from,
                                     Square neighbours[LEAPER_MOST_MOVES])
{
    Square moves[LEAPER_MOST_MOVES];
    const uint32_t move_count = leaper_moves(attempt->problem.leaper, moves);
    uint32_t count = 0;
    for (uint32_t move = 0; move < move_count; move++) {
        const Square to = leaper_land(from, moves[move]);
        if (square_on_board(to, attempt->problem.size) && *number_at(attempt, to) == 0) {
            neighbours[count++] = to;
        }
    }
    return count;
}

static bool has_free_neighbour(const TourAttempt *attempt, Square square)
{
    Square neighbours[LEAPER_MOST_MOVES];
    return list_free_neighbours(attempt, square, neighbours) > 0;
}

/* Finds a free square with no free neighbour. While other squares are left, the tour can neither
 * pass through it nor end there. */
static Square find_cut_off(const TourAttempt *attempt)
{
    const Squares *squares = attempt->squares;
    for (guint i = squares->len - MIN(squares->len, MOVES_EXAMINED); i < squares->len; i++) {
        Square neighbours[LEAPER_MOST_MOVES];
        const uint32_t count = list_free_neighbours(attempt, squares_at(squares, i), neighbours);
        for (uint32_t j = 0; j < count; j++) {
            if (!has_free_neighbour(attempt, neighbours[j])) {
                return neighbours[j];
            }
        }
    }
    return SQUARE_NONE;
}

static void find_impasse(TourAttempt *attempt)
{
    const Square last = squares_at(attempt->squares, attempt->squares->len - 1);
    const uint32_t left = attempt->verdict.total - attempt->verdict.visited;
    if (!has_free_neighbour(attempt, last)) {
        attempt->impasse = IMPASSE_STUCK;
    } else if (attempt->problem.closed && !has_free_neighbour(attempt, attempt->problem.start)) {
        attempt->impasse = IMPASSE_NO_WAY_HOME;
        attempt->square = attempt->problem.start;
    } else if (left > 1) {
        attempt->square = find_cut_off(attempt);
        attempt->impasse = square_exists(attempt->square) ? IMPASSE_CUT_OFF : IMPASSE_NONE;
    }
}

TourAttempt *tour_attempt_create(const TourProblem *problem, const Squares *moves)
{
    TourAttempt *attempt = g_new(TourAttempt, 1);
    *attempt = (TourAttempt){.problem = *problem,
                             .squares = squares_new(),
                             .square = SQUARE_NONE,
                             .numbers = g_new0(uint32_t, size_area(problem->size))};
    squares_append(attempt->squares, problem->start);
    g_array_append_vals(attempt->squares, moves->data, moves->len);
    attempt->verdict = tour_judge(problem, attempt->squares);
    for (guint i = 0; i < problem->walls->len; i++) {
        *number_at(attempt, squares_at(problem->walls, i)) = NUMBER_WALL;
    }
    for (guint i = attempt->squares->len; i > 0; i--) {
        *number_at(attempt, squares_at(attempt->squares, i - 1)) = i;
    }
    if (attempt->verdict.standing == TOUR_UNFINISHED) {
        find_impasse(attempt);
    }
    return attempt;
}

void tour_attempt_destroy(TourAttempt *attempt)
{
    if (attempt != NULL) {
        g_array_unref(attempt->squares);
        g_free(attempt->numbers);
        g_free(attempt);
    }
}

/* Seeks a tour that begins with that many of the squares, which are not all of the board's. What
 * they have visited becomes walls, but a closed tour keeps its start, as the goal. */
static Outcome extend(const TourProblem *problem, const Squares *squares, uint32_t count,
                      Progress *progress, Squares **tour, TourProof *proof)
{
    if (count == 1) {
        return tour_find(problem, progress, tour, proof);
    }
    const uint32_t first_wall = problem->closed ? 1 : 0;
    g_autoptr(Squares) walls = squares_copy(problem->walls);
    g_array_append_vals(walls, squares_data(squares) + first_wall, count - 1 - first_wall);
    squares_make_set(walls);
    const TourProblem rest = {.size = problem->size,
                              .leaper = problem->leaper,
                              .walls = walls,
                              .start = squares_at(squares, count - 1),
                              .goal = problem->closed ? problem->start : SQUARE_NONE};
    const Outcome outcome = tour_find(&rest, progress, tour, &(TourProof){0});
    if (outcome == OUTCOME_FOUND) {
        g_array_set_size(*tour, (*tour)->len - first_wall);
        g_array_prepend_vals(*tour, squares->data, count - 1);
    }
    return outcome;
}

Outcome tour_attempt_repair(const TourProblem *problem, const Squares *squares, Progress *progress,
                            uint32_t *kept, Squares **tour, TourProof *proof)
{
    const TourVerdict verdict = tour_judge(problem, squares);
    if (verdict.standing == TOUR_COMPLETE) {
        *kept = squares->len;
        *tour = squares_copy(squares);
        return OUTCOME_FOUND;
    }
    /* If a tour begins with some of the squares, it also begins with fewer, so bisection finds the
     * most. The first try is all of them, which is the usual answer. */
    g_autoptr(Squares) best = NULL;
    uint32_t count = MAX(MIN(verdict.visited, verdict.total - 1), 1);
    uint32_t too_many = count + 1;
    for (*kept = 0; *kept + 1 < too_many; count = (*kept + too_many) / 2) {
        Squares *found = NULL;
        const Outcome outcome = extend(problem, squares, count, progress, &found, proof);
        if (outcome == OUTCOME_GAVE_UP) {
            return outcome;
        }
        if (outcome == OUTCOME_FOUND) {
            g_clear_pointer(&best, g_array_unref);
            best = found;
            *kept = count;
        } else {
            too_many = count;
        }
    }
    *tour = g_steal_pointer(&best);
    return *tour != NULL ? OUTCOME_FOUND : OUTCOME_IMPOSSIBLE;
}
