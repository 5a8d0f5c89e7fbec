/* The squares of the Knight view. */
#include "views.h"

#include "engine/search/step.h"

/* The values in the table of stops: a square of the path has its place along it, from 1. */
enum { ON_ROUTE = -1, LONGEST_ROUTE = 5000 };

static void *stop_key(const Scene *scene, Square square)
{
    return GINT_TO_POINTER(square.rank * scene->size.width + square.file);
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
    const bool wanted =
        scene->cursor_shown && !square_equal(scene->cursor, scene->explorer->position.goal);
    if (wanted && scene->distances != NULL) {
        return distances_route(scene->distances, scene->cursor);
    }
    if (wanted && scene->search != NULL && search_status(scene->search) != SEARCH_RUNNING &&
        search_cell(scene->search, scene->cursor).label < LONGEST_ROUTE) {
        return search_route(scene->search, scene->cursor);
    }
    return squares_new();
}

static Square place_knight(Scene *scene)
{
    const Explorer *explorer = scene->explorer;
    const Player *player = &explorer->players[VIEW_KNIGHT];
    if (player->walking && player->hops_walked < scene->path->len) {
        g_array_set_size(scene->path, player->hops_walked + 1);
    }
    if (scene->path->len > 0) {
        return squares_at(scene->path, scene->path->len - 1);
    }
    /* Depth-first search goes straight on from the square that it has just pushed. */
    const SearchFocus focus = search_focus(scene->search);
    const bool pushed = search_kind(scene->search)->depth_first && focus.accepted &&
                        explorer->settings.grain != GRAIN_MOVE;
    const Square current = pushed ? focus.tried : focus.current;
    return search_status(scene->search) == SEARCH_RUNNING && square_exists(current)
               ? current
               : explorer->position.start;
}

/* A whole map would hide what the other searches are there to show: how little, or how much, they
 * visit. So unless it is asked for, it follows only a breadth-first search or a failure. */
static bool wants_map(const Scene *scene)
{
    const SearchStatus status =
        scene->search == NULL ? SEARCH_RUNNING : search_status(scene->search);
    return scene->explorer->settings.overlays[OVERLAY_DISTANCES] || status == SEARCH_EXHAUSTED ||
           (status == SEARCH_FOUND && search_kind(scene->search)->by_layers &&
            search_kind(scene->search)->agendas[1] == NULL);
}

/* A quiz asks about the half whose turn it is, which may be far from the knight. */
static Square choose_focus(const Scene *scene)
{
    const Search *search = scene->search;
    if (scene->explorer->settings.mode != MODE_QUIZ || search_kind(search)->agendas[1] == NULL ||
        search_status(search) != SEARCH_RUNNING) {
        return scene->knight;
    }
    const Agenda agenda = search_agenda(search, search_goal_half_is_next(search));
    return agenda.listed > 0 ? agenda.items[0].square : scene->knight;
}

/* The distance that gets the lightest colour while a search runs. It starts as about the most that
 * an open board needs, so that squares keep their colours, and grows if the search goes further. */
static uint64_t search_scale(const Scene *scene)
{
    const Leaper leaper = scene->explorer->position.leaper;
    const int32_t across = (scene->size.width + scene->size.height) / (leaper.a + leaper.b) + 1;
    const Square current = search_focus(scene->search).current;
    const int32_t reached = square_exists(current) ? search_cell(scene->search, current).label : 0;
    return (uint64_t)MAX(across, reached + 1);
}

static void prepare(Scene *scene)
{
    const AnalysisResult *routes = analysis_result(&scene->explorer->analyses[ANALYSIS_ROUTES]);
    scene->numbered = true;
    if (routes != NULL && wants_map(scene)) {
        uint32_t layers = 0;
        distances_layers(routes->distances, &layers);
        scene->distances = routes->distances;
        scene->heated = true;
        scene->hottest = layers - 1;
    } else if (scene->search != NULL) {
        scene->hottest = search_scale(scene);
    }
    scene->path = choose_path(scene, routes);
    scene->route = route_to_cursor(scene);
    scene->knight = place_knight(scene);
    if (scene->explorer->settings.follows_search && scene->search != NULL) {
        scene->focus = choose_focus(scene);
    }
    scene->stops = g_hash_table_new(NULL, NULL);
    for (guint i = 1; i < scene->route->len; i++) {
        g_hash_table_insert(scene->stops, stop_key(scene, squares_at(scene->route, i)),
                            GINT_TO_POINTER(ON_ROUTE));
    }
    for (guint i = 0; i < scene->path->len; i++) {
        g_hash_table_insert(scene->stops, stop_key(scene, squares_at(scene->path, i)),
                            GUINT_TO_POINTER(i + 1));
    }
}

static void show_distance(const Scene *scene, Square square, Spot *spot)
{
    const int32_t distance = distances_at(scene->distances, square);
    if (distance == DISTANCE_UNREACHED) {
        spot->tint = TINT_UNREACHED;
        spot->mark = MARK_UNREACHED;
    } else {
        spot_heat(spot, distance, scene_heat_place(scene, (uint64_t)distance));
    }
}

