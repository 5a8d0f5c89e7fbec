#include "engine/search/summary.h"

#include "stepper.h"

/* Most moves cost a few units of work, but one that looks over a large board costs thousands. */
enum { MOST_WORK_PER_MOVE = 128 };

SearchSummary search_summarize(const SearchProblem *problem, uint64_t most_moves,
                               Progress *progress)
{
    g_autoptr(Search) search = search_create(problem);
    search_aim_play(search, GRAIN_MOVE, most_moves);
    bool over = false;
    while (!over && !progress_cancelled(progress)) {
        over = search_advance(search) || search->now.work / MOST_WORK_PER_MOVE > most_moves;
    }
    return (SearchSummary){search_status(search), search_counters(search),
                           search_path_length(search)};
}
