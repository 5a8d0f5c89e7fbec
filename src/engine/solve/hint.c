/* A hint comes from a solution. While the board keeps to the solution that its locked pieces lead
 * to, the hints follow that one, so that they do not change their mind from move to move. If the
 * board has no solution, the hint is a piece to lift. */
#include "engine/solve/hint.h"

#include "engine/solve/optimum.h"
#include "general/general.h"
#include "queens/queens.h"
#include "solve_private.h"
#include "step_limit.h"

/* In steps. A search with the first limit gives up within milliseconds, and one with the last would
 * take days. */
static const int64_t SHORTEST_SEARCH = INT64_C(1) << 18;
static const int64_t LONGEST_SEARCH = INT64_C(1) << 48;

typedef struct {
    const Board *board;
    const Squares *locked;
    const Rule *rule;
    Progress *progress;
} Hinter;

static Outcome finish(const Hinter *hinter, const Board *board, int64_t longest_turn,
                      Board **solution)
{
    const SolveOptions options = {.rule = hinter->rule};
    return solve_within(board, options, longest_turn, hinter->progress, solution);
}

static Outcome can_finish(const Hinter *hinter, const Board *board, int64_t longest_turn)
{
    g_autoptr(Board) solution = NULL;
    return finish(hinter, board, longest_turn, &solution);
}

static bool is_locked(const Hinter *hinter, Square piece)
{
    return squares_set_contains(hinter->locked, piece);
}

static Board *locked_board(const Hinter *hinter)
{
    Board *board = board_create_like(hinter->board);
    for (guint i = 0; i < hinter->board->pieces->len; i++) {
        if (is_locked(hinter, squares_at(hinter->board->pieces, i))) {
            squares_append(board->pieces, squares_at(hinter->board->pieces, i));
        }
    }
    return board;
}

/* The lowest piece of the solution that the board lacks, or SQUARE_NONE if the board strays from
 * it. */
static Square next_piece(const Board *board, const Board *solution)
{
    g_autoptr(Squares) missing = squares_without(solution->pieces, board->pieces);
    squares_make_set(missing);
    const bool strays = missing->len + board->pieces->len != solution->pieces->len;
    return strays || missing->len == 0 ? SQUARE_NONE : squares_at(missing, 0);
}

/* The next piece of the solution that the locked pieces lead to, while the board keeps to it. */
static Square follow_plan(const Hinter *hinter, const Board *locked)
{
    g_autoptr(Board) plan = NULL;
    const bool found = finish(hinter, locked, SHORTEST_SEARCH, &plan) == OUTCOME_FOUND;
    return found ? next_piece(hinter->board, plan) : SQUARE_NONE;
}

/* The unlocked pieces that may be to blame, as indices, the most recent first. */
static GArray *list_suspects(const Hinter *hinter, const Verdict *verdict)
{
    GArray *suspects = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint i = hinter->board->pieces->len; i-- > 0;) {
        const bool involved = verdict->standing != STANDING_BROKEN || i == verdict->culprit ||
                              (verdict->victim_count > 0 && i == verdict->victims[0]) ||
                              (verdict->victim_count > 1 && i == verdict->victims[1]);
        if (involved && !is_locked(hinter, squares_at(hinter->board->pieces, i))) {
            g_array_append_val(suspects, i);
        }
    }
    return suspects;
}

static Outcome can_finish_without(const Hinter *hinter, guint piece, int64_t longest_turn)
{
    g_autoptr(Board) board = board_copy(hinter->board);
    g_array_remove_index(board->pieces, piece);
    return can_finish(hinter, board, longest_turn);
}

/* Seeks a suspect without which the board can be finished. It tries every one briefly before any at
 * length, so that a hard case cannot hide an easy one, and drops those that it clears. */
static Outcome find_culprit(const Hinter *hinter, GArray *suspects, guint *culprit)
{
    /* More steps are of no use on a board that is too large to search. */
    const bool can_search =
        general_can_search(hinter->board) || queens_rule_for(hinter->board, hinter->rule) != NULL;
    const int64_t longest = can_search ? LONGEST_SEARCH : SHORTEST_SEARCH;
    for (int64_t steps = SHORTEST_SEARCH; steps <= longest && suspects->len > 0; steps *= 4) {
        guint undecided = 0;
        for (guint i = 0; i < suspects->len; i++) {
            *culprit = g_array_index(suspects, guint, i);
            const Outcome outcome = can_finish_without(hinter, *culprit, steps);
            if (outcome == OUTCOME_FOUND) {
                return OUTCOME_FOUND;
            }
            if (progress_cancelled(hinter->progress)) {
                return OUTCOME_GAVE_UP;
            }
            if (outcome == OUTCOME_GAVE_UP) {
                g_array_index(suspects, guint, undecided++) = *culprit;
            }
        }
        g_array_set_size(suspects, undecided);
    }
    return suspects->len == 0 ? OUTCOME_IMPOSSIBLE : OUTCOME_GAVE_UP;
}

static Hint hint_without_square(HintKind kind)
{
    return (Hint){.kind = kind, .square = SQUARE_NONE};
}

/* For a board that cannot be finished. */
static Hint choose_lift(const Hinter *hinter, const Board *locked, const Verdict *verdict)
{
    g_autoptr(GArray) suspects = list_suspects(hinter, verdict);
    if (suspects->len == 0) {
        return hint_without_square(HINT_HOPELESS);
    }
    const Square latest = squares_at(hinter->board->pieces, g_array_index(suspects, guint, 0));
    guint culprit;
    Outcome outcome = find_culprit(hinter, suspects, &culprit);
    if (outcome == OUTCOME_FOUND) {
        return (Hint){HINT_LIFT, squares_at(hinter->board->pieces, culprit), .enough = true};
    }
    if (outcome == OUTCOME_IMPOSSIBLE) {
        outcome = can_finish(hinter, locked, STEP_LIMIT_UNLIMITED);
    }
    if (outcome == OUTCOME_FOUND) {
        return (Hint){HINT_LIFT, latest, .enough = false};
    }
    return hint_without_square(outcome == OUTCOME_GAVE_UP ? HINT_GAVE_UP : HINT_HOPELESS);
}

Hint hint_find(const Board *board, const Squares *locked, const Rule *rule, Progress *progress)
{
    rule = rule_with_target(board, rule, 1, progress);
    if (rule == NULL) {
        return hint_without_square(HINT_GAVE_UP);
    }
    const Hinter hinter = {board, locked, rule, progress};
    const Verdict verdict = verdict_judge(board, rule);
    if (verdict.standing == STANDING_FINISHED) {
        return hint_without_square(HINT_FINISHED);
    }
    g_autoptr(Board) start = locked_board(&hinter);
    const Square planned = follow_plan(&hinter, start);
    if (square_exists(planned)) {
        return (Hint){.kind = HINT_PLACE, .square = planned};
    }
    g_autoptr(Board) solution = NULL;
    switch (finish(&hinter, board, STEP_LIMIT_UNLIMITED, &solution)) {
    case OUTCOME_FOUND:
        return (Hint){.kind = HINT_PLACE, .square = next_piece(board, solution)};
    case OUTCOME_IMPOSSIBLE:
        return choose_lift(&hinter, start, &verdict);
    default:
        return hint_without_square(HINT_GAVE_UP);
    }
}
