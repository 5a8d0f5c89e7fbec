/* Commands that set the knight's journey, and move it by hand. */
#include "commands.h"

#include "engine/limits.h"

/* A route made by hand belongs to one journey. */
static bool journey_changed(Explorer *explorer)
{
    position_replace(&explorer->position.route, squares_new());
    explorer->settings.view = VIEW_KNIGHT;
    return true;
}

static bool set_knight(const Call *call, GError **error)
{
    Leaper *leaper = &call->explorer->position.leaper;
    return word_adjust(call->words[0], "A", LIMIT_EXPLORER_SIZE, &leaper->a, error) &&
           word_adjust(call->words[1], "B", LIMIT_EXPLORER_SIZE, &leaper->b, error) &&
           journey_changed(call->explorer);
}

static bool set_end(const Call *call, Square *end, GError **error)
{
    if (!call_square(call, end, error)) {
        return false;
    }
    if (squares_set_contains(call->explorer->position.walls, *end)) {
        return error_set(error, "%s is a wall", square_name(*end).text);
    }
    return journey_changed(call->explorer);
}

static bool set_start(const Call *call, GError **error)
{
    return set_end(call, &call->explorer->position.start, error);
}

static bool set_goal(const Call *call, GError **error)
{
    return set_end(call, &call->explorer->position.goal, error);
}

static bool remove_walls(const Call *call, GError **error)
{
    Position *position = &call->explorer->position;
    g_autoptr(Squares) squares = call_squares(call, error);
    if (squares == NULL) {
        return false;
    }
    position_replace(&position->walls, squares_without(position->walls, squares));
    return journey_changed(call->explorer);
}

static bool add_walls(const Call *call, GError **error)
{
    Position *position = &call->explorer->position;
    g_autoptr(Squares) walls = call_squares(call, error);
    if (walls == NULL) {
        return false;
    }
    if (call->count == 0 && squares_set_contains(position->walls, squares_at(walls, 0))) {
        return remove_walls(call, error);
    }
    g_array_append_vals(walls, position->walls->data, position->walls->len);
    squares_make_set(walls);
    const bool on_start = squares_set_contains(walls, position->start);
    if (on_start || squares_set_contains(walls, position->goal)) {
        return error_set(error, "%s is the %s, so it cannot be a wall",
                         square_name(on_start ? position->start : position->goal).text,
                         on_start ? "start" : "goal");
    }
    position_replace(&position->walls, g_steal_pointer(&walls));
    return journey_changed(call->explorer);
}

static bool check_hop(const Position *position, Square from, Square to, GError **error)
{
    if (!leaper_reaches(position->leaper, from, to)) {
        return error_set(error, "KnightL(%d,%d) cannot move from %s to %s", position->leaper.a,
                         position->leaper.b, square_name(from).text, square_name(to).text);
    }
    return !squares_set_contains(position->walls, to) ||
           error_set(error, "%s is a wall", square_name(to).text);
}

static bool hop(const Call *call, GError **error)
{
    Position *position = &call->explorer->position;
    g_autoptr(Squares) hops = call_squares(call, error);
    if (hops == NULL) {
        return false;
    }
    Square from = position_knight(position);
    for (guint i = 0; i < hops->len; from = squares_at(hops, i++)) {
        if (!check_hop(position, from, squares_at(hops, i), error)) {
            return false;
        }
    }
    Squares *route = squares_copy(position->route);
    position_replace(&position->route, g_array_append_vals(route, hops->data, hops->len));
    call->explorer->settings.view = VIEW_KNIGHT;
    call->explorer->settings.mode = MODE_HAND;
    return true;
}

static bool choose_path(const Call *call, GError **error)
{
    Explorer *explorer = call->explorer;
    const AnalysisResult *routes = analysis_result(&explorer->analyses[ANALYSIS_ROUTES]);
    const bool counted = routes != NULL && routes->paths != NULL;
    const uint32_t total = counted ? paths_count_capped(routes->paths) : INT32_MAX;
    int32_t number = (int32_t)explorer->settings.path + 1;
    if (!word_adjust(call->words[0], "the path", (int32_t)MIN(total, INT32_MAX), &number, error)) {
        return false;
    }
    explorer->settings.path = (uint32_t)number - 1;
    return true;
}

const Command KNIGHT_COMMANDS[] = {
    {"knight", "A B", "Choose KnightL(A,B), or change either by +K or -K", set_knight, ORIGINS_ALL,
     SCHEDULE_INTERRUPTS},
    {"start", "[SQ]", "Set the knight's start", set_start, ORIGINS_SETUP, SCHEDULE_INTERRUPTS},
    {"goal", "[SQ]", "Set the knight's goal", set_goal, ORIGINS_SETUP, SCHEDULE_INTERRUPTS},
    {"wall", "[SQ...]", "Build walls; alone, build or remove one at the cursor", add_walls,
     ORIGINS_SETUP, SCHEDULE_INTERRUPTS},
    {"unwall", "SQ...", "Remove walls", remove_walls, ORIGINS_SETUP, SCHEDULE_INTERRUPTS},
    {"hop", "SQ...", "Move the knight by hand", hop, ORIGINS_SETUP, SCHEDULE_INTERRUPTS},
    {"path", "K", "Show the Kth shortest path, or move on by +K or -K", choose_path, ORIGINS_SETUP,
     SCHEDULE_QUEUES},
    {0},
};
