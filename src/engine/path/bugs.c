#include "bugs.h"

BuggySearch buggy_search_make(const Journey *journey, Bug bug)
{
    BuggySearch search = {.journey = journey, .bug = bug};
    search.move_count = leaper_moves(journey->leaper, search.moves);
    return search;
}

/* How many lines the search adds to the board at that edge: -1, 0 or 1. */
static int32_t slack(Bug bug, BoardEdge edge)
{
    if ((bug.edges & edge) == 0) {
        return 0;
    }
    return bug.kind == BUG_LOOSE_BOUNDS ? 1 : -1;
}

bool buggy_search_allows(const BuggySearch *search, Square from, uint32_t move)
{
    const Bug bug = search->bug;
    const BoardSize size = search->journey->size;
    const Square to = leaper_land(from, search->moves[move]);
    return (bug.moves >> move & 1) == 0 && to.file >= -slack(bug, EDGE_FIRST_FILE) &&
           to.rank >= -slack(bug, EDGE_FIRST_RANK) &&
           to.file < size.width + slack(bug, EDGE_LAST_FILE) &&
           to.rank < size.height + slack(bug, EDGE_LAST_RANK) &&
           (bug.kind == BUG_IGNORES_WALLS || !squares_set_contains(search->journey->walls, to));
}

static GArray *list_bugs(const Journey *journey)
{
    GArray *bugs = g_array_new(FALSE, FALSE, sizeof(Bug));
    static const Bug SIMPLE[] = {
        {.kind = BUG_MARKS_WHEN_TAKEN}, {.kind = BUG_START_UNMARKED},  {.kind = BUG_STACK},
        {.kind = BUG_IGNORES_WALLS},    {.kind = BUG_COUNTS_FROM_ONE},
    };
    g_array_append_vals(bugs, SIMPLE, G_N_ELEMENTS(SIMPLE));
    Square moves[LEAPER_MOST_MOVES];
    const uint32_t all_moves = (1U << leaper_moves(journey->leaper, moves)) - 1;
    for (uint32_t missing = 1; missing < all_moves; missing++) {
        g_array_append_vals(bugs, &(Bug){BUG_MISSING_MOVES, (uint8_t)missing, 0}, 1);
    }
    for (uint32_t edges = 1; edges <= EDGES_ALL; edges++) {
        g_array_append_vals(bugs, &(Bug){BUG_TIGHT_BOUNDS, 0, (uint8_t)edges}, 1);
        g_array_append_vals(bugs, &(Bug){BUG_LOOSE_BOUNDS, 0, (uint8_t)edges}, 1);
    }
    return bugs;
}

Bug bug_find(const Journey *journey, BugTest explains, const void *evidence)
{
    g_autoptr(GArray) bugs = list_bugs(journey);
    Bug found = {.kind = BUG_UNKNOWN};
    for (guint i = 0; i < bugs->len; i++) {
        const BuggySearch search = buggy_search_make(journey, g_array_index(bugs, Bug, i));
        if (!explains(&search, evidence)) {
            continue;
        }
        if (found.kind == BUG_UNKNOWN) {
            found = search.bug;
        } else if (found.kind != search.bug.kind) {
            return (Bug){.kind = BUG_UNKNOWN};
        }
        /* Only what every explanation has in common is certain. */
        found.moves &= search.bug.moves;
        found.edges &= search.bug.edges;
    }
    return found;
}
