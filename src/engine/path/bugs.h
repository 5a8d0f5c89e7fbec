/* The usual bugs of a breadth-first search, as variations on the correct one. */
#pragma once

#include "engine/path/diagnosis.h"

/* Where a search with some bug believes that it can go. */
typedef struct {
    const Journey *journey;
    Bug bug;
    Square moves[LEAPER_MOST_MOVES];
    uint32_t move_count;
} BuggySearch;

/* BUG_UNKNOWN gives the correct search. */
BuggySearch buggy_search_make(const Journey *journey, Bug bug);

/* Whether it would make that move. It lands at most one square off the board. */
bool buggy_search_allows(const BuggySearch *search, Square from, uint32_t move);

/* Whether the search would have printed the evidence. */
typedef bool (*BugTest)(const BuggySearch *search, const void *evidence);

/* Tries every bug, and returns the one that passes the test if no other kind does. */
Bug bug_find(const Journey *journey, BugTest explains, const void *evidence);
