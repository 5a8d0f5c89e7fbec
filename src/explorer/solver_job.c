#include "solver_job.h"

#include "engine/words.h"

/* Browsing starts from the first class each time. So once it has the page that was asked for, it
 * reads ahead for as long again, and for at least this many microseconds. */
enum { READ_AHEAD = 80000 };

/* It holds no more classes than have this many pieces between them. */
enum { MOST_PIECES_BROWSED = 1 << 23 };

enum { SECONDS_FOR_OPTIMUM = 1 };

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
        explorer_say(explorer, TONE_BAD, SOLVER_GAVE_UP);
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

const char *solver_finished_already(RuleTarget target)
{
    return target.certainty == CERTAINTY_BEST_KNOWN
               ? "The board equals the best known, which is not proved."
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
        explorer_say(explorer, TONE_GOOD, "%s", solver_finished_already(solver_job->target));
        return true;
    }
    explorer->provenance->record.aided = true;
    position_leave_solutions(&explorer->position);
    position_set_board(&explorer->position, solver_job->solution);
    const bool proved = solver_job->outcome == OUTCOME_FOUND &&
                        solver_job->target.certainty != CERTAINTY_BEST_KNOWN;
    explorer_say(explorer, TONE_GOOD, "The solver added %s.%s",
                 pieces_name(added, board_piece(solver_job->solution)).text,
                 proved ? "" : " That is the best known, and not proved optimal.");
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
    explorer->provenance->record.aided = true;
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
    /* Browsing stops long before the enumeration whose progress it reports. */
    [SOLVER_JOB_BROWSE] = {"Finding solutions", browse, deliver_classes, destroy,
                           .unmeasured = true},
};

const Rule *solver_choose_rule(const Explorer *explorer, const Position *position, bool may_settle,
                               RuleTarget *target)
{
    const Analysis *analysis = &explorer->analyses[ANALYSIS_TARGET];
    const bool resists =
        analysis->state != ANALYSIS_RUNNING || analysis_has_run_for(analysis, SECONDS_FOR_OPTIMUM);
    *target = analysis_target(analysis, position);
    if (target->certainty == CERTAINTY_BEST_KNOWN && !(may_settle && resists)) {
        *target = (RuleTarget){CERTAINTY_UNKNOWN, 0};
    }
    const bool was_sought =
        target->certainty != rule_known_target(position->rule, &position->board).certainty;
    return was_sought ? rule_exactly(position->rule, target->pieces) : position->rule;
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
    solver_job->rule =
        solver_choose_rule(explorer, position, kind != SOLVER_JOB_BROWSE, &solver_job->target);
    explorer_start_job(explorer, &TYPES[kind], solver_job);
}
