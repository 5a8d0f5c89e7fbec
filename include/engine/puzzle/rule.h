/* The rules that a placement of pieces can be judged by. */
#pragma once

#include "engine/puzzle/board.h"

typedef struct {
    const char *name;         /* as it is typed */
    const char *title;        /* as it heads a verdict */
    uint32_t threats_allowed; /* how many others a piece may attack */
} Rule;

extern const Rule RULE_QUEENS;
extern const Rule RULE_ONE_THREAT;

enum { RULE_KINDS = 2 };

extern const Rule *const RULES[RULE_KINDS];

/* Finds a rule by its name. `what` names it in the error: "--rule". */
bool rule_parse(const char *text, const char *what, const Rule **rule, GError **error);
/* The rule whose verdict is shown beside this one's. */
const Rule *rule_alternative(const Rule *rule);
/* The queens on a finished board: N, or the one-threat maximum. */
uint32_t rule_target(const Rule *rule, BoardSize size);
