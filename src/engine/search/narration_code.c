/* Each search's pseudocode, and the line that it has just run. */
#include "engine/search/narration.h"

#include "engine/search/step.h"

/* The lines, and which of them does what. The first is the start. */
typedef struct {
    const char *lines[NARRATION_CODE_LINES];
    uint32_t loop;
    uint32_t take;
    uint32_t reject;
    uint32_t accept;
    uint32_t dead_end;
    uint32_t back;
    uint32_t found;
} Listing;

static const Listing BFS = {
    {
        "queue ← start",
        "while the queue is not empty",
        "  u ← take from the front",
        "  for each move from u to v",
        "    if v is new",
        "      label it, add at the back",
        "      if v is the goal: stop",
    },
    .loop = 1,
    .take = 3,
    .reject = 4,
    .accept = 5,
    .found = 6,
};

static const Listing DFS = {
    {
        "stack ← start",
        "while the stack is not empty",
        "  u ← the top of the stack",
        "  if u has no move left: pop it",
        "  else try its next move, to v",
        "    if v is new: push it",
        "    if v is the goal: stop",
    },
    .loop = 1,
    .reject = 4,
    .accept = 5,
    .back = 3,
    .found = 6,
};

static const Listing ASTAR = {
    {
        "heap ← start",
        "while the heap is not empty",
        "  u ← least moves + estimate",
        "  for each move from u to v",
        "    if v is new, or nearer by u",
        "      label it, add it",
        "      if v is the goal: stop",
    },
    .loop = 1,
    .take = 3,
    .reject = 4,
    .accept = 5,
    .found = 6,
};

static const Listing BIDIRECTIONAL = {
    {
        "two queues ← start, goal",
        "in turn, while neither is empty",
        "  for each u of the front layer",
        "    for each move from u to v",
        "      if the other saw v: stop",
        "      if v is new",
        "        label it, add it",
    },
    .loop = 1,
    .take = 3,
    .reject = 5,
    .accept = 6,
    .found = 4,
};

static const Listing BACKTRACK = {
    {
        "solve(rank):",
        "  if no rank is left: solved",
        "  for each square of the rank",
        "    if it is attacked: skip it",
        "    place a queen",
        "    solve(next open rank)",
        "    lift the queen",
    },
    .loop = 2,
    .reject = 3,
    .accept = 4,
    .dead_end = 4,
    .back = 6,
    .found = 1,
};

static const Listing ONE_THREAT = {
    {
        "solve(first square):",
        "  if at the maximum: solved",
        "  for each square from there on",
        "    if too few lines: return",
        "    if a second threat: skip it",
        "    place a queen, solve(next)",
        "    lift the queen",
    },
    .loop = 3,
    .reject = 4,
    .accept = 5,
    .dead_end = 3,
    .back = 6,
    .found = 1,
};

static const Listing FORWARD = {
    {
        "solve(rank):",
        "  if no rank is left: solved",
        "  for each square that remains",
        "    place, cross out its lines",
        "    if no rank is wiped out",
        "      solve(next open rank)",
        "    lift, restore its lines",
    },
    .loop = 2,
    .accept = 3,
    .dead_end = 4,
    .back = 6,
    .found = 1,
};

static const Listing MIN_CONFLICTS = {
    {
        "weigh each open rank in turn",
        "  place where least attacked",
        "while some queen is attacked",
        "  pick one at random",
        "  weigh the rest of its rank",
        "  move it where least attacked",
        "  if out of patience: give up",
    },
    .loop = 6,
    .take = 5,
    .reject = 4,
    .accept = 1,
    .found = 2,
};

static const Listing *listing_of(const SearchProblem *problem)
{
    static const Listing *const LISTINGS[SEARCH_KINDS] = {
        &BFS, &DFS, &ASTAR, &BIDIRECTIONAL, &BACKTRACK, &FORWARD, &MIN_CONFLICTS,
    };
    return problem->rule == &RULE_ONE_THREAT ? &ONE_THREAT : LISTINGS[problem->kind];
}

static uint32_t line_of_event(const Listing *listing, const SearchStep *step)
{
    switch (step->event) {
    case EVENT_LABELLED:
    case EVENT_IMPROVED:
        return listing->accept;
    case EVENT_PLACED:
        return step->dead_end.kind == DEAD_END_NONE ? listing->accept : listing->dead_end;
    case EVENT_LEFT:
    case EVENT_LIFTED:
        return listing->back;
    case EVENT_MOVED:
        return listing->take;
    case EVENT_WEIGHED:
        return square_exists(step->other) ? listing->reject : 0;
    default:
        return listing->reject;
    }
}

static uint32_t current_line(const Listing *listing, const Search *search, Grain grain)
{
    const SearchStep *step = search_step(search);
    const SearchKind kind = search_kind(search);
    if (search_status(search) == SEARCH_FOUND) {
        return listing->found;
    }
    if (step->event == EVENT_START || step->event == EVENT_BROKEN) {
        return 0;
    }
    if (!search_can_step(search)) {
        return listing->loop;
    }
    if (search_kind_is_knight(kind) && kind != SEARCH_DFS && grain != GRAIN_MOVE &&
        step_ends(step, GRAIN_SQUARE)) {
        return grain == GRAIN_LAYER && step_ends(step, grain) ? listing->loop : listing->take;
    }
    return line_of_event(listing, step);
}

Pseudocode narration_pseudocode(const Search *search, Grain grain)
{
    const Listing *listing = listing_of(search_problem(search));
    return (Pseudocode){listing->lines, NARRATION_CODE_LINES, current_line(listing, search, grain)};
}
