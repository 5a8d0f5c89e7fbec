/* The one checker that every board passes through, a user's or a solver's. */
#pragma once

#include "engine/puzzle/rule.h"

typedef enum { STANDING_BROKEN, STANDING_VALID, STANDING_FINISHED } Standing;

typedef struct {
    const Rule *rule;
    Standing standing;
    uint32_t pieces;
    uint32_t target;
    uint32_t pairs; /* of queens that attack each other, unless broken */
    /* If broken, as indices into the board's queens: the culprit attacks the first victim, and
     * under the one-threat rule the second too, with no queen in between. */
    uint32_t culprit;
    uint32_t victims[2];
} Verdict;

/* Linear in the size and the number of queens. */
Verdict verdict_judge(const Board *board, const Rule *rule);

/* What `check` calls YES: solved under the queens rule, and valid under one threat. */
static inline bool verdict_passes(const Verdict *verdict)
{
    return verdict->rule == &RULE_QUEENS ? verdict->standing == STANDING_FINISHED
                                         : verdict->standing != STANDING_BROKEN;
}
