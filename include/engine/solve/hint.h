/* One step towards a finished board. */
#pragma once

#include "engine/solve/solve.h"

typedef enum {
    HINT_PLACE,    /* a queen on the square can be finished */
    HINT_LIFT,     /* the board cannot be finished, and this queen is in the way */
    HINT_FINISHED, /* nothing is left to do */
    HINT_HOPELESS, /* the locked queens alone cannot be finished */
    HINT_GAVE_UP,
} HintKind;

typedef struct {
    HintKind kind;
    Square square;
    bool enough; /* lifting that one queen lets the board be finished */
} Hint;

/* `locked` is a set of queens that a hint never lifts. */
Hint hint_find(const Board *board, const Squares *locked, const Rule *rule, Progress *progress);
