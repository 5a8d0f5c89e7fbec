/* The third stage: items are collected into blocks, and blocks become boards. There are three
 * collectors in a row. Each takes over every item that it is given, keeps those of its own kind
 * until their block ends, and passes on all else in order. What one rejects, the next may take:
 * rows of numbers that make no grid are lists, and lists of two numbers are pairs. */
#pragma once

#include "item.h"

/* Rows that may be a grid. */
typedef struct {
    ReadOptions options;
    Items *rows;
    size_t cells;  /* in all the rows */
    guint spaced;  /* how many rows have each had a blank line after them */
    Item *heading; /* above the rows, which is dropped if they are a grid or its table */
    bool heading_used;
    BoardSize announced; /* by a line of two numbers just above */
} GridBlock;

void grid_block_add(GridBlock *block, Item *item, Items *out);

/* What is known around some rows. */
typedef struct {
    ReadOptions options;
    char letter;
    BoardSize size;  /* that a grid is expected to have, or 0×0 */
    int32_t columns; /* how many a heading labels, or 0 */
} GridHints;

/* Rows of one width. Returns false if they make no whole grids. */
bool grid_read(Item *const *rows, guint count, const GridHints *hints, Items *out);

/* Says why they do not. The rows may differ in width. */
void grid_doubt(Item *const *rows, guint count, const GridHints *hints, Items *out);

/* The cells of one grid: `size.height` rows, and in each `size.width` cells from `left`. */
void grid_mark(Item *const *rows, uint32_t left, BoardSize size, const GridHints *hints,
               Items *out);

/* Whether the rows' text has walls, and a start and a goal unless a maze is expected. */
bool drawing_is_maze(Item *const *rows, guint count, const GridHints *hints);

/* A grid or a maze in which spaces are squares. Returns false, changing nothing, if it is none. */
bool drawing_read(Item *const *rows, guint count, const GridHints *hints, Items *out);

/* Rows of numbers: lists, PAT input, and a list with a number a line. */
typedef struct {
    ReadOptions options;
    Items *numbers;     /* lone ones, on successive lines */
    Items *waiting;     /* rows that are PAT lines if enough like them follow */
    uint32_t pat_lines; /* since the count, or since the first of them */
    int32_t count;      /* that PAT input gave, or 0 */
    uint32_t count_line;
    uint32_t last_list; /* the length of the list before, or 0 */
} ListBlock;

void list_block_add(ListBlock *block, Item *item, Items *out);

/* Names or pairs, until their board or route ends. */
typedef struct {
    ReadOptions options;
    Item *squares; /* NULL if there are none */
    guint spaced;  /* how many have each had a blank line after them */
    guint head;    /* how many at the start may be words */
    bool full;     /* they are one line of pairs that fills a board */
    bool spoiled;  /* by a doubt or a search's trace, so that the rest of the block is dropped */
    Item *start;   /* of a route, given under that name */
    bool borrowed; /* the route has begun with that start, which it did not repeat */
} SquareBlock;

void square_block_add(SquareBlock *block, Item *item, Items *out);
