/* Marks the written tasks about breadth-first search: a grid of distances, or the order of a queue.
 */
#pragma once

#include "classroom/grading/marking.h"

Marking written_task_mark(const Position *position, const SourceText *answer);
