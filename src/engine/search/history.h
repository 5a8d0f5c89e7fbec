/* The earlier states that a search can return to, kept in bounded memory. A frame is a recent state
 * with no copy of the words, which the journal restores by undoing its writes. A checkpoint has a
 * whole copy, so checkpoints are kept only if the words are few, and are spread over the run. */
#pragma once

#include "journal.h"
#include "search_state.h"

typedef struct {
    SearchState state;
    uint64_t writes;
} Frame;

typedef struct {
    SearchState state;
    uint32_t *words;
} Checkpoint;

typedef struct {
    Frame *frames; /* a ring, of which those from `oldest` to below `newest` are good */
    uint64_t frame_capacity;
    uint64_t oldest;
    uint64_t newest;
    uint64_t due; /* the work at which to call history_record */

    Checkpoint *checkpoints;
    uint32_t checkpoint_capacity;
    uint32_t checkpoint_count;
    uint64_t checkpoint_spacing;
} History;

void history_init(History *history, const Journal *journal);
void history_finish(History *history);

/* Adds a frame, and a checkpoint if one is due. */
void history_record(History *history, const SearchState *state, const Journal *journal);

/* To be called when the words have been changed by other means than the journal. */
void history_forget_frames(History *history);

/* Whether undoing frames can get to the target, or before it. */
bool history_reaches(History *history, const Journal *journal, StepTarget target);

/* Goes back to the newest frame, and drops it. */
void history_undo(History *history, SearchState *state, Journal *journal);

/* The last checkpoint that is not past the target, or NULL. */
const Checkpoint *history_checkpoint(const History *history, StepTarget target);
void history_restore(History *history, const Checkpoint *checkpoint, SearchState *state,
                     Journal *journal);
