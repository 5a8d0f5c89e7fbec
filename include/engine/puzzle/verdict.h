/* The one checker that every board passes through, a user's or a solver's. */
#pragma once

#include "engine/puzzle/rule.h"

typedef enum {
    STANDING_BROKEN,   /* no piece that is added can mend it */
    STANDING_VALID,    /* not broken, though squares may be uncovered or the number may be wrong */
    STANDING_FINISHED, /* the rule is kept, with a number of pieces that is certain to be right */
} Standing;

typedef struct {
    const Rule *rule;
    Standing standing;
    uint32_t pieces;
    uint32_t target; /* 0 while it is unknown */
    Certainty certainty;
    uint32_t pairs; /* of pieces that attack each other, if one threat is allowed and not broken */

    /* If broken, as indices into the board's pieces. The culprit stands on a blocked square, or
     * else attacks as many victims as the rule allows and one more, with no piece in between. */
    uint32_t culprit;
    uint32_t victims[2];
    uint32_t victim_count; /* 0 if the culprit's square is blocked */

    /* If the rule covers the board and is not broken. */
    uint64_t uncovered;
    Square first_uncovered;

    bool dead_end; /* see verdict_find_dead_end */
} Verdict;

/* Linear in the sides and the number of pieces. A rule that covers the board also takes a step for
 * each 64 squares. The target is rule_known_target's. */
Verdict verdict_judge(const Board *board, const Rule *rule);

/* Judges against a target that a search has found. It is ignored if the verdict's is certain. */
void verdict_set_target(Verdict *verdict, RuleTarget target);

/* Sets `dead_end` if the board needs more pieces and has no free square for one. It leaves boards
 * that are too large for the explorer alone. */
void verdict_find_dead_end(Verdict *verdict, const Board *board);

/* Whether the rule is kept, whatever the number of pieces. */
static inline bool verdict_keeps_rule(const Verdict *verdict)
{
    return verdict->standing != STANDING_BROKEN && verdict->uncovered == 0;
}

/* What `check` calls YES: the rule is kept, with the right number of pieces if one is given. */
static inline bool verdict_passes(const Verdict *verdict)
{
    return rule_seeks_optimum(verdict->rule) ? verdict_keeps_rule(verdict)
                                             : verdict->standing == STANDING_FINISHED;
}
