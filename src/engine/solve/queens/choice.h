/* The groups that a complete search has chosen so far. */
#pragma once

#include "groups.h"

typedef struct {
    const Group **groups;
    uint32_t count;
    Mix left;              /* the groups still to choose */
    uint32_t left_all_new; /* those of them that are not needed to take in a single */
} Choice;

/* Sees a choice that covers every required line. Returns false to stop. */
typedef bool (*ChoiceVisitor)(const Choice *choice, void *context);

static inline void choice_push(Choice *choice, const Group *group)
{
    choice->groups[choice->count++] = group;
    choice->left.groups[group->kind]--;
    choice->left_all_new -= group_is_all_new(group);
}

static inline void choice_pop(Choice *choice)
{
    const Group *group = choice->groups[--choice->count];
    choice->left.groups[group->kind]++;
    choice->left_all_new += group_is_all_new(group);
}

/* Appends the images of the chosen queens that were not given. */
static inline void choice_add_queens(const Choice *choice, Symmetry symmetry, Board *board)
{
    guint count = board->pieces->len;
    Square *queens = squares_data(g_array_set_size(board->pieces, count + 2 * choice->count));
    for (uint32_t i = 0; i < choice->count; i++) {
        const Group *group = choice->groups[i];
        for (uint32_t end = group->has_single; end < group->queens; end++) {
            queens[count++] = symmetry_apply(symmetry, group->ends[end], board->size);
        }
    }
    g_array_set_size(board->pieces, count);
}
