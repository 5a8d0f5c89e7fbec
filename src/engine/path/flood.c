/* The breadth-first search that fills in the distances, in the order of the textbook's queue.
 *
 * When only the goal matters, the search is given a budget of moves for the whole journey. It then
 * ends at the goal, and drops each square from which the moves that are left cannot get there. */
#include "cells.h"
#include "engine/limits.h"

#include <stdlib.h>
#include <sys/mman.h>

enum {
    BATCH = 4096,   /* squares expanded between two looks at the progress */
    LOOK_AHEAD = 8, /* how many squares ahead of the search the prefetching runs */
    HUGE_PAGE = 2 << 20,
};

/* A search under way. */
typedef struct {
    Distances *distances;
    const Journey *journey;
    int32_t budget; /* of moves for the whole journey */
    Progress *progress;
} Flood;

/* Two budgets that drop no square. With the second, the search also goes on past the goal. */
enum { ANY_LENGTH = LIMIT_EXPLORER_SIZE * LIMIT_EXPLORER_SIZE, WHOLE_BOARD = 2 * ANY_LENGTH };

/* How far some moves can go: along a rank or file, and along both together. */
typedef struct {
    int32_t straight;
    int32_t total;
} Range;

static Range range_of(Leaper leaper, int32_t moves)
{
    const int32_t most = MIN(moves, 2 * LIMIT_EXPLORER_SIZE);
    return (Range){most * MAX(leaper.a, leaper.b), most * (leaper.a + leaper.b)};
}

static bool range_covers(Range range, Square from, Square to)
{
    const int32_t across = abs(to.file - from.file);
    const int32_t up = abs(to.rank - from.rank);
    return MAX(across, up) <= range.straight && across + up <= range.total;
}

/* A long leaper's squares lie far apart in memory, so they are asked for ahead of time. It does no
 * harm to ask for an address off the board. */
static void prefetch_around(const Distances *distances, Square square)
{
    const uintptr_t cell = (uintptr_t)&distances->cells[square_index(square, distances->size)];
    for (uint32_t m = 0; m < LEAPER_MOST_MOVES; m++) {
        __builtin_prefetch((void *)(cell + (uintptr_t)distances->strides[m] * sizeof(uint16_t)));
    }
}

static bool is_clear_of_edges(const Journey *journey, Square square)
{
    const int32_t margin = MAX(journey->leaper.a, journey->leaper.b);
    return MIN(square.file, square.rank) >= margin && square.file < journey->size.width - margin &&
           square.rank < journey->size.height - margin;
}

/* Labels the new squares one move from `from`, and appends them to `next`. */
static void expand(const Flood *flood, const Square *from, guint count, Squares *next)
{
    /* Copies, which the compiler knows that no store below can change. */
    const Distances distances = *flood->distances;
    const Journey journey = *flood->journey;
    const uint16_t label = cell_label(distances.layers->len);
    const Range range = range_of(journey.leaper, flood->budget - (int32_t)distances.layers->len);
    guint found = next->len;
    Square *out = squares_data(g_array_set_size(next, found + count * LEAPER_MOST_MOVES));
    for (guint i = 0; i < count; i++) {
        prefetch_around(&distances, from[MIN(i + LOOK_AHEAD, count - 1)]);
        const Square square = from[i];
        const bool interior = is_clear_of_edges(&journey, square);
        uint16_t *cell = &distances.cells[square_index(square, distances.size)];
        for (uint32_t m = 0; m < LEAPER_MOST_MOVES; m++) {
            const Square to = leaper_land(square, distances.moves[m]);
            if ((interior || square_on_board(to, journey.size)) &&
                cell[distances.strides[m]] == CELL_UNSEEN &&
                range_covers(range, to, journey.goal)) {
                cell[distances.strides[m]] = (uint16_t)(label | m);
                out[found++] = to;
            }
        }
    }
    g_array_set_size(next, found);
}

