/* All that changes as a search runs, apart from its Journal. It is saved and restored by copying.
 */
#pragma once

#include "engine/search/step.h"

/* The layer being served and the one after it. */
typedef struct {
    uint32_t layer; /* the label or key of the front layer */
    uint32_t served;
    uint32_t front;
    uint32_t next;
} Layers;

typedef struct {
    Square at;        /* the square being expanded */
    uint32_t untried; /* a bit for each of its moves that stays on the board and is yet to come */
    uint32_t path_length;
    Layers halves[2];      /* from the start, and from the goal */
    uint32_t turn;         /* the half that is being served */
    uint32_t waiting;      /* in the heap of A* */
    uint32_t waiting_next; /* those of them that are not in its front layer */
} KnightState;

typedef struct {
    uint32_t count; /* given ones included */
    Square next;    /* to be tried */

    DeadEnd dead_end;
    uint32_t lone; /* queens with no partner */
    uint32_t empty_files;

    uint32_t goal; /* the pieces that backtrack_graph.c is aiming for */
    bool new_goal; /* the last step has changed that */

    uint64_t random;
    uint32_t attacked; /* queens that are not given */
    uint32_t fewest_attacked;
    uint32_t repairs;
} QueensState;

typedef struct {
    SearchCounters counters;
    SearchStatus status;
    bool finished;
    SearchStep step;
    uint64_t squares_since_move;
    uint64_t work; /* a clock that runs the same on every machine: a plain tick takes 1 */
    union {
        KnightState knight;
        QueensState queens;
    };
} SearchState;

/* The place where the step with that number ends. */
typedef struct {
    Grain grain;
    uint64_t steps;
} StepTarget;

static inline bool state_is_past(const SearchState *state, StepTarget target)
{
    const uint64_t steps = state->counters.steps[target.grain];
    return steps == target.steps ? !step_ends(&state->step, target.grain) : steps > target.steps;
}
