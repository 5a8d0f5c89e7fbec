/* Commands that set the knight's journey, and move it by hand. */
#include "commands.h"

#include "../edits.h"
#include "engine/limits.h"

static SquareEdits *wall_edits(Explorer *explorer)
{
    return edits_of_set(explorer, &explorer->position.walls);
}

/* Drops the route made by hand, which belongs to one journey. It cannot fail. */
static bool journey_changed(Explorer *explorer)
{
    position_replace(&explorer->position.route, squares_new());
    explorer->settings.view = VIEW_KNIGHT;
    return true;
}

/* A leg can be set to 0, but shortening one stops at 1. */
static bool adjust_leg(const char *word, const char *what, int32_t *leg, GError **error)
{
    if (word_is(word, "0")) {
        *leg = 0;
        return true;
    }
    const bool stays_zero = *leg == 0 && (*word == '-' || word_is(word, "+0"));
    if (!word_adjust(word, what, LIMIT_EXPLORER_SIZE, leg, error)) {
        return false;
    }
    if (stays_zero) {
        *leg = 0;
    }
    return true;
}

static bool set_knight(const Call *call, GError **error)
{
    Leaper leaper = call->explorer->position.leaper;
    const bool parsed = call->count == 1 ? leaper_parse(call->words[0], &leaper, error)
                                         : adjust_leg(call->words[0], "A", &leaper.a, error) &&
                                               adjust_leg(call->words[1], "B", &leaper.b, error);
    if (!parsed) {
        return false;
    }
    if (leaper.a == 0 && leaper.b == 0) {
        return error_set(error, "only one of A and B can be 0");
    }
    call->explorer->position.leaper = leaper;
    return journey_changed(call->explorer);
}

static bool set_end(const Call *call, Square *end, GError **error)
{
    if (!call_square(call, end, error)) {
        return false;
    }
    if (edits_contain(wall_edits(call->explorer), *end)) {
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

static bool remove_wall(Explorer *explorer, Square square, G_GNUC_UNUSED GError **error)
{
    edits_remove(wall_edits(explorer), square);
    return true;
}

static bool add_wall(Explorer *explorer, Square square, GError **error)
{
    const bool on_start = square_equal(square, explorer->position.start);
    /* A tour shows no goal, so there the goal moves out of the wall's way. */
    if (!on_start && square_equal(square, explorer->position.goal) &&
        (explorer->position.task == TASK_TOUR || explorer->settings.searches[VIEW_KNIGHT]->tours)) {
        explorer->position.goal = explorer->position.start;
    }
    if (on_start || square_equal(square, explorer->position.goal)) {
        return error_set(error, "%s is the %s, so it cannot be a wall", square_name(square).text,
                         on_start ? "start" : "goal");
    }
    edits_add(wall_edits(explorer), square);
    return true;
}

static bool remove_walls(const Call *call, GError **error)
{
    return call_each_square(call, remove_wall, error) && journey_changed(call->explorer);
}

static bool add_walls(const Call *call, GError **error)
{
    Square cursor;
    if (call->count == 0 && call_square(call, &cursor, error) &&
        edits_contain(wall_edits(call->explorer), cursor)) {
        return remove_walls(call, error);
    }
    return call_each_square(call, add_wall, error) && journey_changed(call->explorer);
}

static bool check_hop(Explorer *explorer, Square from, Square to, GError **error)
{
    const Position *position = &explorer->position;
    if (!leaper_reaches(position->leaper, from, to)) {
        return error_set(error, "KnightL(%d,%d) cannot move from %s to %s", position->leaper.a,
                         position->leaper.b, square_name(from).text, square_name(to).text);
    }
    return !edits_contain(wall_edits(explorer), to) ||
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
        if (!check_hop(call->explorer, from, squares_at(hops, i), error)) {
            return false;
        }
    }
    edits_append(call->explorer, &position->route, hops);
    call->explorer->settings.view = VIEW_KNIGHT;
    call->explorer->settings.mode = MODE_HAND;
    return true;
}

static bool choose_path(const Call *call, GError **error)
{
    Explorer *explorer = call->explorer;
    const AnalysisResult *routes = explorer_analysis(explorer, ANALYSIS_ROUTES);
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
    {"knight", "A|A,B [B]", "Choose KnightL(A,B), or change either by +K or -K", set_knight,
     ORIGINS_ALL, SCHEDULE_EDITS},
    {"start", "[SQ]", "Set the knight's start", set_start, ORIGINS_SETUP, SCHEDULE_EDITS},
    {"goal", "[SQ]", "Set the knight's goal", set_goal, ORIGINS_SETUP, SCHEDULE_EDITS},
    {"wall", "[SQ...]", "Build walls; alone, build or remove one at the cursor", add_walls,
     ORIGINS_SETUP, SCHEDULE_EDITS},
    {"unwall", "SQ...", "Remove walls", remove_walls, ORIGINS_SETUP, SCHEDULE_EDITS},
    {"hop", "SQ...", "Move the knight by hand", hop, ORIGINS_SETUP, SCHEDULE_EDITS},
    {"path", "K", "Show the Kth shortest path, or move on by +K or -K", choose_path, ORIGINS_SETUP,
     SCHEDULE_QUEUES},
    {0},
};
