#include "engine/knight/distances.h"

#include "engine/limits.h"

#include <stdlib.h>
#include <sys/mman.h>

/* A square takes two bytes: the move that found it, and its distance modulo a lap. Only a board
 * with routes longer than a lap pays for a second array, of whole laps. */
enum {
    CELL_UNSEEN = 0,
    CELL_WALL = 1,
    MOVE_BITS = 3,
    MOVE_MASK = (1 << MOVE_BITS) - 1,
    LAP = UINT16_MAX >> MOVE_BITS,
    BATCH = 4096, /* squares expanded between two looks at the progress */
    HUGE_PAGE = 2 << 20,
};

struct Distances {
    int32_t size;
    Square moves[LEAPER_MOST_MOVES]; /* if there are only four, the rest stay in place */
    uint16_t *cells;
    uint16_t *laps;
    GArray *layers; /* of uint32_t */
};

/* A search under way. With a budget, it ends at the goal and drops squares too far from it. */
typedef struct {
    Distances *distances;
    const Journey *journey;
    int32_t budget; /* of moves for the whole journey */
    Progress *progress;
} Flood;

enum { ANY_LENGTH = LIMIT_EXPLORER_SIZE * LIMIT_EXPLORER_SIZE, WHOLE_BOARD = 2 * ANY_LENGTH };

static size_t index_of(const Distances *distances, Square square)
{
    return (size_t)square.rank * (size_t)distances->size + (size_t)square.file;
}

static uint16_t cell_for(uint32_t distance)
{
    return (uint16_t)((distance % LAP + 1) << MOVE_BITS);
}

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

/* Labels the new squares one move from `from`, and appends them to `next`. */
static void expand(const Flood *flood, const Square *from, guint count, Squares *next)
{
    const Distances local = *flood->distances;
    const uint16_t label = cell_for(local.layers->len);
    const int32_t moves_left = flood->budget - (int32_t)local.layers->len;
    const Range range = range_of(flood->journey->leaper, moves_left);
    const Square goal = flood->journey->goal;
    guint found = next->len;
    Square *out = squares_data(g_array_set_size(next, found + count * LEAPER_MOST_MOVES));
    for (guint i = 0; i < count; i++) {
        const Square square = from[i];
        for (uint32_t m = 0; m < LEAPER_MOST_MOVES; m++) {
            const Square to = leaper_land(square, local.moves[m]);
            if (square_on_board(to, local.size) &&
                local.cells[index_of(&local, to)] == CELL_UNSEEN && range_covers(range, to, goal)) {
                local.cells[index_of(&local, to)] = (uint16_t)(label | m);
                out[found++] = to;
            }
        }
    }
    g_array_set_size(next, found);
}

static void record_layer(Distances *distances, const Squares *layer)
{
    const uint16_t laps = (uint16_t)(distances->layers->len / LAP);
    if (laps > 0 && distances->laps == NULL) {
        distances->laps = g_new0(uint16_t, (size_t)distances->size * (size_t)distances->size);
    }
    for (guint i = 0; laps > 0 && i < layer->len; i++) {
        distances->laps[index_of(distances, squares_at(layer, i))] = laps;
    }
    const uint32_t count = layer->len;
    g_array_append_val(distances->layers, count);
}

static bool has_arrived(const Flood *flood)
{
    return flood->budget != WHOLE_BOARD &&
           distances_at(flood->distances, flood->journey->goal) != DISTANCE_UNREACHED;
}

/* False if cancelled. */
static bool spread(const Flood *flood)
{
    g_autoptr(Squares) layer = squares_new();
    g_autoptr(Squares) next = squares_new();
    flood->distances->cells[index_of(flood->distances, flood->journey->start)] = cell_for(0);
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
    const size_t area = (size_t)journey->size * (size_t)journey->size;
    g_autoptr(Distances) distances = g_new0(Distances, 1);
    distances->size = journey->size;
    leaper_moves(journey->leaper, distances->moves);
    distances->cells = cells_new(area);
    distances->layers = g_array_new(FALSE, FALSE, sizeof(uint32_t));
    for (guint i = 0; i < journey->walls->len; i++) {
        distances->cells[index_of(distances, squares_at(journey->walls, i))] = CELL_WALL;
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
    const int32_t across = journey->goal.file - journey->start.file;
    const int32_t up = journey->goal.rank - journey->start.rank;
    const int32_t switched = leaper_keeps_colour(journey->leaper) ? across : across + up;
    int32_t moves = switched / leaper_factor(journey->leaper) & 1;
    while (!range_covers(range_of(journey->leaper, moves), journey->start, journey->goal)) {
        moves += 2;
    }
    return moves;
}

Distances *distances_create_towards(const Journey *journey, Progress *progress)
{
    /* A short leaper seldom needs more spare moves than its legs are long. */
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

void distances_destroy(Distances *distances)
{
    if (distances != NULL) {
        g_free(distances->cells);
        g_free(distances->laps);
        g_array_unref(distances->layers);
        g_free(distances);
    }
}

int32_t distances_at(const Distances *distances, Square square)
{
    if (!square_on_board(square, distances->size)) {
        return DISTANCE_UNREACHED;
    }
    const size_t index = index_of(distances, square);
    const int32_t laps = distances->laps == NULL ? 0 : distances->laps[index];
    return laps * LAP + (distances->cells[index] >> MOVE_BITS) - 1;
}

const uint32_t *distances_layers(const Distances *distances, uint32_t *count)
{
    *count = distances->layers->len;
    return &g_array_index(distances->layers, uint32_t, 0);
}

static uint32_t move_that_found(const Distances *distances, Square square)
{
    return distances->cells[index_of(distances, square)] & MOVE_MASK;
}

Squares *distances_next_layer(const Distances *distances, const Squares *layer)
{
    Squares *next = squares_new();
    for (guint i = 0; i < layer->len; i++) {
        for (uint32_t m = 0; m < LEAPER_MOST_MOVES; m++) {
            const Square from = squares_at(layer, i);
            const Square to = leaper_land(from, distances->moves[m]);
            if (distances_at(distances, to) > 0 && move_that_found(distances, to) == m) {
                squares_append(next, to);
            }
        }
    }
    return next;
}

Squares *distances_route(const Distances *distances, Square to)
{
    const int32_t length = distances_at(distances, to);
    Squares *route = g_array_set_size(squares_new(), (guint)(length + 1));
    for (int32_t i = length; i >= 0; i--) {
        squares_data(route)[i] = to;
        const Square move = distances->moves[move_that_found(distances, to)];
        to = (Square){to.file - move.file, to.rank - move.rank};
    }
    return route;
}
