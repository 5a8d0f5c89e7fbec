/* How many completions of a board pass through each empty square. */
#pragma once

#include "engine/progress.h"
#include "engine/verdict.h"

typedef struct Heat Heat;

/* For a board that passes count_check_limit. NULL if cancelled. */
Heat *heat_create(const Board *given, Rule rule, Progress *progress);
void heat_destroy(Heat *heat);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Heat, heat_destroy)

uint64_t heat_at(const Heat *heat, Square square);

/* The least and the greatest value that are not 0; both 0 if there are none. */
void heat_range(const Heat *heat, uint64_t *least, uint64_t *greatest);
