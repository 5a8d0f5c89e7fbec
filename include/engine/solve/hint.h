/* One step towards a finished board. */
#pragma once

#include "engine/solve/solve.h"

typedef enum {
    HINT_PLACE,    /* a piece on the square can be finished */
    HINT_LIFT,     /* the board cannot be finished, and this piece is in the way */
    HINT_FINISHED, /* nothing is left to do */
    HINT_HOPELESS, /* the locked pieces alone cannot be finished */
    HINT_GAVE_UP,
} HintKind;

typedef struct {
    HintKind kind;
    Square square;
    bool enough; /* lifting that one piece lets the board be finished */
} Hint;

/* `locked` is a set of pieces that a hint never lifts. */
Hint hint_find(const Board *board, const Squares *locked, const Rule *rule, Progress *progress);
