#include "queen_text.h"

/* Gives the reason as a clause. `missing` is counted with the queen that led to the dead end on the
 * board. */
static char *dead_end_reason(DeadEnd dead_end, uint32_t missing)
{
    switch (dead_end.kind) {
    case DEAD_END_RANK:
        return g_strdup_printf("rank %d has no square left to try", dead_end.rank + 1);
    case DEAD_END_WIPED:
        return g_strdup_printf("every square of rank %d is attacked", dead_end.rank + 1);
    case DEAD_END_BUDGET:
        return g_strdup_printf("the lines left fit %s, not %s",
                               count_name(dead_end.room, "more queen").text,
                               number_name(missing).text);
    default:
        return g_strdup("the search goes on to look for another solution");
    }
}

static char *say_exhausted(const Search *search)
{
    const SearchStep *step = &search->now.step;
    const uint64_t solutions = search->now.counters.solutions;
    const bool maximum = queen_stack_allows_pairs(search) && search->problem.rule->aim == AIM_MOST;
    const char *what = maximum ? "maximum board" : "solution";
    if (step->event == EVENT_START) {
        g_autofree char *reason = dead_end_reason(step->dead_end, piece_list_missing(search));
        return g_strdup_printf("There is no %s: %s.", what, reason);
    }
    if (solutions == 0) {
        return g_strdup_printf("Every choice has been tried: there is no %s%s.", what,
                               search->placement.given > 0 ? " with the given queens" : "");
    }
    return g_strdup_printf("Every choice has been tried: %s in all.",
                           count_name(solutions, what).text);
}

static char *say_rejected(const SearchStep *step)
{
    const Word square = square_name(step->focus.tried);
    const Word blocker = square_name(step->focus.blocker);
    if (step->event == EVENT_PAIRED) {
        return g_strdup_printf("%s is rejected: %s attacks it, and already attacks %s.",
                               square.text, blocker.text, square_name(step->other).text);
    }
    if (square_exists(step->other)) {
        return g_strdup_printf("%s is rejected: both %s and %s attack it.", square.text,
                               blocker.text, square_name(step->other).text);
    }
    return g_strdup_printf("%s is rejected: %s attacks it on a %s.", square.text, blocker.text,
                           line_name(line_between(step->focus.tried, step->focus.blocker)));
}

static char *say_placed(const Search *search, const char *safe)
{
    const SearchStep *step = &search->now.step;
    const Word queen = square_name(step->focus.current);
    if (step->dead_end.kind != DEAD_END_NONE) {
        g_autofree char *reason = dead_end_reason(step->dead_end, piece_list_missing(search));
        return g_strdup_printf("%s is placed, but now %s.", queen.text, reason);
    }
    if (square_exists(step->other)) {
        return g_strdup_printf("%s is placed, and pairs with %s on a %s.", queen.text,
                               square_name(step->other).text,
                               line_name(line_between(step->focus.current, step->other)));
    }
    return g_strdup_printf("%s is placed%s.", queen.text, safe);
}

static char *say_lifted(const Search *search)
{
    const SearchStep *step = &search->now.step;
    const Word queen = square_name(step->focus.current);
    if (step->dead_end.kind == DEAD_END_WIPED) {
        return g_strdup_printf("%s is lifted: it left rank %d with no square.", queen.text,
                               step->dead_end.rank + 1);
    }
    g_autofree char *reason = dead_end_reason(step->dead_end, piece_list_missing(search) - 1);
    return g_strdup_printf("%s is lifted: %s.", queen.text, reason);
}

char *queen_text_sentence(const Search *search, Grain grain, const char *plan, const char *safe)
{
    const SearchState *now = &search->now;
    char *given = queen_table_say_given(search);
    if (given != NULL) {
        return given;
    }
    if (now->status == SEARCH_FOUND) {
        return g_strdup_printf("%s is placed, and finishes the board: solution %s.",
                               square_name(now->step.focus.current).text,
                               number_name(now->counters.solutions).text);
    }
    if (now->finished) {
        return say_exhausted(search);
    }
    if (now->step.event == EVENT_START) {
        return g_strdup_printf("%s to place, %s.",
                               count_name(piece_list_missing(search), "queen").text, plan);
    }
    if (now->step.event == EVENT_LIFTED) {
        return say_lifted(search);
    }
    g_autofree char *sentence =
        now->step.event == EVENT_PLACED ? say_placed(search, safe) : say_rejected(&now->step);
    /* A move step passes over the queens that are lifted, so the next one mentions them. */
    g_autofree char *resumed = g_strconcat("After backtracking, ", sentence, NULL);
    const bool says_so = grain == GRAIN_MOVE && now->step.resumed &&
                         g_utf8_strlen(resumed, -1) <= NARRATION_SENTENCE_WIDTH;
    return g_strdup(says_so ? resumed : sentence);
}
