/* Cuts a text into rows of cells, which is the first step in reading a grid of numbers. */
#pragma once

#include "formats/number_grid.h"

/* A cell holds a whole number from 0 up, NUMBER_GRID_BLANK, or one of these. */
enum {
    CELL_EMPTY = -2, /* nothing is written between two separators */
    CELL_START = -3, /* S, K or N */
    CELL_SLIP = -4,  /* it starts as a number does, but is no whole number */
    CELL_WORD = -5,  /* this or less: different words have different values */
};

typedef struct {
    guint first; /* the index of its first cell */
    guint width;
    uint32_t line;
    bool after_blank_line;
} Row;

typedef struct {
    GArray *cells; /* of int32_t, for all the rows */
    GArray *rows;  /* of Row */
    Row open;      /* the row that is being cut */
    guint depth;   /* of brackets */
    bool in_field; /* a separator has come in the open row, and no cell since */
} Rows;

/* Appends to the two arrays, which the caller makes. Fails if the text cannot be read as lines. */
bool number_rows_cut(Rows *rows, const char *text, size_t length, GError **error);
