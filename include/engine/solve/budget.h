/* The line budget: how a finished board can spend its 2N ranks and files. */
#pragma once

#include "engine/puzzle/verdict.h"

/* A finished board divides its ranks and files among groups, and no two groups share a line. */
typedef enum {
    GROUP_RANK_PAIR,     /* one rank and two files */
    GROUP_FILE_PAIR,     /* one file and two ranks */
    GROUP_DIAGONAL_PAIR, /* two of each */
    GROUP_LONE,          /* one of each */
    GROUP_EMPTY_RANK,
    GROUP_EMPTY_FILE,
    GROUP_KINDS,
} GroupKind;

/* A number of groups of each kind. */
typedef struct {
    uint32_t groups[GROUP_KINDS];
} Mix;

/* The kind of pair that shares this line. */
GroupKind group_sharing(Line line);

/* The groups that hold a queen. */
uint32_t mix_occupied(const Mix *mix);

/* A new array of every Mix that can be added to the groups already `formed` to finish a board, with
 * a group for each of `singles` queens that stand alone so far. */
GArray *budget_mixes(const Rule *rule, int32_t size, const Mix *formed, uint32_t singles);

/* False if queens that keep the rule have spent their ranks and files in a way that no finished
 * board does, wherever the other queens go. */
bool budget_allows(const Board *given, const Rule *rule);
