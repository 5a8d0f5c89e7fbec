/* A set of different exercises made from a seed, the same on every machine. */
#pragma once

#include "engine/progress.h"
#include "explorer/position.h"

/* A larger board's squares would be too small to work in by hand. */
enum { WORKSHEET_MOST_SIZE = 30, WORKSHEET_MOST_SHEETS = 999 };

typedef struct {
    Task task; /* not TASK_NONE */
    BoardSize size;
    Leaper leaper;
    uint32_t count;
    uint32_t seed;
    const Rule *rule; /* for TASK_PLACE, as is the piece */
    const Piece *piece;
    bool has_level; /* the exercises are the puzzles that `new` deals at that level */
    Level level;
} WorksheetPlan;

typedef struct {
    Position position; /* the task, with its given queens locked, or its journey and walls */
    /* All the pieces, by file; or a shortest route, both ends included; or for a written task, the
     * squares in an order in which breadth-first search may take them. */
    Squares *answer;
} Exercise;

typedef struct {
    WorksheetPlan plan;
    GArray *exercises; /* of Exercise */
} Worksheet;

/* Fails if it cannot find that many. Asking for more leaves the earlier exercises as they were.
 * `progress` counts the exercises, but cannot cancel the work. */
Worksheet *worksheet_create(WorksheetPlan plan, Progress *progress, GError **error);
void worksheet_destroy(Worksheet *worksheet);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Worksheet, worksheet_destroy)

static inline const Exercise *worksheet_exercise(const Worksheet *worksheet, uint32_t index)
{
    return &g_array_index(worksheet->exercises, Exercise, index);
}
