/* Every group of queens that could be added to the given ones. */
#pragma once

#include "effort.h"
#include "remainder.h"

typedef struct {
    /* The lines that it claims, by line_index. Ranks and files come first, and the last line is
     * repeated to fill the array. */
    uint32_t lines[8];
    uint8_t straight; /* how many of them are ranks and files */
    uint8_t kind;     /* a GroupKind */
    bool has_single;  /* one of its queens is given */
    uint8_t added;    /* how many are not */
    Square queens[2];
} Group;

/* A new array of the Groups of the kinds in `mix`, or NULL if the effort does not suffice or there
 * are more than `most`. */
GArray *groups_list(const Remainder *remainder, const Mix *mix, uint32_t most, Effort *effort);
