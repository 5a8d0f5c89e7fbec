#include "engine/solve/hint.h"

#include "solve_private.h"
#include "step_limit.h"

/* The longest turn of a search that gives up within milliseconds. */
enum { GLANCE = 1 << 18 };

typedef struct {
    const Board *board;
    const Squares *locked;
    const Rule *rule;
    const Progress *progress;
} Coach;

static Outcome finish(const Coach *coach, const Board *board, int64_t longest_turn,
                      Board **solution)
{
    const SolveOptions options = {.rule = coach->rule};
    return solve_within(board, options, longest_turn, coach->progress, solution);
}

static Outcome can_finish(const Coach *coach, const Board *board, int64_t longest_turn)
{
    g_autoptr(Board) solution = NULL;
    return finish(coach, board, longest_turn, &solution);
}

static bool is_locked(const Coach *coach, Square queen)
{
    return squares_set_contains(coach->locked, queen);
}

static Board *locked_board(const Coach *coach)
{
    Board *board = board_create(coach->board->size);
    for (guint i = 0; i < coach->board->pieces->len; i++) {
        if (is_locked(coach, squares_at(coach->board->pieces, i))) {
            squares_append(board->pieces, squares_at(coach->board->pieces, i));
        }
    }
    return board;
}

/* The lowest queen of the solution that the board lacks, or SQUARE_NONE if the board strays from
 * it. */
static Square next_queen(const Board *board, const Board *solution)
{
    g_autoptr(Squares) missing = squares_without(solution->pieces, board->pieces);
    squares_make_set(missing);
    const bool strays = missing->len + board->pieces->len != solution->pieces->len;
    return strays || missing->len == 0 ? SQUARE_NONE : squares_at(missing, 0);
}

/* The next queen of the solution that the locked queens lead to, while the board keeps to it. */
static Square follow_plan(const Coach *coach, const Board *locked)
{
    g_autoptr(Board) plan = NULL;
    const bool found = finish(coach, locked, GLANCE, &plan) == OUTCOME_FOUND;
    return found ? next_queen(coach->board, plan) : SQUARE_NONE;
}

/* The unlocked queens that may be to blame, as indices, the most recent first. */
static GArray *list_suspects(const Coach *coach, const Verdict *verdict)
{
    GArray *suspects = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint i = coach->board->pieces->len; i-- > 0;) {
        const bool involved = verdict->standing != STANDING_BROKEN || i == verdict->culprit ||
                              i == verdict->victims[0] ||
                              (coach->rule == &RULE_ONE_THREAT && i == verdict->victims[1]);
        if (involved && !is_locked(coach, squares_at(coach->board->pieces, i))) {
            g_array_append_val(suspects, i);
        }
    }
    return suspects;
}

static Outcome can_finish_without(const Coach *coach, guint queen, int64_t longest_turn)
{
    g_autoptr(Board) board = board_copy(coach->board);
    g_array_remove_index(board->pieces, queen);
    return can_finish(coach, board, longest_turn);
}

/* Tries every suspect briefly before any at length, so that a hard case cannot hide an easy one. */
static Outcome find_culprit(const Coach *coach, GArray *suspects, guint *culprit)
{
    for (int64_t turn = GLANCE; suspects->len > 0; turn *= 4) {
        guint undecided = 0;
        for (guint i = 0; i < suspects->len; i++) {
            *culprit = g_array_index(suspects, guint, i);
            const Outcome outcome = can_finish_without(coach, *culprit, turn);
            if (outcome == OUTCOME_FOUND || progress_cancelled(coach->progress)) {
                return outcome == OUTCOME_FOUND ? outcome : OUTCOME_GAVE_UP;
            }
            g_array_index(suspects, guint, undecided) = *culprit;
            undecided += outcome == OUTCOME_GAVE_UP;
        }
        g_array_set_size(suspects, undecided);
    }
    return OUTCOME_IMPOSSIBLE;
}

static Hint hint_without_square(HintKind kind)
{
    return (Hint){.kind = kind, .square = SQUARE_NONE};
}

/* For a board that cannot be finished. */
static Hint choose_lift(const Coach *coach, const Board *locked, const Verdict *verdict)
{
    g_autoptr(GArray) suspects = list_suspects(coach, verdict);
    if (suspects->len == 0) {
        return hint_without_square(HINT_HOPELESS);
    }
    const Square latest = squares_at(coach->board->pieces, g_array_index(suspects, guint, 0));
    guint culprit;
    Outcome outcome = find_culprit(coach, suspects, &culprit);
    if (outcome == OUTCOME_FOUND) {
        return (Hint){HINT_LIFT, squares_at(coach->board->pieces, culprit), .enough = true};
    }
    if (outcome == OUTCOME_IMPOSSIBLE) {
        outcome = can_finish(coach, locked, STEP_LIMIT_UNLIMITED);
    }
    if (outcome == OUTCOME_FOUND) {
        return (Hint){HINT_LIFT, latest, .enough = false};
    }
    return hint_without_square(outcome == OUTCOME_GAVE_UP ? HINT_GAVE_UP : HINT_HOPELESS);
}

Hint hint_find(const Board *board, const Squares *locked, const Rule *rule, Progress *progress)
{
    const Coach coach = {board, locked, rule, progress};
    const Verdict verdict = verdict_judge(board, rule);
    if (verdict.standing == STANDING_FINISHED) {
        return hint_without_square(HINT_FINISHED);
    }
    g_autoptr(Board) start = locked_board(&coach);
    const Square planned = follow_plan(&coach, start);
    if (square_exists(planned)) {
        return (Hint){.kind = HINT_PLACE, .square = planned};
    }
    g_autoptr(Board) solution = NULL;
    switch (finish(&coach, board, STEP_LIMIT_UNLIMITED, &solution)) {
    case OUTCOME_FOUND:
        return (Hint){.kind = HINT_PLACE, .square = next_queen(board, solution)};
    case OUTCOME_IMPOSSIBLE:
        return choose_lift(&coach, start, &verdict);
    default:
        return hint_without_square(HINT_GAVE_UP);
    }
}
