/* A* from both corners at once, at the price of half a search from one.
 *
 * The board is folded along a1's diagonal, since mirror images are equally far from either corner.
 * A half-turn maps the search from the start onto the search from the goal, so a route is known
 * whenever a square and its opposite are both labelled.
 *
 * With `ahead` and `behind` the estimates from a square to the two corners, and `least` the one
 * from corner to corner, squares are expanded in order of their detour:
 *
 *     moves + (ahead - behind - least) / 2
 *
 * A move adds 0, 1 or 2 to it, so three stacks serve as the priority queue. Once every detour below
 * d is spent, no route still unknown is shorter than least + 2d. */
#include "corner_astar.h"

#include "lower_bound.h"

#include <string.h>

enum { STACKS = 3, NO_ROUTE = INT32_MAX };

/* A square of the folded board, where file <= rank, and the label that it was stacked with. */
typedef struct {
    int16_t file;
    int16_t rank;
    uint32_t label;
} Visit;

typedef struct {
    Visit *bottom;
    Visit *top;
} Stack;

struct CornerAstar {
    int32_t size;
    uint32_t area; /* of the folded board */
    /* A label is `zero` plus the moves from the start. Each search lowers `zero` by the area, which
     * makes all older labels too great to count, so that they need no wiping. */
    uint32_t *labels;
    uint32_t zero;
    Visit *visits; /* room for every square on each stack */
    LegTable legs;
};

/* One search. It repeats what it needs of the CornerAstar, so that this can stay in registers. */
typedef struct {
    const LegTable *legs;
    uint32_t *labels;
    uint32_t zero;
    uint32_t area;
    int32_t last; /* file and rank of the goal */
    Leaper leaper;
    int32_t least;
    int32_t detour;       /* of the squares on the first stack */
    Stack stacks[STACKS]; /* for that detour and the next two */
} Search;

static uint32_t folded_index(int32_t file, int32_t rank)
{
    return (uint32_t)rank * (uint32_t)(rank + 1) / 2 + (uint32_t)file;
}

CornerAstar *corner_astar_create(int32_t size)
{
    g_assert(size >= 1 && size <= LIMIT_TABLE_SIZE);
    CornerAstar *astar = g_new0(CornerAstar, 1);
    astar->size = size;
    astar->area = folded_index(0, size);
    astar->labels = g_new(uint32_t, astar->area);
    astar->visits = g_new(Visit, (size_t)STACKS * astar->area);
    return astar;
}

void corner_astar_destroy(CornerAstar *astar)
{
    g_free(astar->labels);
    g_free(astar->visits);
    g_free(astar);
}

static void outdate_labels(CornerAstar *astar)
{
    if (astar->zero < astar->area) {
        memset(astar->labels, UINT8_MAX, astar->area * sizeof *astar->labels);
        astar->zero = UINT32_MAX;
    }
    astar->zero -= astar->area;
}

/* Labels the square and stacks it, unless it has as good a label already. */
static inline void land(Search *search, int32_t x, int32_t y, uint32_t label)
{
    const int32_t file = MIN(x, y);
    const int32_t rank = MAX(x, y);
    if (label >= search->labels[folded_index(file, rank)]) {
        return;
    }
    search->labels[folded_index(file, rank)] = label;
    const int32_t ahead = legs_least_moves(search->legs, search->last - file, search->last - rank);
    const int32_t behind = legs_least_moves(search->legs, file, rank);
    const int32_t detour = (int32_t)(label - search->zero) + (ahead - behind - search->least) / 2;
    *search->stacks[detour - search->detour].top++ = (Visit){(int16_t)file, (int16_t)rank, label};
}

/* The long leg has taken one coordinate to `moved`. On a folded board it does not matter which. */
static inline void take_short_legs(Search *search, int32_t moved, int32_t other, uint32_t label)
{
    if (moved < 0 || moved > search->last) {
        return;
    }
    if (other + search->leaper.a <= search->last) {
        land(search, moved, other + search->leaper.a, label);
    }
    if (other >= search->leaper.a) {
        land(search, moved, other - search->leaper.a, label);
    }
}

static void expand(Search *search, Visit from)
{
    const int32_t leg = search->leaper.b;
    take_short_legs(search, from.file - leg, from.rank, from.label + 1);
    take_short_legs(search, from.file + leg, from.rank, from.label + 1);
    take_short_legs(search, from.rank - leg, from.file, from.label + 1);
    take_short_legs(search, from.rank + leg, from.file, from.label + 1);
}

/* Moves on to the least detour that has a square waiting. False if none has. */
static bool find_work(Search *search)
{
    Stack *stacks = search->stacks;
    for (uint32_t i = 0; i < STACKS; i++) {
        if (stacks[0].top > stacks[0].bottom) {
            return true;
        }
        const Stack spent = stacks[0];
        stacks[0] = stacks[1];
        stacks[1] = stacks[2];
        stacks[2] = spent;
        search->detour++;
    }
    return false;
}

/* The length of a route through a labelled square, or NO_ROUTE if its opposite has no label. */
static int32_t route_through(const Search *search, Visit visit)
{
    const uint32_t opposite = folded_index(search->last - visit.rank, search->last - visit.file);
    const uint32_t remaining = search->labels[opposite] - search->zero;
    return remaining < search->area ? (int32_t)(visit.label - search->zero + remaining) : NO_ROUTE;
}

static int32_t run(Search *search)
{
    int32_t best = NO_ROUTE;
    while (find_work(search) && search->least + 2 * search->detour < best) {
        const Visit visit = *--search->stacks[0].top;
        if (visit.label == search->labels[folded_index(visit.file, visit.rank)]) {
            /* In this order, as a square may be one move from its own opposite. */
            expand(search, visit);
            const int32_t length = route_through(search, visit);
            best = MIN(best, length);
        }
    }
    return best == NO_ROUTE ? DISTANCE_UNREACHED : best;
}

static Stack empty_stack(const CornerAstar *astar, size_t index)
{
    Visit *bottom = astar->visits + index * astar->area;
    return (Stack){bottom, bottom};
}

/* For a leaper with no common factor. */
static int32_t measure(CornerAstar *astar, int32_t size, Leaper leaper)
{
    outdate_labels(astar);
    legs_tabulate(&astar->legs, size, leaper);
    Search search = {
        .legs = &astar->legs,
        .labels = astar->labels,
        .zero = astar->zero,
        .area = astar->area,
        .last = size - 1,
        .leaper = leaper,
        .least = legs_least_moves(&astar->legs, size - 1, size - 1),
        .stacks = {empty_stack(astar, 0), empty_stack(astar, 1), empty_stack(astar, 2)},
    };
    land(&search, 0, 0, search.zero);
    return run(&search);
}

int32_t corner_astar_measure(CornerAstar *astar, Leaper leaper)
{
    const int32_t factor = leaper_factor(leaper);
    const int32_t span = astar->size - 1;
    if (span % factor != 0) {
        return DISTANCE_UNREACHED;
    }
    return measure(astar, span / factor + 1, (Leaper){leaper.a / factor, leaper.b / factor});
}
