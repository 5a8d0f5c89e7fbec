/* The table of searches. */
#include "engine/search/search.h"
#include "engine/words.h"

const SearchKind *const SEARCHES[SEARCH_MOST_KINDS] = {
    &SEARCH_BFS,           &SEARCH_DFS,        &SEARCH_ASTAR,
    &SEARCH_BIDIRECTIONAL, &SEARCH_BACKTRACK,  &SEARCH_FORWARD,
    &SEARCH_MIN_CONFLICTS, &SEARCH_WARNSDORFF, &SEARCH_TRACE,
};

uint32_t search_kind_index(const SearchKind *kind)
{
    uint32_t index = 0;
    while (SEARCHES[index] != kind) {
        index++;
    }
    return index;
}

bool search_kind_parse(const char *text, const SearchKind **kind, GError **error)
{
    const char *names[SEARCH_MOST_KINDS] = {NULL};
    for (uint32_t i = 0; SEARCHES[i] != NULL; i++) {
        names[i] = SEARCHES[i]->name;
    }
    uint32_t index = 0;
    if (!choice_parse(text, "the search", names, &index, error)) {
        return false;
    }
    *kind = SEARCHES[index];
    return true;
}

const SearchKind *search_kind_default(bool moves_knight)
{
    return moves_knight ? &SEARCH_BFS : &SEARCH_BACKTRACK;
}
