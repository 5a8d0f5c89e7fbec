#include "history.h"

#include <string.h>

enum {
    FRAME_SPACING = 512, /* in work: the most that a step back has to replay */
    WRITES_PER_FRAME = 128,
    CHECKPOINT_SPACING = 1 << 16,
    CHECKPOINTS_MOST = 128,
    CHECKPOINT_WORDS_MOST = 1 << 18,
    CHECKPOINT_WORDS_IN_ALL = 1 << 21,
};

void history_init(History *history, const Journal *journal)
{
    const size_t fitting = MIN(CHECKPOINT_WORDS_IN_ALL / journal->count, CHECKPOINTS_MOST);
    *history = (History){
        .frame_capacity = journal->capacity / WRITES_PER_FRAME,
        .checkpoint_capacity = journal->count <= CHECKPOINT_WORDS_MOST ? (uint32_t)fitting : 0,
        .checkpoint_spacing = MAX(CHECKPOINT_SPACING, journal->count),
    };
    history->frames = g_new(Frame, history->frame_capacity);
    history->checkpoints = g_new(Checkpoint, history->checkpoint_capacity);
}

void history_finish(History *history)
{
    for (uint32_t i = 0; i < history->checkpoint_count; i++) {
        g_free(history->checkpoints[i].words);
    }
    g_free(history->checkpoints);
    g_free(history->frames);
}

static Frame *frame_at(const History *history, uint64_t index)
{
    return &history->frames[index & (history->frame_capacity - 1)];
}

/* Keeps every second one, so that they stay evenly spread however long the run. */
static void thin_checkpoints(History *history)
{
    for (uint32_t i = 0; i < history->checkpoint_count; i++) {
        if (i % 2 == 0) {
            g_free(history->checkpoints[i].words);
        } else {
            history->checkpoints[i / 2] = history->checkpoints[i];
        }
    }
    history->checkpoint_count /= 2;
    history->checkpoint_spacing *= 2;
}

static void record_checkpoint(History *history, const SearchState *state, const Journal *journal)
{
    const uint32_t count = history->checkpoint_count;
    const uint64_t last = count == 0 ? 0 : history->checkpoints[count - 1].state.work;
    if (history->checkpoint_capacity == 0 || state->work < last + history->checkpoint_spacing) {
        return;
    }
    history->checkpoints[history->checkpoint_count++] =
        (Checkpoint){*state, g_memdup2(journal->words, journal->count * sizeof(uint32_t))};
    if (history->checkpoint_count == history->checkpoint_capacity) {
        thin_checkpoints(history);
    }
}

void history_record(History *history, const SearchState *state, const Journal *journal)
{
    if (history->newest - history->oldest == history->frame_capacity) {
        history->oldest++;
    }
    *frame_at(history, history->newest++) = (Frame){*state, journal->writes};
    history->due = state->work + FRAME_SPACING;
    record_checkpoint(history, state, journal);
}

void history_forget_frames(History *history)
{
    history->oldest = history->newest;
    history->due = 0;
}

bool history_reaches(History *history, const Journal *journal, StepTarget target)
{
    for (; history->oldest < history->newest; history->oldest++) {
        const Frame *oldest = frame_at(history, history->oldest);
        if (journal_remembers(journal, oldest->writes)) {
            return !state_is_past(&oldest->state, target);
        }
    }
    return false;
}

void history_undo(History *history, SearchState *state, Journal *journal)
{
    g_assert(history->oldest < history->newest);
    const Frame *frame = frame_at(history, --history->newest);
    journal_undo(journal, frame->writes);
    *state = frame->state;
    history->due = 0;
}

const Checkpoint *history_checkpoint(const History *history, StepTarget target)
{
    for (uint32_t i = history->checkpoint_count; i > 0; i--) {
        if (!state_is_past(&history->checkpoints[i - 1].state, target)) {
            return &history->checkpoints[i - 1];
        }
    }
    return NULL;
}

void history_restore(History *history, const Checkpoint *checkpoint, SearchState *state,
                     Journal *journal)
{
    memcpy(journal->words, checkpoint->words, journal->count * sizeof(uint32_t));
    *state = checkpoint->state;
    history_forget_frames(history);
}
