/* Sweeps back from the goal a layer at a time, counting the ways from each square to the goal. Only
 * squares on shortest paths are ever met, and only two layers of big numbers are alive at once.
 *
 * Paths are numbered by their endings alone. The sweep keeps its counts until a layer, the fork,
 * has more endings than an index can name; BFS's own route leads from the start to the fork. */
#include "engine/knight/paths.h"

#include <gmp.h>

struct Paths {
    const Distances *distances;
    Square goal;
    uint32_t move_count;
    Square moves[LEAPER_MOST_MOVES];
    GHashTable *endings; /* from a square's key to its ways to the goal, capped */
    Squares *fork;
    char *count;
    uint32_t capped;
};

typedef struct {
    Squares *squares;
    GHashTable *slots;
    GArray *ways; /* `limbs` limbs for each square */
    guint limbs;
} Layer;

static gpointer key_of(Square square)
{
    return GUINT_TO_POINTER((guint)square.rank * 65599U + (guint)square.file);
}

static mp_limb_t *ways_of(const Layer *layer, guint slot)
{
    return &g_array_index(layer->ways, mp_limb_t, (size_t)slot * layer->limbs);
}

static Layer layer_new(guint limbs)
{
    return (Layer){squares_new(), g_hash_table_new(NULL, NULL),
                   g_array_new(FALSE, TRUE, sizeof(mp_limb_t)), limbs};
}

static void layer_clear(Layer *layer)
{
    g_array_unref(layer->squares);
    g_hash_table_unref(layer->slots);
    g_array_unref(layer->ways);
}

static mp_limb_t *layer_find(Layer *layer, Square square)
{
    guint slot = GPOINTER_TO_UINT(g_hash_table_lookup(layer->slots, key_of(square)));
    if (slot == 0) {
        squares_append(layer->squares, square);
        slot = layer->squares->len;
        g_hash_table_insert(layer->slots, key_of(square), GUINT_TO_POINTER(slot));
        g_array_set_size(layer->ways, slot * layer->limbs);
    }
    return ways_of(layer, slot - 1);
}

static Layer step_back(const Paths *paths, const Layer *layer, int32_t distance)
{
    mp_limb_t top = 0;
    for (guint i = 0; i < layer->squares->len; i++) {
        top |= ways_of(layer, i)[layer->limbs - 1];
    }
    Layer before = layer_new(layer->limbs + (top > GMP_NUMB_MAX / LEAPER_MOST_MOVES));
    for (guint i = 0; i < layer->squares->len; i++) {
        const Square square = squares_at(layer->squares, i);
        for (uint32_t m = 0; m < paths->move_count; m++) {
            const Square from = {square.file + paths->moves[m].file,
                                 square.rank + paths->moves[m].rank};
            if (distances_at(paths->distances, from) == distance - 1) {
                mp_limb_t *sum = layer_find(&before, from);
                mpn_add(sum, sum, before.limbs, ways_of(layer, i), layer->limbs);
            }
        }
    }
    return before;
}

static void keep_endings(Paths *paths, const Layer *layer)
{
    uint64_t total = 0;
    for (guint i = 0; i < layer->squares->len; i++) {
        const guint ways = (guint)MIN(*ways_of(layer, i), UINT32_MAX);
        g_hash_table_insert(paths->endings, key_of(squares_at(layer->squares, i)),
                            GUINT_TO_POINTER(ways));
        total += ways;
    }
    g_array_unref(paths->fork);
    paths->fork = squares_copy(layer->squares);
    paths->capped = (uint32_t)MIN(total, UINT32_MAX);
}

static bool sweep(Paths *paths, int32_t length, Progress *progress)
{
    Layer layer = layer_new(1);
    *layer_find(&layer, paths->goal) = 1;
    keep_endings(paths, &layer);
    progress_expect(progress, (uint64_t)length);
    for (int32_t distance = length; distance > 0 && !progress_cancelled(progress); distance--) {
        const Layer before = step_back(paths, &layer, distance);
        layer_clear(&layer);
        layer = before;
        if (paths->capped < UINT32_MAX) {
            keep_endings(paths, &layer);
        }
        progress_add(progress, 1);
    }
    mpz_t view;
    const mpz_srcptr count = mpz_roinit_n(view, ways_of(&layer, 0), layer.limbs);
    paths->count = mpz_get_str(g_malloc(mpz_sizeinbase(count, 10) + 2), 10, count);
    layer_clear(&layer);
    return !progress_cancelled(progress);
}

Paths *paths_create(const Journey *journey, const Distances *distances, Progress *progress)
{
    g_autoptr(Paths) paths = g_new0(Paths, 1);
    paths->distances = distances;
    paths->goal = journey->goal;
    paths->move_count = leaper_moves(journey->leaper, paths->moves);
    paths->endings = g_hash_table_new(NULL, NULL);
    paths->fork = squares_new();
    const int32_t length = distances_at(distances, journey->goal);
    if (length == DISTANCE_UNREACHED) {
        paths->count = g_strdup("0");
        return g_steal_pointer(&paths);
    }
    if (!sweep(paths, length, progress)) {
        return NULL;
    }
    g_autoptr(Squares) route = distances_route(distances, journey->goal);
    Square *fork = squares_data(paths->fork);
    const Square first = squares_at(route, (size_t)distances_at(distances, fork[0]));
    for (guint i = 0; i < paths->fork->len; i++) {
        if (square_equal(fork[i], first)) {
            fork[i] = fork[0];
        }
    }
    fork[0] = first;
    return g_steal_pointer(&paths);
}

void paths_destroy(Paths *paths)
{
    if (paths != NULL) {
        g_hash_table_unref(paths->endings);
        g_array_unref(paths->fork);
        g_free(paths->count);
        g_free(paths);
    }
}

const char *paths_count_text(const Paths *paths)
{
    return paths->count;
}

uint32_t paths_count_capped(const Paths *paths)
{
    return paths->capped;
}

/* Whether the path with this index goes through the square. If not, skips those that do. */
static bool goes_through(const Paths *paths, Square square, uint32_t *index)
{
    const uint32_t ways = GPOINTER_TO_UINT(g_hash_table_lookup(paths->endings, key_of(square)));
    if (*index < ways) {
        return true;
    }
    *index -= ways;
    return false;
}

static Square step_forward(const Paths *paths, Square from, uint32_t *index)
{
    const int32_t distance = distances_at(paths->distances, from) + 1;
    for (uint32_t m = 0; m < paths->move_count; m++) {
        const Square to = {from.file + paths->moves[m].file, from.rank + paths->moves[m].rank};
        if (distances_at(paths->distances, to) == distance && goes_through(paths, to, index)) {
            return to;
        }
    }
    g_assert_not_reached();
}

Squares *paths_at(const Paths *paths, uint32_t index)
{
    g_assert(index < paths->capped);
    const Square *fork = squares_data(paths->fork);
    while (!goes_through(paths, *fork, &index)) {
        fork++;
    }
    Squares *route = distances_route(paths->distances, *fork);
    for (Square at = *fork; !square_equal(at, paths->goal);) {
        at = step_forward(paths, at, &index);
        squares_append(route, at);
    }
    return route;
}
