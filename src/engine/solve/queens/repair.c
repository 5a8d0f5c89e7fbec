/* Every step keeps the ranks and files spent as they were, and leaves no more queens clashing than
 * before. Most steps only pass the clash on to another queen, until it comes to one who can move to
 * safety. Which lines hold two queens hardly changes, because a new assignment does better than a
 * search that lets them drift. */
#include "repair.h"

#include "engine/random.h"

#include <stdlib.h>

enum { LONGEST_SCAN = 4096 };

/* How often, in percent, a step tries these moves where they apply. The rest are swaps. */
enum { EVICTION_PERCENT = 34, TURN_PERCENT = 30 };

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

/* Makes the queen safe if both her diagonals are free, and otherwise marks her as clashing. */
static bool claim_diagonals(Assignment *assignment, uint32_t queen)
{
    const bool free = !lines_have_diagonal(assignment->held, square_of(assignment, queen));
    if (free) {
        lines_toggle_diagonals(assignment->held, square_of(assignment, queen));
    }
    assignment->states[queen] = free ? QUEEN_SAFE : QUEEN_CLASHES;
    return free;
}

/* Moves a clashing queen and one other, and lets each claim her diagonals. */
static void move_two(Assignment *assignment, uint32_t queen, Square to, uint32_t other,
                     Square other_to)
{
    const bool was_safe = assignment->states[other] == QUEEN_SAFE;
    if (was_safe) {
        lines_toggle_diagonals(assignment->held, square_of(assignment, other));
    }
    squares_data(assignment->queens)[queen] = to;
    squares_data(assignment->queens)[other] = other_to;
    claim_diagonals(assignment, queen);
    if (!claim_diagonals(assignment, other) && was_safe) {
        g_array_append_val(assignment->clashing, other);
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
        if (either_is_free(held, in_file, in_rank) && assignment->states[scan.at] != QUEEN_GIVEN &&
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
        if (assignment->states[other] == QUEEN_GIVEN || !shares(assignment, other, across)) {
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

/* If only one other queen is in her way, makes this one safe and leaves the other clashing. */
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
            assignment->states[scan.at] == QUEEN_SAFE) {
            move_two(assignment, queen, square, scan.at, other);
            break;
        }
    }
    return scan.looked / 2;
}

/* Returns the steps that it took. */
static uint32_t try_random_move(Assignment *assignment, uint32_t queen, GRand *random)
{
    const Scan scan = {random_below(random, assignment->queens->len), assignment->queens->len, 0};
    const uint32_t dice = random_below(random, 100);
    const Line axis = dice % 2 == 0 ? LINE_RANK : LINE_FILE;
    if (dice < EVICTION_PERCENT) {
        return evict(assignment, queen, scan);
    }
    if (!shares(assignment, queen, axis)) {
        return swap_line(assignment, queen, axis, scan);
    }
    if (assignment->states[mate_of(queen)] == QUEEN_GIVEN && dice >= 100 - TURN_PERCENT) {
        return turn_pairs(assignment, queen, axis, scan);
    }
    return swap_line(assignment, queen, axis_across(axis), scan);
}

bool repair_assignment(Assignment *assignment, GRand *random, StepLimit *step_limit)
{
    GArray *clashing = assignment->clashing;
    for (uint32_t steps = 0; clashing->len > 0 && step_limit_spend(step_limit, steps + 8);) {
        const uint32_t place = random_below(random, clashing->len);
        const uint32_t queen = g_array_index(clashing, uint32_t, place);
        const bool is_safe =
            assignment->states[queen] == QUEEN_SAFE || claim_diagonals(assignment, queen);
        steps = is_safe ? 0 : try_random_move(assignment, queen, random);
        if (assignment->states[queen] == QUEEN_SAFE) {
            g_array_remove_index_fast(clashing, place);
        }
    }
    return clashing->len == 0;
}
