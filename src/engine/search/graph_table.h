/* For any piece, rule and board: what stands on each square, and what that leaves possible. Squares
 * are numbered by square_index. The two bounds at the end each look at the whole board. */
#pragma once

#include "piece_list.h"

size_t graph_table_words(const SearchProblem *problem);

/* Carves the tables and puts the given pieces in them. */
void graph_table_start(Search *search);

void graph_table_add(Search *search, Square square);

/* Removes the last piece, and returns its square. */
Square graph_table_remove(Search *search);

/* Whether the square is neither blocked nor occupied. */
bool graph_table_is_empty(const Search *search, Square square);

/* A piece that keeps another from standing on this empty square, or SQUARE_NONE. If that is because
 * of a second piece, `other` gets that one, and otherwise SQUARE_NONE. */
Square graph_table_blocker(const Search *search, Square square, Square *other);

/* An upper bound on the pieces that can be added on the squares from index `from` on. */
uint32_t graph_table_room(Search *search, uint32_t from);

/* Counts the squares that still need covering. `lost` gets the first of them that no square from
 * index `from` on can cover, or SQUARE_NONE. */
uint32_t graph_table_uncovered(Search *search, uint32_t from, Square *lost);
