#include "engine/puzzle/rule.h"

static Theorem theorem(const Piece *piece)
{
    return piece->most_with_one_threat;
}

const Rule RULE_ONE_THREAT = {
    .name = "one-threat",
    .title = "One threat",
    .about = "the most pieces, each attacking at most one",
    .exercise = "At most one threat",
    .threats_allowed = 1,
    .aim = AIM_MOST,
    .theorem = theorem,
    .condition = "each attacks at most one other",
    .broken = "Broken",
    .unfinished = "Valid",
    .alternative = &RULE_QUEENS,
};
