#include "engine/puzzle/rule.h"

const Rule RULE_QUEENS = {
    .name = "queens",
    .title = "N-queens",
    .about = "N queens, and none attacks another",
    .exercise = "Finish the board",
    .threats_allowed = 0,
    .aim = AIM_SHORTER_SIDE,
    .condition = "none attacks another",
    .broken = "Conflict",
    .unfinished = "Safe",
    .alternative = &RULE_ONE_THREAT,
    .for_others = &RULE_INDEPENDENT,
};
