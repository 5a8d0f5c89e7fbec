/* The third stage: items are collected into blocks, and blocks become boards. There are three
 * collectors in a row. Each keeps the items of its own kind until their block ends, and appends all
 * else to `out` in order. What one rejects, the next may take: rows of numbers that make no grid
 * are lists, and lists of two numbers are pairs. */
#pragma once

#include "item.h"

/* Rows that may be a grid. */
typedef struct {
    const ReadOptions *options;
    Items *out;
    Items *rows;
    guint spaced;  /* how many rows have each had a blank line after them */
    Item *heading; /* above the rows, which is dropped if they are a grid or its table */
    bool heading_used;
    BoardSize announced; /* by a line of two numbers just above */
} GridBlock;

void grid_block_add(GridBlock *block, Item *item);

/* What is known around some rows, and where their boards go. */
typedef struct {
    const ReadOptions *options;
    Items *out;
    BoardSize size;  /* that a grid is expected to have, or 0×0 */
    int32_t columns; /* how many a heading labels, or 0 */
} GridHints;

/* Rows of one width. Returns false if they make no whole grids. */
bool grid_read(const Items *rows, const GridHints *hints);

/* Says why they do not. The rows may differ in width. */
void grid_doubt(const Items *rows, const GridHints *hints);

/* The cells of one grid: in each row, `width` cells from `left`. */
void grid_mark(const Items *rows, uint32_t left, int32_t width, const GridHints *hints);

/* Whether the rows' text has walls, and a start and a goal unless a maze is expected. */
bool drawing_is_maze(const Items *rows, const GridHints *hints);

/* A grid or a maze in which spaces are squares. Returns false, changing nothing, if it is none. */
bool drawing_read(const Items *rows, const GridHints *hints);

/* Rows of numbers: lists, PAT input, and a list with a number a line. */
typedef struct {
    const ReadOptions *options;
    Items *out;
    Items *numbers;     /* lone ones, on successive lines */
    Items *waiting;     /* rows that are PAT lines if enough like them follow */
    Item *count;        /* that PAT input gave, or NULL */
    uint32_t pat_lines; /* since the count, or since the first of them */
    uint32_t last_list; /* the length of the list before, or 0 */
    bool traced;        /* a line of x, y and the distance 0 has come */
    bool numbered;      /* the first numbers of such lines have so far counted, as steps would */
    Cell ends[2];       /* the first and last numbers of the line before */
} ListBlock;

void list_block_add(ListBlock *block, Item *item);

/* Names or pairs, until their board or route ends. */
typedef struct {
    const ReadOptions *options;
    Items *out;
    Item *squares; /* NULL if there are none */
    guint spaced;  /* how many have each had a blank line after them */
    guint head;    /* how many at the start may be words */
    bool full;     /* they are one line of pairs that fills a board */
    bool paused;   /* they are the rows of a table, and the last was empty */
    bool spoiled;  /* by a doubt or a search's trace, so that the rest of the block is dropped */
    bool refused;  /* it was a doubt that spoiled them */
    Item *words;   /* the chatter above them, if only blank lines come between */
    Item *start;   /* of a route, given under that name */
    bool borrowed; /* the route has begun with that start, which it did not repeat */
} SquareBlock;

void square_block_add(SquareBlock *block, Item *item);

/* Puts a board as it was written on a board of its stated size, or says why it does not go on one.
 * The item may also be a doubt. What is returned points into the item, and may point to `board`. */
FoundBoard fit_board(Item *item, const ReadOptions *options, Board *board);

/* The side of the smallest square board that could hold it. */
int32_t fit_own_side(const Item *item);

/* The last stage, which decides which size the text states for each board. */
typedef struct {
    const ReadOptions *options;
    Items *out;         /* boards and doubts */
    BoardSize size;     /* of the boards below, or 0×0 */
    uint32_t size_line; /* 0 if the user gave it */
    Item *blocked;      /* for the next board */
    uint64_t boards;

    /* A number that may be the size of the boards below, or how many they are. */
    Item *number;
    Items *held; /* those boards, until it is known which */
    size_t held_squares;
    bool dropping; /* it was neither, and has been refused */

    Item *fallback; /* a faint board, which counts if there is nothing else */
    uint32_t fallbacks;
    bool stray_bytes; /* some of the text was not UTF-8 */
} Settler;

void settler_add(Settler *settler, Item *item);
