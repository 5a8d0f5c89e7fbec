/* The plain breadth-first search over a whole board, and all that follows from its distances. */
#pragma once

#include "engine/path/leaper.h"
#include "engine/progress.h"

typedef struct Distances Distances;

enum { DISTANCE_UNREACHED = -1 };

/* Copies what it needs of the journey. NULL if cancelled. */
Distances *distances_create(const Journey *journey, Progress *progress);

/* The same for the squares on shortest paths to the goal, which can be far quicker. Any other
 * square may seem unreached, or farther than it is. */
Distances *distances_create_towards(const Journey *journey, Progress *progress);

void distances_destroy(Distances *distances);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Distances, distances_destroy)

/* Moves from the start, or DISTANCE_UNREACHED, as for a wall or a square off the board. */
int32_t distances_at(const Distances *distances, Square square);

/* The number of squares at each distance, from 0 to `*count` - 1. */
const uint32_t *distances_layers(const Distances *distances, uint32_t *count);

/* Lists the squares one move from this one that are at `distance`, which is its own plus or
 * minus 1. They come clockwise. Returns how many there are. */
uint32_t distances_neighbours(const Distances *distances, Square square, int32_t distance,
                              Square found[LEAPER_MOST_MOVES]);

/* Takes one layer in the order in which the search visits it, and returns the next in that order.
 * The first layer is the start alone. */
Squares *distances_next_layer(const Distances *distances, const Squares *layer);

/* The route that breadth-first search finds, both ends included. Empty if there is none. */
Squares *distances_route(const Distances *distances, Square to);
