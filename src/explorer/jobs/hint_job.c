/* Finds a hint for a board of pieces or for a path, and gives it at once or in stages. */
#include "jobs.h"

#include "engine/words.h"
#include "explorer/view.h"

typedef struct {
    SolverProblem problem;
    bool in_stages;

    /* The user is told of a mistake if there is one, or else of a deduction, or else of `hint`. */
    Square mistake;       /* a wrong cross, or where a wrong move lands */
    uint32_t moves_back;  /* to before that move */
    Deduction *deduction; /* or NULL */
    Hint hint;            /* what a search found */
} HintJob;

static Board *finish_board(const Board *board, const Rule *rule, Progress *progress)
{
    Board *solution = NULL;
    solve_board(board, (SolveOptions){.rule = rule}, progress, &solution);
    return solution;
}

/* The first of the squares that is among `others`, or with `among` false is not. */
static Square find_square(const Squares *squares, const Squares *others, bool among)
{
    g_autoptr(Squares) outside = squares_without(squares, others);
    g_autoptr(Squares) inside = squares_without(squares, outside);
    const Squares *found = among ? inside : outside;
    return found->len > 0 ? squares_at(found, 0) : SQUARE_NONE;
}

/* A dealt puzzle has one answer, so the first piece that is not in it is wrong. */
static void find_wrong_piece(HintJob *job, Progress *progress)
{
    const Board *board = &job->problem.position.board;
    const Board given = board_with(board, job->problem.position.locks);
    g_autoptr(Board) answer = finish_board(&given, job->problem.rule, progress);
    if (answer != NULL) {
        job->hint.square = find_square(board->pieces, answer->pieces, false);
    }
}

/* For a board that can be finished. A deduction relies on the crosses, so they are tested first. */
static void find_deduction(HintJob *job, Progress *progress)
{
    const Position *position = &job->problem.position;
    g_autoptr(Board) answer = finish_board(&position->board, job->problem.rule, progress);
    if (answer == NULL) {
        return;
    }
    const uint32_t target = answer->pieces->len;
    g_autoptr(Squares) crosses = squares_without(position->crosses, position->board.pieces);
    const Square crossed = find_square(crosses, answer->pieces, true);
    if (square_exists(crossed) && position->deal.seed != 0) {
        job->mistake = crossed;
        return;
    }
    if (square_exists(crossed)) {
        /* The board is solved again with its crosses blocked. That would excuse them from being
         * covered, so under such a rule the search's hint is given as it is. */
        if (position->rule->covers) {
            return;
        }
        g_autoptr(Board) narrowed = board_copy(&position->board);
        g_autoptr(Squares) closed = squares_copy(crosses);
        g_array_append_vals(closed, narrowed->blocked->data, narrowed->blocked->len);
        board_set_blocked(narrowed, closed);
        board_destroy(answer);
        answer = finish_board(narrowed, rule_exactly(position->rule, target), progress);
        if (answer == NULL) {
            job->mistake = crossed;
            return;
        }
    }
    if (squares_set_contains(crosses, job->hint.square)) {
        job->hint.square = find_square(answer->pieces, position->board.pieces, false);
    }
    const Rule *rule =
        job->problem.target.certainty == CERTAINTY_BEST_FOUND ? job->problem.rule : position->rule;
    job->deduction = deduce_placement(&position->board, crosses, rule, target);
}

static void find_placement(void *data, Progress *progress)
{
    HintJob *job = data;
    const Position *position = &job->problem.position;
    job->hint = hint_find(&position->board, position->locks, job->problem.rule, progress);
    if (job->hint.kind == HINT_LIFT && !job->hint.enough && position->deal.seed != 0) {
        find_wrong_piece(job, progress);
    }
    const bool small = size_area(position->board.size) <= DEDUCTION_MOST_SQUARES;
    if (job->hint.kind == HINT_PLACE && job->in_stages && (small || position->crosses->len > 0)) {
        find_deduction(job, progress);
    }
}

/* The first move that does not bring the goal nearer. */
static void find_wrong_move(HintJob *job, Progress *progress)
{
    const Position *position = &job->problem.position;
    Journey back = position_journey(position);
    back.start = position->goal;
    back.goal = position->start;
    g_autoptr(Distances) to_goal = distances_create(&back, progress);
    int32_t left = to_goal != NULL ? distances_at(to_goal, position->start) : DISTANCE_UNREACHED;
    for (guint i = 0; left != DISTANCE_UNREACHED && i < position->route->len; i++) {
        if (distances_at(to_goal, squares_at(position->route, i)) != --left) {
            job->mistake = squares_at(position->route, i);
            job->moves_back = position->route->len - i;
            return;
        }
    }
}

static void find_hop(void *data, Progress *progress)
{
    HintJob *job = data;
    Journey journey = position_journey(&job->problem.position);
    journey.start = position_knight(&job->problem.position);
    g_autoptr(Distances) distances = distances_create(&journey, progress);
    if (distances == NULL) {
        return;
    }
    g_autoptr(Squares) route = distances_route(distances, journey.goal);
    job->hint.kind = route->len == 0 ? HINT_HOPELESS : HINT_FINISHED;
    if (route->len > 1) {
        job->hint = (Hint){.kind = HINT_PLACE, .square = squares_at(route, 1)};
    }
    if (job->in_stages) {
        find_wrong_move(job, progress);
        job->deduction = deduce_hop(&journey, journey.start);
    }
}

