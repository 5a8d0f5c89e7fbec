/* Rows that may be a grid: which of their cells are the board, and which of those are queens. */
#pragma once

#include "reading.h"

typedef enum {
    WEIGHT_FILLER,  /* ---- or ;;;; is an empty row or a rule */
    WEIGHT_FAINT,   /* it is chatter unless its neighbours make a grid of it */
    WEIGHT_TELLING, /* it is part of a board, or else an error */
} Weight;

typedef struct {
    size_t start; /* among the block's cells */
    uint32_t width;
    uint32_t line;
    Weight weight;
    bool uniform;
    bool numbers;   /* nothing else, and not packed */
    bool bits;      /* packed ones and zeros */
    bool statistic; /* those, after a label and with no leading zero: "Steps: 1000" */
    bool piped;
} BlockRow;

typedef struct {
    const Cell *cells;
    const BlockRow *rows;
    uint32_t height;
} Block;

/* Where in a block its boards are, one below the other. */
typedef struct {
    uint32_t left;
    uint32_t side;
    uint32_t top;
    bool skip_fillers;
} Shape;

BlockRow block_weigh_row(const Row *row, size_t start);

/* False unless the rows make one or more whole boards. */
bool block_find_shape(const Block *block, Shape *shape);
void block_read(Reader *reader, const Block *block, Shape shape);

/* The side of the board that has all its cells in this one row, or 0. */
uint32_t block_flattened_side(const Block *block, const BlockRow *flat);
bool block_has_queen(const Block *block);

/* Says what keeps the rows from being a board. */
void block_refuse(Reader *reader, const Block *block);
