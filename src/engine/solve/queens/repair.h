/* The repair search: trades ranks and files between the queens of an assignment until all are safe.
 * It is fast wherever solutions are plentiful, and proves nothing when it fails. */
#pragma once

#include "../step_limit.h"
#include "assignment.h"

/* True once no queen clashes. After false it can be called again, to go on. */
bool repair_assignment(Assignment *assignment, GRand *random, StepLimit *step_limit);
