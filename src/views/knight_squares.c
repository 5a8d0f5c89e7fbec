/* The squares of the Knight view while it looks for a path. Two lists of squares are drawn over the
 * labels: the path, which the search has found or the user has made, and the route to the cursor.
 */
#include "knight_search.h"

/* In the table of stops, a square of the path has its place along it, from 1. A square that is only
 * on the route to the cursor has this value. */
enum { ON_ROUTE = -1 };

/* A search's route to the cursor is not drawn if it has this many moves. */
enum { LONGEST_ROUTE = 5000 };

static void *stop_key(const Scene *scene, Square square)
{
    return GSIZE_TO_POINTER(square_index(square, scene->size));
}

static Squares *choose_path(const Scene *scene, const AnalysisResult *routes)
{
    const Explorer *explorer = scene->explorer;
    if (scene_by_hand(scene)) {
        Squares *path = squares_copy(explorer->position.route);
        return g_array_prepend_val(path, explorer->position.start);
    }
    if (explorer->settings.path > 0 && search_status(scene->search) == SEARCH_FOUND &&
        routes != NULL && explorer->settings.path < paths_count_capped(routes->paths)) {
        return paths_at(routes->paths, explorer->settings.path);
    }
    return player_path(&explorer->players[VIEW_KNIGHT]);
}

static Squares *route_to_cursor(const Scene *scene)
{
    if (!scene->cursor_shown || scene->sums != NULL ||
        square_equal(scene->cursor, scene->explorer->position.goal) ||
        square_equal(scene->cursor, scene->hidden)) {
        return squares_new();
    }
    if (scene->distances != NULL) {
        return distances_route(scene->distances, scene->cursor);
    }
    if (scene->search != NULL && search_cell(scene->search, scene->cursor).label < LONGEST_ROUTE) {
        return search_route(scene->search, scene->cursor);
    }
    return squares_new();
}

/* The place along the path of the square where the search ended, which is the goal, or else where
 * the two halves met. */
static uint32_t last_found(const Scene *scene)
{
    const Square tried = search_focus(scene->search).tried;
    uint32_t place = scene->path->len - 1;
    while (place > 0 && !square_equal(squares_at(scene->path, place), tried)) {
        place--;
    }
    return place;
}

/* Cuts the path down to the part that has been traced: back to the start, then on to the goal. */
static void keep_traced(Scene *scene, const Player *player)
{
    const uint32_t traced = player->hops - player->hops_untraced;
    const uint32_t origin = last_found(scene);
    scene->first_stop = origin - MIN(origin, traced);
    g_array_remove_range(scene->path, 0, scene->first_stop);
    g_array_set_size(scene->path, traced > 0 ? traced + 1 : 0);
}

static bool is_tracing(const Scene *scene)
{
    const Player *player = &scene->explorer->players[VIEW_KNIGHT];
    return scene->search != NULL && player->hops_untraced > 0 &&
           scene->explorer->settings.path == 0;
}

static Square place_knight(const Scene *scene)
{
    const Explorer *explorer = scene->explorer;
    const Player *player = &explorer->players[VIEW_KNIGHT];
    if (scene->path->len > 0 && !is_tracing(scene)) {
        const uint32_t last = scene->path->len - 1;
        return squares_at(scene->path, player->walking ? MIN(player->hops_walked, last) : last);
    }
    /* Depth-first search goes straight on from the square that it has just pushed. */
    const SearchFocus focus = search_focus(scene->search);
    const bool running = search_status(scene->search) == SEARCH_RUNNING;
    const bool pushed = search_kind(scene->search)->depth_first && focus.accepted && running &&
                        explorer->settings.grain != GRAIN_MOVE;
    const Square current = pushed ? focus.tried : focus.current;
    const bool searching = running || scene->fan.count > 0 || scene->phase != PHASE_COMPLETE;
    return searching && square_exists(current) ? current : explorer->position.start;
}

