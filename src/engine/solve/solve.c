/* Chooses how to solve: by a theorem, the fast code for queens, a pattern, or the general search.
 * If no theorem gives the optimum, that is found first. Every solution then passes the checker. */
#include "engine/solve/solve.h"

#include "bounds.h"
#include "classes.h"
#include "constructions.h"
#include "engine/solve/optimum.h"
#include "general/general.h"
#include "queens/queens.h"
#include "queens/rings.h"
#include "solve_private.h"
#include "step_limit.h"

/* How often, and for how long, solve_as_plain_square tries. */
enum { PLAIN_SQUARE_ATTEMPTS = 20, PLAIN_SQUARE_STEPS = 1 << 26 };

/* Aborts unless the checker accepts the board, even in a build without assertions. */
static void verify(const Board *solution, const Rule *rule, uint32_t pieces)
{
    const Verdict verdict = verdict_judge(solution, rule);
    if (!verdict_keeps_rule(&verdict) || verdict.pieces != pieces) {
        g_error("a solver made a board that the checker refuses");
    }
}

/* Solves the plain square in the board's corner with the fast solver, in the hope that the solution
 * misses the blocked squares, and lifts any queens that are not wanted. NULL if that fails. */
static Board *solve_as_plain_square(const Board *given, uint32_t pieces, SolveOptions options,
                                    const Progress *progress)
{
    const int32_t side = size_shorter_side(given->size);
    const Board square = {
        .size = square_size(side), .pieces = given->pieces, .piece = given->piece};
    const Rule *rule = options.rule;
    options.rule = queens_rule_for(&square, rule_base(rule));
    if (options.rule == NULL || given->torus || squares_extent(given->pieces) > side) {
        return NULL;
    }
    for (uint32_t attempt = 0; attempt < PLAIN_SQUARE_ATTEMPTS; attempt++) {
        g_autoptr(Board) found = NULL;
        if (queens_solve(&square, options, PLAIN_SQUARE_STEPS, progress, &found) != OUTCOME_FOUND ||
            found->pieces->len < pieces) {
            break;
        }
        const Board board = board_with(given, g_array_set_size(found->pieces, pieces));
        if (verdict_judge(&board, rule).standing != STANDING_BROKEN) {
            return board_copy(&board);
        }
        options.seeded = true;
        options.seed++;
    }
    return NULL;
}

/* A solution that needs no general search, or NULL. Patterns ignore the seed, so a seeded board
 * gets one only if it is too large to search. */
static Board *solve_without_search(const Board *given, uint32_t pieces, SolveOptions options,
                                   const Progress *progress)
{
    const bool is_large = !general_can_search(given);
    Board *board = NULL;
    if (is_large && !options.rule->covers) {
        board = solve_as_plain_square(given, pieces, options, progress);
    }
    if (board == NULL && (is_large || !options.seeded)) {
        board = construction_find(given, pieces, options, progress);
    }
    return board;
}

Outcome solve_within(const Board *given, SolveOptions options, int64_t longest_turn,
                     Progress *progress, Board **solution)
{
    *solution = NULL;
    const Rule *rule = options.rule;
    const uint32_t pieces = rule_known_target(rule, given).pieces;
    if (verdict_judge(given, rule).standing == STANDING_BROKEN ||
        bounds_rule_out(given, rule, pieces)) {
        return OUTCOME_IMPOSSIBLE;
    }
    Outcome outcome = OUTCOME_FOUND;
    const Rule *fast = queens_rule_for(given, rule);
    if (fast != NULL) {
        options.rule = fast;
        outcome = queens_solve(given, options, longest_turn, progress, solution);
    } else {
        *solution = solve_without_search(given, pieces, options, progress);
        if (*solution == NULL) {
            outcome = general_solve(given, pieces, options, longest_turn, progress, solution);
        }
    }
    if (outcome == OUTCOME_FOUND) {
        verify(*solution, rule, pieces);
    }
    return outcome;
}

