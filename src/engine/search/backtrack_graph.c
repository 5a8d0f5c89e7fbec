/* Tries the empty squares in order from a1, going on from the last piece placed, and backtracks
 * once a bound shows that the goal is out of reach. If the best number of pieces is not known, the
 * goal starts at a bound, and moves by one each time that the whole search finds nothing. */
#include "backtrack_graph.h"

#include "graph_table.h"
#include "piece_stack.h"

/* Each piece placed or lifted costs a look at the whole board. */
enum { LONGEST_SIDE = 100 };

static size_t graph_words(const SearchProblem *problem)
{
    return graph_table_words(problem) + LOG_WORDS;
}

static bool goal_is_certain(const Search *search)
{
    return rule_known_target(search->problem.rule, search->given).certainty == CERTAINTY_FULL;
}

/* Why the squares from index `from` on cannot finish the board, or DEAD_END_NONE if they might. A
 * board that is finished already gives DEAD_END_SOLUTION. */
static DeadEnd find_dead_end(Search *search, uint32_t from)
{
    const uint32_t missing = piece_list_missing(search);
    if (search->problem.rule->covers) {
        Square lost;
        const uint32_t uncovered = graph_table_uncovered(search, from, &lost);
        if (uncovered > (uint64_t)missing * search->placement.reach) {
            return (DeadEnd){.kind = DEAD_END_TOO_FEW, .room = uncovered};
        }
        if (square_exists(lost)) {
            return (DeadEnd){.kind = DEAD_END_UNCOVERED, .square = lost};
        }
    }
    if (piece_list_is_full(search)) {
        return (DeadEnd){.kind = DEAD_END_SOLUTION};
    }
    const uint32_t room = graph_table_room(search, from);
    const bool fits = missing > 0 && room >= missing;
    return (DeadEnd){.kind = fits ? DEAD_END_NONE : DEAD_END_BUDGET, .room = room};
}

/* Eases the goal by one piece, if the whole search for it has found nothing and the rule does not
 * fix the number. Returns whether it did. */
static bool change_goal(Search *search)
{
    PlacementState *state = &search->now.placement;
    const bool fewest = search->problem.rule->aim == AIM_FEWEST;
    if (!piece_list_has_only_given(search) || search->now.counters.solutions > 0 ||
        goal_is_certain(search) ||
        state->goal == (fewest ? size_area(search->placement.size) : state->count)) {
        return false;
    }
    state->goal = fewest ? state->goal + 1 : state->goal - 1;
    state->new_goal = true;
    return true;
}

/* Makes the first empty square from index `from` on the next to try, and returns its index. */
static uint32_t skip_to_empty(Search *search, uint32_t from)
{
    const uint32_t area = (uint32_t)size_area(search->placement.size);
    while (from < area &&
           !graph_table_is_empty(search, square_at_index(from, search->placement.size))) {
        from++;
    }
    search->now.placement.next = square_at_index(from, search->placement.size);
    return from;
}

/* Chooses the next square to try, or else records the solution or the dead end. */
static void choose_next(Search *search, uint32_t from)
{
    DeadEnd dead_end = find_dead_end(search, skip_to_empty(search, from));
    while (dead_end.kind != DEAD_END_NONE && dead_end.kind != DEAD_END_SOLUTION &&
           change_goal(search)) {
        dead_end = find_dead_end(search, skip_to_empty(search, 0));
    }
    if (dead_end.kind == DEAD_END_SOLUTION && piece_list_has_only_given(search)) {
        search_succeed(search);
    } else if (dead_end.kind == DEAD_END_SOLUTION) {
        piece_stack_solved(search);
    } else if (dead_end.kind != DEAD_END_NONE) {
        piece_stack_dead_end(search, dead_end);
    }
}

/* The rule's own number if it is known, and otherwise the best that the bounds allow. */
static uint32_t first_goal(Search *search)
{
    const Rule *rule = search->problem.rule;
    if (goal_is_certain(search)) {
        return rule_known_target(rule, search->given).pieces;
    }
    if (rule->aim != AIM_FEWEST) {
        return search->placement.given + graph_table_room(search, 0);
    }
    Square lost;
    const uint32_t reach = search->placement.reach;
    return search->placement.given + (graph_table_uncovered(search, 0, &lost) + reach - 1) / reach;
}

