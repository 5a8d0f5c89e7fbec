/* The repair search: trades ranks and files between the queens of a draft until all are seated. It
 * is fast wherever solutions are plentiful, and proves nothing when it fails. */
#pragma once

#include "draft.h"
#include "effort.h"

/* True once no queen is waiting. After false it can be called again, to go on. */
bool repair_draft(Draft *draft, GRand *random, Effort *effort);
