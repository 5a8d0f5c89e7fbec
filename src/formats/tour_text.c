#include "formats/tour_text.h"

#include "engine/words.h"
#include "formats/verdict_text.h"

static char *colour_sentence(const TourProof *proof, const TourProblem *problem)
{
    const Word more = number_name(MAX(proof->painted, proof->unpainted));
    const Word fewer = number_name(MIN(proof->painted, proof->unpainted));
    if (proof->kind == TOUR_PROOF_SAME_COLOUR) {
        return g_strdup_printf(
            "every move changes colour, and there are %s squares of each, so the "
            "ends must differ in colour, but %s and %s do not",
            more.text, square_name(problem->start).text, square_name(problem->goal).text);
    }
    if (proof->kind == TOUR_PROOF_END_COLOUR) {
        return g_strdup_printf("every move changes colour, so a tour must start and end on the "
                               "colour that has %s squares, and %s is one of the other %s",
                               more.text, square_name(proof->square).text, fewer.text);
    }
    return g_strdup_printf(
        "every move changes colour, so %s, but one has %s squares and the other %s",
        problem->closed ? "a closed tour needs as many squares of each"
                        : "the two colours can differ by one square at most",
        more.text, fewer.text);
}

static char *outer_sentence(const TourProof *proof)
{
    g_autofree char *fact =
        g_strdup_printf("no move joins two of the %s squares of the outer %ss",
                        number_name(proof->painted).text, line_name(proof->outer_line));
    if (proof->kind == TOUR_PROOF_OUTER_END) {
        return g_strdup_printf(
            "%s, which are half of the board, so a tour must start and end there, "
            "and %s is on an inner one",
            fact, square_name(proof->square).text);
    }
    return g_strdup_printf(
        "%s, so a tour would alternate between them and the %s inner ones. It also alternates "
        "colours, so the outer squares would all have one colour, and they do not",
        fact, number_name(proof->unpainted).text);
}

char *tour_proof_sentence(const TourProof *proof, const TourProblem *problem)
{
    switch (proof->kind) {
    case TOUR_PROOF_TOO_SMALL:
        return g_strdup(problem->closed ? "there are too few squares to make a circuit"
                                        : "every square is a wall");
    case TOUR_PROOF_APART:
        return g_strdup_printf("KnightL(%d,%d) cannot get from %s to %s at all", problem->leaper.a,
                               problem->leaper.b, square_name(proof->square).text,
                               square_name(proof->other).text);
    case TOUR_PROOF_COLOURS:
    case TOUR_PROOF_END_COLOUR:
    case TOUR_PROOF_SAME_COLOUR:
        return colour_sentence(proof, problem);
    case TOUR_PROOF_DEAD_END:
        return g_strdup_printf("%s has only one move, so the tour must end there, and %s",
                               square_name(proof->square).text,
                               problem->closed ? "a closed tour has no end"
                                               : "it has two ends already");
    case TOUR_PROOF_OUTER:
    case TOUR_PROOF_OUTER_HALF:
    case TOUR_PROOF_OUTER_END:
        return outer_sentence(proof);
    case TOUR_PROOF_MATCHING:
        return g_strdup("there are too few moves to give every square a way in and a way out");
    default:
        return g_strdup("a complete search found no tour");
    }
}

const char *tour_proof_name(const TourProof *proof)
{
    static const char *const NAMES[] = {
        [TOUR_PROOF_TOO_SMALL] = "size",        [TOUR_PROOF_APART] = "regions",
        [TOUR_PROOF_COLOURS] = "colour",        [TOUR_PROOF_END_COLOUR] = "colour",
        [TOUR_PROOF_SAME_COLOUR] = "colour",    [TOUR_PROOF_DEAD_END] = "dead-end",
        [TOUR_PROOF_OUTER] = "outer-lines",     [TOUR_PROOF_OUTER_HALF] = "outer-lines",
        [TOUR_PROOF_OUTER_END] = "outer-lines", [TOUR_PROOF_MATCHING] = "matching",
        [TOUR_PROOF_SEARCH] = "search",
    };
    return NAMES[proof->kind];
}

char *tour_headline(const TourVerdict *verdict)
{
    switch (verdict->standing) {
    case TOUR_COMPLETE:
        return g_strdup(verdict->closes ? "Closed tour" : "Open tour");
    case TOUR_UNFINISHED:
        return g_strdup_printf("Unfinished, %s of %s", number_name(verdict->visited).text,
                               number_name(verdict->total).text);
    case TOUR_NOT_CLOSED:
        return g_strdup("Not closed");
    case TOUR_WRONG_GOAL:
        return g_strdup("Wrong end");
    default:
        return g_strdup("Illegal");
    }
}

/* The faults that any route can have are worded as they are for a route. */
static char *route_fault(RouteStanding standing, uint32_t culprit, const TourProblem *problem,
                         const Squares *route)
{
    const Journey journey = {problem->size, problem->leaper, problem->start, problem->goal,
                             problem->walls};
    return route_reason(&(RouteVerdict){.standing = standing, .culprit = culprit}, &journey, route);
}

char *tour_reason(const TourVerdict *verdict, const TourProblem *problem, const Squares *route)
{
    const uint32_t left = verdict->total - verdict->visited;
    const Square first = squares_at(route, 0);
    const Square last = squares_at(route, MAX(verdict->visited, 1) - 1);
    switch (verdict->standing) {
    case TOUR_COMPLETE:
        return g_strdup_printf("it visits %s once, from %s to %s",
                               count_name(verdict->total, "square").text, square_name(first).text,
                               square_name(last).text);
    case TOUR_UNFINISHED:
        return left == 1
                   ? g_strdup_printf("only %s is left", square_name(verdict->missing).text)
                   : g_strdup_printf("%s squares are left, such as %s", number_name(left).text,
                                     square_name(verdict->missing).text);
    case TOUR_NOT_CLOSED:
        return g_strdup_printf("it visits every square, but no move leads from %s back to %s",
                               square_name(last).text, square_name(first).text);
    case TOUR_WRONG_GOAL:
        return g_strdup_printf("it visits every square, but ends on %s and not on %s",
                               square_name(last).text, square_name(problem->goal).text);
    case TOUR_REVISIT:
        return g_strdup_printf("move %s returns to %s, which was visited before",
                               number_name(verdict->culprit).text,
                               square_name(squares_at(route, verdict->culprit)).text);
    case TOUR_WRONG_START:
        return route_fault(ROUTE_WRONG_START, 0, problem, route);
    case TOUR_ILLEGAL_HOP:
        return route_fault(ROUTE_ILLEGAL_HOP, verdict->culprit, problem, route);
    default:
        if (verdict->culprit == 0) {
            return g_strdup(verdict->standing == TOUR_ON_WALL ? "it starts on a wall"
                                                              : "it starts off the board");
        }
        return route_fault(verdict->standing == TOUR_ON_WALL ? ROUTE_ON_WALL : ROUTE_OFF_BOARD,
                           verdict->culprit, problem, route);
    }
}
