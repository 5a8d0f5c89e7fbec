#include "explorer/analysis.h"

#include "engine/big_number.h"
#include "engine/count/count.h"
#include "engine/solve/optimum.h"
#include "engine/words.h"
#include "engine/workers.h"
#include "explorer/player.h"
#include "explorer/view.h"

/* A queens search may never end, so only this many moves are tried to find how long it is. */
enum { TIMELINE_MOVES = 1 << 23, COMPARISON_MOVES = 50000000 };

static void find_target(void *data, Progress *progress)
{
    Analysis *analysis = data;
    analysis->result.target = target_find(&analysis->position.board, analysis->position.rule,
                                          workers_available(), progress);
}

static void count(void *data, Progress *progress)
{
    Analysis *analysis = data;
    const CountOptions options = {
        .rule = analysis->position.rule, .threads = workers_available(), .shards = 1};
    mpz_t total;
    mpz_init(total);
    if (count_exact(&analysis->position.board, options, progress, total)) {
        g_autofree char *digits = big_number_digits(total);
        analysis->result.completions = digits_grouped(digits);
    }
    mpz_clear(total);
}

static void map_heat(void *data, Progress *progress)
{
    Analysis *analysis = data;
    analysis->result.heat =
        completion_map_create(&analysis->position.board, analysis->position.rule, progress);
}

static void find_routes(void *data, Progress *progress)
{
    Analysis *analysis = data;
    AnalysisResult *result = &analysis->result;
    const Journey journey = position_journey(&analysis->position);
    result->distances = distances_create(&journey, progress);
    if (result->distances == NULL) {
        return;
    }
    if (analysis->settings.overlays[OVERLAY_PATHS]) {
        result->sums = path_sums_create(&journey, result->distances, progress);
    }
    if (distances_at(result->distances, journey.goal) == DISTANCE_UNREACHED) {
        result->obstacle = obstacle_find(&journey, progress);
    } else {
        result->paths = paths_create(&journey, result->distances, progress);
    }
}

static void find_regions(void *data, Progress *progress)
{
    Analysis *analysis = data;
    const Position *position = &analysis->position;
    g_autoptr(MoveGraph) graph =
        move_graph_create(position->board.size, position->leaper, position->walls);
    analysis->result.regions = regions_create(graph, progress);
}

static void find_any_tour(void *data, Progress *progress)
{
    Analysis *analysis = data;
    const TourProblem problem = position_tour(&analysis->position);
    g_autoptr(Squares) tour = NULL;
    analysis->result.tour_outcome =
        tour_find(&problem, progress, &tour, &analysis->result.tour_proof);
}

static void judge_trace(void *data, G_GNUC_UNUSED Progress *progress)
{
    Analysis *analysis = data;
    const Journey journey = position_journey(&analysis->position);
    analysis->result.trace_verdict = trace_judge(&journey, analysis->position.trace);
}

static void summarize(Analysis *analysis, const SearchKind *kind, uint64_t most_moves,
                      Progress *progress)
{
    const SearchProblem problem =
        player_problem(&analysis->position, kind, analysis->settings.seed);
    analysis->result.summaries[search_kind_index(kind)] =
        search_summarize(&problem, most_moves, progress);
}

static void compare(void *data, Progress *progress)
{
    Analysis *analysis = data;
    const bool knight = VIEW_TYPES[analysis->settings.view]->moves_knight;
    for (uint32_t i = 0; SEARCHES[i] != NULL && !progress_cancelled(progress); i++) {
        const SearchKind *kind = SEARCHES[i];
        if (player_compares(&analysis->position, kind, knight)) {
            summarize(analysis, kind, knight ? UINT64_MAX : COMPARISON_MOVES, progress);
        }
    }
}

static int32_t scan_table(const Analysis *analysis)
{
    int32_t greatest = 1;
    for (int32_t a = 1; a < analysis->position.board.size.width; a++) {
        for (int32_t b = a; b < analysis->position.board.size.width; b++) {
            const int32_t moves = table_at(analysis->result.table, (Leaper){a, b});
            greatest = MAX(greatest, moves);
        }
    }
    return greatest;
}

int32_t analysis_table_greatest(const Analysis *analysis)
{
    return analysis->state == ANALYSIS_DONE ? analysis->result.table_greatest
                                            : scan_table(analysis);
}

static void fill_table(void *data, Progress *progress)
{
    Analysis *analysis = data;
    table_fill(analysis->result.table, workers_available(), progress);
    analysis->result.table_greatest = scan_table(analysis);
}

static void measure_timeline(void *data, Progress *progress)
{
    Analysis *analysis = data;
    const Settings *settings = &analysis->settings;
    summarize(analysis, settings->searches[settings->view], TIMELINE_MOVES, progress);
    if (settings->rivals[settings->view] != NULL) {
        summarize(analysis, settings->rivals[settings->view], TIMELINE_MOVES, progress);
    }
}

static const JobType ANALYSES[ANALYSIS_KINDS] = {
    [ANALYSIS_TARGET] = {.title = "Seeking the optimum", .work = find_target, .unmeasured = true},
    [ANALYSIS_COUNT] = {.title = "Counting completions", .work = count},
    [ANALYSIS_HEAT] = {.title = "Mapping completions", .work = map_heat},
    [ANALYSIS_ROUTES] = {.title = "Measuring distances", .work = find_routes},
    [ANALYSIS_REGIONS] = {.title = "Finding regions", .work = find_regions},
    [ANALYSIS_TOUR] = {.title = "Checking that there is a tour",
                       .work = find_any_tour,
                       .unmeasured = true},
    [ANALYSIS_TRACE] = {.title = "Judging the trace", .work = judge_trace, .unmeasured = true},
    [ANALYSIS_COMPARISON] = {.title = "Comparing searches", .work = compare},
    [ANALYSIS_TABLE] = {.title = "Filling the table", .work = fill_table},
    [ANALYSIS_TIMELINE] = {.title = NULL, .work = measure_timeline},
};