/* The last stage takes the cursor to the move, or pencils the crosses in. */
static void show_stage(Explorer *explorer)
{
    const StagedHint *hint = &explorer->staged_hint;
    const Squares *squares = hint->deduction->squares;
    g_autofree char *sentence = staged_hint_sentence(hint);
    explorer_say(explorer, TONE_PLAIN, "%s", sentence);
    if (hint->stage == HINT_STAGE_MOVE && hint->deduction->places) {
        explorer_point_at(explorer, squares_at(squares, 0));
    } else if (hint->stage == HINT_STAGE_MOVE) {
        Squares *crosses = squares_copy(explorer->position.crosses);
        squares_make_set(g_array_append_vals(crosses, squares->data, squares->len));
        position_replace(&explorer->position.crosses, crosses);
        position_assign(&explorer->staged_hint.position, &explorer->position);
    }
}

/* Counts the hint, and opens its first stage if it is a deduction. Returns whether it is. */
static bool begin_hint(HintJob *job, Explorer *explorer)
{
    const bool mistaken = square_exists(job->mistake);
    explorer->provenance->record.hints += mistaken || job->hint.kind != HINT_FINISHED;
    staged_hint_finish(&explorer->staged_hint);
    if (job->deduction == NULL || mistaken) {
        return false;
    }
    explorer->staged_hint = (StagedHint){.deduction = g_steal_pointer(&job->deduction),
                                         .position = position_copy(&job->problem.position),
                                         .view = explorer->settings.view};
    show_stage(explorer);
    return true;
}

static bool deliver_placement(void *data, Explorer *explorer, G_GNUC_UNUSED GError **error)
{
    HintJob *job = data;
    if (begin_hint(job, explorer)) {
        return true;
    }
    const Hint *hint = &job->hint;
    const char *piece = job->problem.position.board.piece->noun;
    const bool dealt = job->problem.position.deal.seed != 0;
    if (square_exists(job->mistake)) {
        explorer_point_at(explorer, job->mistake);
        explorer_say(explorer, TONE_BAD,
                     dealt ? "Hint: the cross on %s is wrong. Remove it."
                           : "Hint: the crosses leave no way to finish. Remove the one on %s.",
                     square_name(job->mistake).text);
    } else if (hint->kind == HINT_PLACE) {
        explorer_point_at(explorer, hint->square);
        explorer_say(explorer, TONE_GOOD, "Hint: a search found that a %s on %s leads to %s.",
                     piece, square_name(hint->square).text,
                     job->problem.target.certainty == CERTAINTY_BEST_FOUND ? "the best found"
                                                                           : "a finished board");
    } else if (hint->kind == HINT_LIFT && dealt) {
        explorer_point_at(explorer, hint->square);
        explorer_say(explorer, TONE_BAD, "Hint: the %s on %s is wrong. Lift it.", piece,
                     square_name(hint->square).text);
    } else if (hint->kind == HINT_LIFT) {
        explorer_point_at(explorer, hint->square);
        explorer_say(explorer, TONE_PLAIN, "Hint: this cannot be finished. Lift %s%s.",
                     square_name(hint->square).text, hint->enough ? "" : ", to begin with");
    } else if (hint->kind == HINT_FINISHED) {
        explorer_say(explorer, TONE_GOOD, "%s", solver_finished_already(job->problem.target));
    } else if (hint->kind == HINT_HOPELESS) {
        explorer_say(explorer, TONE_BAD, "No hint can help: %s.",
                     job->problem.position.locks->len == 0
                         ? "this board has no solution"
                         : "the locked pieces cannot be finished");
    } else {
        explorer_say(explorer, TONE_BAD, SOLVER_GAVE_UP);
    }
    return true;
}

static bool deliver_hop(void *data, Explorer *explorer, G_GNUC_UNUSED GError **error)
{
    HintJob *job = data;
    if (begin_hint(job, explorer)) {
        return true;
    }
    if (square_exists(job->mistake)) {
        explorer_point_at(explorer, job->mistake);
        explorer_say(explorer, TONE_BAD,
                     "Hint: the move to %s is wrong. Take back %s with u, or all with x.",
                     square_name(job->mistake).text, count_name(job->moves_back, "move").text);
    } else if (job->hint.kind == HINT_PLACE) {
        explorer_point_at(explorer, job->hint.square);
        explorer_say(explorer, TONE_GOOD,
                     "Hint: a search found that from here, a shortest way goes by %s.",
                     square_name(job->hint.square).text);
    } else if (job->hint.kind == HINT_FINISHED) {
        explorer_say(explorer, TONE_GOOD, "The knight is on the goal already.");
    } else {
        explorer_say(explorer, TONE_BAD, "No hint can help: the goal is out of reach.");
    }
    return true;
}

static void destroy(void *data)
{
    HintJob *job = data;
    position_finish(&job->problem.position);
    deduction_destroy(job->deduction);
    g_free(job);
}

static const JobType PLACEMENT = {"Looking for a hint", find_placement, deliver_placement,
                                  .destroy = destroy};
static const JobType HOP = {"Looking for a hint", find_hop, deliver_hop, .destroy = destroy};

void hint_give(Explorer *explorer, bool in_stages)
{
    StagedHint *staged = &explorer->staged_hint;
    if (in_stages && explorer_staged_hint(explorer) != NULL &&
        (staged->stage != HINT_STAGE_MOVE || staged->deduction->places)) {
        staged->stage = MIN(staged->stage + 1, HINT_STAGE_MOVE);
        show_stage(explorer);
        return;
    }
    HintJob *job = g_new(HintJob, 1);
    *job = (HintJob){.problem = solver_problem(explorer, &explorer->position, true),
                     .in_stages = in_stages,
                     .mistake = SQUARE_NONE};
    explorer_start_job(explorer, explorer_view(explorer)->moves_knight ? &HOP : &PLACEMENT, job);
}
