/* Sweeps back from the goal a layer at a time, counting the ways from each square to the goal. Only
 * squares on shortest paths are ever met, and only two layers of big numbers are alive at once.
 *
 * To find a path by its index, the counts are also kept in a table, but only from the goal back to
 * the first layer that has more ways to the goal than a 32-bit index can name. That layer, or else
 * the start, is the fork. An index chooses a square of the fork and one of the ways on from it, and
 * the route of the breadth-first search leads from the start to that square. */
#include "engine/path/paths.h"

#include "engine/big_number.h"
#include "engine/limits.h"
#include "engine/puzzle/symmetry.h"
#include "path_counts.h"

struct Paths {
    const Distances *distances;
    Square goal;
    GHashTable *endings; /* from a square's key to its ways to the goal, capped */
    Squares *fork;
    char *count;
    uint32_t capped;
};

static gpointer key_of(Square square)
{
    return GSIZE_TO_POINTER(square_index(square, square_size(LIMIT_EXPLORER_SIZE)));
}

/* Fills `before` from the layer at `distance`. False if cancelled. */
static bool step_back(const Paths *paths, const PathCounts *layer, int32_t distance,
                      PathCounts *before, const Progress *progress)
{
    path_counts_restart(before, layer);
    for (uint32_t i = 0; i < layer->squares->len; i++) {
        if (progress_cancelled(progress)) {
            return false;
        }
        Square from[LEAPER_MOST_MOVES];
        const uint32_t count = distances_neighbours(paths->distances, squares_at(layer->squares, i),
                                                    distance - 1, from);
        for (uint32_t j = 0; j < count; j++) {
            path_counts_add(before, from[j], layer, i);
        }
    }
    return true;
}

/* Makes this layer the fork, and keeps its counts. */
static void move_fork(Paths *paths, const PathCounts *layer)
{
    uint64_t total = 0;
    for (uint32_t i = 0; i < layer->squares->len; i++) {
        const uint32_t ways = path_counts_capped(layer, i);
        g_hash_table_insert(paths->endings, key_of(squares_at(layer->squares, i)),
                            GUINT_TO_POINTER(ways));
        total += ways;
    }
    g_array_unref(paths->fork);
    paths->fork = squares_copy(layer->squares);
    paths->capped = (uint32_t)MIN(total, UINT32_MAX);
}

/* Makes the search's own route path 0. That route is the first in clockwise order, so it is enough
 * to put its square first in the fork. */
static void lead_with_route(Paths *paths)
{
    g_autoptr(Squares) route = distances_route(paths->distances, paths->goal);
    Square *fork = squares_data(paths->fork);
    const Square first = squares_at(route, (size_t)distances_at(paths->distances, fork[0]));
    fork[squares_find(paths->fork, first)] = fork[0];
    fork[0] = first;
}

static Square turned(Square square, BoardSize size)
{
    return symmetry_apply(SYMMETRY_HALF_TURN, square, size);
}

static bool is_own_reverse(const Journey *journey)
{
    return journey->walls->len == 0 &&
           square_equal(turned(journey->start, journey->size), journey->goal);
}

/* On a journey that a half-turn reverses, the ways from the start to a square are the ways from the
 * opposite square to the goal. The two layers are each other's opposites. */
static void join_halves(mpz_t count, const PathCounts *layer, const PathCounts *opposite,
                        BoardSize size)
{
    for (uint32_t i = 0; i < layer->squares->len; i++) {
        mpz_t to_goal;
        mpz_t from_start;
        const uint32_t slot =
            path_counts_find(opposite, turned(squares_at(layer->squares, i), size));
        mpz_addmul(count, path_counts_view(layer, i, to_goal),
                   path_counts_view(opposite, slot, from_start));
    }
}

/* Sets the fork and `count`. False if cancelled. */
static bool sweep(Paths *paths, const Journey *journey, mpz_t count, Progress *progress)
{
    const int32_t length = distances_at(paths->distances, journey->goal);
    const int32_t halfway = is_own_reverse(journey) ? length / 2 : 0;
    g_autoptr(PathCounts) layer = path_counts_create(journey->goal);
    g_autoptr(PathCounts) after = path_counts_create(journey->goal);
    move_fork(paths, layer);
    progress_expect(progress, (uint64_t)(length - halfway));
    for (int32_t distance = length; distance > 0; distance--) {
        if (distance == halfway && paths->capped == UINT32_MAX) {
            join_halves(count, layer, length % 2 == 0 ? layer : after, journey->size);
            return true;
        }
        PathCounts *spent = after;
        after = layer;
        layer = spent;
        if (!step_back(paths, after, distance, layer, progress)) {
            return false;
        }
        if (paths->capped < UINT32_MAX) {
            move_fork(paths, layer);
        }
        progress_add(progress, 1);
    }
    mpz_t view;
    mpz_set(count, path_counts_view(layer, 0, view));
    return true;
}

Paths *paths_create(const Journey *journey, const Distances *distances, Progress *progress)
{
    g_autoptr(Paths) paths = g_new0(Paths, 1);
    paths->distances = distances;
    paths->goal = journey->goal;
    paths->endings = g_hash_table_new(NULL, NULL);
    paths->fork = squares_new();
    mpz_t count;
    mpz_init(count);
    if (distances_at(distances, journey->goal) != DISTANCE_UNREACHED &&
        sweep(paths, journey, count, progress)) {
        lead_with_route(paths);
    }
    paths->count = big_number_digits(count);
    mpz_clear(count);
    return progress_cancelled(progress) ? NULL : g_steal_pointer(&paths);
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

/* The choice that the path with this index takes. Lowers the index by the paths passed over. */
static Square choose(const Paths *paths, const Square *choices, uint32_t count, uint32_t *index)
{
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t ways =
            GPOINTER_TO_UINT(g_hash_table_lookup(paths->endings, key_of(choices[i])));
        if (*index < ways) {
            return choices[i];
        }
        *index -= ways;
    }
    g_assert_not_reached();
}

Squares *paths_at(const Paths *paths, uint32_t index)
{
    g_assert(index < paths->capped);
    Square at = choose(paths, squares_data(paths->fork), paths->fork->len, &index);
    Squares *route = distances_route(paths->distances, at);
    while (!square_equal(at, paths->goal)) {
        Square next[LEAPER_MOST_MOVES];
        const uint32_t count =
            distances_neighbours(paths->distances, at, (int32_t)route->len, next);
        at = choose(paths, next, count, &index);
        squares_append(route, at);
    }
    return route;
}
