/* Squares, the lines through them, and arrays of them. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

/* From 0: {0, 0} is a1, at the bottom left. */
typedef struct {
    int32_t file;
    int32_t rank;
} Square;

#define SQUARE_NONE ((Square){-1, -1})

typedef enum { LINE_RANK, LINE_FILE, LINE_RISING, LINE_FALLING, LINE_KINDS } Line;

static inline bool square_equal(Square a, Square b)
{
    return a.file == b.file && a.rank == b.rank;
}

static inline bool square_exists(Square square)
{
    return square.file >= 0;
}

static inline bool square_on_board(Square square, int32_t size)
{
    return (uint32_t)square.file < (uint32_t)size && (uint32_t)square.rank < (uint32_t)size;
}

/* The nearest square on the board. */
static inline Square square_clamp(Square square, int32_t size)
{
    return (Square){MAX(0, MIN(square.file, size - 1)), MAX(0, MIN(square.rank, size - 1))};
}

/* Numbers the ranks, files and diagonals of a board together, from 0 to below line_total(size). */
static inline uint32_t line_index(Line line, Square square, int32_t size)
{
    switch (line) {
    case LINE_RANK:
        return (uint32_t)square.rank;
    case LINE_FILE:
        return (uint32_t)(size + square.file);
    case LINE_RISING:
        return (uint32_t)(3 * size + square.file - square.rank);
    default:
        return (uint32_t)(4 * size + square.file + square.rank);
    }
}

static inline uint32_t line_total(int32_t size)
{
    return 6 * (uint32_t)size;
}

/* The line that two different squares share, or LINE_KINDS if there is none. */
Line line_between(Square a, Square b);

/* Orders two `const Square *` by rank, then file. */
static inline int square_compare(const void *a, const void *b)
{
    const Square *first = a;
    const Square *second = b;
    return first->rank != second->rank ? first->rank - second->rank : first->file - second->file;
}

/* With more ranks than this to a square, hashing the squares is quicker than a table of the lines.
 */
enum { SPARSE_RANKS_PER_SQUARE = 1000 };

/* A GArray of Square. */
typedef GArray Squares;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Squares, g_array_unref)

Squares *squares_new(void);
Squares *squares_copy(const Squares *squares);

static inline Square *squares_data(const Squares *squares)
{
    return (Square *)(void *)squares->data;
}

static inline Square squares_at(const Squares *squares, size_t index)
{
    return squares_data(squares)[index];
}

static inline void squares_append(Squares *squares, Square square)
{
    g_array_append_val(squares, square);
}

/* Whether both hold the same squares in the same order. */
bool squares_equal(const Squares *a, const Squares *b);

/* Makes a set of the array: sorted by square_compare, with no square twice. */
void squares_make_set(Squares *squares);
bool squares_set_contains(const Squares *set, Square square);

/* The size of the smallest board that holds them all. */
int32_t squares_extent(const Squares *squares);

/* The index of a square that has come before, or the array's length if none has. */
guint squares_find_repeat(const Squares *squares);

/* A new array of the squares that are not among `unwanted`, in the same order. */
Squares *squares_without(const Squares *squares, const Squares *unwanted);
