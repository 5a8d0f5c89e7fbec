/* The pieces that a search for a placement has on the board, in the order in which they came. They
 * are numbered from 1, so that 0 can stand for no piece, and the given pieces come first. */
#pragma once

#include "stepper.h"

/* Sets up an empty list with room for `most` pieces, which takes `most` + 1 words, and adds the
 * given pieces to it. */
void piece_list_start(Search *search, size_t most);

/* Returns the new piece's number. */
static inline uint32_t piece_list_add(Search *search, Square square)
{
    const uint32_t piece = ++search->now.placement.count;
    search_write(search, &search->placement.squares[piece], square_pack(square));
    return piece;
}

/* SQUARE_NONE for piece 0. */
static inline Square piece_list_square(const Search *search, uint32_t piece)
{
    return piece == 0 ? SQUARE_NONE : square_unpack(search->placement.squares[piece]);
}

static inline bool piece_list_is_given(const Search *search, uint32_t piece)
{
    return piece != 0 && piece <= search->placement.given;
}

/* Whether the search has no piece of its own on the board. */
static inline bool piece_list_has_only_given(const Search *search)
{
    return search->now.placement.count == search->placement.given;
}

static inline bool piece_list_is_full(const Search *search)
{
    return search->now.placement.count == search->now.placement.goal;
}

/* How many more pieces the goal asks for. */
static inline uint32_t piece_list_missing(const Search *search)
{
    const PlacementState *state = &search->now.placement;
    return state->goal - MIN(state->goal, state->count);
}