static void graph_start(Search *search)
{
    const Verdict verdict = verdict_judge(search->given, search->problem.rule);
    graph_table_start(search);
    search->placement.log = journal_carve(&search->journal, LOG_WORDS);
    if (verdict.standing == STANDING_BROKEN) {
        search->now.step.event = EVENT_BROKEN;
        search->now.step.focus.current = squares_at(search->given->pieces, verdict.culprit);
        search_conclude(search, SEARCH_EXHAUSTED);
        return;
    }
    search->now.placement.goal = first_goal(search);
    choose_next(search, 0);
}

static void graph_tick(Search *search)
{
    SearchStep *step = &search->now.step;
    search->now.placement.new_goal = false;
    if (piece_stack_is_stuck(search)) {
        const Square lifted = graph_table_remove(search);
        piece_stack_lifted(search, lifted);
        choose_next(search, (uint32_t)square_index(lifted, search->placement.size) + 1);
        return;
    }
    const Square square = search->now.placement.next;
    const Square blocker = graph_table_blocker(search, square, &step->other);
    const uint32_t after = (uint32_t)square_index(square, search->placement.size) + 1;
    piece_stack_try(search);
    if (square_exists(blocker)) {
        step->event = EVENT_ATTACKED;
        step->focus = (SearchFocus){SQUARE_NONE, square, false, blocker};
    } else {
        graph_table_add(search, square);
        piece_stack_placed(search, square, SQUARE_NONE);
    }
    choose_next(search, after);
}

static SearchCell graph_cell(const Search *search, Square square)
{
    const bool passed = !search->now.finished && graph_table_is_empty(search, square) &&
                        square_compare(&square, &search->now.placement.next) < 0;
    return unlabelled_cell(passed ? VISIT_DONE : VISIT_NONE);
}

static Pseudocode graph_code(const Search *search, Grain grain)
{
    static const StackCode LISTING = {
        {
            "solve(first square):",
            "  if the board is done: solved",
            "  for each square from there on",
            "    if out of reach: return",
            "    if it breaks the rule: skip",
            "    place a piece, solve(next)",
            "    lift the piece",
        },
        .refuse = 4,
        .place = 5,
        .recurse = 5,
        .cut = 3,
    };
    return piece_stack_code(&LISTING, search, grain);
}

/* Gives the reason as a clause. `missing` is counted with the piece that led to the dead end on the
 * board. */
static char *dead_end_reason(DeadEnd dead_end, uint32_t missing)
{
    switch (dead_end.kind) {
    case DEAD_END_UNCOVERED:
        return g_strdup_printf("no square that is left can cover %s",
                               square_name(dead_end.square).text);
    case DEAD_END_TOO_FEW:
        return missing == 0 ? g_strdup_printf("the last piece leaves %s uncovered",
                                              count_name(dead_end.room, "square").text)
                            : g_strdup_printf("%s more cannot cover %s", number_name(missing).text,
                                              count_name(dead_end.room, "square").text);
    case DEAD_END_BUDGET:
        return missing == 0
                   ? g_strdup("there are too many pieces")
                   : g_strdup_printf("the squares left fit %s more, not %s",
                                     number_name(dead_end.room).text, number_name(missing).text);
    default:
        return g_strdup("the search looks for another solution");
    }
}

static char *say_end(const Search *search)
{
    const SearchState *now = &search->now;
    if (now->step.event == EVENT_BROKEN) {
        return g_strdup_printf("The given pieces break the rule at %s.",
                               square_name(now->step.focus.current).text);
    }
    if (now->status == SEARCH_FOUND && piece_list_has_only_given(search)) {
        return g_strdup(goal_is_certain(search) ? "The given pieces already finish the board."
                                                : "No piece that is added improves the board.");
    }
    const Word pieces = pieces_name(now->placement.goal, board_piece(search->given));
    if (now->status == SEARCH_FOUND) {
        /* With given pieces, a goal that the search has found is only the best that they allow. */
        const bool limited = !goal_is_certain(search) && search->placement.given > 0;
        return g_strdup_printf("%s makes %s%s: solution %s.",
                               square_name(now->step.focus.current).text, pieces.text,
                               limited ? ", the best from those given" : "",
                               number_name(now->counters.solutions).text);
    }
    if (now->step.event == EVENT_START) {
        g_autofree char *reason = dead_end_reason(now->step.dead_end, piece_list_missing(search));
        return g_strdup_printf("There is no solution: %s.", reason);
    }
    return g_strdup_printf("Every choice has been tried: %s with %s.",
                           count_name(now->counters.solutions, "solution").text, pieces.text);
}

