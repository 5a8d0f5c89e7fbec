/* The notes of the Knight view. */
#include "views.h"

#include "formats/journey_text.h"

#include <string.h>

/* On a board with a longer side than this, the notes name the start and the goal. */
enum { LONGEST_READ_AT_A_GLANCE = 16 };

static void add_unreachable(const Scene *scene, const AnalysisResult *routes, GArray *notes)
{
    notes_moves(notes, "Goal", DISTANCE_UNREACHED, TONE_BAD);
    if (routes != NULL) {
        const Journey journey = position_journey(&scene->explorer->position);
        g_autofree char *reason = obstacle_sentence(routes->obstacle, &journey);
        notes_add(notes, NOTE_TEXT, PRIORITY_HIGH, NULL, "%s", reason);
    }
}

static void add_path_count(const Scene *scene, const Paths *paths, GArray *notes)
{
    enum { LONGEST_SPELLED = 90 };
    const char *count = paths_count_text(paths);
    const size_t digits = strlen(count);
    if (digits > LONGEST_SPELLED) {
        notes_add(notes, NOTE_TEXT, PRIORITY_HIGH, NULL,
                  "%.12s… shortest paths: %s digits, which 'queenside path' prints in full", count,
                  number_name(digits).text);
    } else {
        g_autofree char *grouped = digits_grouped(count);
        notes_add(notes, NOTE_TEXT, PRIORITY_HIGH, NULL, "%s shortest path%s", grouped,
                  plural(paths_count_capped(paths)));
    }
    const uint32_t shown = scene->explorer->settings.path;
    if (shown > 0 && shown < paths_count_capped(paths)) {
        notes_add(notes, NOTE_FACT, PRIORITY_HIGH, "Showing path", "%s",
                  number_name(shown + 1).text);
    }
}

static void add_found(const Scene *scene, const AnalysisResult *routes, GArray *notes)
{
    const Explorer *explorer = scene->explorer;
    /* The path on show is the search's own, unless the user has paged to another shortest one. */
    const bool own = explorer->settings.path == 0 || routes == NULL;
    const bool wanders = !search_kind(scene->search)->finds_shortest && own;
    const int32_t fewest =
        routes == NULL ? 0 : distances_at(routes->distances, explorer->position.goal);
    notes_moves(notes, wanders ? "A path" : "Shortest",
                own ? search_path_length(scene->search) : (uint32_t)fewest,
                wanders ? TONE_PLAIN : TONE_GOOD);
    if (routes != NULL && wanders) {
        notes_add(notes, NOTE_FACT, PRIORITY_HIGH, "BFS needs", "%s",
                  number_name((uint64_t)fewest).text);
    } else if (routes != NULL) {
        add_path_count(scene, routes->paths, notes);
    }
    const uint32_t length = search_path_length(scene->search);
    if (routes != NULL && length > (uint32_t)fewest) {
        notes_add(notes, NOTE_TEXT, PRIORITY_HIGH, NULL,
                  "%s keeps the first path that it meets, of %s moves.",
                  search_kind(scene->search)->short_title, number_name(length).text);
    }
}

static void add_hand(const Scene *scene, const AnalysisResult *routes, GArray *notes)
{
    const Position *position = &scene->explorer->position;
    const uint32_t moves = position->route->len;
    if (routes == NULL || !square_equal(scene->knight, position->goal)) {
        notes_moves(notes, "By hand", moves, TONE_PLAIN);
        notes_add(notes, NOTE_TEXT, PRIORITY_MIDDLE, NULL,
                  "Take the knight to %s: pick a ringed square, and u takes a move back.",
                  square_name(position->goal).text)
            ->about_keys = true;
        return;
    }
    const uint32_t fewest = (uint32_t)distances_at(routes->distances, position->goal);
    notes_moves(notes, "By hand", moves, moves == fewest ? TONE_GOOD : TONE_BAD);
    if (moves == fewest) {
        notes_add(notes, NOTE_TEXT, PRIORITY_HIGH, NULL, "That is a shortest path.");
    } else {
        notes_add(notes, NOTE_TEXT, PRIORITY_HIGH, NULL,
                  "That is %s more than the shortest, which is %s.",
                  number_name(moves - fewest).text, number_name(fewest).text);
    }
}

static void add_map(const Scene *scene, GArray *notes)
{
    notes_panel(notes, "Squares at each distance");
    Note *note = notes_add(notes, NOTE_HISTOGRAM, PRIORITY_MIDDLE, "Layers", "%s", "");
    note->most_rows = 7;
    note->values = distances_layers(scene->distances, &note->count);
    notes_heat(scene, notes, "Distance", "move");
}

void notes_knight(const Scene *scene, GArray *notes, uint32_t width)
{
    const AnalysisResult *routes = analysis_result(&scene->explorer->analyses[ANALYSIS_ROUTES]);
    const SearchStatus status =
        scene->search == NULL || scene->explorer->players[VIEW_KNIGHT].lines_left > 0
            ? SEARCH_RUNNING
            : search_status(scene->search);
    if (scene->explorer->settings.mode == MODE_WALLS) {
        notes_add(notes, NOTE_VERDICT, PRIORITY_ALWAYS, "Walls", "Pick to build");
        notes_gap(notes);
    }
    if (scene->search == NULL) {
        add_hand(scene, routes, notes);
    } else if (status == SEARCH_FOUND) {
        add_found(scene, routes, notes);
    } else if (status == SEARCH_EXHAUSTED) {
        add_unreachable(scene, routes, notes);
    }
    const Position *position = &scene->explorer->position;
    if (size_longer_side(scene->size) > LONGEST_READ_AT_A_GLANCE) {
        notes_add(notes, NOTE_FACT, PRIORITY_LOW, "From", "%s to %s",
                  square_name(position->start).text, square_name(position->goal).text)
            ->about_keys = true; /* a figure has this in its title */
    }
    if (scene->sums != NULL) {
        notes_panel(notes, "Shortest paths to each square");
        notes_heat(scene, notes, "Paths", "path");
    } else if (scene->distances != NULL) {
        add_map(scene, notes);
    }
    if (scene->search != NULL) {
        notes_gap(notes);
        notes_search(scene, notes, width);
    }
    notes_comparison(scene, notes);
}
