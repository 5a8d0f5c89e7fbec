#include "engine/knight/distances.h"

/* A square takes two bytes: the move that found it, and its distance modulo a lap. Only a board
 * with routes longer than a lap pays for a second array, of whole laps. */
enum {
    CELL_UNSEEN = 0,
    CELL_WALL = 1,
    MOVE_BITS = 3,
    MOVE_MASK = (1 << MOVE_BITS) - 1,
    LAP = UINT16_MAX >> MOVE_BITS,
    BATCH = 4096, /* squares expanded between two looks at the progress */
};

struct Distances {
    int32_t size;
    uint32_t move_count;
    Square moves[LEAPER_MOST_MOVES];
    uint16_t *cells;
    uint16_t *laps;
    GArray *layers; /* of uint32_t */
};

static size_t index_of(const Distances *distances, Square square)
{
    return (size_t)square.rank * (size_t)distances->size + (size_t)square.file;
}

static uint16_t cell_for(uint32_t distance)
{
    return (uint16_t)((distance % LAP + 1) << MOVE_BITS);
}

/* Labels the new squares one move from `from`, and appends them to `next`. */
static void expand(Distances *distances, const Square *from, size_t count, Squares *next)
{
    const uint16_t label = cell_for(distances->layers->len);
    guint found = next->len;
    g_array_set_size(next, found + (guint)count * LEAPER_MOST_MOVES);
    Square *out = squares_data(next);
    for (size_t i = 0; i < count; i++) {
        for (uint32_t m = 0; m < distances->move_count; m++) {
            const Square move = distances->moves[m];
            const Square to = {from[i].file + move.file, from[i].rank + move.rank};
            if (square_on_board(to, distances->size) &&
                distances->cells[index_of(distances, to)] == CELL_UNSEEN) {
                distances->cells[index_of(distances, to)] = (uint16_t)(label | m);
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

static bool flood(Distances *distances, Square start, Progress *progress)
{
    g_autoptr(Squares) layer = squares_new();
    g_autoptr(Squares) next = squares_new();
    distances->cells[index_of(distances, start)] = cell_for(0);
    squares_append(layer, start);
    while (layer->len > 0) {
        record_layer(distances, layer);
        for (guint done = 0; done < layer->len; done += BATCH) {
            if (progress_cancelled(progress)) {
                return false;
            }
            const guint count = MIN(BATCH, layer->len - done);
            expand(distances, squares_data(layer) + done, count, next);
            progress_add(progress, count);
        }
        Squares *spent = g_array_set_size(layer, 0);
        layer = next;
        next = spent;
    }
    return true;
}

Distances *distances_create(const Journey *journey, Progress *progress)
{
    const size_t area = (size_t)journey->size * (size_t)journey->size;
    g_autoptr(Distances) distances = g_new0(Distances, 1);
    distances->size = journey->size;
    distances->move_count = leaper_moves(journey->leaper, distances->moves);
    distances->cells = g_new0(uint16_t, area);
    distances->layers = g_array_new(FALSE, FALSE, sizeof(uint32_t));
    for (guint i = 0; i < journey->walls->len; i++) {
        distances->cells[index_of(distances, squares_at(journey->walls, i))] = CELL_WALL;
    }
    progress_expect(progress, area);
    return flood(distances, journey->start, progress) ? g_steal_pointer(&distances) : NULL;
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

Squares *distances_route(const Distances *distances, Square to)
{
    const int32_t length = distances_at(distances, to);
    Squares *route = g_array_set_size(squares_new(), (guint)(length + 1));
    for (int32_t i = length; i >= 0; i--) {
        squares_data(route)[i] = to;
        const Square move = distances->moves[distances->cells[index_of(distances, to)] & MOVE_MASK];
        to = (Square){to.file - move.file, to.rank - move.rank};
    }
    return route;
}
