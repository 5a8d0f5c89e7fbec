/* What a knight search has just done, and why. */
#include "narration_private.h"

static int32_t label_of(const Search *search, Square square)
{
    return search_cell(search, square).label;
}

static Word moves_to(const Search *search, Square square)
{
    return narration_count(label_of(search, square), "move");
}

static const char *end_of(const Search *search, Square square)
{
    return search_cell(search, square).from_goal ? "goal" : "start";
}

static char *say_start(const Search *search)
{
    const Journey *journey = &search_problem(search)->journey;
    const Word start = square_name(journey->start);
    switch (search_kind(search)) {
    case SEARCH_DFS:
        return g_strdup_printf("The stack starts with %s.", start.text);
    case SEARCH_ASTAR:
        return g_strdup_printf("The heap starts with %s, at least %s from the goal.", start.text,
                               narration_count(search_key(search, journey->start), "move").text);
    case SEARCH_BIDIRECTIONAL:
        return g_strdup_printf("One queue starts with %s, and the other with the goal, %s.",
                               start.text, square_name(journey->goal).text);
    default:
        return g_strdup_printf("The queue starts with %s, at 0 moves.", start.text);
    }
}

static char *say_found(const Search *search)
{
    const SearchStep *step = search_step(search);
    const Word reached = square_name(step->focus.tried);
    const Word length = narration_count(search_path_length(search), "move");
    if (step->event == EVENT_START) {
        return g_strdup("The start is the goal: 0 moves.");
    }
    if (step->event == EVENT_MET) {
        return g_strdup_printf("The two halves meet at %s: the shortest path is %s.", reached.text,
                               length.text);
    }
    if (search_kind(search) == SEARCH_DFS) {
        return g_strdup_printf("%s is the goal: the first path found takes %s.", reached.text,
                               length.text);
    }
    return g_strdup_printf("%s is the goal: the shortest path is %s.", reached.text, length.text);
}

static char *say_exhausted(const Search *search)
{
    const Word goal = square_name(search_problem(search)->journey.goal);
    const SearchKind kind = search_kind(search);
    if (kind == SEARCH_BIDIRECTIONAL) {
        return g_strdup_printf("The %s's queue is empty and the halves never met: no path to %s.",
                               end_of(search, search_focus(search).current), goal.text);
    }
    const char *agenda = kind == SEARCH_BFS ? "queue" : kind == SEARCH_DFS ? "stack" : "heap";
    return g_strdup_printf("The %s is empty after %s: there is no path to %s.", agenda,
                           narration_count((int64_t)search_counters(search).visited, "square").text,
                           goal.text);
}

static char *say_labelled(const Search *search, SearchFocus focus)
{
    const Word to = square_name(focus.tried);
    const Word from = square_name(focus.current);
    const Word moves = moves_to(search, focus.tried);
    if (search_kind(search) == SEARCH_DFS) {
        return g_strdup_printf("%s is new, so the search goes on from it, %s deep.", to.text,
                               moves.text);
    }
    if (search_kind(search) == SEARCH_ASTAR) {
        const int32_t key = search_key(search, focus.tried);
        return g_strdup_printf("%s is new: %s, and at least %d more, so its key is %d.", to.text,
                               moves.text, key - label_of(search, focus.tried), key);
    }
    return g_strdup_printf("%s is new: %s%s, by way of %s.", to.text, moves.text,
                           search_cell(search, focus.tried).from_goal ? " from the goal" : "",
                           from.text);
}

static char *say_move(const Search *search, const SearchStep *step)
{
    const Word to = square_name(step->focus.tried);
    const Word from = square_name(step->focus.current);
    switch (step->event) {
    case EVENT_LABELLED:
        return say_labelled(search, step->focus);
    case EVENT_IMPROVED:
        return g_strdup_printf("%s is nearer by way of %s: %s, so its key falls to %d.", to.text,
                               from.text, moves_to(search, step->focus.tried).text,
                               search_key(search, step->focus.tried));
    case EVENT_WALL:
        return g_strdup_printf("%s is a wall, so the knight cannot land there.", to.text);
    case EVENT_LEFT:
        return g_strdup_printf("%s has no move to a new square: back to %s.",
                               square_name(step->other).text, from.text);
    default:
        return g_strdup_printf("%s is skipped: it was seen before, at %s.", to.text,
                               moves_to(search, step->focus.tried).text);
    }
}

static char *say_square(const Search *search, const SearchStep *step)
{
    static const char *const GAINS[] = {"no new square joins", "1 new square joins"};
    g_autofree char *gain = step->gained < G_N_ELEMENTS(GAINS)
                                ? g_strdup(GAINS[step->gained])
                                : g_strdup_printf("%u new squares join", step->gained);
    const Square square = step->focus.current;
    const Word name = square_name(square);
    if (search_kind(search) == SEARCH_ASTAR) {
        return g_strdup_printf("%s has the least key, %d, and is expanded: %s.", name.text,
                               search_key(search, square), gain);
    }
    return g_strdup_printf("%s is expanded: %s the %squeue.", name.text, gain,
                           search_cell(search, square).from_goal ? "goal's " : "");
}

static char *say_layer(const Search *search, Square last)
{
    if (search_kind(search) == SEARCH_ASTAR) {
        return g_strdup_printf("Every square with key %d is expanded, so no path is that short.",
                               search_key(search, last));
    }
    const int32_t layer = label_of(search, last);
    const uint32_t next = search_agenda(search, search_cell(search, last).from_goal).length;
    return g_strdup_printf("Layer %d is expanded: %s %s %s from the %s.", layer,
                           narration_count(next, "square").text, next == 1 ? "is" : "are",
                           narration_count(layer + 1, "move").text, end_of(search, last));
}

/* A move step passes over the squares that DFS backs out of, so the next move says where it is. */
static char *say_resumed(const SearchStep *step)
{
    const char *outcome = step->event == EVENT_LABELLED ? "is new, so the search goes on from it"
                          : step->event == EVENT_WALL   ? "is a wall"
                                                        : "was seen before";
    return g_strdup_printf("Back at %s, the next move: %s %s.",
                           square_name(step->focus.current).text,
                           square_name(step->focus.tried).text, outcome);
}

char *narration_knight_sentence(const Search *search, Grain grain)
{
    const SearchStep *step = search_step(search);
    if (!search_can_step(search)) {
        return search_status(search) == SEARCH_FOUND ? say_found(search) : say_exhausted(search);
    }
    if (step->event == EVENT_START) {
        return say_start(search);
    }
    if (grain == GRAIN_MOVE && step->resumed && step_ends(step, grain)) {
        return say_resumed(step);
    }
    if (grain == GRAIN_MOVE || !step_ends(step, GRAIN_SQUARE) ||
        search_kind(search) == SEARCH_DFS) {
        return say_move(search, step);
    }
    return grain == GRAIN_LAYER && step_ends(step, grain) ? say_layer(search, step->focus.current)
                                                          : say_square(search, step);
}
