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

/* A board has `width` files and `height` ranks. */
typedef struct {
    int32_t width;
    int32_t height;
} BoardSize;

/* The size of an N×N board. */
static inline BoardSize square_size(int32_t side)
{
    return (BoardSize){side, side};
}

static inline bool size_equal(BoardSize a, BoardSize b)
{
    return a.width == b.width && a.height == b.height;
}

static inline bool size_is_square(BoardSize size)
{
    return size.width == size.height;
}

static inline int32_t size_shorter_side(BoardSize size)
{
    return MIN(size.width, size.height);
}

static inline int32_t size_longer_side(BoardSize size)
{
    return MAX(size.width, size.height);
}

/* The number of squares. */
static inline uint64_t size_area(BoardSize size)
{
    return (uint64_t)size.width * (uint64_t)size.height;
}

typedef enum { LINE_RANK, LINE_FILE, LINE_RISING, LINE_FALLING, LINE_KINDS } Line;

static inline bool square_equal(Square a, Square b)
{
    return a.file == b.file && a.rank == b.rank;
}

static inline bool square_exists(Square square)
{
    return square.file >= 0;
}

static inline bool square_on_board(Square square, BoardSize size)
{
    return (uint32_t)square.file < (uint32_t)size.width &&
           (uint32_t)square.rank < (uint32_t)size.height;
}

/* Numbers the squares of a board from 0, along each rank and then upwards. */
static inline size_t square_index(Square square, BoardSize size)
{
    return (size_t)square.rank * (size_t)size.width + (size_t)square.file;
}

static inline Square square_at_index(size_t index, BoardSize size)
{
    return (Square){(int32_t)(index % (size_t)size.width), (int32_t)(index / (size_t)size.width)};
}

/* The square opposite a1. */
static inline Square square_far_corner(BoardSize size)
{
    return (Square){size.width - 1, size.height - 1};
}

/* The nearest square on the board. */
static inline Square square_clamp(Square square, BoardSize size)
{
    return (Square){MAX(0, MIN(square.file, size.width - 1)),
                    MAX(0, MIN(square.rank, size.height - 1))};
}

/* Numbers the ranks, files and diagonals of a board together, from 0 to below line_total(size). */
static inline uint32_t line_index(Line line, Square square, BoardSize size)
{
    switch (line) {
    case LINE_RANK:
        return (uint32_t)square.rank;
    case LINE_FILE:
        return (uint32_t)(size.height + square.file);
    case LINE_RISING:
        return (uint32_t)(size.width + 2 * size.height + square.file - square.rank);
    default:
        return (uint32_t)(2 * (size.width + size.height) + square.file + square.rank);
    }
}

static inline uint32_t line_total(BoardSize size)
{
    return 3 * (uint32_t)(size.width + size.height);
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

/* For a GHashTable whose keys point to Squares. */
guint square_hash(const void *square);
gboolean square_key_equal(const void *a, const void *b);

/* If a board has more than this many ranks for each square in a list, then hashing the squares is
 * quicker than clearing a table of its lines. */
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

/* The index of the square's first occurrence, or the array's length if it has none. This looks at
 * each square in turn, so a long array should be a set instead. */
guint squares_find(const Squares *squares, Square square);

static inline bool squares_contain(const Squares *squares, Square square)
{
    return squares_find(squares, square) < squares->len;
}

/* Makes a set of the array: sorted by square_compare, with no square twice. */
void squares_make_set(Squares *squares);
bool squares_set_contains(const Squares *set, Square square);

/* The side of the smallest square board that holds them all. */
int32_t squares_extent(const Squares *squares);

/* The index of a square that has come before, or the array's length if none has. */
guint squares_find_repeat(const Squares *squares);

/* A new array of the squares that are not among `unwanted`, in the same order. */
Squares *squares_without(const Squares *squares, const Squares *unwanted);
