#include "engine/puzzle/rule.h"

static Theorem theorem(const Piece *piece)
{
    return piece->fewest_independent_dominating;
}

const Rule RULE_INDEPENDENT_DOMINATE = {
    .name = "independent-dominate",
    .title = "Safe cover",
    .about = "the fewest that cover the board with no attack",
    .exercise = "Cover the board safely",
    .threats_allowed = 0,
    .covers = true,
    .aim = AIM_FEWEST,
    .theorem = theorem,
    .condition = "they cover every square and none attacks another",
    .broken = "Conflict",
    .unfinished = "Covered",
    .alternative = &RULE_INDEPENDENT,
};
