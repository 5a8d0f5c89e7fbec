/* What `check` says about one board or route. */
#include "check.h"

#include "formats/verdict_text.h"

void ruling_clear(Ruling *ruling)
{
    g_free(ruling->reason);
    g_free(ruling->place);
}

Ruling ruling_make(bool passes, char *headline, char *reason, char *cause)
{
    const Ruling ruling = {
        .answer = passes ? ANSWER_YES : ANSWER_NO,
        .reason = g_strconcat(headline, ": ", reason, cause != NULL ? ". Likely cause: " : NULL,
                              cause, NULL),
    };
    g_free(headline);
    g_free(reason);
    g_free(cause);
    return ruling;
}

void ruling_blame(Ruling *ruling, const FoundBoard *found, const Squares *squares,
                  const uint32_t *indices, uint32_t count, guint first, guint end)
{
    uint32_t written[MOST_OFFENDERS];
    uint32_t written_count = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (square_on_board(squares_at(squares, indices[i]), square_size(G_MAXINT32))) {
            ruling->offenders[ruling->offender_count++] = squares_at(squares, indices[i]);
        }
        if (indices[i] >= first && indices[i] < end && found->line != 0) {
            written[written_count++] = indices[i] - first;
        }
    }
    ruling->place = written_count > 0 ? found_place(found, written, written_count) : NULL;
}

Ruling ruling_on_board(const FoundBoard *found, guint pieces_in_text, const Rule *rule, bool words)
{
    Verdict verdict = verdict_judge(found->board, rule);
    Ruling ruling = {.answer = verdict_passes(&verdict) ? ANSWER_YES : ANSWER_NO};
    if (!words) {
        return ruling;
    }
    verdict_find_dead_end(&verdict, found->board);
    ruling.reason = verdict_headline(&verdict);
    if (rule_seeks_optimum(rule) || ruling.answer == ANSWER_NO) {
        char *reason = verdict_reason(&verdict, found->board);
        reason[0] = g_ascii_tolower(reason[0]);
        ruling = ruling_make(ruling.answer == ANSWER_YES, ruling.reason, reason, NULL);
    }
    if (verdict.standing == STANDING_BROKEN) {
        const uint32_t pieces[] = {verdict.culprit, verdict.victims[0], verdict.victims[1]};
        ruling_blame(&ruling, found, found->board->pieces, pieces,
                     MIN(1 + verdict.victim_count, MOST_OFFENDERS), 0, pieces_in_text);
    } else if (verdict.uncovered > 0) {
        ruling.offenders[ruling.offender_count++] = verdict.first_uncovered;
    }
    return ruling;
}

/* Pairs count from 0, but (1,1) to (8,8) is hardly meant that way. */
static bool counts_from_one(const FoundBoard *found, const Journey *journey)
{
    const Square first = squares_at(found->route, 0);
    const Square last = squares_at(found->route, found->route->len - 1);
    return found->form == FORM_PAIRS &&
           square_equal(first, (Square){journey->start.file + 1, journey->start.rank + 1}) &&
           (square_equal(last, (Square){journey->goal.file + 1, journey->goal.rank + 1}) ||
            (found->size_guessed && square_equal(last, journey->goal)));
}

Ruling ruling_on_route(const FoundBoard *found, const Squares *route, const Journey *journey,
                       int32_t fewest)
{
    if (counts_from_one(found, journey)) {
        return (Ruling){
            .answer = ANSWER_REFUSED,
            .reason = g_strdup("(0,0) is a1, but these pairs seem to count from 1: say --base 1"),
        };
    }
    const RouteVerdict verdict = route_judge(journey, route, fewest);
    Ruling ruling = ruling_make(verdict.standing == ROUTE_SHORTEST, route_headline(&verdict),
                                route_reason(&verdict, journey, route), NULL);
    if (verdict.standing > ROUTE_LONGER) {
        const uint32_t count = verdict.standing > ROUTE_WRONG_START ? 2 : 1;
        const uint32_t hop[] = {verdict.culprit + 1 - count, verdict.culprit};
        ruling_blame(&ruling, found, route, hop, count, route->len - found->route->len, route->len);
    }
    return ruling;
}

Ruling ruling_on_failure(const FoundBoard *found)
{
    if (found->refusal != NULL) {
        return (Ruling){.answer = ANSWER_REFUSED, .reason = g_strdup(found->refusal)};
    }
    return (Ruling){.answer = ANSWER_NO,
                    .reason = g_strconcat("Wrong size: ", found->misfit, NULL)};
}
