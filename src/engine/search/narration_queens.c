/* What a queens search has just done, and why. */
#include "narration_private.h"

static bool is_one_threat(const Search *search)
{
    return search_problem(search)->rule == &RULE_ONE_THREAT;
}

static uint32_t queens_missing(const Search *search)
{
    const Board *board = search_board(search);
    return rule_target(search_problem(search)->rule, board->size) - board->pieces->len;
}

static char *say_broken(const SearchStep *step)
{
    const Word culprit = square_name(step->focus.current);
    const Word victim = square_name(step->focus.blocker);
    if (square_exists(step->other)) {
        return g_strdup_printf("The given queens break the rule: %s attacks %s and %s.",
                               culprit.text, victim.text, square_name(step->other).text);
    }
    return g_strdup_printf("The given queens break the rule: %s attacks %s on a %s.", culprit.text,
                           victim.text,
                           line_name(line_between(step->focus.current, step->focus.blocker)));
}

/* A clause. `missing` is counted with the queen that led to the dead end on the board. */
static char *dead_end_reason(DeadEnd dead_end, uint32_t missing)
{
    switch (dead_end.kind) {
    case DEAD_END_RANK:
        return g_strdup_printf("rank %d has no square left to try", dead_end.rank + 1);
    case DEAD_END_WIPED:
        return g_strdup_printf("every square of rank %d is attacked", dead_end.rank + 1);
    case DEAD_END_BUDGET:
        return g_strdup_printf("the lines left fit %s, not %s",
                               narration_count(dead_end.room, "more queen").text,
                               number_name(missing).text);
    default:
        return g_strdup("the search goes on to look for another solution");
    }
}

static char *say_start(const Search *search)
{
    const uint32_t missing = queens_missing(search);
    const char *plan = "a rank at a time, from the bottom up";
    if (is_one_threat(search)) {
        plan = "each attacking at most one other";
    } else if (search_kind(search) == SEARCH_FORWARD) {
        plan = "crossing out the squares that each attacks";
    } else if (search_kind(search) == SEARCH_MIN_CONFLICTS) {
        plan = "each on the least attacked square of its rank";
    }
    return g_strdup_printf("%s to place, %s.", narration_count(missing, "queen").text, plan);
}

static char *say_found(const Search *search, const SearchStep *step)
{
    const Word queen = square_name(step->focus.current);
    if (step->event == EVENT_START) {
        return g_strdup("The given queens already finish the board.");
    }
    if (step->event == EVENT_MOVED) {
        return g_strdup_printf("%s moves to %s, and no queen is attacked: solved.",
                               square_name(step->other).text, queen.text);
    }
    if (search_kind(search) == SEARCH_MIN_CONFLICTS) {
        return g_strdup_printf("%s is placed, and no queen is attacked: solved.", queen.text);
    }
    return g_strdup_printf("%s is placed, and finishes the board: solution %s.", queen.text,
                           number_name(search_counters(search).solutions).text);
}

