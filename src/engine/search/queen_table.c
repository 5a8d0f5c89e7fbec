#include "queen_table.h"

bool queen_table_supports(const SearchProblem *problem, uint32_t most_threats)
{
    const Board *given = problem->given;
    const Rule *rule = problem->rule;
    const RuleTarget target = rule_known_target(rule, given);
    const uint32_t room = (rule->threats_allowed + 1) * (uint32_t)size_shorter_side(given->size);
    return piece_is_default(board_piece(given)) && board_is_plain(given) && !rule->covers &&
           rule->threats_allowed <= most_threats && target.certainty == CERTAINTY_FULL &&
           target.pieces <= room &&
           (given->pieces->len <= target.pieces ||
            verdict_judge(given, rule).standing == STANDING_BROKEN);
}

size_t queen_table_most(const SearchProblem *problem)
{
    const uint32_t target = rule_known_target(problem->rule, problem->given).pieces;
    return MAX(target, problem->given->pieces->len);
}

size_t queen_table_words(const SearchProblem *problem)
{
    return queen_table_most(problem) + 1 + line_total(problem->given->size);
}

static void refuse(Search *search, const Verdict *verdict)
{
    const Squares *given = search->given->pieces;
    SearchStep *step = &search->now.step;
    step->event = EVENT_BROKEN;
    step->focus.current = squares_at(given, verdict->culprit);
    step->focus.blocker = squares_at(given, verdict->victims[0]);
    if (verdict->rule->threats_allowed > 0) {
        step->other = squares_at(given, verdict->victims[1]);
    }
    search_conclude(search, SEARCH_EXHAUSTED);
}

bool queen_table_start(Search *search)
{
    const Verdict verdict = verdict_judge(search->given, search->problem.rule);
    piece_list_start(search, queen_table_most(&search->problem));
    search->now.placement.goal = verdict.target;
    search->placement.holders = journal_carve(&search->journal, line_total(search->given->size));
    if (verdict.standing == STANDING_BROKEN) {
        refuse(search, &verdict);
    } else if (verdict.standing == STANDING_FINISHED) {
        search_succeed(search);
    }
    return !search->now.finished;
}

int32_t queen_table_open_rank(Search *search, int32_t rank)
{
    enum { RANKS_PER_WORK = 8 };
    const int32_t from = rank;
    while (rank < search->placement.size.height && queen_table_on_rank(search, rank) != 0) {
        rank++;
    }
    search->now.work += (uint32_t)(rank - from) / RANKS_PER_WORK;
    return rank;
}

char *queen_table_say_given(const Search *search)
{
    const SearchStep *step = &search->now.step;
    if (step->event == EVENT_START && search->now.status == SEARCH_FOUND) {
        return g_strdup("The given queens already finish the board.");
    }
    if (step->event != EVENT_BROKEN) {
        return NULL;
    }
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
