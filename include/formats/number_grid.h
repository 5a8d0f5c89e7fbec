/* Grids with a number on each square: distances, the steps of a tour, or regions. */
#pragma once

#include "engine/puzzle/square.h"

enum { NUMBER_GRID_BLANK = -1 };

typedef struct {
    BoardSize size;
    int32_t *numbers; /* rank by rank from the bottom, which is the last row of the text */
    uint32_t *lines;  /* the line that each rank is on, from 1 */
} NumberGrid;

/* Finds the one grid in a text. A cell is blank unless it is a whole number from 0 to the number of
 * squares, or a sign for the start, such as S, in a grid with no 0. Given a size, the grid must
 * have it one way round or the other; 0×0 allows any. Fails if there is no such grid or more than
 * one, if a number is mistyped, or if it is unclear where the grid ends. */
NumberGrid *number_grid_read(const char *text, size_t length, BoardSize size, GError **error);
void number_grid_destroy(NumberGrid *grid);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(NumberGrid, number_grid_destroy)

static inline int32_t number_grid_at(const NumberGrid *grid, Square square)
{
    return grid->numbers[(size_t)square.rank * (size_t)grid->size.width + (size_t)square.file];
}

/* The squares in the order of their numbers, which count from 0 or 1. Fails if a number is used
 * twice or left out. Where several squares hold 0, those are blank. */
Squares *number_grid_to_route(const NumberGrid *grid, GError **error);