static void show_search(const Scene *scene, Square square, Spot *spot)
{
    const SearchCell cell = search_cell(scene->search, square);
    if (cell.visit == VISIT_NONE) {
        spot->tint =
            search_counters(scene->search).steps[GRAIN_MOVE] > 0 ? TINT_UNREACHED : TINT_PLAIN;
        return;
    }
    spot_heat(spot, cell.label, scene_heat_place(scene, (uint64_t)cell.label));
    spot->primed = cell.from_goal;
    if (cell.visit == VISIT_FRONTIER) {
        spot->tint = cell.from_goal ? TINT_BACKWARD_FRONTIER : TINT_FRONTIER;
        spot->badge = BADGE_FRONTIER;
    } else if (cell.from_goal) {
        spot->tint += TINT_BACKWARD_HEAT - TINT_HEAT;
    }
}

/* The move just tried, if the steps are small enough to show it. */
static bool shows_move(const Scene *scene, SearchFocus *focus)
{
    if (scene->search == NULL || search_status(scene->search) != SEARCH_RUNNING) {
        return false;
    }
    *focus = search_focus(scene->search);
    return scene->explorer->settings.grain == GRAIN_MOVE && square_exists(focus->tried) &&
           square_exists(focus->current);
}

static bool shows_moves(const Scene *scene)
{
    const Position *position = &scene->explorer->position;
    return scene->search == NULL ? !square_equal(scene->knight, position->goal)
                                 : search_status(scene->search) == SEARCH_RUNNING &&
                                       search_counters(scene->search).steps[GRAIN_MOVE] == 0;
}

static void show_knight(const Scene *scene, Square square, Spot *spot)
{
    const Position *position = &scene->explorer->position;
    const int stop = GPOINTER_TO_INT(g_hash_table_lookup(scene->stops, stop_key(scene, square)));
    SearchFocus focus;
    if (stop != 0) {
        spot->tint = stop == ON_ROUTE ? spot->tint : TINT_PATH;
        spot->badge = stop == ON_ROUTE ? BADGE_ROUTE : BADGE_PATH;
        spot->label = stop == ON_ROUTE || scene->distances != NULL ? spot->label : stop - 1;
        spot->labelled = true;
        spot->primed = spot->primed && stop == ON_ROUTE;
    }
    if (leaper_reaches(position->leaper, scene->knight, square) && shows_moves(scene)) {
        spot->mark = MARK_MOVE;
        spot->tint = spot->labelled ? spot->tint : TINT_FRONTIER;
    }
    if (shows_move(scene, &focus) && square_equal(square, focus.tried)) {
        spot->tint = focus.accepted ? TINT_HINT : spot->tint;
        spot->badge = focus.accepted ? spot->badge : BADGE_REJECTED;
    }
    if (square_equal(square, scene->knight)) {
        spot->icon = ICON_KNIGHT;
        spot->tint = stop > 0 ? TINT_PATH : TINT_CURRENT;
        spot->badge = BADGE_NONE;
    } else if (square_equal(square, position->goal)) {
        spot->icon = ICON_GOAL;
    }
}

static void describe_square(const Scene *scene, Square square, Spot *spot)
{
    if (squares_set_contains(scene->explorer->position.walls, square)) {
        spot->icon = ICON_WALL;
        spot->tint = TINT_WALL;
        return;
    }
    if (scene->distances != NULL) {
        show_distance(scene, square, spot);
    } else if (scene->search != NULL) {
        show_search(scene, square, spot);
    }
    show_knight(scene, square, spot);
}

static void link_up(GArray *links, const Squares *stops, LinkKind kind)
{
    for (guint i = 1; i < stops->len; i++) {
        links_add(links, squares_at(stops, i - 1), squares_at(stops, i), kind);
    }
}

static void add_links(const Scene *scene, GArray *links)
{
    SearchFocus focus;
    link_up(links, scene->route, LINK_ROUTE);
    link_up(links, scene->path, LINK_PATH);
    if (shows_move(scene, &focus)) {
        links_add(links, focus.current, focus.tried, LINK_MOVE);
    }
}

static void add_landmarks(const Scene *scene, Squares *squares)
{
    enum { MOST_FRONTIER = 4000 };
    if (scene->search != NULL && scene->distances == NULL) {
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
    g_string_printf(text, "%s: %s move%s", square_name(scene->cursor).text,
                    number_name((uint64_t)moves).text, plural((uint64_t)moves));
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
    return cell.from_goal ? g_strdup_printf("%s: %d move%s from the goal", name.text, cell.label,
                                            plural((uint64_t)cell.label))
                          : describe_route(scene, cell.label);
}

const SceneView KNIGHT_VIEW = {prepare, describe_square, add_links, add_landmarks, describe_cursor};
