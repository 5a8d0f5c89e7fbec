/* What the user can be asked to do. */
#pragma once

#include "engine/puzzle/rule.h"

/* TASK_PLACE is to finish the board under a rule, and is named after that rule. */
typedef enum {
    TASK_NONE,
    TASK_PLACE,
    TASK_PATH,
    TASK_TOUR,
    TASK_DISTANCES,
    TASK_QUEUE,
    TASK_KINDS
} Task;

static inline bool task_moves_knight(Task task)
{
    return task == TASK_PATH || task == TASK_TOUR;
}

/* Whether it is about breadth-first search, and is answered in writing and not on the board. */
static inline bool task_is_written(Task task)
{
    return task == TASK_DISTANCES || task == TASK_QUEUE;
}

const char *task_name(Task task, const Rule *rule);

/* The names of the tasks but "none", and then NULL. */
const char *task_name_at(uint32_t index);

/* Finds one of those. `*rule` is set only for TASK_PLACE. `what` names it in the error. */
bool task_parse(const char *text, const char *what, Task *task, const Rule **rule, GError **error);