static void record_layer(Distances *distances, const Squares *layer)
{
    const uint16_t quotient = (uint16_t)(distances->layers->len / DISTANCE_MODULUS);
    if (quotient > 0 && distances->quotients == NULL) {
        distances->quotients = g_new0(uint16_t, size_area(distances->size));
    }
    for (guint i = 0; quotient > 0 && i < layer->len; i++) {
        distances->quotients[square_index(squares_at(layer, i), distances->size)] = quotient;
    }
    const uint32_t count = layer->len;
    g_array_append_val(distances->layers, count);
}

static bool has_arrived(const Flood *flood)
{
    return flood->budget != WHOLE_BOARD &&
           distances_at(flood->distances, flood->journey->goal) != DISTANCE_UNREACHED;
}

/* Labels one layer after another. Returns false if it was cancelled. */
static bool spread(const Flood *flood)
{
    g_autoptr(Squares) layer = squares_new();
    g_autoptr(Squares) next = squares_new();
    flood->distances->cells[square_index(flood->journey->start, flood->journey->size)] =
        cell_label(0);
    squares_append(layer, flood->journey->start);
    while (layer->len > 0) {
        record_layer(flood->distances, layer);
        if (has_arrived(flood)) {
            break;
        }
        for (guint done = 0; done < layer->len; done += BATCH) {
            if (progress_cancelled(flood->progress)) {
                return false;
            }
            const guint count = MIN(BATCH, layer->len - done);
            expand(flood, squares_data(layer) + done, count, next);
            progress_add(flood->progress, count);
        }
        Squares *spent = g_array_set_size(layer, 0);
        layer = next;
        next = spent;
    }
    return true;
}

/* A layer touches every rank of a large board, each on a page of its own unless pages are huge. */
static uint16_t *cells_new(size_t area)
{
    uint16_t *cells = g_new0(uint16_t, area);
#ifdef MADV_HUGEPAGE
    const size_t skipped = -(uintptr_t)cells % HUGE_PAGE;
    if (area * sizeof *cells > skipped + HUGE_PAGE) {
        madvise((char *)cells + skipped, area * sizeof *cells - skipped, MADV_HUGEPAGE);
    }
#endif
    return cells;
}

static Distances *search(const Journey *journey, int32_t budget, Progress *progress)
{
    const size_t area = size_area(journey->size);
    g_autoptr(Distances) distances = g_new0(Distances, 1);
    distances->size = journey->size;
    leaper_moves(journey->leaper, distances->moves);
    for (uint32_t m = 0; m < LEAPER_MOST_MOVES; m++) {
        const Square move = distances->moves[m];
        distances->strides[m] = (ptrdiff_t)move.rank * journey->size.width + move.file;
    }
    distances->cells = cells_new(area);
    distances->layers = g_array_new(FALSE, FALSE, sizeof(uint32_t));
    for (guint i = 0; i < journey->walls->len; i++) {
        distances->cells[square_index(squares_at(journey->walls, i), distances->size)] = CELL_WALL;
    }
    progress_expect(progress, area);
    const Flood flood = {distances, journey, budget, progress};
    return spread(&flood) ? g_steal_pointer(&distances) : NULL;
}

Distances *distances_create(const Journey *journey, Progress *progress)
{
    return search(journey, WHOLE_BOARD, progress);
}

/* The fewest moves that go far enough, made as odd or even as every route is. */
static int32_t least_budget(const Journey *journey)
{
    const int32_t moves = journey_least_moves(journey, journey->start);
    return moves + (moves + (int32_t)journey_parity(journey)) % 2;
}

Distances *distances_create_towards(const Journey *journey, Progress *progress)
{
    /* Tries no spare moves, then about as many as the legs are long, which is nearly always enough
     * on an open board. A budget of twice the least would drop too few squares to pay. */
    const Leaper leaper = journey->leaper;
    const int32_t least = least_budget(journey);
    const int32_t spare = ((leaper.a + leaper.b) / leaper_factor(leaper) + 1) / 2 * 2;
    for (int32_t budget = least; budget <= least + spare && budget < 2 * least; budget += spare) {
        g_autoptr(Distances) distances = search(journey, budget, progress);
        if (distances == NULL || distances_at(distances, journey->goal) != DISTANCE_UNREACHED) {
            return g_steal_pointer(&distances);
        }
    }
    return search(journey, ANY_LENGTH, progress);
}
