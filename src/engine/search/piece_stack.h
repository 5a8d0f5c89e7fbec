/* What every backtracking search does as it places and lifts pieces: it counts the steps, and logs
 * the latest of them so that search_tree can draw them. */
#pragma once

#include "piece_list.h"

/* The log is a ring with an entry for each square step. An entry is two words: the square with
 * these flags, and the low 32 bits of the count of moves. A packed file is below both flags. */
enum {
    LOG_ENTRIES = 512,
    LOG_WORDS = 2 * LOG_ENTRIES,
    LOG_LIFTED = 1 << 14,
    LOG_SOLVED = 1 << 15,
};

static inline void piece_stack_log(Search *search, Square square, uint32_t flags)
{
    const uint64_t *steps = search->now.counters.steps;
    uint32_t *entry = &search->placement.log[steps[GRAIN_SQUARE] % LOG_ENTRIES * 2];
    search_write(search, &entry[0], square_pack(square) | flags);
    search_write(search, &entry[1], (uint32_t)steps[GRAIN_MOVE]);
    search_end_step(search, GRAIN_SQUARE);
}

static inline bool piece_stack_is_stuck(const Search *search)
{
    return search->now.placement.dead_end.kind != DEAD_END_NONE;
}

/* Ends the move step that tries a square. The caller then places a piece there or refuses it. */
static inline void piece_stack_try(Search *search)
{
    SearchStep *step = &search->now.step;
    step->resumed = step->event == EVENT_LIFTED;
    step->dead_end.kind = DEAD_END_NONE;
    search_end_step(search, GRAIN_MOVE);
}

/* These two end the step, once the caller has changed its tables. */
void piece_stack_placed(Search *search, Square square, Square partner);
void piece_stack_lifted(Search *search, Square square);

/* The board is finished, and the next step lifts its last piece. */
void piece_stack_solved(Search *search);

/* The next step lifts a piece. The search is exhausted if it has none of its own. */
void piece_stack_dead_end(Search *search, DeadEnd dead_end);

void piece_stack_agenda(const Search *search, bool from_goal, Agenda *agenda);

/* The pseudocode of such a search. Line 0 is its heading, 1 finds a solution, 2 is its loop, and
 * the last lifts a piece. */
enum { STACK_CODE_LINES = 7 };

typedef struct {
    const char *lines[STACK_CODE_LINES];
    uint32_t refuse;
    uint32_t place;
    uint32_t recurse;
    uint32_t cut; /* sees that the piece just placed leads nowhere */
} StackCode;

Pseudocode piece_stack_code(const StackCode *listing, const Search *search, Grain grain);
