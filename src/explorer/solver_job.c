#include "solver_job.h"

#include "engine/words.h"

/* Browsing starts from the first class each time. So once it has the page that was asked for, it
 * reads ahead for as long again, and for at least this many microseconds. */
enum { READ_AHEAD = 80000 };

/* It holds no more classes than have this many pieces between them. */
enum { MOST_PIECES_BROWSED = 1 << 23 };

enum { SECONDS_FOR_OPTIMUM = 1 };

#define GAVE_UP "The solver gave up."

typedef struct {
    Position position;
    const Rule *rule; /* the position's, or the same with the target that a search has found */
    RuleTarget target;
    uint32_t seed;
    uint32_t page;
    int64_t started;
    int64_t deadline; /* for reading ahead */

    Outcome outcome;
    Board *solution;
    Hint hint;
    BoardList *board_list;
} SolverJob;

static void solve(void *data, Progress *progress)
{
    SolverJob *solver_job = data;
    const SolveOptions options = {
        .rule = solver_job->rule, .seeded = solver_job->seed != 0, .seed = solver_job->seed};
    solver_job->outcome =
        solve_board(&solver_job->position.board, options, progress, &solver_job->solution);
}

static void say_none_found(const SolverJob *solver_job, Explorer *explorer)
{
    const Board *board = &solver_job->position.board;
    const Piece *piece = board_piece(board);
    const RuleTarget target = solver_job->target;
    if (solver_job->outcome == OUTCOME_GAVE_UP) {
        explorer_say(explorer, TONE_BAD, GAVE_UP);
    } else if (board->pieces->len == 0) {
        explorer_say(explorer, TONE_BAD, "Impossible: %s %s %s.",
                     pieces_name(target.pieces, piece).text,
                     solver_job->rule->covers ? "cannot do it on" : "do not fit on",
                     size_name(board->size).text);
    } else {
        const bool liftable = board->pieces->len > solver_job->position.locks->len;
        explorer_say(
            explorer, TONE_BAD, "Impossible: these %ss cannot be extended to %s.%s", piece->noun,
            target.certainty == CERTAINTY_UNKNOWN ? "the optimum" : number_name(target.pieces).text,
            liftable ? " A hint says which to lift." : "");
    }
}

static bool aims_at_best_known(const SolverJob *solver_job)
{
    return solver_job->target.certainty == CERTAINTY_BEST_KNOWN;
}

static const char *finished_already(const SolverJob *solver_job)
{
    return aims_at_best_known(solver_job) ? "The board equals the best known, which is not proved."
                                          : "The board is finished already.";
}

static bool deliver_solution(void *data, Explorer *explorer, G_GNUC_UNUSED GError **error)
{
    const SolverJob *solver_job = data;
    if (solver_job->solution == NULL) {
        say_none_found(solver_job, explorer);
        return true;
    }
    const uint32_t added =
        solver_job->solution->pieces->len - solver_job->position.board.pieces->len;
    if (added == 0) {
        explorer_say(explorer, TONE_GOOD, "%s", finished_already(solver_job));
        return true;
    }
    position_leave_solutions(&explorer->position);
    position_set_board(&explorer->position, solver_job->solution);
    const bool proved = solver_job->outcome == OUTCOME_FOUND && !aims_at_best_known(solver_job);
    explorer_say(explorer, TONE_GOOD, "The solver added %s.%s",
                 pieces_name(added, board_piece(solver_job->solution)).text,
                 proved ? "" : " That is the best known, and not proved optimal.");
    return true;
}

static void find_hint(void *data, Progress *progress)
{
    SolverJob *solver_job = data;
    const Position *position = &solver_job->position;
    solver_job->hint = hint_find(&position->board, position->locks, solver_job->rule, progress);
}

static bool deliver_hint(void *data, Explorer *explorer, G_GNUC_UNUSED GError **error)
{
    const SolverJob *solver_job = data;
    const Hint *hint = &solver_job->hint;
    switch (hint->kind) {
    case HINT_PLACE:
        explorer_point_at(explorer, hint->square);
        explorer_say(explorer, TONE_GOOD, "Hint: a %s on %s leads to %s.",
                     board_piece(&solver_job->position.board)->noun, square_name(hint->square).text,
                     aims_at_best_known(solver_job) ? "the best known" : "a finished board");
        break;
    case HINT_LIFT:
        explorer_point_at(explorer, hint->square);
        explorer_say(explorer, TONE_PLAIN, "Hint: this cannot be finished. Lift %s%s.",
                     square_name(hint->square).text, hint->enough ? "" : ", to begin with");
        break;
    case HINT_FINISHED:
        explorer_say(explorer, TONE_GOOD, "%s", finished_already(solver_job));
        break;
    case HINT_HOPELESS:
        explorer_say(explorer, TONE_BAD, "No hint can help: %s.",
                     solver_job->position.locks->len == 0 ? "this board has no solution"
                                                          : "the locked pieces cannot be finished");
        break;
    case HINT_GAVE_UP:
        explorer_say(explorer, TONE_BAD, GAVE_UP);
        break;
    }
    return true;
}

