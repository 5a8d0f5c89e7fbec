#include "engine/path/obstacle.h"

#include "engine/path/distances.h"

/* Knuth, "Leaper graphs" (1994): a leaper that changes colour, with no common factor, reaches every
 * square of a board whose sides are at least twice its longer leg. */
static bool has_ample_room(const Journey *journey)
{
    const Leaper leaper = journey->leaper;
    return !leaper_keeps_colour(leaper) &&
           size_shorter_side(journey->size) >= 2 * MAX(leaper.a, leaper.b);
}

static bool arrives_without_walls(const Journey *journey, Progress *progress)
{
    g_autoptr(Squares) none = squares_new();
    Journey open = *journey;
    open.walls = none;
    g_autoptr(Distances) distances = distances_create_towards(&open, progress);
    return distances != NULL && distances_at(distances, open.goal) != DISTANCE_UNREACHED;
}

static bool misses_multiples(const Journey *journey, int32_t factor)
{
    return (journey->goal.file - journey->start.file) % factor != 0 ||
           (journey->goal.rank - journey->start.rank) % factor != 0;
}

static bool misses_colour(const Journey *journey, int32_t factor)
{
    const int32_t across = journey->goal.file - journey->start.file;
    const int32_t up = journey->goal.rank - journey->start.rank;
    return leaper_keeps_colour(journey->leaper) && (across + up) / factor % 2 != 0;
}

bool obstacle_is_evident(const Journey *journey)
{
    const int32_t factor = leaper_factor(journey->leaper);
    return misses_multiples(journey, factor) || misses_colour(journey, factor);
}

Obstacle obstacle_find(const Journey *journey, Progress *progress)
{
    if (obstacle_is_evident(journey)) {
        return misses_multiples(journey, leaper_factor(journey->leaper)) ? OBSTACLE_FACTOR
                                                                         : OBSTACLE_COLOUR;
    }
    const bool walled = journey->walls->len > 0 &&
                        (has_ample_room(journey) || arrives_without_walls(journey, progress));
    return walled ? OBSTACLE_WALLS : OBSTACLE_ROOM;
}
