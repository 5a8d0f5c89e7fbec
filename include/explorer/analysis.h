/* What the screen wants to know about a position but cannot wait for. Each analysis runs in the
 * background while it is wanted, and starts again when what it depends on changes. */
#pragma once

#include "engine/count/completion_map.h"
#include "engine/path/diagnosis.h"
#include "engine/path/obstacle.h"
#include "engine/path/path_sums.h"
#include "engine/path/paths.h"
#include "engine/path/regions.h"
#include "engine/path/table.h"
#include "engine/search/summary.h"
#include "explorer/job.h"
#include "explorer/position.h"
#include "explorer/settings.h"

typedef enum {
    ANALYSIS_TARGET,     /* the optimum, where no theorem gives it */
    ANALYSIS_COUNT,      /* the ways to complete the board */
    ANALYSIS_HEAT,       /* how many of those use each square */
    ANALYSIS_ROUTES,     /* the knight's distances and shortest paths */
    ANALYSIS_REGIONS,    /* the squares that can reach each other */
    ANALYSIS_TOUR,       /* whether there is any tour from the start */
    ANALYSIS_TRACE,      /* the verdict on somebody's own search */
    ANALYSIS_COMPARISON, /* the counters of each of the view's searches, at its end */
    ANALYSIS_TABLE,      /* the distance between the corners, for every leaper */
    ANALYSIS_TIMELINE,   /* how many moves the open search will try */
    ANALYSIS_KINDS,
} AnalysisKind;

/* An analysis fills in only its own part. */
typedef struct {
    RuleTarget target;
    char *completions; /* with separators, or NULL if the count gave up */
    CompletionMap *heat;
    Distances *distances;
    Paths *paths;
    PathSums *sums;    /* only for `show paths` */
    Obstacle obstacle; /* if the goal is out of reach */
    Regions *regions;
    Outcome tour_outcome; /* whatever moves have been made by hand */
    TourProof tour_proof;
    TraceVerdict trace_verdict;
    /* The comparison's, or the timeline's one, by search_kind_index. */
    SearchSummary summaries[SEARCH_MOST_KINDS];
    Table *table;
    int32_t table_greatest;
} AnalysisResult;

typedef enum { ANALYSIS_IDLE, ANALYSIS_RUNNING, ANALYSIS_DONE, ANALYSIS_CANCELLED } AnalysisState;

typedef struct {
    AnalysisState state;
    Position position;
    Settings settings;
    AnalysisResult result;
    Job *job;
    int64_t started; /* on the monotonic clock */
} Analysis;

/* Drops the analysis if it is out of date or no longer wanted, starts it if it is wanted, and
 * collects it if it ends within `patience` microseconds. */
void analysis_update(Analysis *analysis, AnalysisKind kind, bool wanted, const Position *position,
                     const Settings *settings, int64_t patience);

/* Whether an analysis that has been started is still about this position, with these settings. */
bool analysis_is_current(const Analysis *analysis, AnalysisKind kind, const Position *position,
                         const Settings *settings);

/* Stops it until what it depends on changes. */
void analysis_cancel(Analysis *analysis);
void analysis_finish(Analysis *analysis);

/* NULL until it is done. Only a table can be read sooner, straight from the result. */
const AnalysisResult *analysis_result(const Analysis *analysis);

/* The position's target, as far as its rule and this analysis of the target know it by now. */
RuleTarget analysis_target(const Analysis *analysis, const Position *position);

/* Whether it started at least this many seconds ago. */
bool analysis_has_run_for(const Analysis *analysis, int64_t seconds);

/* The greatest entry that the analysis of the table has found so far. */
int32_t analysis_table_greatest(const Analysis *analysis);

/* "Counting completions", or NULL for one that goes unannounced. */
const char *analysis_title(AnalysisKind kind);