/* `*best` is a placement that reaches the target, or NULL if the target needed none. */
static RuleTarget find_target(const Board *board, const Rule *rule, uint32_t threads,
                              Progress *progress, Board **best)
{
    RuleTarget target = rule_known_target(rule, board);
    if (target.certainty == CERTAINTY_FULL) {
        return target;
    }
    g_autoptr(Board) empty = board_create_like(board);
    if (rule->aim == AIM_MOST) {
        /* A pattern that reaches the upper bound is proved best with no search. */
        target = (RuleTarget){CERTAINTY_FULL, bounds_most_pieces(board, rule)};
        *best = solve_without_search(empty, target.pieces, (SolveOptions){.rule = rule}, progress);
    }
    if (*best == NULL) {
        *best = construction_find_best(empty, rule, progress);
        target = general_optimum(board, rule, threads, progress, best);
    }
    if (*best != NULL) {
        verify(*best, rule, target.pieces);
    }
    if (target.certainty == CERTAINTY_FULL) {
        progress_report_best(progress, 0);
    }
    return target;
}

RuleTarget target_find(const Board *board, const Rule *rule, uint32_t threads, Progress *progress)
{
    g_autoptr(Board) best = NULL;
    return find_target(board, rule, threads, progress, &best);
}

const Rule *rule_with_target(const Board *board, const Rule *rule, uint32_t threads,
                             Progress *progress)
{
    if (rule_known_target(rule, board).certainty == CERTAINTY_FULL) {
        return rule;
    }
    const RuleTarget target = target_find(board, rule, threads, progress);
    return target.certainty == CERTAINTY_FULL ? rule_exactly(rule, target.pieces) : NULL;
}

Outcome solve_board(const Board *given, SolveOptions options, Progress *progress, Board **solution)
{
    *solution = NULL;
    if (rule_known_target(options.rule, given).certainty != CERTAINTY_FULL) {
        if (verdict_judge(given, options.rule).standing == STANDING_BROKEN) {
            return OUTCOME_IMPOSSIBLE;
        }
        g_autoptr(Board) best = NULL;
        const RuleTarget target =
            find_target(given, options.rule, options.threads, progress, &best);
        const bool is_proved = target.certainty == CERTAINTY_FULL;
        /* On an empty board the best placement is the answer, unless a random one is wanted. */
        if (given->pieces->len == 0 && !(is_proved && options.seeded)) {
            *solution = g_steal_pointer(&best);
            return is_proved ? OUTCOME_FOUND : OUTCOME_GAVE_UP;
        }
        if (!is_proved) {
            return OUTCOME_GAVE_UP;
        }
        options.rule = rule_exactly(options.rule, target.pieces);
    }
    return solve_within(given, options, STEP_LIMIT_UNLIMITED, progress, solution);
}

/* Checks each solution on its way to the caller's visitor. */
typedef struct {
    const Board *given;
    const Rule *rule;
    uint32_t pieces;
    bool unique; /* whether to pass on only one of each class */
    SolutionVisitor visit;
    void *context;
    bool has_seen_one;
} SolutionFilter;

static bool filter_solution(const Board *solution, void *context)
{
    SolutionFilter *filter = context;
    filter->has_seen_one = true;
    if (filter->unique && !solution_represents_class(filter->given, solution)) {
        return true;
    }
    verify(solution, filter->rule, filter->pieces);
    return filter->visit(solution, filter->context);
}

Outcome solve_all(const Board *given, const Rule *rule, bool unique, SolutionVisitor visit,
                  void *context, Progress *progress)
{
    if (verdict_judge(given, rule).standing == STANDING_BROKEN) {
        return OUTCOME_IMPOSSIBLE;
    }
    rule = rule_with_target(given, rule, 1, progress);
    if (rule == NULL) {
        return OUTCOME_GAVE_UP;
    }
    const uint32_t pieces = rule_known_target(rule, given).pieces;
    const Rule *fast = queens_rule_for(given, rule);
    /* The fast code picks one of each class by itself. */
    SolutionFilter filter = {
        given, rule, pieces, .unique = unique && fast == NULL, .visit = visit, .context = context};
    bool ended = true;
    if (fast != NULL) {
        /* Seeded, since a constructed board is so regular that it has few near neighbours. */
        const SolveOptions options = {.rule = fast, .seeded = true};
        g_autoptr(Board) anchor = NULL;
        const Outcome outcome = solve_board(given, options, progress, &anchor);
        if (outcome != OUTCOME_FOUND) {
            return outcome;
        }
        ended = rings_visit(given, fast, anchor, unique, filter_solution, &filter, progress);
    } else if (!bounds_rule_out(given, rule, pieces)) {
        ended = general_enumerate(given, rule, pieces, filter_solution, &filter, progress);
    }
    if (!ended) {
        return OUTCOME_GAVE_UP;
    }
    return filter.has_seen_one ? OUTCOME_FOUND : OUTCOME_IMPOSSIBLE;
}
