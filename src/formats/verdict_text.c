#include "formats/verdict_text.h"

#include "engine/words.h"

char *verdict_headline(const Verdict *verdict)
{
    const bool queens = verdict->rule == &RULE_QUEENS;
    const bool finished = verdict->standing == STANDING_FINISHED;
    if (verdict->standing == STANDING_BROKEN) {
        return g_strdup(queens ? "Conflict" : "Broken");
    }
    if (queens && finished) {
        return g_strdup("Solved");
    }
    const char *unfinished = queens ? "Safe" : "Valid";
    return g_strdup_printf("%s, %s of %s", finished ? "Optimal" : unfinished,
                           number_name(verdict->pieces).text, number_name(verdict->target).text);
}

static char *describe_attack(const Verdict *verdict, const Board *board)
{
    const Square culprit = squares_at(board->pieces, verdict->culprit);
    const Square victim = squares_at(board->pieces, verdict->victims[0]);
    if (verdict->rule == &RULE_QUEENS) {
        return g_strconcat(square_name(culprit).text, " attacks ", square_name(victim).text,
                           " on a ", line_name(line_between(culprit, victim)), NULL);
    }
    return g_strconcat(square_name(culprit).text, " attacks both ", square_name(victim).text,
                       " and ", square_name(squares_at(board->pieces, verdict->victims[1])).text,
                       NULL);
}

static char *describe_goal(const Verdict *verdict)
{
    if (verdict->target == 1) {
        return g_strdup("Place 1 queen");
    }
    return g_strdup_printf("Place %s queens so that %s", number_name(verdict->target).text,
                           verdict->rule == &RULE_QUEENS ? "none attack"
                                                         : "each attacks at most one");
}

static char *describe_pairs(const Verdict *verdict)
{
    const uint32_t alone = verdict->pieces - 2 * verdict->pairs;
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
    if (verdict->pieces == 0) {
        return describe_goal(verdict);
    }
    if (verdict->rule == &RULE_ONE_THREAT) {
        return describe_pairs(verdict);
    }
    if (verdict->standing == STANDING_FINISHED) {
        return g_strdup("No queen attacks another");
    }
    return g_strdup_printf("No attacks, %s more to place",
                           number_name(verdict->target - verdict->pieces).text);
}

char *route_headline(const RouteVerdict *verdict)
{
    static const char *const LEGAL[] = {
        [ROUTE_SHORTEST] = "Shortest",
        [ROUTE_LONGER] = "Longer",
        [ROUTE_UNFINISHED] = "Unfinished",
    };
    if (verdict->standing >= G_N_ELEMENTS(LEGAL)) {
        return g_strdup("Illegal");
    }
    return g_strdup_printf("%s, %s move%s", LEGAL[verdict->standing],
                           number_name(verdict->moves).text, plural(verdict->moves));
}

/* A square below or left of the board has no name. */
static Word landing_name(Square square)
{
    Word word;
    g_snprintf(word.text, sizeof word.text, "(%d,%d)", square.file, square.rank);
    return square_on_board(square, square_size(G_MAXINT32)) ? square_name(square) : word;
}

static char *describe_hop(const RouteVerdict *verdict, const Journey *journey, const Squares *route)
{
    g_autofree char *hop =
        g_strdup_printf("move %u, %s to %s,", verdict->culprit,
                        square_name(squares_at(route, verdict->culprit - 1)).text,
                        landing_name(squares_at(route, verdict->culprit)).text);
    if (verdict->standing == ROUTE_ILLEGAL_HOP) {
        return g_strdup_printf("%s is not a move of KnightL(%d,%d)", hop, journey->leaper.a,
                               journey->leaper.b);
    }
    return g_strconcat(
        hop, verdict->standing == ROUTE_ON_WALL ? " lands on a wall" : " leaves the board", NULL);
}

char *route_reason(const RouteVerdict *verdict, const Journey *journey, const Squares *route)
{
    const Word culprit = landing_name(squares_at(route, verdict->culprit));
    const Word start = square_name(journey->start);
    const Word goal = square_name(journey->goal);
    switch (verdict->standing) {
    case ROUTE_SHORTEST:
        return g_strdup_printf("no route from %s to %s is shorter", start.text, goal.text);
    case ROUTE_LONGER:
        return g_strdup_printf("%s more than the shortest, which has %s",
                               number_name(verdict->moves - (uint32_t)verdict->fewest).text,
                               number_name((uint32_t)verdict->fewest).text);
    case ROUTE_UNFINISHED:
        return g_strdup_printf("it ends on %s, not on the goal %s%s", culprit.text, goal.text,
                               verdict->fewest == DISTANCE_UNREACHED ? ", which is unreachable"
                                                                     : "");
    case ROUTE_WRONG_START:
        return g_strdup_printf("it starts on %s, not on %s", culprit.text, start.text);
    default:
        return describe_hop(verdict, journey, route);
    }
}