static bool has_same_target(const Position *a, const Position *b)
{
    return a->rule == b->rule && board_is_like(&a->board, &b->board);
}

static bool has_same_search_problem(const Analysis *analysis, const Position *position,
                                    const Settings *settings)
{
    if (analysis->settings.view != settings->view || analysis->settings.seed != settings->seed) {
        return false;
    }
    return VIEW_TYPES[settings->view]->moves_knight
               ? position_same_journey(&analysis->position, position)
               : position_same_queens(&analysis->position, position);
}

bool analysis_is_current(const Analysis *analysis, AnalysisKind kind, const Position *position,
                         const Settings *settings)
{
    const Position *old = &analysis->position;
    const View view = settings->view;
    switch (kind) {
    case ANALYSIS_TARGET:
        return has_same_target(old, position);
    case ANALYSIS_COUNT:
    case ANALYSIS_HEAT:
        return position_same_queens(old, position);
    case ANALYSIS_ROUTES:
        return position_same_journey(old, position) &&
               (analysis->settings.overlays[OVERLAY_PATHS] || !settings->overlays[OVERLAY_PATHS]);
    case ANALYSIS_REGIONS:
    case ANALYSIS_TOUR:
    case ANALYSIS_TRACE:
        return position_same_journey(old, position);
    case ANALYSIS_COMPARISON:
        return has_same_search_problem(analysis, position, settings);
    case ANALYSIS_TABLE:
        return size_equal(old->board.size, position->board.size);
    case ANALYSIS_TIMELINE:
        return has_same_search_problem(analysis, position, settings) &&
               analysis->settings.searches[view] == settings->searches[view] &&
               analysis->settings.rivals[view] == settings->rivals[view];
    case ANALYSIS_KINDS:
        break;
    }
    g_assert_not_reached();
}

static void start(Analysis *analysis, AnalysisKind kind, const Position *position,
                  const Settings *settings)
{
    analysis->state = ANALYSIS_RUNNING;
    analysis->started = g_get_monotonic_time();
    analysis->position = position_copy(position);
    analysis->settings = *settings;
    if (kind == ANALYSIS_TABLE) {
        analysis->result.table = table_create(position->board.size.width);
    }
    analysis->job = job_start(&ANALYSES[kind], analysis);
}

void analysis_update(Analysis *analysis, AnalysisKind kind, bool wanted, const Position *position,
                     const Settings *settings, int64_t patience)
{
    /* A finished analysis is kept while it is true, in case it is wanted again. */
    if (analysis->state != ANALYSIS_IDLE &&
        (!analysis_is_current(analysis, kind, position, settings) ||
         (!wanted && analysis->state != ANALYSIS_DONE))) {
        analysis_finish(analysis);
    }
    const bool starting = wanted && analysis->state == ANALYSIS_IDLE;
    if (starting) {
        start(analysis, kind, position, settings);
    }
    if (analysis->state == ANALYSIS_RUNNING && job_wait(analysis->job, starting ? patience : 0)) {
        g_clear_pointer(&analysis->job, job_destroy);
        analysis->state = ANALYSIS_DONE;
    }
}

void analysis_cancel(Analysis *analysis)
{
    if (analysis->state == ANALYSIS_RUNNING) {
        g_clear_pointer(&analysis->job, job_destroy);
        analysis->state = ANALYSIS_CANCELLED;
    }
}

void analysis_finish(Analysis *analysis)
{
    analysis_cancel(analysis);
    position_finish(&analysis->position);
    g_free(analysis->result.completions);
    g_clear_pointer(&analysis->result.heat, completion_map_destroy);
    g_clear_pointer(&analysis->result.regions, regions_destroy);
    g_clear_pointer(&analysis->result.sums, path_sums_destroy);
    g_clear_pointer(&analysis->result.paths, paths_destroy);
    g_clear_pointer(&analysis->result.distances, distances_destroy);
    g_clear_pointer(&analysis->result.table, table_destroy);
    *analysis = (Analysis){0};
}

const AnalysisResult *analysis_result(const Analysis *analysis)
{
    return analysis->state == ANALYSIS_DONE ? &analysis->result : NULL;
}

RuleTarget analysis_target(const Analysis *analysis, const Position *position)
{
    if (analysis->state == ANALYSIS_IDLE || !has_same_target(&analysis->position, position)) {
        return rule_known_target(position->rule, &position->board);
    }
    if (analysis->state != ANALYSIS_RUNNING) {
        return analysis->result.target;
    }
    const uint32_t best = job_best(analysis->job);
    return (RuleTarget){best > 0 ? CERTAINTY_BEST_FOUND : CERTAINTY_UNKNOWN, best};
}

bool analysis_has_run_for(const Analysis *analysis, int64_t seconds)
{
    return g_get_monotonic_time() - analysis->started >= seconds * G_USEC_PER_SEC;
}

const char *analysis_title(AnalysisKind kind)
{
    return ANALYSES[kind].title;
}