/* A quiz asks about the half whose turn it is, which may be far from the knight. */
static Square choose_focus(const Scene *scene)
{
    const Search *search = scene->search;
    if (scene->explorer->settings.mode != MODE_QUIZ ||
        !search_kind_has_halves(search_kind(search)) || search_status(search) != SEARCH_RUNNING) {
        return scene->knight;
    }
    const Agenda agenda = search_agenda(search, search_goal_half_is_next(search));
    return agenda.listed > 0 ? agenda.items[0].square : scene->knight;
}

/* The board shows only what the search knows, unless an overlay asks for the whole of it. */
static void choose_map(Scene *scene, const AnalysisResult *routes)
{
    const bool *overlays = scene->explorer->settings.overlays;
    if (routes == NULL || !(overlays[OVERLAY_DISTANCES] || overlays[OVERLAY_PATHS])) {
        return;
    }
    uint32_t layers = 0;
    distances_layers(routes->distances, &layers);
    scene->distances = routes->distances;
    scene->heated = true;
    scene->hottest = layers - 1;
    if (overlays[OVERLAY_PATHS] && routes->sums != NULL) {
        scene->sums = routes->sums;
        scene->logarithmic = true;
        scene->coolest = 1;
        scene->hottest = path_sums_greatest(routes->sums);
    }
}

static void show_distance(const Scene *scene, Square square, Spot *spot)
{
    const int32_t distance = distances_at(scene->distances, square);
    if (distance == DISTANCE_UNREACHED) {
        spot->tint = TINT_UNREACHED;
        spot->mark = MARK_UNREACHED;
    } else {
        spot_heat(spot, scene, (uint64_t)distance);
    }
}

/* The knight's moves are ringed when it is moved by hand, and before a search has tried any. */
static bool shows_moves(const Scene *scene)
{
    if (scene->search == NULL) {
        return !square_equal(scene->knight, scene->explorer->position.goal);
    }
    return scene->sums == NULL && search_status(scene->search) == SEARCH_RUNNING &&
           search_counters(scene->search).steps[GRAIN_MOVE] == 0;
}

static void show_knight(const Scene *scene, Square square, Spot *spot)
{
    const Position *position = &scene->explorer->position;
    const int stop = GPOINTER_TO_INT(g_hash_table_lookup(scene->stops, stop_key(scene, square)));
    if (stop == ON_ROUTE) {
        spot->badge = BADGE_ROUTE;
        spot->labelled = true;
    } else if (stop > 0) {
        spot->tint = TINT_PATH;
        spot->badge = BADGE_PATH;
        spot->labelled = true;
        spot->label = scene->distances != NULL ? spot->label : stop - 1;
        spot->primed = false;
    }
    if (leaper_reaches(position->leaper, scene->knight, square) && shows_moves(scene) &&
        scene->explorer->settings.overlays[OVERLAY_RINGS]) {
        spot->mark = MARK_MOVE;
        spot->tint = spot->labelled ? spot->tint : TINT_FRONTIER;
    }
    knight_search_mark_tried(scene, square, spot);
    if (square_equal(square, scene->knight)) {
        spot->icon = ICON_KNIGHT;
        spot->tint = stop > 0 ? TINT_PATH : TINT_CURRENT;
        spot->badge = BADGE_NONE;
        spot->estimate = 0;
        /* Before a search's first step, a 0 on the knight would be the only label on the board. */
        if (scene->search != NULL && scene->distances == NULL &&
            search_step(scene->search)->event == EVENT_START) {
            spot->labelled = false;
        }
    } else if (square_equal(square, position->goal)) {
        spot->icon = ICON_GOAL;
    }
}

