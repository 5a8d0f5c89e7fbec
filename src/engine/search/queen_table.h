/* The queens that a search has on the board, numbered from 1, and the lines that they hold. */
#pragma once

#include "stepper.h"

/* Whether the problem is to place a known number of queens on a plain board, with no more than that
 * many threats each. */
bool queen_table_supports(const SearchProblem *problem, uint32_t most_threats);

/* The most queens that the board will hold. */
size_t queen_table_most(const SearchProblem *problem);
size_t queen_table_words(const SearchProblem *problem);

/* Lists the given queens, but holds no lines for them. False if they break the rule or finish the
 * board, and the search is over. */
bool queen_table_start(Search *search);

/* Lists one more, and returns its number. */
uint32_t queen_table_add(Search *search, Square square);

static inline Square queen_table_square(const Search *search, uint32_t queen)
{
    return queen == 0 ? SQUARE_NONE : square_unpack(search->queens.squares[queen]);
}

static inline bool queen_table_is_given(const Search *search, uint32_t queen)
{
    return queen != 0 && queen <= search->queens.given;
}

static inline uint32_t *queen_table_holder(const Search *search, Line line, Square square)
{
    return &search->queens.holders[line_index(line, square, search->queens.size)];
}

static inline uint32_t queen_table_on_rank(const Search *search, int32_t rank)
{
    return search->queens.holders[rank];
}

/* The queens that a finished board has and this one has not. */
static inline uint32_t queen_table_missing(const Search *search)
{
    return search->queens.target - search->now.queens.count;
}

/* The first rank from that one up that has no queen, or the height. */
int32_t queen_table_open_rank(Search *search, int32_t rank);

/* Says why the given queens leave nothing to do, or returns NULL if they do leave something. */
char *queen_table_say_given(const Search *search);
