/* Replays a trace against a search that leaves the order of the moves open. The squares that one
 * step adds are a batch. They may leave the queue in any order, but the batches leave in theirs. */
#include "bugs.h"

#include "engine/path/move_graph.h"

typedef struct {
    Square from;
    MoveSet moves; /* those that still wait */
} Batch;

typedef enum __attribute__((packed)) { UNSEEN, ADDED, TAKEN } Mark;

/* What a search does with a square that it takes for the second time. */
typedef enum {
    REPEATS_NONE,   /* it marks squares as it adds them, so that never happens */
    REPEATS_EXPAND, /* it prints the square and expands it again */
    REPEATS_PRINT,  /* it prints the square and skips it */
    REPEATS_SILENT, /* it skips the square without a word */
} Repeats;

typedef struct {
    const BuggySearch *search;
    Repeats repeats;
    BoardSize framed; /* the board and one line more on each side, where loose bounds can lead */
    Mark *marks;
    GArray *batches;
    guint front;
    uint32_t steps;     /* the squares taken so far */
    uint32_t goal_step; /* their number when the goal was first seen, or UINT32_MAX */
} Replay;

static Mark *mark_of(const Replay *replay, Square square)
{
    return &replay->marks[square_index((Square){square.file + 1, square.rank + 1}, replay->framed)];
}

static void expand(Replay *replay, Square square)
{
    const BuggySearch *search = replay->search;
    Batch batch = {square, 0};
    for (uint32_t move = 0; move < search->move_count; move++) {
        if (!buggy_search_allows(search, square, move)) {
            continue;
        }
        const Square to = leaper_land(square, search->moves[move]);
        Mark *mark = mark_of(replay, to);
        if (*mark == UNSEEN || (*mark == ADDED && replay->repeats != REPEATS_NONE)) {
            *mark = ADDED;
            batch.moves |= (MoveSet)(1 << move);
            if (square_equal(to, search->journey->goal)) {
                replay->goal_step = MIN(replay->goal_step, replay->steps);
            }
        }
    }
    g_array_append_val(replay->batches, batch);
}

/* The batch whose turn it is, or NULL if nothing waits. */
static Batch *next_batch(Replay *replay)
{
    const bool is_stack = replay->search->bug.kind == BUG_STACK;
    while (replay->front < replay->batches->len) {
        const guint index = is_stack ? replay->batches->len - 1 : replay->front;
        Batch *batch = &g_array_index(replay->batches, Batch, index);
        for (MoveSet moves = batch->moves; moves != 0 && replay->repeats == REPEATS_SILENT;) {
            const uint32_t move = move_set_pop(&moves);
            if (*mark_of(replay, leaper_land(batch->from, replay->search->moves[move])) == TAKEN) {
                batch->moves &= (MoveSet) ~(1 << move);
            }
        }
        if (batch->moves != 0) {
            return batch;
        }
        if (is_stack) {
            g_array_set_size(replay->batches, index);
        } else {
            replay->front++;
        }
    }
    return NULL;
}

/* Takes the square, if it is its turn. */
static bool take(Replay *replay, Square square)
{
    Batch *batch = next_batch(replay);
    for (MoveSet moves = batch != NULL ? batch->moves : 0; moves != 0;) {
        const uint32_t move = move_set_pop(&moves);
        if (square_equal(leaper_land(batch->from, replay->search->moves[move]), square)) {
            batch->moves &= (MoveSet) ~(1 << move);
            const bool again = *mark_of(replay, square) == TAKEN;
            *mark_of(replay, square) = TAKEN;
            replay->steps++;
            if (!again || replay->repeats == REPEATS_EXPAND) {
                expand(replay, square);
            }
            return true;
        }
    }
    return false;
}