static void describe_square(const Scene *scene, Square square, Spot *spot)
{
    if (squares_set_contains(scene->explorer->position.walls, square)) {
        spot->icon = ICON_WALL;
        spot->tint = TINT_WALL;
        knight_search_mark_tried(scene, square, spot);
        return;
    }
    if (scene->sums != NULL) {
        knight_sums_label(scene, square, spot);
    } else if (scene->distances != NULL) {
        show_distance(scene, square, spot);
    } else if (scene->search != NULL) {
        knight_search_label(scene, square, spot);
    }
    show_knight(scene, square, spot);
}

static void link_up(GArray *links, const Squares *stops, LinkKind kind)
{
    for (guint i = 1; i < stops->len; i++) {
        links_add(links, squares_at(stops, i - 1), squares_at(stops, i), kind);
    }
}

/* While the path is traced, each arrow points to a square's parent. */
static void link_trace(const Scene *scene, GArray *links)
{
    for (guint i = scene->path->len; i > 1; i--) {
        const Square later = squares_at(scene->path, i - 1);
        const Square earlier = squares_at(scene->path, i - 2);
        const bool onwards = square_equal(search_parent(scene->search, earlier), later);
        links_add(links, onwards ? earlier : later, onwards ? later : earlier, LINK_PATH);
    }
}

static void add_links(const Scene *scene, GArray *links)
{
    /* By default the tree gives way to the path, and to the overlays. */
    const bool asked = scene->explorer->settings.overlays[OVERLAY_TREE];
    const bool growing = scene->search != NULL && scene->distances == NULL &&
                         (search_status(scene->search) != SEARCH_FOUND || is_tracing(scene));
    if (scene->search != NULL && (asked || growing) && explorer_shows_tree(scene->explorer)) {
        knight_search_link_parents(scene, links);
    }
    knight_search_link_fan(scene, links);
    link_up(links, scene->route, LINK_ROUTE);
    if (is_tracing(scene)) {
        link_trace(scene, links);
    } else {
        link_up(links, scene->path, LINK_PATH);
    }
    if (scene->sums != NULL) {
        knight_sums_link(scene, links);
    }
}

static void add_landmarks(const Scene *scene, Squares *squares)
{
    enum { MOST_FRONTIER = 4000 };
    if (scene->search != NULL && scene->distances == NULL && search_can_step(scene->search)) {
        search_list_frontier(scene->search, MOST_FRONTIER, squares);
    }
    g_array_append_vals(squares, scene->path->data, scene->path->len);
    squares_append(squares, scene->explorer->position.goal);
    squares_append(squares, scene->knight);
}

static char *describe_route(const Scene *scene, int32_t moves)
{
    enum { LONGEST_SPELLED = 12 };
    GString *text = g_string_new(NULL);
    g_string_printf(text, "%s: %s", square_name(scene->cursor).text,
                    count_name((uint64_t)moves, "move").text);
    const bool on_goal = square_equal(scene->cursor, scene->explorer->position.goal);
    const Squares *route = on_goal ? scene->path : scene->route;
    if (route->len == (guint)moves + 1 && moves <= LONGEST_SPELLED) {
        squares_append_names(g_string_append(text, ", by "), route);
    }
    return g_string_free(text, FALSE);
}

