/* A set of the lines of a board, as bits numbered by line_index. */
#pragma once

#include "engine/bits.h"
#include "engine/puzzle/square.h"

/* Ranks and files, the first two kinds of Line. */
enum { AXES = 2 };

static inline Line axis_across(Line axis)
{
    return axis == LINE_RANK ? LINE_FILE : LINE_RANK;
}

/* The number of the rank, or of the file, that a square is on. */
static inline int32_t axis_number(Line axis, Square square)
{
    return axis == LINE_RANK ? square.rank : square.file;
}

/* The square where that rank or file meets the line `across` of the other axis. */
static inline Square axis_square(Line axis, int32_t number, int32_t across)
{
    return axis == LINE_RANK ? (Square){across, number} : (Square){number, across};
}

typedef struct {
    int32_t size;
    Bits *bits; /* for g_free */
} Lines;

static inline size_t lines_bytes(int32_t size)
{
    return (line_total(square_size(size)) / WORD_BITS + 1) * sizeof(Bits);
}

static inline Lines lines_new(int32_t size)
{
    return (Lines){size, g_malloc0(lines_bytes(size))};
}

static inline Lines lines_copy(Lines lines)
{
    return (Lines){lines.size, g_memdup2(lines.bits, lines_bytes(lines.size))};
}

static inline bool lines_have(Lines lines, Line line, Square square)
{
    return bits_have(lines.bits, line_index(line, square, square_size(lines.size)));
}

static inline void lines_toggle(Lines lines, Line line, Square square)
{
    bits_toggle(lines.bits, line_index(line, square, square_size(lines.size)));
}

static inline bool lines_have_diagonal(Lines lines, Square square)
{
    /* A sum, because a branch between the two would be unpredictable. */
    return lines_have(lines, LINE_RISING, square) + lines_have(lines, LINE_FALLING, square) > 0;
}

static inline void lines_toggle_diagonals(Lines lines, Square square)
{
    lines_toggle(lines, LINE_RISING, square);
    lines_toggle(lines, LINE_FALLING, square);
}