static char *graph_sentence(const Search *search, G_GNUC_UNUSED Grain grain)
{
    const SearchStep *step = &search->now.step;
    const Word goal = pieces_name(search->now.placement.goal, board_piece(search->given));
    if (search->now.status != SEARCH_RUNNING) {
        return say_end(search);
    }
    if (step->event == EVENT_START) {
        return g_strdup_printf(goal_is_certain(search)
                                   ? "The goal is %s, placed in order from a1."
                                   : "The best number is not known, so the first goal is %s.",
                               goal.text);
    }
    if (search->now.placement.new_goal) {
        return g_strdup_printf("That goal is impossible, so the search starts again for %s.",
                               goal.text);
    }
    if (step->event == EVENT_ATTACKED) {
        const Word tried = square_name(step->focus.tried);
        const Word blocker = square_name(step->focus.blocker);
        return square_exists(step->other)
                   ? g_strdup_printf("%s is rejected: with %s and %s, that is a threat too many.",
                                     tried.text, blocker.text, square_name(step->other).text)
                   : g_strdup_printf("%s is rejected: %s attacks it.", tried.text, blocker.text);
    }
    const Word piece = square_name(step->focus.current);
    const bool lifted = step->event == EVENT_LIFTED;
    if (step->dead_end.kind == DEAD_END_NONE) {
        return g_strdup_printf("%s is placed: %s of %s.", piece.text,
                               number_name(search->now.placement.count).text, goal.text);
    }
    g_autofree char *reason = dead_end_reason(step->dead_end, piece_list_missing(search) - lifted);
    GString *text = g_string_new(NULL);
    g_string_printf(text, lifted ? "%s is lifted: %s." : "%s is placed, but %s.", piece.text,
                    reason);
    if (!goal_is_certain(search)) {
        g_string_append_printf(text, " Goal: %u.", search->now.placement.goal);
    }
    return g_string_free(text, FALSE);
}

static const char *graph_question(G_GNUC_UNUSED const Search *search)
{
    return "Where is the next piece placed? Each rank is tried from left to right.";
}

static bool graph_is_ready(const Search *search)
{
    Square other;
    return !piece_stack_is_stuck(search) &&
           !square_exists(graph_table_blocker(search, search->now.placement.next, &other));
}

static Judgement graph_judge(const Search *search, Square answer, NextSquare next)
{
    const Word name = square_name(answer);
    if (square_equal(answer, next.square)) {
        return judgement(ANSWER_RIGHT, "%s is the first square that keeps the rule%s", name.text,
                         next.backs_up ? " after backing up" : "");
    }
    if (!graph_table_is_empty(search, answer)) {
        return judgement(ANSWER_WRONG, "%s is not empty", name.text);
    }
    Square other;
    const Square blocker = graph_table_blocker(search, answer, &other);
    if (square_exists(blocker)) {
        return judgement(ANSWER_WRONG, "%s attacks %s", square_name(blocker).text, name.text);
    }
    if (square_compare(&answer, &next.square) < 0) {
        return judgement(ANSWER_WRONG, "%s has had its turn", name.text);
    }
    return judgement(ANSWER_ALLOWED, "%s keeps the rule too, and comes before %s",
                     square_name(next.square).text, name.text);
}

const Stepper *backtrack_graph_stepper(const SearchProblem *problem)
{
    static const Stepper STEPPER = {
        .words = graph_words,
        .start = graph_start,
        .tick = graph_tick,
        .cell = graph_cell,
        .agenda = piece_stack_agenda,
        .code = graph_code,
        .sentence = graph_sentence,
        .question = graph_question,
        .ready = graph_is_ready,
        .judge = graph_judge,
    };
    return size_longer_side(problem->given->size) <= LONGEST_SIDE ? &STEPPER : NULL;
}
