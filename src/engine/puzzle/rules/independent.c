#include "engine/puzzle/rule.h"

static Theorem theorem(const Piece *piece)
{
    return piece->most_independent;
}

const Rule RULE_INDEPENDENT = {
    .name = "independent",
    .title = "Independent",
    .about = "the most pieces, and none attacks another",
    .exercise = "As many as fit",
    .threats_allowed = 0,
    .aim = AIM_MOST,
    .theorem = theorem,
    .condition = "none attacks another",
    .broken = "Conflict",
    .unfinished = "Safe",
    .alternative = &RULE_ONE_THREAT,
};
