/* The Knight view, where a route is searched for. Its squares are in knight_squares.c and its notes
 * in knight_notes.c, or for a tour in tour_squares.c and tour_notes.c. A colouring or the replay of
 * a trace may be drawn over either. */
#include "knight_view.h"

#include "engine/error.h"

static const SquareSource *base_of(const Scene *scene)
{
    return explorer_shows_tour(scene->explorer) ? &TOUR_SQUARES : &KNIGHT_SQUARES;
}

static void prepare(Scene *scene)
{
    base_of(scene)->prepare(scene);
    replay_prepare(scene);
}

static void describe_square(const Scene *scene, Square square, Spot *spot)
{
    base_of(scene)->spot(scene, square, spot);
    colouring_paint(scene, square, spot);
    replay_paint(scene, square, spot);
    const bool *overlays = scene->explorer->settings.overlays;
    if (!overlays[OVERLAY_FLAG] && spot->icon == ICON_GOAL) {
        spot->icon = ICON_NONE;
    }
    if (!overlays[OVERLAY_RINGS]) {
        spot->mark = spot->mark == MARK_MOVE ? MARK_NONE : spot->mark;
        spot->badge = spot->badge == BADGE_FRONTIER ? BADGE_NONE : spot->badge;
    }
}

static void add_links(const Scene *scene, GArray *links)
{
    base_of(scene)->links(scene, links);
}

static void add_landmarks(const Scene *scene, Squares *squares)
{
    base_of(scene)->landmarks(scene, squares);
    replay_add_landmarks(scene, squares);
}

static char *describe_cursor(const Scene *scene)
{
    return base_of(scene)->describe_cursor(scene);
}

static const SquareSource SQUARES = {prepare, describe_square, add_links, add_landmarks,
                                     describe_cursor};

static void add_notes(const Scene *scene, GArray *notes, uint32_t width)
{
    notes_replay(scene, notes);
    if (explorer_shows_tour(scene->explorer)) {
        notes_tour(scene, notes, width);
    } else {
        notes_knight(scene, notes, width);
    }
    notes_colouring(scene, notes);
}

static char *describe_subject(const Scene *scene)
{
    const Position *position = &scene->explorer->position;
    if (explorer_shows_tour(scene->explorer)) {
        return g_strdup_printf("KnightL(%d,%d)  tour from %s  %s", position->leaper.a,
                               position->leaper.b, square_name(position->start).text,
                               size_name(position->board.size).text);
    }
    if (!scene->explorer->settings.overlays[OVERLAY_FLAG]) {
        return g_strdup_printf("KnightL(%d,%d)  from %s  %s", position->leaper.a,
                               position->leaper.b, square_name(position->start).text,
                               size_name(position->board.size).text);
    }
    return g_strdup_printf("KnightL(%d,%d)  %s → %s  %s", position->leaper.a, position->leaper.b,
                           square_name(position->start).text, square_name(position->goal).text,
                           size_name(position->board.size).text);
}

static const char *path_meaning(const Scene *scene, const Spot *spot)
{
    static const char *const TINTS[TINT_KINDS] = {
        [TINT_FRONTIER] = "waiting",   [TINT_BACKWARD_FRONTIER] = "waiting, from the goal",
        [TINT_PATH] = "the path",      [TINT_WALL] = "a wall",
        [TINT_UNREACHED] = "not seen", [TINT_HINT] = "just found",
    };
    if (spot->icon == ICON_GOAL || spot->icon == ICON_KNIGHT) {
        return spot->icon == ICON_GOAL ? "the goal" : "the knight";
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
        /* With no rings, the squares on a stack look like those that are done. */
        const bool ringed = scene->explorer->settings.overlays[OVERLAY_RINGS];
        return ringed && search_can_step(scene->search) ? "done" : "seen";
    }
    return TINTS[spot->tint];
}

static const char *meaning(const Scene *scene, const Spot *spot)
{
    const char *overlaid = replay_meaning(scene, spot);
    if (overlaid == NULL) {
        overlaid = colouring_meaning(scene, spot);
    }
    if (overlaid != NULL) {
        return overlaid;
    }
    return explorer_shows_tour(scene->explorer) ? tour_meaning(spot) : path_meaning(scene, spot);
}

static bool wants(const Explorer *explorer, AnalysisKind kind)
{
    const Position *position = &explorer->position;
    const bool *overlays = explorer->settings.overlays;
    const bool tours = explorer_shows_tour(explorer);
    const bool seeks_tour = tours && size_area(position->board.size) <= LIMIT_TOUR_SQUARES;
    if (kind == ANALYSIS_REGIONS) {
        return seeks_tour || overlays[OVERLAY_REGIONS] || overlays[OVERLAY_COLOURS];
    }
    if (kind == ANALYSIS_TOUR) {
        return seeks_tour;
    }
    if (kind == ANALYSIS_TRACE) {
        return search_kind(explorer_search(explorer))->replays;
    }
    return kind == ANALYSIS_ROUTES && !tours &&
           (search_status(explorer_search(explorer)) != SEARCH_RUNNING ||
            overlays[OVERLAY_DISTANCES] || overlays[OVERLAY_PATHS] ||
            square_equal(position_knight(position), position->goal));
}

static bool picks_moves(const Explorer *explorer)
{
    return explorer->settings.mode == MODE_HAND || task_moves_knight(explorer->position.task);
}

/* A square that the tour has visited takes the knight back there. */
static char *pick_in_tour(const Explorer *explorer, Square square, GError **error)
{
    const Word name = square_name(square);
    const TourAttempt *attempt = explorer->tour_attempt;
    if (explorer->settings.mode != MODE_HAND) {
        return attempt != NULL ? g_strdup("mode hand") : g_strconcat("start ", name.text, NULL);
    }
    if (attempt->verdict.closes && square_equal(square, explorer->position.start)) {
        error_set(error, "the tour is closed already: its last square is a move from %s",
                  name.text);
        return NULL;
    }
    return g_strconcat(tour_attempt_number(attempt, square) > 0 ? "unhop " : "hop ", name.text,
                       NULL);
}

static char *pick(const Explorer *explorer, Square square, GError **error)
{
    if (explorer_shows_tour(explorer) && explorer->settings.mode != MODE_WALLS) {
        return pick_in_tour(explorer, square, error);
    }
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
           !explorer_shows_tour(explorer) &&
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
    .squares = &SQUARES,
    .subject = describe_subject,
    .outcome_title = "Route",
    .notes = add_notes,
    .meaning = meaning,
};
