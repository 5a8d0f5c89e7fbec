#include "solver_job.h"

#include "engine/words.h"

/* Browsing starts from the first class each time. So once it has the page that was asked for, it
 * reads ahead for as long again, and for at least this many microseconds. */
enum { READ_AHEAD = 80000 };

/* It holds no more classes than have this many queens between them. */
enum { MOST_QUEENS_BROWSED = 1 << 23 };

#define FINISHED_ALREADY "The board is finished already."
#define GAVE_UP "The solver gave up."

typedef struct {
    Position position;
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
    const SolveOptions options = {.rule = solver_job->position.rule,
                                  .seeded = solver_job->seed != 0,
                                  .seed = solver_job->seed};
    solver_job->outcome =
        solve_board(&solver_job->position.board, options, progress, &solver_job->solution);
}

static void say_none_found(const SolverJob *solver_job, Explorer *explorer)
{
    const Board *board = &solver_job->position.board;
    const Word target = number_name(rule_target(solver_job->position.rule, board->size));
    if (solver_job->outcome == OUTCOME_GAVE_UP) {
        explorer_say(explorer, TONE_BAD, GAVE_UP);
    } else if (board->pieces->len == 0) {
        explorer_say(explorer, TONE_BAD, "Impossible: %s queens do not fit on %s.", target.text,
                     size_name(board->size).text);
    } else {
        const bool liftable = board->pieces->len > solver_job->position.locks->len;
        explorer_say(explorer, TONE_BAD, "Impossible: these queens cannot be extended to %s.%s",
                     target.text, liftable ? " A hint says which to lift." : "");
    }
}

static bool deliver_solution(void *data, Explorer *explorer, G_GNUC_UNUSED GError **error)
{
    const SolverJob *solver_job = data;
    if (solver_job->outcome != OUTCOME_FOUND) {
        say_none_found(solver_job, explorer);
        return true;
    }
    const uint32_t added =
        solver_job->solution->pieces->len - solver_job->position.board.pieces->len;
    if (added == 0) {
        explorer_say(explorer, TONE_GOOD, FINISHED_ALREADY);
        return true;
    }
    position_leave_solutions(&explorer->position);
    position_set_board(&explorer->position, solver_job->solution);
    explorer_say(explorer, TONE_GOOD, "The solver added %s queen%s.", number_name(added).text,
                 plural(added));
    return true;
}

static void find_hint(void *data, Progress *progress)
{
    SolverJob *solver_job = data;
    const Position *position = &solver_job->position;
    solver_job->hint = hint_find(&position->board, position->locks, position->rule, progress);
}

static void point_at(Explorer *explorer, Square square)
{
    explorer->hint = explorer->settings.cursors[explorer->settings.view] = square;
    explorer->settings.follows_search = false;
}

static bool deliver_hint(void *data, Explorer *explorer, G_GNUC_UNUSED GError **error)
{
    const SolverJob *solver_job = data;
    const Hint *hint = &solver_job->hint;
    switch (hint->kind) {
    case HINT_PLACE:
        point_at(explorer, hint->square);
        explorer_say(explorer, TONE_GOOD, "Hint: a queen on %s leads to a finished board.",
                     square_name(hint->square).text);
        break;
    case HINT_LIFT:
        point_at(explorer, hint->square);
        explorer_say(explorer, TONE_PLAIN, "Hint: this cannot be finished. Lift %s%s.",
                     square_name(hint->square).text, hint->enough ? "" : ", to begin with");
        break;
    case HINT_FINISHED:
        explorer_say(explorer, TONE_GOOD, FINISHED_ALREADY);
        break;
    case HINT_HOPELESS:
        explorer_say(explorer, TONE_BAD, "No hint can help: %s.",
                     solver_job->position.locks->len == 0 ? "this board has no solution"
                                                          : "the locked queens cannot be finished");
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
        point_at(explorer, solver_job->hint.square);
        explorer_say(explorer, TONE_GOOD, "Hint: from here, a shortest way goes by %s.",
                     square_name(solver_job->hint.square).text);
    } else if (solver_job->hint.kind == HINT_FINISHED) {
        explorer_say(explorer, TONE_GOOD, "The knight is on the goal already.");
    } else {
        explorer_say(explorer, TONE_BAD, "No hint can help: the goal is out of reach.");
    }
    return true;
}

static bool is_full(const BoardList *board_list)
{
    const uint64_t each = rule_target(board_list->rule, board_list->given->size);
    return board_list->boards->len * each >= MOST_QUEENS_BROWSED;
}

static bool collect_class(const Board *solution, void *data)
{
    SolverJob *solver_job = data;
    BoardList *board_list = solver_job->board_list;
    const int64_t now = g_get_monotonic_time();
    if (board_list->boards->len <= solver_job->page) {
        solver_job->deadline = now + MAX(now - solver_job->started, READ_AHEAD);
    }
    board_list->partial = now > solver_job->deadline || is_full(board_list);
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
        solve_all(board_list->given, board_list->rule, true, collect_class, solver_job, progress);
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
    explorer_start_job(explorer, &TYPES[kind], solver_job);
}