static TraceStanding name_fault(const Replay *replay, Square square)
{
    const Journey *journey = replay->search->journey;
    if (!square_on_board(square, journey->size)) {
        return TRACE_OFF_BOARD;
    }
    if (squares_set_contains(journey->walls, square)) {
        return TRACE_ON_WALL;
    }
    static const TraceStanding BY_MARK[] = {
        [UNSEEN] = TRACE_NEVER_ADDED, [ADDED] = TRACE_OUT_OF_TURN, [TAKEN] = TRACE_REPEATED};
    return BY_MARK[*mark_of(replay, square)];
}

/* Follows the trace, which begins with the start, until it ends or this search would differ. */
static TraceVerdict replay_trace(const BuggySearch *search, Repeats repeats, const Squares *trace)
{
    const Journey *journey = search->journey;
    const BoardSize framed = {journey->size.width + 2, journey->size.height + 2};
    g_autofree Mark *marks = g_new0(Mark, size_area(framed));
    g_autoptr(GArray) batches = g_array_new(FALSE, FALSE, sizeof(Batch));
    Replay replay = {
        .search = search,
        .repeats = repeats,
        .framed = framed,
        .marks = marks,
        .batches = batches,
        .steps = 1,
        .goal_step = square_equal(journey->start, journey->goal) ? 0 : UINT32_MAX,
    };
    *mark_of(&replay, journey->start) = search->bug.kind == BUG_START_UNMARKED ? UNSEEN : TAKEN;
    expand(&replay, journey->start);

    for (bool in_turn = true; in_turn && replay.steps < trace->len;) {
        in_turn = take(&replay, squares_at(trace, replay.steps));
    }
    const uint32_t step = replay.steps;
    TraceVerdict verdict = {
        .step = step, .expected = SQUARE_NONE, .saw_goal = replay.goal_step != UINT32_MAX};
    const Batch *batch = next_batch(&replay);
    verdict.exhausted = batch == NULL;
    if (batch != NULL) {
        MoveSet moves = batch->moves;
        verdict.expected = leaper_land(batch->from, search->moves[move_set_pop(&moves)]);
    }
    if (step == trace->len) {
        verdict.standing =
            verdict.saw_goal || verdict.exhausted ? TRACE_CORRECT : TRACE_STOPS_EARLY;
        return verdict;
    }
    /* A search that returns on seeing the goal may print it last, ahead of its turn. */
    const Square square = squares_at(trace, step);
    const bool announces_goal =
        step == trace->len - 1 && square_equal(square, journey->goal) && replay.goal_step == step;
    verdict.standing = announces_goal ? TRACE_CORRECT : name_fault(&replay, square);
    verdict.step += announces_goal;
    return verdict;
}

static bool fits(const BuggySearch *search, Repeats repeats, const Squares *trace)
{
    return replay_trace(search, repeats, trace).standing == TRACE_CORRECT;
}

static bool explains_trace(const BuggySearch *search, const void *trace)
{
    switch (search->bug.kind) {
    case BUG_MARKS_WHEN_TAKEN:
        return fits(search, REPEATS_EXPAND, trace) || fits(search, REPEATS_PRINT, trace);
    case BUG_STACK:
        return fits(search, REPEATS_NONE, trace) || fits(search, REPEATS_SILENT, trace) ||
               fits(search, REPEATS_EXPAND, trace) || fits(search, REPEATS_PRINT, trace);
    default:
        return fits(search, REPEATS_NONE, trace);
    }
}

TraceVerdict trace_judge(const Journey *journey, const Squares *trace)
{
    if (!square_equal(squares_at(trace, 0), journey->start)) {
        return (TraceVerdict){.standing = TRACE_WRONG_START, .expected = journey->start};
    }
    const BuggySearch correct = buggy_search_make(journey, (Bug){.kind = BUG_UNKNOWN});
    TraceVerdict verdict = replay_trace(&correct, REPEATS_NONE, trace);
    if (verdict.standing != TRACE_CORRECT) {
        verdict.bug = bug_find(journey, explains_trace, trace);
    }
    if (verdict.standing == TRACE_REPEATED) {
        verdict.earlier_step = squares_find(trace, squares_at(trace, verdict.step));
    }
    return verdict;
}
