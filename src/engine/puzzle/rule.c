#include "engine/puzzle/rule.h"

#include "engine/words.h"

const Rule RULE_QUEENS = {.name = "queens", .title = "N-queens", .threats_allowed = 0};
const Rule RULE_ONE_THREAT = {.name = "one-threat", .title = "One threat", .threats_allowed = 1};

const Rule *const RULES[RULE_KINDS] = {&RULE_QUEENS, &RULE_ONE_THREAT};

bool rule_parse(const char *text, const char *what, const Rule **rule, GError **error)
{
    const char *names[RULE_KINDS + 1] = {NULL};
    for (uint32_t i = 0; i < RULE_KINDS; i++) {
        names[i] = RULES[i]->name;
    }
    uint32_t index = 0;
    if (!choice_parse(text, what, names, &index, error)) {
        return false;
    }
    *rule = RULES[index];
    return true;
}

const Rule *rule_alternative(const Rule *rule)
{
    return rule == &RULE_QUEENS ? &RULE_ONE_THREAT : &RULE_QUEENS;
}