static void find_hop(void *data, Progress *progress)
{
    SolverJob *solver_job = data;
    Journey journey = position_journey(&solver_job->position);
    journey.start = position_knight(&solver_job->position);
    g_autoptr(Distances) distances = distances_create(&journey, progress);
    if (distances != NULL) {
        g_autoptr(Squares) route = distances_route(distances, journey.goal);
        solver_job->hint.kind = route->len == 0 ? HINT_HOPELESS : HINT_FINISHED;
        if (route->len > 1) {
            solver_job->hint = (Hint){.kind = HINT_PLACE, .square = squares_at(route, 1)};
        }
    }
}

static bool deliver_hop(void *data, Explorer *explorer, G_GNUC_UNUSED GError **error)
{
    const SolverJob *solver_job = data;
    if (solver_job->hint.kind == HINT_PLACE) {
        explorer_point_at(explorer, solver_job->hint.square);
        explorer_say(explorer, TONE_GOOD, "Hint: from here, a shortest way goes by %s.",
                     square_name(solver_job->hint.square).text);
    } else if (solver_job->hint.kind == HINT_FINISHED) {
        explorer_say(explorer, TONE_GOOD, "The knight is on the goal already.");
    } else {
        explorer_say(explorer, TONE_BAD, "No hint can help: the goal is out of reach.");
    }
    return true;
}

static bool collect_class(const Board *solution, void *data)
{
    SolverJob *solver_job = data;
    BoardList *board_list = solver_job->board_list;
    const int64_t now = g_get_monotonic_time();
    if (board_list->boards->len <= solver_job->page) {
        solver_job->deadline = now + MAX(now - solver_job->started, READ_AHEAD);
    }
    board_list->partial =
        now > solver_job->deadline ||
        (uint64_t)board_list->boards->len * solution->pieces->len >= MOST_PIECES_BROWSED;
    board_list_add(board_list, board_copy(solution));
    return !board_list->partial;
}

static void browse(void *data, Progress *progress)
{
    SolverJob *solver_job = data;
    BoardList *board_list = solver_job->board_list = board_list_create(BOARD_LIST_CLASSES);
    board_list->given = board_copy(&solver_job->position.board);
    board_list->rule = solver_job->position.rule;
    solver_job->outcome =
        solve_all(board_list->given, solver_job->rule, true, collect_class, solver_job, progress);
}

static bool deliver_classes(void *data, Explorer *explorer, G_GNUC_UNUSED GError **error)
{
    const SolverJob *solver_job = data;
    const guint found = solver_job->board_list->boards->len;
    if (found == 0) {
        say_none_found(solver_job, explorer);
        return true;
    }
    position_set_board_list(&explorer->position, solver_job->board_list,
                            MIN(solver_job->page, found - 1));
    if (solver_job->page >= found && solver_job->board_list->partial) {
        explorer_say(explorer, TONE_PLAIN,
                     "No more classes fit in memory. queenside solve --unique lists them all.");
    }
    return true;
}

static void destroy(void *data)
{
    SolverJob *solver_job = data;
    position_finish(&solver_job->position);
    board_destroy(solver_job->solution);
    board_list_unref(solver_job->board_list);
    g_free(solver_job);
}

static const JobType TYPES[SOLVER_JOB_KINDS] = {
    [SOLVER_JOB_SOLVE] = {"Solving", solve, deliver_solution, .destroy = destroy},
    [SOLVER_JOB_HINT] = {"Looking for a hint", find_hint, deliver_hint, .destroy = destroy},
    [SOLVER_JOB_HOP] = {"Looking for a hint", find_hop, deliver_hop, .destroy = destroy},
    /* Browsing stops long before the enumeration whose progress it reports. */
    [SOLVER_JOB_BROWSE] = {"Finding solutions", browse, deliver_classes, destroy,
                           .unmeasured = true},
};

/* A solution or a hint settles for the best known number once the optimum has resisted a search. */
static RuleTarget choose_target(const Explorer *explorer, SolverJobKind kind,
                                const Position *position)
{
    const Analysis *analysis = &explorer->analyses[ANALYSIS_TARGET];
    const RuleTarget target = analysis_target(analysis, position);
    const bool resists =
        analysis->state != ANALYSIS_RUNNING || analysis_has_run_for(analysis, SECONDS_FOR_OPTIMUM);
    if (target.certainty == CERTAINTY_BEST_KNOWN && (kind == SOLVER_JOB_BROWSE || !resists)) {
        return (RuleTarget){CERTAINTY_UNKNOWN, 0};
    }
    return target;
}

void solver_job_start(Explorer *explorer, SolverJobKind kind, const Position *position,
                      uint32_t page)
{
    SolverJob *solver_job = g_new(SolverJob, 1);
    *solver_job = (SolverJob){
        .position = position_copy(position),
        .seed = explorer->settings.seed,
        .page = page,
        .started = g_get_monotonic_time(),
    };
    solver_job->target = choose_target(explorer, kind, position);
    const bool was_sought = solver_job->target.certainty !=
                            rule_known_target(position->rule, &position->board).certainty;
    solver_job->rule =
        was_sought ? rule_exactly(position->rule, solver_job->target.pieces) : position->rule;
    explorer_start_job(explorer, &TYPES[kind], solver_job);
}
