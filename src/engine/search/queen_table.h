/* For queens on a plain board: which queen holds each rank, file and diagonal. A square is then
 * tested in constant time, at any size. graph_table.h serves every other problem. */
#pragma once

#include "piece_list.h"

/* Whether the problem is to place a known number of queens on a plain board, under a rule that lets
 * each attack at most `most_threats` others. */
bool queen_table_supports(const SearchProblem *problem, uint32_t most_threats);

/* The most queens that the board will hold. */
size_t queen_table_most(const SearchProblem *problem);
size_t queen_table_words(const SearchProblem *problem);

/* Lists the given queens and sets the goal, but leaves it to the caller to enter them as holders.
 * Returns false, having ended the search, if they break the rule or finish the board. */
bool queen_table_start(Search *search);

static inline uint32_t *queen_table_holder(const Search *search, Line line, Square square)
{
    return &search->placement.holders[line_index(line, square, search->placement.size)];
}

static inline uint32_t queen_table_on_rank(const Search *search, int32_t rank)
{
    return search->placement.holders[rank];
}

/* The first rank from that one up that has no queen, or the height. */
int32_t queen_table_open_rank(Search *search, int32_t rank);

/* Says why the given queens leave nothing to do, or returns NULL if they do leave something. */
char *queen_table_say_given(const Search *search);
