/* Every step keeps the ranks and files spent as they were, and leaves no more queens waiting. Most
 * only hand the wait on to another queen, until it comes to one who can end it. Which lines hold
 * two queens hardly changes: a new assignment does better than a search that lets them drift. */
#include "repair.h"

#include "engine/random.h"

#include <stdlib.h>

enum { LONGEST_SCAN = 4096 };

/* Out of a hundred steps. */
enum { EVICTIONS = 34, TURNS = 30 };

/* The queens that one step looks at: a run from a random place, wrapping around. */
typedef struct {
    uint32_t at;
    uint32_t count;
    uint32_t looked;
} Scan;

static bool scan_next(Scan *scan)
{
    scan->at = scan->at + 1 < scan->count ? scan->at + 1 : 0;
    return scan->looked++ < MIN(scan->count, LONGEST_SCAN);
}

static Square square_of(const Assignment *assignment, uint32_t queen)
{
    return squares_at(assignment->queens, queen);
}

static uint32_t mate_of(uint32_t queen)
{
    return queen ^ 1;
}

static bool shares(const Assignment *assignment, uint32_t queen, Line axis)
{
    return queen < assignment->paired &&
           axis_number(axis, square_of(assignment, queen)) ==
               axis_number(axis, square_of(assignment, mate_of(queen)));
}

static bool try_to_seat(Assignment *assignment, uint32_t queen)
{
    const bool free = !lines_have_diagonal(assignment->held, square_of(assignment, queen));
    if (free) {
        lines_toggle_diagonals(assignment->held, square_of(assignment, queen));
    }
    assignment->seats[queen] = free ? SEAT_TAKEN : SEAT_WAITING;
    return free;
}

/* Moves a waiting queen and one other, and seats whichever of them can sit. */
static void move_two(Assignment *assignment, uint32_t queen, Square to, uint32_t other,
                     Square other_to)
{
    const bool was_seated = assignment->seats[other] == SEAT_TAKEN;
    if (was_seated) {
        lines_toggle_diagonals(assignment->held, square_of(assignment, other));
    }
    squares_data(assignment->queens)[queen] = to;
    squares_data(assignment->queens)[other] = other_to;
    try_to_seat(assignment, queen);
    if (!try_to_seat(assignment, other) && was_seated) {
        g_array_append_val(assignment->waiting, other);
    }
}

static bool either_is_free(Lines held, Square a, Square b)
{
    return lines_have_diagonal(held, a) + lines_have_diagonal(held, b) < 2;
}

/* Swaps a line that the queen does not share for such a line of another queen. */
static inline uint32_t swap_line(Assignment *assignment, uint32_t queen, Line axis, Scan scan)
{
    const Square from = square_of(assignment, queen);
    const Square *squares = squares_data(assignment->queens);
    const Lines held = assignment->held;
    while (scan_next(&scan)) {
        const Square in_file = {from.file, squares[scan.at].rank};
        const Square in_rank = {squares[scan.at].file, from.rank};
        if (either_is_free(held, in_file, in_rank) && assignment->seats[scan.at] != SEAT_GIVEN &&
            !shares(assignment, scan.at, axis) &&
            (scan.at != mate_of(queen) || queen >= assignment->paired)) {
            const bool ranks = axis == LINE_RANK;
            move_two(assignment, queen, ranks ? in_file : in_rank, scan.at,
                     ranks ? in_rank : in_file);
            break;
        }
    }
    return scan.looked;
}

/* Turns the queen's pair, which shares a line of this axis, to lie the other way, and another pair
 * the opposite way to keep the numbers. It lets a given single try both of her lines. */
static uint32_t turn_pairs(Assignment *assignment, uint32_t queen, Line axis, Scan scan)
{
    const Line across = axis_across(axis);
    const int32_t released = axis_number(across, square_of(assignment, queen));
    const int32_t joined = axis_number(across, square_of(assignment, mate_of(queen)));
    while (scan_next(&scan)) {
        const uint32_t other = scan.at;
        if (assignment->seats[other] == SEAT_GIVEN || !shares(assignment, other, across)) {
            continue;
        }
        const Square to =
            axis_square(axis, axis_number(axis, square_of(assignment, other)), joined);
        const Square other_to =
            axis_square(axis, axis_number(axis, square_of(assignment, mate_of(other))), released);
        if (either_is_free(assignment->held, to, other_to)) {
            move_two(assignment, queen, to, other, other_to);
            break;
        }
    }
    return scan.looked;
}

/* Seats the queen where it is, if only one other is in its way, which then waits instead. */
static uint32_t evict(Assignment *assignment, uint32_t queen, Scan scan)
{
    const Square square = square_of(assignment, queen);
    if (scan.count > LONGEST_SCAN || (lines_have(assignment->held, LINE_RISING, square) &&
                                      lines_have(assignment->held, LINE_FALLING, square))) {
        return 0;
    }
    while (scan_next(&scan)) {
        const Square other = square_of(assignment, scan.at);
        if (abs(other.file - square.file) == abs(other.rank - square.rank) &&
            assignment->seats[scan.at] == SEAT_TAKEN) {
            move_two(assignment, queen, square, scan.at, other);
            break;
        }
    }
    return scan.looked / 2;
}

/* Returns the steps that it took. */
static uint32_t help_queen(Assignment *assignment, uint32_t queen, GRand *random)
{
    const Scan scan = {random_below(random, assignment->queens->len), assignment->queens->len, 0};
    const uint32_t dice = random_below(random, 100);
    const Line axis = dice % 2 == 0 ? LINE_RANK : LINE_FILE;
    if (dice < EVICTIONS) {
        return evict(assignment, queen, scan);
    }
    if (!shares(assignment, queen, axis)) {
        return swap_line(assignment, queen, axis, scan);
    }
    return assignment->seats[mate_of(queen)] == SEAT_GIVEN && dice >= 100 - TURNS
               ? turn_pairs(assignment, queen, axis, scan)
               : swap_line(assignment, queen, axis_across(axis), scan);
}

bool repair_assignment(Assignment *assignment, GRand *random, StepLimit *step_limit)
{
    GArray *waiting = assignment->waiting;
    for (uint32_t steps = 0; waiting->len > 0 && step_limit_spend(step_limit, steps + 8);) {
        const uint32_t place = random_below(random, waiting->len);
        const uint32_t queen = g_array_index(waiting, uint32_t, place);
        const bool seated =
            assignment->seats[queen] == SEAT_TAKEN || try_to_seat(assignment, queen);
        steps = seated ? 0 : help_queen(assignment, queen, random);
        if (assignment->seats[queen] == SEAT_TAKEN) {
            g_array_remove_index_fast(waiting, place);
        }
    }
    return waiting->len == 0;
}
