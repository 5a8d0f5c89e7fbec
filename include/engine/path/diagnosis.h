/* Judges what somebody's own breadth-first search printed, and looks for the bug behind a wrong
 * result. A bug is named only if a search with that bug would print exactly the same, and no search
 * with another kind of bug would. */
#pragma once

#include "engine/path/leaper.h"

typedef enum {
    BUG_UNKNOWN,
    BUG_MARKS_WHEN_TAKEN,
    BUG_START_UNMARKED,
    BUG_STACK,
    BUG_MISSING_MOVES,
    BUG_TIGHT_BOUNDS,
    BUG_LOOSE_BOUNDS,
    BUG_IGNORES_WALLS,
    BUG_COUNTS_FROM_ONE,
} BugKind;

typedef enum {
    EDGE_FIRST_FILE = 1 << 0,
    EDGE_FIRST_RANK = 1 << 1,
    EDGE_LAST_FILE = 1 << 2,
    EDGE_LAST_RANK = 1 << 3,
    EDGES_ALL = (1 << 4) - 1,
} BoardEdge;

typedef struct {
    BugKind kind;
    uint8_t moves; /* a bit for each of leaper_moves that is missing; 0 if it is unclear which */
    uint8_t edges; /* a set of BoardEdge whose bound is off by one; 0 if it is unclear which */
} Bug;

typedef enum {
    TRACE_CORRECT,
    TRACE_WRONG_START,
    TRACE_OFF_BOARD,
    TRACE_ON_WALL,
    TRACE_REPEATED,    /* it was taken before, at `earlier_step` */
    TRACE_NEVER_ADDED, /* it is no move away from any square taken so far */
    TRACE_OUT_OF_TURN, /* it waits in the queue, behind `expected` */
    TRACE_STOPS_EARLY, /* the goal has not been seen, and `expected` is still waiting */
} TraceStanding;

typedef struct {
    TraceStanding standing;
    uint32_t step; /* the index of the first wrong square, or the trace's length */
    uint32_t earlier_step;
    Square expected; /* a square that a correct search could take there, or SQUARE_NONE */
    bool saw_goal;
    bool exhausted; /* the queue is empty at `step` */
    Bug bug;
} TraceVerdict;

/* The trace lists the squares in the order taken from the queue, and is not empty. A correct one
 * may try each square's moves in any order, and stop at any time after it has seen the goal. */
TraceVerdict trace_judge(const Journey *journey, const Squares *trace);

enum { LABEL_NONE = -1 };

typedef struct {
    bool correct;
    bool complete; /* a correct grid does not stop at the goal */
    /* If it is wrong: the wrong square that is nearest the start, and its place in the grid. */
    Square square;
    Square cell;
    int32_t given;    /* or LABEL_NONE */
    int32_t expected; /* likewise */
    uint32_t wrong_squares;
    Bug bug;
} LabelsVerdict;

/* The labels are a grid of distances, rank by rank from the bottom, whose size is the journey's or
 * has its sides exchanged. It is read in whichever way up fits best, since programs disagree about
 * which corner is (0,0). */
LabelsVerdict labels_judge(const Journey *journey, const int32_t *labels, BoardSize size);
