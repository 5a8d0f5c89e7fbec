/* Finishes a board of pieces, or finds its solutions to be browsed. */
#include "jobs.h"

#include "engine/words.h"

/* Browsing starts from the first class each time. So once it has the page that was asked for, it
 * reads ahead for as long again, and for at least this many microseconds. */
enum { READ_AHEAD = 80000 };

/* It holds no more classes than have this many pieces between them. */
enum { MOST_PIECES_BROWSED = 1 << 23 };

/* The search for an optimum is given this long before the best found number will do. */
enum { SECONDS_FOR_OPTIMUM = 1 };

typedef struct {
    SolverProblem problem;
    bool in_lesson;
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
    SolverJob *job = data;
    const SolveOptions options = {
        .rule = job->problem.rule, .seeded = job->seed != 0, .seed = job->seed};
    job->outcome = solve_board(&job->problem.position.board, options, progress, &job->solution);
}

static void say_none_found(const SolverJob *job, Explorer *explorer)
{
    const Board *board = &job->problem.position.board;
    const Piece *piece = board_piece(board);
    const RuleTarget target = job->problem.target;
    if (job->outcome == OUTCOME_GAVE_UP) {
        explorer_say(explorer, TONE_BAD, SOLVER_GAVE_UP);
    } else if (board->pieces->len == 0) {
        explorer_say(explorer, TONE_BAD, "Impossible: %s %s %s.",
                     pieces_name(target.pieces, piece).text,
                     job->problem.rule->covers ? "cannot do it on" : "do not fit on",
                     size_name(board->size).text);
    } else {
        const bool liftable = board->pieces->len > job->problem.position.locks->len;
        explorer_say(
            explorer, TONE_BAD, "Impossible: these %ss cannot be extended to %s.%s", piece->noun,
            target.certainty == CERTAINTY_UNKNOWN ? "the optimum" : number_name(target.pieces).text,
            liftable ? " A hint says which to lift." : "");
    }
}

const char *solver_finished_already(RuleTarget target)
{
    return target.certainty == CERTAINTY_BEST_FOUND
               ? "The board equals the best found, which is not proved."
               : "The board is finished already.";
}

static bool deliver_solution(void *data, Explorer *explorer, G_GNUC_UNUSED GError **error)
{
    const SolverJob *job = data;
    if (job->solution == NULL) {
        say_none_found(job, explorer);
        return true;
    }
    const uint32_t added = job->solution->pieces->len - job->problem.position.board.pieces->len;
    if (added == 0) {
        explorer_say(explorer, TONE_GOOD, "%s", solver_finished_already(job->problem.target));
        return true;
    }
    explorer->provenance->record.aided = true;
    position_leave_solutions(&explorer->position);
    position_set_board(&explorer->position, job->solution);
    const bool proved =
        job->outcome == OUTCOME_FOUND && job->problem.target.certainty != CERTAINTY_BEST_FOUND;
    /* A slide's own text says what its board shows, but only the solver knows if that is proved. */
    if (!job->in_lesson || !proved) {
        explorer_say(explorer, TONE_GOOD, "The solver added %s.%s",
                     pieces_name(added, board_piece(job->solution)).text,
                     proved ? "" : " That is the best found, and not proved optimal.");
    }
    return true;
}

static bool collect_class(const Board *solution, void *data)
{
    SolverJob *job = data;
    BoardList *board_list = job->board_list;
    const int64_t now = g_get_monotonic_time();
    if (board_list->boards->len <= job->page) {
        job->deadline = now + MAX(now - job->started, READ_AHEAD);
    }
    board_list->partial =
        now > job->deadline ||
        (uint64_t)board_list->boards->len * solution->pieces->len >= MOST_PIECES_BROWSED;
    board_list_add(board_list, board_copy(solution));
    return !board_list->partial;
}

static void browse(void *data, Progress *progress)
{
    SolverJob *job = data;
    BoardList *board_list = job->board_list = board_list_create(BOARD_LIST_CLASSES);
    board_list->given = board_copy(&job->problem.position.board);
    board_list->rule = job->problem.position.rule;
    job->outcome =
        solve_all(board_list->given, job->problem.rule, true, collect_class, job, progress);
}

static bool deliver_classes(void *data, Explorer *explorer, G_GNUC_UNUSED GError **error)
{
    const SolverJob *job = data;
    const guint found = job->board_list->boards->len;
    if (found == 0) {
        say_none_found(job, explorer);
        return true;
    }
    explorer->provenance->record.aided = true;
    position_set_board_list(&explorer->position, job->board_list, MIN(job->page, found - 1));
    if (job->page >= found && job->board_list->partial) {
        explorer_say(explorer, TONE_PLAIN,
                     "No more classes fit in memory. queenside solve --unique lists them all.");
    }
    return true;
}

static void destroy(void *data)
{
    SolverJob *job = data;
    position_finish(&job->problem.position);
    board_destroy(job->solution);
    board_list_unref(job->board_list);
    g_free(job);
}

SolverProblem solver_problem(const Explorer *explorer, const Position *position, bool may_settle)
{
    const Analysis *analysis = &explorer->analyses[ANALYSIS_TARGET];
    const bool resists =
        analysis->state != ANALYSIS_RUNNING || analysis_has_run_for(analysis, SECONDS_FOR_OPTIMUM);
    RuleTarget target = analysis_target(analysis, position);
    if (target.certainty == CERTAINTY_BEST_FOUND && !(may_settle && resists)) {
        target = (RuleTarget){CERTAINTY_UNKNOWN, 0};
    }
    const bool was_sought =
        target.certainty != rule_known_target(position->rule, &position->board).certainty;
    const Rule *rule = was_sought ? rule_exactly(position->rule, target.pieces) : position->rule;
    return (SolverProblem){position_copy(position), rule, target};
}

void solve_job_start(const Call *call)
{
    static const JobType SOLVING = {"Solving", solve, deliver_solution, .destroy = destroy};
    Explorer *explorer = call->explorer;
    SolverJob *job = g_new(SolverJob, 1);
    *job = (SolverJob){.problem = solver_problem(explorer, &explorer->position, true),
                       .in_lesson = call->origin == ORIGIN_LESSON,
                       .seed = explorer->settings.seed};
    explorer_start_job(explorer, &SOLVING, job);
}

void browse_job_start(Explorer *explorer, const Position *position, uint32_t page)
{
    /* Browsing stops long before the enumeration whose progress it reports. */
    static const JobType BROWSING = {"Finding solutions", browse, deliver_classes, destroy,
                                     .unmeasured = true};
    SolverJob *job = g_new(SolverJob, 1);
    *job = (SolverJob){.problem = solver_problem(explorer, position, false),
                       .page = page,
                       .started = g_get_monotonic_time()};
    explorer_start_job(explorer, &BROWSING, job);
}
