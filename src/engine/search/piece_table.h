/* The pieces that a search has on any board, numbered from 1, and what they leave possible. */
#pragma once

#include "stepper.h"

size_t piece_table_words(const SearchProblem *problem);

/* Carves the tables and puts the given pieces in them. */
void piece_table_start(Search *search);

void piece_table_add(Search *search, Square square);

/* Removes the last piece, and returns its square. */
Square piece_table_remove(Search *search);

/* Squares are numbered from a1, along each rank and then upwards. */
static inline uint32_t piece_table_index(const Search *search, Square square)
{
    return (uint32_t)(square.rank * search->queens.size.width + square.file);
}

static inline Square piece_table_square(const Search *search, uint32_t index)
{
    const uint32_t width = (uint32_t)search->queens.size.width;
    return (Square){(int32_t)(index % width), (int32_t)(index / width)};
}

/* Whether the square is neither blocked nor occupied. */
bool piece_table_is_empty(const Search *search, Square square);

/* A piece that keeps another from standing on this empty square, or SQUARE_NONE. If that is because
 * of a second piece, `other` gets that one, and otherwise SQUARE_NONE. */
Square piece_table_objector(const Search *search, Square square, Square *other);

/* An upper bound on the pieces that can be added on the squares from that number on. */
uint32_t piece_table_room(Search *search, uint32_t from);

/* Counts the squares that need covering. `lost` gets one that no square from that number on covers,
 * or SQUARE_NONE. */
uint32_t piece_table_uncovered(Search *search, uint32_t from, Square *lost);
