#include "formats/diagnosis_text.h"

#include "engine/words.h"
#include "formats/verdict_text.h"

char *trace_headline(const TraceVerdict *verdict)
{
    if (verdict->standing == TRACE_CORRECT) {
        return g_strdup_printf("Correct, %s", count_name(verdict->step, "step").text);
    }
    return g_strdup_printf("Wrong at step %s", number_name(verdict->step + 1).text);
}

static char *ending_of_correct_trace(const TraceVerdict *verdict, const Journey *journey)
{
    const Word goal = square_name(journey->goal);
    if (!verdict->saw_goal) {
        return g_strdup_printf(
            "a breadth-first search that empties its queue, as %s is out of reach", goal.text);
    }
    return verdict->exhausted
               ? g_strdup_printf("a breadth-first search that finds %s and empties its queue",
                                 goal.text)
               : g_strdup_printf("a breadth-first search that stops once it has found %s",
                                 goal.text);
}

char *trace_reason(const TraceVerdict *verdict, const Journey *journey, const Squares *trace)
{
    if (verdict->standing == TRACE_CORRECT) {
        return ending_of_correct_trace(verdict, journey);
    }
    if (verdict->standing == TRACE_STOPS_EARLY) {
        return g_strdup_printf(
            "the trace ends while %s is still in the queue, and before the goal, %s, is seen",
            square_name(verdict->expected).text, square_name(journey->goal).text);
    }
    const Word taken = landing_name(squares_at(trace, verdict->step));
    switch (verdict->standing) {
    case TRACE_WRONG_START:
        return g_strdup_printf("it takes %s first, but the start is %s", taken.text,
                               square_name(journey->start).text);
    case TRACE_OFF_BOARD:
        return g_strdup_printf("it takes %s, which is off the board", taken.text);
    case TRACE_ON_WALL:
        return g_strdup_printf("it takes %s, which is a wall", taken.text);
    case TRACE_REPEATED:
        return g_strdup_printf("it takes %s again, as at step %s", taken.text,
                               number_name(verdict->earlier_step + 1).text);
    case TRACE_NEVER_ADDED:
        return g_strdup_printf("it takes %s, which is no move away from any square taken before",
                               taken.text);
    default:
        return g_strdup_printf("it takes %s, but %s joined the queue earlier and is still waiting",
                               taken.text, square_name(verdict->expected).text);
    }
}

char *labels_headline(const LabelsVerdict *verdict)
{
    if (verdict->correct) {
        return g_strdup("Correct");
    }
    return g_strdup_printf("Wrong on %s", count_name(verdict->wrong_squares, "square").text);
}

char *labels_reason(const LabelsVerdict *verdict, const Journey *journey)
{
    const Word start = square_name(journey->start);
    if (verdict->correct) {
        return verdict->complete ? g_strdup_printf("every distance from %s is right", start.text)
                                 : g_strdup_printf("the distances from %s are right, for a search "
                                                   "that stops once it has found %s",
                                                   start.text, square_name(journey->goal).text);
    }
    g_autofree char *given = verdict->given == LABEL_NONE ? g_strdup("no distance")
                                                          : g_strdup_printf("%d", verdict->given);
    const Word square = square_name(verdict->square);
    if (verdict->expected == LABEL_NONE) {
        return g_strdup_printf("%s has %s, but cannot be reached from %s", square.text, given,
                               start.text);
    }
    if (verdict->expected == 0) {
        return g_strdup_printf("%s has %s, but it is the start", square.text, given);
    }
    return g_strdup_printf("%s has %s, but is %d move%s from %s", square.text, given,
                           verdict->expected, plural((uint64_t)verdict->expected), start.text);
}

static char *missing_moves(Bug bug, Leaper leaper)
{
    Square moves[LEAPER_MOST_MOVES];
    const uint32_t count = leaper_moves(leaper, moves);
    const bool several = (bug.moves & (bug.moves - 1)) != 0;
    GString *text = g_string_new(several ? "the moves" : "the move");
    for (uint32_t move = 0; move < count; move++) {
        if (bug.moves >> move & 1) {
            g_string_append_printf(text, " (%+d,%+d)", moves[move].file, moves[move].rank);
        }
    }
    if (bug.moves == 0) {
        g_string_assign(text, "a move");
    }
    return g_string_free(g_string_append(text, several ? " are missing" : " is missing"), FALSE);
}

static char *wrong_bounds(Bug bug)
{
    static const char *const EDGES[] = {"the first file", "the first rank", "the last file",
                                        "the last rank"};
    GString *text = g_string_new("a bound is off by one, so that the search ");
    g_string_append(text, bug.kind == BUG_TIGHT_BOUNDS ? "never lands on " : "steps beyond ");
    const char *separator = "";
    for (size_t i = 0; i < G_N_ELEMENTS(EDGES); i++) {
        if (bug.edges >> i & 1) {
            g_string_append_printf(text, "%s%s", separator, EDGES[i]);
            separator = bug.kind == BUG_TIGHT_BOUNDS ? " or " : " and ";
        }
    }
    return g_string_free(g_string_append(text, bug.edges == 0 ? "an edge" : ""), FALSE);
}

char *bug_sentence(Bug bug, Leaper leaper)
{
    switch (bug.kind) {
    case BUG_MARKS_WHEN_TAKEN:
        return g_strdup(
            "squares are marked as seen when they are taken, and not when they are added");
    case BUG_START_UNMARKED:
        return g_strdup("the start is never marked as seen");
    case BUG_STACK:
        return g_strdup("the newest square is taken first, as from a stack and not a queue");
    case BUG_MISSING_MOVES:
        return missing_moves(bug, leaper);
    case BUG_TIGHT_BOUNDS:
    case BUG_LOOSE_BOUNDS:
        return wrong_bounds(bug);
    case BUG_IGNORES_WALLS:
        return g_strdup("the walls are ignored");
    case BUG_COUNTS_FROM_ONE:
        return g_strdup("the distances count from 1, where the start should have 0");
    default:
        return NULL;
    }
}
