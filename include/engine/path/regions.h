/* The connected parts of a board for a leaper, such as the rooms of a maze. */
#pragma once

#include "engine/path/move_graph.h"
#include "engine/progress.h"

typedef struct Regions Regions;

typedef struct {
    Square first; /* the lowest by rank, and then by file */
    uint32_t squares;
} Region;

/* Keeps no reference to the graph. NULL if cancelled. */
Regions *regions_create(const MoveGraph *graph, Progress *progress);
void regions_destroy(Regions *regions); /* takes NULL too */
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Regions, regions_destroy)

uint32_t regions_count(const Regions *regions);

/* Regions are numbered from 1, in the order of their first squares. */
Region regions_get(const Regions *regions, uint32_t number);

/* The number of the square's region, or 0 for a wall. */
uint32_t regions_at(const Regions *regions, Square square);

/* Whether the square is an odd number of moves from the first of its region. Every move of every
 * leaper changes this, and for the chess knight it is the square's colour. */
bool regions_is_odd(const Regions *regions, Square square);
