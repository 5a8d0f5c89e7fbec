/* How a search for a board or a tour ends. */
#pragma once

typedef enum {
    OUTCOME_FOUND,
    OUTCOME_IMPOSSIBLE, /* which has been proved */
    OUTCOME_GAVE_UP,    /* it was cancelled, or the board is too large for it */
} Outcome;
