/* The pseudocode and sentences that backtracking and forward checking have in common. */
#pragma once

#include "queen_stack.h"

/* The pseudocode of a search that keeps a stack of pieces. Line 0 is its heading, 1 finds a
 * solution, 2 is its loop, and the last lifts a piece. */
enum { STACK_CODE_LINES = 7 };

typedef struct {
    const char *lines[STACK_CODE_LINES];
    uint32_t refuse;
    uint32_t place;
    uint32_t recurse;
    uint32_t cut; /* sees that the piece just placed leads nowhere */
} StackCode;

Pseudocode stack_code(const StackCode *listing, const Search *search, Grain grain);

/* `plan` follows "8 queens to place, " at the start, and `safe` follows "c3 is placed". */
char *queen_text_sentence(const Search *search, Grain grain, const char *plan, const char *safe);
