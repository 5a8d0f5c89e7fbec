#include "engine/puzzle/rule.h"

static Theorem theorem(const Piece *piece)
{
    return piece->fewest_dominating;
}

const Rule RULE_DOMINATE = {
    .name = "dominate",
    .title = "Dominate",
    .about = "the fewest pieces that cover every square",
    .exercise = "Cover the board",
    .threats_allowed = THREATS_UNLIMITED,
    .covers = true,
    .aim = AIM_FEWEST,
    .theorem = theorem,
    .condition = "every square is covered",
    .broken = "Broken",
    .unfinished = "Covered",
    .alternative = &RULE_INDEPENDENT_DOMINATE,
};