static char *describe_cursor(const Scene *scene)
{
    const Position *position = &scene->explorer->position;
    const Word name = square_name(scene->cursor);
    if (squares_set_contains(position->walls, scene->cursor)) {
        return g_strdup_printf("%s: a wall", name.text);
    }
    if (scene_by_hand(scene) && square_equal(scene->knight, position->goal)) {
        return g_strdup_printf("The knight has reached %s in %s.", square_name(position->goal).text,
                               count_name(position->route->len, "move").text);
    }
    if (scene_by_hand(scene) && square_equal(scene->cursor, scene->knight)) {
        return g_strdup_printf("%s: the knight", name.text);
    }
    if (scene_by_hand(scene)) {
        const bool legal = leaper_reaches(position->leaper, scene->knight, scene->cursor);
        return g_strdup_printf("%s: %s from %s", name.text, legal ? "one move" : "not a move",
                               square_name(scene->knight).text);
    }
    if (square_equal(scene->cursor, position->start)) {
        return g_strdup_printf("%s: the start", name.text);
    }
    if (scene->distances != NULL) {
        const int32_t moves = distances_at(scene->distances, scene->cursor);
        return moves == DISTANCE_UNREACHED ? g_strdup_printf("%s: out of reach", name.text)
                                           : describe_route(scene, moves);
    }
    const SearchCell cell = search_cell(scene->search, scene->cursor);
    if (cell.visit == VISIT_NONE) {
        return g_strdup_printf("%s: not visited", name.text);
    }
    if (cell.from_goal) {
        return g_strdup_printf("%s: %s from the goal", name.text,
                               count_name((uint64_t)cell.label, "move").text);
    }
    return describe_route(scene, cell.label);
}

static char *describe_trace(const Scene *scene)
{
    /* The trace has last grown at its start, or if that is complete, at its end. */
    const guint last = scene->path->len - 1;
    const bool at_end = last > last_found(scene);
    const Square child = squares_at(scene->path, at_end ? last - 1 : 1);
    const Square parent = squares_at(scene->path, at_end ? last : 0);
    return g_strdup_printf("Tracing the path: %s was reached from %s.", square_name(child).text,
                           square_name(parent).text);
}

/* A sentence that matters more than the search's own, or NULL. */
static char *describe_search(const Scene *scene)
{
    const Explorer *explorer = scene->explorer;
    const Player *player = &explorer->players[VIEW_KNIGHT];
    const bool pointed =
        scene->cursor_shown && !explorer->settings.follows_search && !player->playing;
    if (scene->sums != NULL &&
        (pointed || scene->search == NULL || !explorer_is_mid_search(explorer))) {
        return knight_sums_sentence(scene);
    }
    if (scene->search == NULL) {
        return NULL;
    }
    if (pointed && scene->route->len > 1) {
        return describe_cursor(scene);
    }
    if (is_tracing(scene) && scene->path->len > 1) {
        return describe_trace(scene);
    }
    LineRun run;
    const bool has_line = player_line(player, &explorer->settings, &run) && *run.sentence != '\0';
    return has_line ? g_strdup(run.sentence) : NULL;
}

static void prepare(Scene *scene)
{
    const AnalysisResult *routes = analysis_result(&scene->explorer->analyses[ANALYSIS_ROUTES]);
    scene->numbered = true;
    choose_map(scene, routes);
    if (scene->search != NULL) {
        knight_search_prepare(scene);
    }
    scene->path =
        scene->sums != NULL && scene->search != NULL ? squares_new() : choose_path(scene, routes);
    if (is_tracing(scene) && scene->path->len > 0) {
        keep_traced(scene, &scene->explorer->players[VIEW_KNIGHT]);
    }
    scene->route = route_to_cursor(scene);
    scene->knight = place_knight(scene);
    if (scene->explorer->settings.follows_search && scene->search != NULL) {
        const bool traced = is_tracing(scene) && scene->path->len > 0;
        scene->focus = traced ? squares_at(scene->path, 0) : choose_focus(scene);
    }
    scene->stops = g_hash_table_new(NULL, NULL);
    for (guint i = 1; i < scene->route->len; i++) {
        g_hash_table_insert(scene->stops, stop_key(scene, squares_at(scene->route, i)),
                            GINT_TO_POINTER(ON_ROUTE));
    }
    for (guint i = 0; i < scene->path->len; i++) {
        g_hash_table_insert(scene->stops, stop_key(scene, squares_at(scene->path, i)),
                            GUINT_TO_POINTER(scene->first_stop + i + 1));
    }
    scene->sentence = describe_search(scene);
}

const SquareSource KNIGHT_SQUARES = {prepare, describe_square, add_links, add_landmarks,
                                     describe_cursor};
