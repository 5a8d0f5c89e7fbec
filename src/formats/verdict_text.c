#include "formats/verdict_text.h"

#include "engine/puzzle/graph.h"
#include "engine/words.h"

char *verdict_headline(const Verdict *verdict)
{
    const Rule *rule = verdict->rule;
    const Word pieces = number_name(verdict->pieces);
    const bool finished = verdict->standing == STANDING_FINISHED;
    if (verdict->standing == STANDING_BROKEN) {
        return g_strdup(rule->broken);
    }
    if (finished && !rule_seeks_optimum(rule)) {
        return g_strdup("Solved");
    }
    const char *word = rule->unfinished;
    if (finished) {
        word = "Optimal";
    } else if (verdict->certainty == CERTAINTY_FULL && verdict->pieces > verdict->target &&
               !verdict_passes(verdict)) {
        word = "Too many";
    } else if (verdict->dead_end) {
        word = "Dead end";
    } else if (verdict->uncovered > 0) {
        word = "Not covered";
    }
    if (verdict->certainty != CERTAINTY_FULL || verdict->pieces > verdict->target) {
        return g_strdup_printf("%s, %s placed", word, pieces.text);
    }
    return g_strdup_printf("%s, %s of %s", word, pieces.text, number_name(verdict->target).text);
}

static char *describe_fault(const Verdict *verdict, const Board *board)
{
    const Square culprit = squares_at(board->pieces, verdict->culprit);
    const Word name = square_name(culprit);
    if (verdict->victim_count == 0) {
        return g_strconcat(name.text, " is blocked", NULL);
    }
    const Square victim = squares_at(board->pieces, verdict->victims[0]);
    if (verdict->victim_count > 1) {
        return g_strconcat(name.text, " attacks both ", square_name(victim).text, " and ",
                           square_name(squares_at(board->pieces, verdict->victims[1])).text, NULL);
    }
    GString *text = g_string_new(NULL);
    g_string_printf(text, "%s attacks %s", name.text, square_name(victim).text);
    const Line line = graph_line_between(board, culprit, victim);
    if (line != LINE_KINDS) {
        g_string_append_printf(text, " on a %s", line_name(line));
    }
    if (!graph_adjacent(&(Board){.size = board->size, .piece = board->piece}, culprit, victim)) {
        g_string_append(text, ", across the edge");
    }
    return g_string_free(text, FALSE);
}

static char *describe_goal(const Verdict *verdict, const Piece *piece)
{
    const Rule *rule = verdict->rule;
    if (verdict->certainty != CERTAINTY_FULL) {
        return g_strdup_printf("Place the %s %ss so that %s",
                               rule->aim == AIM_MOST ? "most" : "fewest", piece->noun,
                               rule->condition);
    }
    if (verdict->target == 1) {
        return g_strdup_printf("Place 1 %s%s", piece->noun,
                               rule->covers ? " that covers every square" : "");
    }
    return g_strdup_printf("Place %s so that %s", pieces_name(verdict->target, piece).text,
                           rule->condition);
}

/* How the pieces keep the rule so far. */
static void append_state(GString *text, const Verdict *verdict)
{
    const uint32_t alone = verdict->pieces - 2 * verdict->pairs;
    if (verdict->uncovered == 1) {
        g_string_append_printf(text, "Only %s is uncovered",
                               square_name(verdict->first_uncovered).text);
    } else if (verdict->uncovered > 1) {
        g_string_append_printf(text, "%s squares are uncovered, such as %s",
                               number_name(verdict->uncovered).text,
                               square_name(verdict->first_uncovered).text);
    } else if (verdict->rule->covers) {
        g_string_append(text, "Every square is covered");
    } else if (verdict->rule->threats_allowed == 0) {
        g_string_append(text, "No attacks");
    } else {
        g_string_append(text, count_name(verdict->pairs, "pair").text);
        if (alone > 0) {
            g_string_append_printf(text, ", %s alone", number_name(alone).text);
        }
    }
}

/* How their number compares with the one that is wanted. */
static void append_prospect(GString *text, const Verdict *verdict)
{
    const Rule *rule = verdict->rule;
    const Word target = number_name(verdict->target);
    if (verdict->certainty != CERTAINTY_FULL) {
        return;
    }
    if (verdict->pieces > verdict->target) {
        g_string_append_printf(text, rule->aim == AIM_FEWEST ? "; %s can do it" : "; the aim is %s",
                               target.text);
    } else if (verdict->pieces < verdict->target && verdict->uncovered == 0 &&
               (rule->threats_allowed == 0 || rule->aim == AIM_EXACTLY)) {
        g_string_append_printf(text, ", %s more to place",
                               number_name(verdict->target - verdict->pieces).text);
    }
}

char *verdict_reason(const Verdict *verdict, const Board *board)
{
    const Rule *rule = verdict->rule;
    const bool finished = verdict->standing == STANDING_FINISHED;
    if (verdict->standing == STANDING_BROKEN) {
        return describe_fault(verdict, board);
    }
    if (verdict->dead_end) {
        return g_strdup_printf("No free square is left, with %s more to place",
                               number_name(verdict->target - verdict->pieces).text);
    }
    if (verdict->pieces == 0 && !finished) {
        return describe_goal(verdict, board_piece(board));
    }
    if (finished && rule->threats_allowed == 0 && !rule->covers) {
        return g_strdup_printf("No %s attacks another", board_piece(board)->noun);
    }
    GString *text = g_string_new(NULL);
    append_state(text, verdict);
    append_prospect(text, verdict);
    return g_string_free(text, FALSE);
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
    return g_strdup_printf("%s, %s", LEGAL[verdict->standing],
                           count_name(verdict->moves, "move").text);
}

Word landing_name(Square square)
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
