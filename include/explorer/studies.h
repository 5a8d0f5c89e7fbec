/* What the screen wants to know about a position but cannot wait for. Each study runs in the
 * background while it is wanted, and starts again when what it depends on changes. */
#pragma once

#include "engine/count/heat.h"
#include "engine/knight/obstacle.h"
#include "engine/knight/paths.h"
#include "engine/knight/table.h"
#include "engine/search/survey.h"
#include "explorer/job.h"
#include "explorer/position.h"
#include "explorer/settings.h"

typedef enum {
    STUDY_COUNT,
    STUDY_HEAT,
    STUDY_ROUTES,
    STUDY_COMPARISON,
    STUDY_TABLE,
    STUDY_TIMELINE,
    STUDY_KINDS,
} StudyKind;

/* A study fills in only its own part. */
typedef struct {
    uint64_t completions;
    Heat *heat;
    Distances *distances;
    Paths *paths;
    Obstacle obstacle;            /* if the goal is out of reach */
    Survey surveys[SEARCH_KINDS]; /* the comparison's, or the timeline's one */
    Table *table;
    int32_t table_greatest;
} Findings;

typedef enum { STUDY_IDLE, STUDY_RUNNING, STUDY_DONE, STUDY_CANCELLED } StudyState;

typedef struct {
    StudyState state;
    Position position;
    Settings settings;
    Findings findings;
    Job *job;
} Study;

/* Drops the study if it is out of date or no longer wanted, starts it if it is wanted, and collects
 * it if it ends within `patience` microseconds. */
void study_update(Study *study, StudyKind kind, bool wanted, const Position *position,
                  const Settings *settings, int64_t patience);

/* Stops it until what it depends on changes. */
void study_cancel(Study *study);
void study_finish(Study *study);

/* NULL until it is done. Only a table can be read sooner, straight from the findings. */
const Findings *study_findings(const Study *study);

/* The greatest entry that the study of the table has found so far. */
int32_t study_table_greatest(const Study *study);

/* "Counting completions", or NULL for one that goes unannounced. */
const char *study_title(StudyKind kind);
