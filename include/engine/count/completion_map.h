/* How many completions of a board pass through each empty square. */
#pragma once

#include "engine/progress.h"
#include "engine/puzzle/verdict.h"

typedef struct CompletionMap CompletionMap;

/* For a board that passes count_check_limit. NULL if it gave up, or if a value does not
 * fit. */
CompletionMap *completion_map_create(const Board *given, const Rule *rule, Progress *progress);
void completion_map_destroy(CompletionMap *map);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CompletionMap, completion_map_destroy)

uint64_t completion_map_at(const CompletionMap *map, Square square);

/* The least and the greatest value that are not 0; both 0 if there are none. */
void completion_map_range(const CompletionMap *map, uint64_t *least, uint64_t *greatest);
