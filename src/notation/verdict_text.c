#include "notation/verdict_text.h"

#include "notation/words.h"

char *verdict_headline(const Verdict *verdict)
{
    const bool queens = verdict->rule == RULE_QUEENS;
    const bool finished = verdict->standing == STANDING_FINISHED;
    if (verdict->standing == STANDING_BROKEN) {
        return g_strdup(queens ? "Conflict" : "Broken");
    }
    if (queens && finished) {
        return g_strdup("Solved");
    }
    const char *unfinished = queens ? "Safe" : "Valid";
    return g_strdup_printf("%s, %s of %s", finished ? "Optimal" : unfinished,
                           number_name(verdict->queens).text, number_name(verdict->target).text);
}

static char *describe_attack(const Verdict *verdict, const Board *board)
{
    const Square culprit = squares_at(board->queens, verdict->culprit);
    const Square victim = squares_at(board->queens, verdict->victims[0]);
    if (verdict->rule == RULE_QUEENS) {
        return g_strconcat(square_name(culprit).text, " attacks ", square_name(victim).text,
                           " on a ", line_name(line_between(culprit, victim)), NULL);
    }
    return g_strconcat(square_name(culprit).text, " attacks both ", square_name(victim).text,
                       " and ", square_name(squares_at(board->queens, verdict->victims[1])).text,
                       NULL);
}

static char *describe_goal(const Verdict *verdict)
{
    if (verdict->target == 1) {
        return g_strdup("Place 1 queen");
    }
    return g_strdup_printf("Place %s queens so that %s", number_name(verdict->target).text,
                           verdict->rule == RULE_QUEENS ? "none attack"
                                                        : "each attacks at most one");
}

static char *describe_pairs(const Verdict *verdict)
{
    const uint32_t alone = verdict->queens - 2 * verdict->pairs;
    if (alone == 0) {
        return g_strdup_printf("%s pair%s", number_name(verdict->pairs).text,
                               plural(verdict->pairs));
    }
    return g_strdup_printf("%s pair%s, %s alone", number_name(verdict->pairs).text,
                           plural(verdict->pairs), number_name(alone).text);
}

char *verdict_reason(const Verdict *verdict, const Board *board)
{
    if (verdict->standing == STANDING_BROKEN) {
        return describe_attack(verdict, board);
    }
    if (verdict->queens == 0) {
        return describe_goal(verdict);
    }
    if (verdict->rule == RULE_ONE_THREAT) {
        return describe_pairs(verdict);
    }
    if (verdict->standing == STANDING_FINISHED) {
        return g_strdup("No queen attacks another");
    }
    return g_strdup_printf("No attacks, %s more to place",
                           number_name(verdict->target - verdict->queens).text);
}
