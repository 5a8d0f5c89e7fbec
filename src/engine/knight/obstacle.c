#include "engine/knight/obstacle.h"

#include "engine/knight/distances.h"

/* Knuth, "Leaper graphs" (1994): a leaper that changes colour, with no common factor, reaches every
 * square of a board twice as wide as its longer leg. */
static bool has_ample_room(const Journey *journey, int32_t factor)
{
    const Leaper leaper = journey->leaper;
    return (leaper.a + leaper.b) / factor % 2 == 1 && journey->size >= 2 * MAX(leaper.a, leaper.b);
}

static bool arrives_without_walls(const Journey *journey, Progress *progress)
{
    g_autoptr(Squares) none = squares_new();
    Journey open = *journey;
    open.walls = none;
    g_autoptr(Distances) distances = distances_create(&open, progress);
    return distances != NULL && distances_at(distances, open.goal) != DISTANCE_UNREACHED;
}

Obstacle obstacle_find(const Journey *journey, Progress *progress)
{
    const int32_t factor = leaper_factor(journey->leaper);
    const int32_t across = journey->goal.file - journey->start.file;
    const int32_t up = journey->goal.rank - journey->start.rank;
    if (across % factor != 0 || up % factor != 0) {
        return OBSTACLE_FACTOR;
    }
    const bool keeps_colour = (journey->leaper.a + journey->leaper.b) / factor % 2 == 0;
    if (keeps_colour && (across + up) / factor % 2 != 0) {
        return OBSTACLE_COLOUR;
    }
    if (journey->walls->len == 0) {
        return OBSTACLE_ROOM;
    }
    return has_ample_room(journey, factor) || arrives_without_walls(journey, progress)
               ? OBSTACLE_WALLS
               : OBSTACLE_ROOM;
}