static char *say_exhausted(const Search *search, const SearchStep *step)
{
    const uint64_t solutions = search_counters(search).solutions;
    const char *what = is_one_threat(search) ? "maximum board" : "solution";
    if (step->event == EVENT_BROKEN) {
        return say_broken(step);
    }
    if (step->event == EVENT_START) {
        g_autofree char *reason = dead_end_reason(step->dead_end, queens_missing(search));
        return g_strdup_printf("There is no %s: %s.", what, reason);
    }
    if (solutions == 0) {
        return g_strdup_printf(
            "Every choice has been tried: there is no %s%s.", what,
            search_problem(search)->given->pieces->len > 0 ? " with the given queens" : "");
    }
    return g_strdup_printf("Every choice has been tried: %s in all.",
                           narration_count((int64_t)solutions, what).text);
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

static char *say_placed(const Search *search, const SearchStep *step)
{
    const Word queen = square_name(step->focus.current);
    if (step->dead_end.kind != DEAD_END_NONE) {
        g_autofree char *reason = dead_end_reason(step->dead_end, queens_missing(search));
        return g_strdup_printf("%s is placed, but now %s.", queen.text, reason);
    }
    if (square_exists(step->other)) {
        return g_strdup_printf("%s is placed, and pairs with %s on a %s.", queen.text,
                               square_name(step->other).text,
                               line_name(line_between(step->focus.current, step->other)));
    }
    return g_strdup_printf(search_kind(search) == SEARCH_FORWARD
                               ? "%s is placed, and every open rank still has a square."
                               : "%s is placed: no queen attacks it.",
                           queen.text);
}

static char *say_lifted(const Search *search, const SearchStep *step)
{
    const Word queen = square_name(step->focus.current);
    if (step->dead_end.kind == DEAD_END_WIPED) {
        return g_strdup_printf("%s is lifted: it left rank %d with no square.", queen.text,
                               step->dead_end.rank + 1);
    }
    g_autofree char *reason = dead_end_reason(step->dead_end, queens_missing(search) - 1);
    return g_strdup_printf("%s is lifted: %s.", queen.text, reason);
}

static char *say_stacked(const Search *search, const SearchStep *step, Grain grain)
{
    if (step->event == EVENT_LIFTED) {
        return say_lifted(search, step);
    }
    g_autofree char *sentence =
        step->event == EVENT_PLACED ? say_placed(search, step) : say_rejected(step);
    /* A move step passes over the queens that are lifted, so the next one owns up to them. */
    g_autofree char *resumed = g_strconcat("After backtracking, ", sentence, NULL);
    const bool says_so = grain == GRAIN_MOVE && step->resumed &&
                         g_utf8_strlen(resumed, -1) <= NARRATION_SENTENCE_WIDTH;
    return g_strdup(says_so ? resumed : sentence);
}

static Word attackers_of(const Search *search, Square square)
{
    return narration_count(search_cell(search, square).label, "attacker");
}

static char *say_min_conflicts(const Search *search, const SearchStep *step, Grain grain)
{
    const Square to = step->focus.current;
    if (step->event == EVENT_WEIGHED) {
        return g_strdup_printf("%s has %s.", square_name(step->focus.tried).text,
                               attackers_of(search, step->focus.tried).text);
    }
    if (grain == GRAIN_LAYER && step_ends(step, grain)) {
        const Word attacked = narration_count(search_agenda(search, false).length, "queen");
        return g_strdup_printf(step->event == EVENT_PLACED
                                   ? "Every rank has a queen, which leaves %s to repair."
                                   : "A new best: only %s to repair.",
                               attacked.text);
    }
    if (step->event == EVENT_PLACED) {
        return g_strdup_printf("%s is placed: %s, the fewest on its rank.", square_name(to).text,
                               attackers_of(search, to).text);
    }
    return g_strdup_printf("%s is attacked, and moves to %s: %s, the fewest on offer.",
                           square_name(step->other).text, square_name(to).text,
                           attackers_of(search, to).text);
}

static char *say_gave_up(const Search *search)
{
    const uint32_t placed =
        search_board(search)->pieces->len - search_problem(search)->given->pieces->len;
    const uint64_t repairs = search_counters(search).visited - placed;
    return g_strdup_printf("Gave up after %s. That proves nothing: another seed may succeed.",
                           narration_count((int64_t)repairs, "move").text);
}

char *narration_queens_sentence(const Search *search, Grain grain)
{
    const SearchStep *step = search_step(search);
    switch (search_status(search)) {
    case SEARCH_FOUND:
        return say_found(search, step);
    case SEARCH_EXHAUSTED:
        return say_exhausted(search, step);
    case SEARCH_GAVE_UP:
        return say_gave_up(search);
    default:
        break;
    }
    if (step->event == EVENT_START) {
        return say_start(search);
    }
    return search_kind(search) == SEARCH_MIN_CONFLICTS ? say_min_conflicts(search, step, grain)
                                                       : say_stacked(search, step, grain);
}
