#include "explorer/studies.h"

#include "engine/count/count.h"
#include "explorer/player.h"

/* A queens search may never end, so its surveys stop here. So does a timeline's, to stay cheap. */
enum { TIMELINE_MOVES = 1 << 23, COMPARISON_MOVES = 50000000 };

static void count(void *data, Progress *progress)
{
    Study *study = data;
    const CountOptions options = {
        .rule = study->position.rule, .threads = g_get_num_processors(), .shards = 1};
    count_completions(&study->position.board, options, progress, &study->findings.completions);
}

static void map_heat(void *data, Progress *progress)
{
    Study *study = data;
    study->findings.heat = heat_create(&study->position.board, study->position.rule, progress);
}

static void find_routes(void *data, Progress *progress)
{
    Study *study = data;
    Findings *findings = &study->findings;
    const Journey journey = position_journey(&study->position);
    findings->distances = distances_create(&journey, progress);
    if (findings->distances == NULL) {
        return;
    }
    if (distances_at(findings->distances, journey.goal) == DISTANCE_UNREACHED) {
        findings->obstacle = obstacle_find(&journey, progress);
    } else {
        findings->paths = paths_create(&journey, findings->distances, progress);
    }
}

static void survey(Study *study, SearchKind kind, uint64_t most_moves, Progress *progress)
{
    const SearchProblem problem = player_problem(&study->position, kind, study->settings.seed);
    study->findings.surveys[kind] = survey_run(&problem, most_moves, progress);
}

static void compare(void *data, Progress *progress)
{
    Study *study = data;
    const bool knight = study->settings.view == VIEW_KNIGHT;
    for (SearchKind kind = 0; kind < SEARCH_KINDS && !progress_cancelled(progress); kind++) {
        if (search_kind_is_knight(kind) == knight &&
            search_kind_supports(kind, study->position.rule)) {
            survey(study, kind, knight ? UINT64_MAX : COMPARISON_MOVES, progress);
        }
    }
}

static int32_t scan_table(const Study *study)
{
    int32_t greatest = 1;
    for (int32_t a = 1; a < study->position.board.size; a++) {
        for (int32_t b = a; b < study->position.board.size; b++) {
            const int32_t moves = table_at(study->findings.table, (Leaper){a, b});
            greatest = MAX(greatest, moves);
        }
    }
    return greatest;
}

int32_t study_table_greatest(const Study *study)
{
    return study->state == STUDY_DONE ? study->findings.table_greatest : scan_table(study);
}

static void fill_table(void *data, Progress *progress)
{
    Study *study = data;
    table_fill(study->findings.table, g_get_num_processors(), progress);
    study->findings.table_greatest = scan_table(study);
}

static void measure_timeline(void *data, Progress *progress)
{
    Study *study = data;
    survey(study, study->settings.searches[study->settings.view], TIMELINE_MOVES, progress);
}

static const struct {
    JobWork *work;
    const char *title;
} STUDIES[STUDY_KINDS] = {
    [STUDY_COUNT] = {count, "Counting completions"},
    [STUDY_HEAT] = {map_heat, "Mapping completions"},
    [STUDY_ROUTES] = {find_routes, "Measuring distances"},
    [STUDY_COMPARISON] = {compare, "Comparing searches"},
    [STUDY_TABLE] = {fill_table, "Filling the table"},
    [STUDY_TIMELINE] = {measure_timeline, NULL},
};

static bool is_current(const Study *study, StudyKind kind, const Position *position,
                       const Settings *settings)
{
    const View view = settings->view;
    const bool same_problem = view == VIEW_KNIGHT
                                  ? position_same_journey(&study->position, position)
                                  : position_same_queens(&study->position, position);
    const bool same_searches =
        same_problem && study->settings.view == view && study->settings.seed == settings->seed;
    switch (kind) {
    case STUDY_TABLE:
        return study->position.board.size == position->board.size;
    case STUDY_COMPARISON:
        return same_searches;
    case STUDY_TIMELINE:
        return same_searches && study->settings.searches[view] == settings->searches[view];
    case STUDY_ROUTES:
        return position_same_journey(&study->position, position);
    default:
        return position_same_queens(&study->position, position);
    }
}

static void start(Study *study, StudyKind kind, const Position *position, const Settings *settings)
{
    study->state = STUDY_RUNNING;
    study->position = position_copy(position);
    study->settings = *settings;
    if (kind == STUDY_TABLE) {
        study->findings.table = table_create(position->board.size);
    }
    study->job = job_start(STUDIES[kind].work, study);
}

void study_update(Study *study, StudyKind kind, bool wanted, const Position *position,
                  const Settings *settings, int64_t patience)
{
    /* A finished study is kept while it is true, in case it is wanted again. */
    if (study->state != STUDY_IDLE &&
        (!is_current(study, kind, position, settings) || (!wanted && study->state != STUDY_DONE))) {
        study_finish(study);
    }
    const bool starting = wanted && study->state == STUDY_IDLE;
    if (starting) {
        start(study, kind, position, settings);
    }
    if (study->state == STUDY_RUNNING && job_wait(study->job, starting ? patience : 0)) {
        g_clear_pointer(&study->job, job_destroy);
        study->state = STUDY_DONE;
    }
}

void study_cancel(Study *study)
{
    if (study->state == STUDY_RUNNING) {
        g_clear_pointer(&study->job, job_destroy);
        study->state = STUDY_CANCELLED;
    }
}

void study_finish(Study *study)
{
    study_cancel(study);
    position_finish(&study->position);
    g_clear_pointer(&study->findings.heat, heat_destroy);
    g_clear_pointer(&study->findings.paths, paths_destroy);
    g_clear_pointer(&study->findings.distances, distances_destroy);
    g_clear_pointer(&study->findings.table, table_destroy);
    *study = (Study){0};
}

const Findings *study_findings(const Study *study)
{
    return study->state == STUDY_DONE ? &study->findings : NULL;
}

const char *study_title(StudyKind kind)
{
    return STUDIES[kind].title;
}
