/* The squares of the Knight view while it shows a tour, whether made by hand or by a search. */
#include "knight_view.h"

/* The line is drawn this far from the focus, in files and ranks. */
enum { LINE_RADIUS_ON_SCREEN = 32, LINE_RADIUS_IN_FIGURE = 128 };

/* The square's place in the tour, from 1, or 0. */
static uint32_t number_of(const Scene *scene, Square square)
{
    return scene->search != NULL ? (uint32_t)(search_cell(scene->search, square).label + 1)
                                 : tour_attempt_number(scene->explorer->tour_attempt, square);
}

static Square square_before(const Scene *scene, Square square)
{
    if (scene->search != NULL) {
        return search_parent(scene->search, square);
    }
    const uint32_t number = number_of(scene, square);
    return number > 1 ? squares_at(scene->explorer->tour_attempt->squares, number - 2)
                      : SQUARE_NONE;
}

static uint64_t count_squares(const Scene *scene)
{
    return size_area(scene->size) - scene->explorer->position.walls->len;
}

static bool is_free(const Scene *scene, Square square)
{
    return square_on_board(square, scene->size) && number_of(scene, square) == 0 &&
           !squares_set_contains(scene->explorer->position.walls, square);
}

static uint32_t count_onward(const Scene *scene, Square from)
{
    Square moves[LEAPER_MOST_MOVES];
    const uint32_t move_count = leaper_moves(scene->explorer->position.leaper, moves);
    uint32_t count = 0;
    for (uint32_t move = 0; move < move_count; move++) {
        count += is_free(scene, leaper_land(from, moves[move]));
    }
    return count;
}

static bool is_next(const Scene *scene, Square square)
{
    return leaper_reaches(scene->explorer->position.leaper, scene->knight, square) &&
           is_free(scene, square);
}

/* Whether a search has given the move up, or must keep it for later. */
static bool is_ruled_out(const Scene *scene, Square square)
{
    return scene->search != NULL && fan_find(&scene->fan, square) == NULL;
}

static void prepare(Scene *scene)
{
    const Explorer *explorer = scene->explorer;
    scene->numbered = true;
    scene->hottest = count_squares(scene);
    scene->knight = position_knight(&explorer->position);
    if (scene->search != NULL) {
        scene->fan = search_fan(scene->search);
        scene->knight = scene->fan.from;
        scene->focus = explorer->settings.follows_search ? scene->knight : scene->focus;
    }
}

static void describe_square(const Scene *scene, Square square, Spot *spot)
{
    const uint32_t number = number_of(scene, square);
    if (squares_set_contains(scene->explorer->position.walls, square)) {
        spot->icon = ICON_WALL;
        spot->tint = TINT_WALL;
    } else if (number > 0) {
        spot_heat(spot, scene, number);
    } else if (is_next(scene, square)) {
        const bool open = !is_ruled_out(scene, square);
        spot->tint = open ? TINT_FRONTIER : TINT_UNREACHED;
        spot->badge = open ? BADGE_FRONTIER : BADGE_REJECTED;
        /* The numbers would give the quiz away. */
        spot->labelled = scene->explorer->settings.mode != MODE_QUIZ;
        spot->mark = spot->labelled || !open ? MARK_NONE : MARK_MOVE;
        spot->label = count_onward(scene, square);
    } else {
        spot->tint = TINT_UNREACHED;
    }
    if (scene->search == NULL && square_equal(square, scene->explorer->tour_attempt->square) &&
        scene_tour_proof(scene) == NULL) {
        spot->tint = TINT_CONFLICT;
        spot->mark = MARK_REJECTED;
    }
    if (square_equal(square, scene->knight)) {
        const bool stuck =
            scene->search == NULL && scene->explorer->tour_attempt->impasse == IMPASSE_STUCK;
        spot->icon = ICON_KNIGHT;
        spot->tint = stuck ? TINT_CONFLICT : TINT_CURRENT;
    }
}

bool scene_tour_closes(const Scene *scene)
{
    const Position *position = &scene->explorer->position;
    const uint32_t number = number_of(scene, scene->knight);
    return number == count_squares(scene) && number > 2 &&
           leaper_reaches(position->leaper, scene->knight, position->start);
}

static void add_links(const Scene *scene, GArray *links)
{
    const int32_t radius = scene->cursor_shown ? LINE_RADIUS_ON_SCREEN : LINE_RADIUS_IN_FIGURE;
    links_add_parents(links, scene, radius, LINK_TOUR, square_before);
    if (scene_tour_closes(scene)) {
        links_add(links, scene->knight, scene->explorer->position.start, LINK_TOUR);
    }
}

static void add_landmarks(const Scene *scene, Squares *squares)
{
    squares_append(squares, scene->explorer->position.start);
    squares_append(squares, scene->knight);
}

static char *describe_cursor(const Scene *scene)
{
    const Word name = square_name(scene->cursor);
    const uint32_t number = number_of(scene, scene->cursor);
    if (number > 0) {
        return g_strdup_printf("%s: square %s of the tour", name.text, number_name(number).text);
    }
    if (!is_free(scene, scene->cursor)) {
        return g_strdup_printf("%s: a wall", name.text);
    }
    const uint32_t onward = count_onward(scene, scene->cursor);
    return g_strdup_printf("%s: %s from %s, with %u onward move%s", name.text,
                           is_next(scene, scene->cursor) ? "one move" : "not a move",
                           square_name(scene->knight).text, onward, plural(onward));
}

const SquareSource TOUR_SQUARES = {prepare, describe_square, add_links, add_landmarks,
                                   describe_cursor};

const char *tour_meaning(const Spot *spot)
{
    if (spot->mark == MARK_HINT) {
        return "a hint";
    }
    if (spot->icon != ICON_NONE) {
        return spot->icon == ICON_WALL ? "a wall" : "the knight";
    }
    if (spot->mark == MARK_MOVE) {
        return "a move";
    }
    if (spot->badge != BADGE_NONE || spot->tint == TINT_FRONTIER) {
        return spot->badge == BADGE_REJECTED ? "ruled out" : "a move, and its onward moves";
    }
    if (spot->tint == TINT_CONFLICT) {
        return "cut off";
    }
    return spot->labelled ? "visited" : "not yet";
}

const TourProof *scene_tour_proof(const Scene *scene)
{
    const AnalysisResult *result = analysis_result(&scene->explorer->analyses[ANALYSIS_TOUR]);
    const bool proved = result != NULL && result->tour_outcome == OUTCOME_IMPOSSIBLE;
    return proved && explorer_shows_tour(scene->explorer) ? &result->tour_proof : NULL;
}
