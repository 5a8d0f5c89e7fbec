#include "engine/search/summary.h"

#include "engine/search/step.h"

SearchSummary search_summarize(const SearchProblem *problem, uint64_t most_moves,
                               Progress *progress)
{
    g_autoptr(Search) search = search_create(problem);
    search_aim_play(search, GRAIN_MOVE, most_moves);
    for (bool arrived = false; !arrived && !progress_cancelled(progress);) {
        arrived = search_advance(search);
    }
    return (SearchSummary){search_status(search), search_counters(search),
                           search_path_length(search)};
}
