/* Runs a search to its first solution or its end, for comparing searches and scaling a timeline. */
#pragma once

#include "engine/progress.h"
#include "engine/search/search.h"

typedef struct {
    SearchStatus status; /* SEARCH_RUNNING if it was cancelled or ran out of moves */
    SearchCounters counters;
    uint32_t path_length; /* in moves, when a knight search found one */
} SearchSummary;

/* A search whose moves are very costly is stopped after fewer than `most_moves`, at the same point
 * on every machine. `progress` serves only to cancel it. */
SearchSummary search_summarize(const SearchProblem *problem, uint64_t most_moves,
                               Progress *progress);
