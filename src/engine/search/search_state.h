/* Everything that changes as a search runs, apart from the words of its Journal. It holds no
 * pointers, so it is saved and restored by copying. */
#pragma once

#include "engine/search/step.h"

/* An agenda whose keys take only two values at a time, kept as two lists: the front layer, which is
 * being served, and the next. */
typedef struct {
    uint32_t layer;  /* the label or key of the front layer */
    uint32_t served; /* the items of the front layer that have left a queue */
    uint32_t front;  /* the lengths of the two lists */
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
    uint32_t count;   /* the pieces on the board, given ones included */
    uint32_t goal;    /* the pieces on a finished board */
    Square next;      /* the square to be tried next */
    DeadEnd dead_end; /* why the next step must lift a piece, if it must */

    /* For queen_stack.c. */
    uint32_t lone; /* queens with no partner */
    uint32_t empty_files;

    /* For backtrack_graph.c. */
    bool new_goal; /* the last step has changed the goal */

    /* For min_conflicts.c. */
    uint64_t random;
    uint32_t attacked; /* queens that are attacked and not given */
    uint32_t fewest_attacked;
    uint32_t repairs;
} PlacementState;

typedef struct {
    SearchCounters counters;
    SearchStatus status;
    bool finished;
    SearchStep step;
    uint64_t squares_since_move;
    uint64_t work; /* a clock that runs the same on every machine: a plain tick takes 1 */
    union {
        KnightState knight;
        PlacementState placement;
    };
} SearchState;

/* The point at which a search has taken exactly this many steps of one size. */
typedef struct {
    Grain grain;
    uint64_t steps;
} StepTarget;

static inline bool state_is_past(const SearchState *state, StepTarget target)
{
    const uint64_t steps = state->counters.steps[target.grain];
    return steps == target.steps ? !step_ends(&state->step, target.grain) : steps > target.steps;
}
