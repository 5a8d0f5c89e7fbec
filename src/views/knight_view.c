/* The Knight view, where a route is searched for. Its squares are in knight.c, and its notes in
 * knight_notes.c. */
#include "views.h"

static char *describe_subject(const Scene *scene)
{
    const Position *position = &scene->explorer->position;
    return g_strdup_printf("KnightL(%d,%d)  %s → %s  %s", position->leaper.a, position->leaper.b,
                           square_name(position->start).text, square_name(position->goal).text,
                           size_name(position->board.size).text);
}

static const char *meaning(const Scene *scene, const Spot *spot)
{
    static const char *const TINTS[TINT_KINDS] = {
        [TINT_FRONTIER] = "waiting", [TINT_BACKWARD_FRONTIER] = "waiting, from the goal",
        [TINT_PATH] = "the path",    [TINT_CURRENT] = "the knight",
        [TINT_WALL] = "a wall",      [TINT_UNREACHED] = "not seen",
        [TINT_HINT] = "just found",
    };
    if (spot->icon == ICON_GOAL) {
        return "the goal";
    }
    if (spot->mark == MARK_HINT) {
        return "a hint";
    }
    if (spot->mark == MARK_MOVE && !spot->labelled) {
        return "a move";
    }
    if (spot->mark == MARK_UNREACHED) {
        return "out of reach";
    }
    if (spot->badge == BADGE_REJECTED && spot->icon == ICON_NONE) {
        return "seen before";
    }
    if (spot->badge == BADGE_FRONTIER && spot->tint >= TINT_HEAT) {
        return search_kind(scene->search)->depth_first ? "stacked" : "waiting";
    }
    if (spot->tint >= TINT_BACKWARD_HEAT) {
        return search_can_step(scene->search) ? "done, from the goal" : "seen from the goal";
    }
    /* A finished map has a scale of its own. */
    if (spot->tint >= TINT_HEAT && !scene->heated) {
        return search_can_step(scene->search) ? "done" : "seen";
    }
    return TINTS[spot->tint];
}

static bool wants(const Explorer *explorer, AnalysisKind kind)
{
    const Position *position = &explorer->position;
    return kind == ANALYSIS_ROUTES && (search_status(explorer_search(explorer)) != SEARCH_RUNNING ||
                                       explorer->settings.overlays[OVERLAY_DISTANCES] ||
                                       explorer->settings.overlays[OVERLAY_PATHS] ||
                                       square_equal(position_knight(position), position->goal));
}

static bool picks_moves(const Explorer *explorer)
{
    return explorer->settings.mode == MODE_HAND || explorer->position.task == TASK_PATH;
}

static char *pick(const Explorer *explorer, Square square, G_GNUC_UNUSED GError **error)
{
    const char *command = picks_moves(explorer) ? "hop " : "goal ";
    if (explorer->settings.mode == MODE_WALLS) {
        command = squares_set_contains(explorer->position.walls, square) ? "unwall " : "wall ";
    }
    return g_strconcat(command, square_name(square).text, NULL);
}

static bool is_end(const Position *position, Square square)
{
    return square_equal(square, position->start) || square_equal(square, position->goal);
}

static bool holds(const Explorer *explorer, Square square)
{
    const Position *position = &explorer->position;
    return explorer->settings.mode == MODE_NORMAL && !picks_moves(explorer) &&
           (is_end(position, square) || squares_set_contains(position->walls, square));
}

/* Makes the line from one square to the other like the first, as a quick pointer skips squares. */
static char *paint_walls(const Position *position, Square from, Square to)
{
    const int32_t length = MAX(ABS(to.file - from.file), ABS(to.rank - from.rank));
    GString *script = g_string_new(squares_set_contains(position->walls, from) ? "wall" : "unwall");
    for (int32_t i = 1; i <= length; i++) {
        const Square square = {from.file + (to.file - from.file) * i / length,
                               from.rank + (to.rank - from.rank) * i / length};
        if (!is_end(position, square)) {
            g_string_append_printf(script, " %s", square_name(square).text);
        }
    }
    return g_string_free(g_string_append(script, "; step end"), FALSE);
}

/* The search runs to its end after each move, so that the result follows the pointer. */
static char *drag(const Explorer *explorer, Square from, Square to)
{
    const Position *position = &explorer->position;
    if (is_end(position, to)) {
        return NULL;
    }
    if (explorer->settings.mode == MODE_WALLS) {
        return paint_walls(position, from, to);
    }
    if (!holds(explorer, from) || squares_set_contains(position->walls, to)) {
        return NULL;
    }
    if (!is_end(position, from)) {
        return g_strdup_printf("unwall %s; wall %s; step end", square_name(from).text,
                               square_name(to).text);
    }
    return g_strdup_printf("%s %s; step end", square_equal(from, position->goal) ? "goal" : "start",
                           square_name(to).text);
}

const ViewType VIEW_TYPE_KNIGHT = {
    .name = "knight",
    .title = "Knight",
    .moves_knight = true,
    .wants = wants,
    .pick = pick,
    .right_click = "wall",
    .holds = holds,
    .drag = drag,
    .squares = &KNIGHT_VIEW,
    .subject = describe_subject,
    .outcome_title = "Route",
    .notes = notes_knight,
    .meaning = meaning,
};
