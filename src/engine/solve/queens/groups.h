/* The groups of queens that could be added to the given ones: finishing the board is choosing some
 * that share no line and cover every required one. */
#pragma once

#include "../step_limit.h"
#include "remainder.h"

enum { GROUP_LINES = 2 * LINE_KINDS };

typedef struct {
    /* The lines that it claims: the required ones first, and the last repeated to the end. */
    uint32_t lines[GROUP_LINES];
    uint8_t required; /* how many of them are */
    uint8_t kind;     /* a GroupKind */
    bool has_single;  /* its first queen is given */
    uint8_t queens;
    Square ends[2]; /* a pair's queens, a lone queen twice, or the two ends of an empty line */
} Group;

typedef struct {
    GArray *list;      /* of Group */
    uint32_t lines;    /* they are numbered from 0 to below this */
    uint32_t required; /* and those below this must be covered */
    Mix mix;
    uint32_t singles;
} Groups;

/* Every group of the kinds in `mix`, with every rank and file required that is not yet settled.
 * NULL if the step limit does not suffice or there are more than `most`. */
Groups *groups_list(const Remainder *remainder, const Mix *mix, uint32_t most,
                    StepLimit *step_limit);

/* The same for a mix of lone queens, but only lines with few free squares are required, and only
 * their squares listed. It is small on any board, and if it has no cover, neither has the whole. */
Groups *groups_list_scarce(const Remainder *remainder, const Mix *mix, uint32_t most,
                           StepLimit *step_limit);

void groups_destroy(Groups *groups); /* takes NULL too */
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Groups, groups_destroy)

static inline const Group *groups_at(const Groups *groups, uint32_t index)
{
    return &g_array_index(groups->list, Group, index);
}

static inline bool group_is_all_new(const Group *group)
{
    return group->queens > 0 && !group->has_single;
}

/* Only ranks and files are required, and a group has two of each at most, which come first. */
static inline bool group_is_on(const Group *group, uint32_t required_line)
{
    uint32_t matches = 0;
    for (size_t i = 0; i < 2 * (size_t)AXES; i++) {
        matches += group->lines[i] == required_line;
    }
    return matches > 0;
}

/* One step of a partition without branches: the item at `place` joins the first `kept` if `keep`.
 * As items only change places, going back to a longer list has nothing to undo. */
static inline uint32_t sift(uint32_t *items, uint32_t kept, uint32_t place, bool keep)
{
    const uint32_t item = items[place];
    items[place] = items[kept];
    items[kept] = item;
    return kept + keep;
}
