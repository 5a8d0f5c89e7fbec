#include "listing.h"

#include "engine/bits.h"
#include "engine/puzzle/symmetry.h"

/* Sets of squares are bits, numbered as in the graph. */
typedef struct {
    uint64_t neighbours[LISTING_MOST_SQUARES];
    const Progress *progress;
} Listing;

static bool has_several(uint64_t squares)
{
    return (squares & (squares - 1)) != 0;
}

/* The ways on from a square through all that are left. `end` is the last square, once that is
 * known. */
static uint64_t count_from(const Listing *listing, uint32_t at, uint64_t left, uint64_t end)
{
    const uint64_t moves = listing->neighbours[at] & left;
    if (!has_several(left)) {
        return moves == left;
    }
    /* A neighbour with one other way in or out must come next, or else last. */
    uint64_t urgent = 0;
    for (uint64_t rest = moves; rest != 0; rest &= rest - 1) {
        const uint64_t onward = listing->neighbours[word_first(rest)] & left;
        if (onward == 0) {
            return 0;
        }
        urgent |= has_several(onward) ? 0 : rest & -rest;
    }
    uint64_t count = 0;
    for (uint64_t rest = moves & ~end; rest != 0; rest &= rest - 1) {
        const uint64_t next = rest & -rest;
        const uint64_t last = end | (urgent & ~next);
        if (!has_several(last) && !progress_cancelled(listing->progress)) {
            count += count_from(listing, word_first(next), left & ~next, last);
        }
    }
    return count;
}

/* Starts that are images of each other have as many tours, so only the first is searched. Returns
 * the number of images for that one, and 0 for the others. */
static uint64_t weigh_start(const TourProblem *problem, const MoveGraph *graph, Square start)
{
    if (square_exists(problem->start)) {
        return square_equal(start, problem->start);
    }
    const SymmetrySet symmetries = symmetries_keeping(problem->walls, problem->size);
    uint64_t images = 0;
    for (Symmetry symmetry = 0; symmetry < SYMMETRY_KINDS; symmetry++) {
        const bool keeps_goal =
            !square_exists(problem->goal) ||
            square_equal(symmetry_apply(symmetry, problem->goal, problem->size), problem->goal);
        if (symmetries_contain(symmetries, symmetry) && keeps_goal) {
            images |= UINT64_C(1) << move_graph_index(
                          graph, symmetry_apply(symmetry, start, problem->size));
        }
    }
    const bool is_first = (images & -images) == UINT64_C(1) << move_graph_index(graph, start);
    return is_first ? word_count(images) : 0;
}

uint64_t tour_count_by_listing(const TourProblem *problem, const MoveGraph *graph,
                               Progress *progress)
{
    Listing listing = {.progress = progress};
    uint64_t open = 0;
    for (uint32_t index = 0; index < graph->area; index++) {
        open |= (uint64_t)!graph->walls[index] << index;
        for (MoveSet moves = graph->legal[index]; moves != 0;) {
            listing.neighbours[index] |= UINT64_C(1)
                                         << move_graph_land(graph, index, move_set_pop(&moves));
        }
    }
    const uint64_t goal =
        square_exists(problem->goal) ? UINT64_C(1) << move_graph_index(graph, problem->goal) : 0;
    uint64_t count = 0;
    progress_expect(progress, graph->area);
    for (uint32_t index = 0; index < graph->area; index++) {
        const uint64_t start = UINT64_C(1) << index;
        const uint64_t weight = weigh_start(problem, graph, move_graph_square(graph, index));
        if (weight > 0 && (open & start) != 0 && (start != goal || start == open)) {
            count += weight * count_from(&listing, index, open & ~start, goal);
        }
        progress_add(progress, 1);
    }
    return count;
}
