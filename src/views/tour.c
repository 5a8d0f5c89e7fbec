/* The Knight view of a tour, whether it is made by hand or by a search. */
#include "routes.h"

#include "formats/tour_text.h"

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
    for (uint32_t i = 0; i < scene->fan.count; i++) {
        if (square_equal(scene->fan.moves[i].to, square)) {
            return false;
        }
    }
    return scene->search != NULL;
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
        spot_heat(spot, number, scene_heat_place(scene, number));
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

/* The window of that radius around a place, moved to lie within a side of the board. */
static int32_t window_start(int32_t centre, int32_t radius, int32_t side)
{
    return MAX(MIN(centre - radius, side - 2 * radius), 0);
}

static void add_links(const Scene *scene, GArray *links)
{
    const Position *position = &scene->explorer->position;
    const int32_t radius = scene->cursor_shown ? LINE_RADIUS_ON_SCREEN : LINE_RADIUS_IN_FIGURE;
    const Square low = {window_start(scene->focus.file, radius, scene->size.width),
                        window_start(scene->focus.rank, radius, scene->size.height)};
    const Square high =
        square_clamp((Square){low.file + 2 * radius - 1, low.rank + 2 * radius - 1}, scene->size);
    for (Square square = low; square.rank <= high.rank; square.rank++) {
        for (square.file = low.file; square.file <= high.file; square.file++) {
            const Square before = square_before(scene, square);
            if (square_exists(before)) {
                links_add(links, before, square, LINK_TOUR);
            }
        }
    }
    const uint32_t number = number_of(scene, scene->knight);
    if (number == count_squares(scene) && number > 2 &&
        leaper_reaches(position->leaper, scene->knight, position->start)) {
        links_add(links, scene->knight, position->start, LINK_TOUR);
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

const char *tour_meaning(G_GNUC_UNUSED const Scene *scene, const Spot *spot)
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

static void add_sentence(GArray *notes, char *clause)
{
    notes_add(notes, NOTE_TEXT, PRIORITY_ALWAYS, NULL, "%c%s.", g_ascii_toupper(clause[0]),
              clause + 1);
    g_free(clause);
}

static void add_verdict(GArray *notes, const char *text, Tone tone)
{
    notes_add(notes, NOTE_VERDICT, PRIORITY_ALWAYS, "Tour", "%s", text)->tone = tone;
}

static void add_impasse(const Scene *scene, const TourAttempt *attempt, GArray *notes)
{
    static const char *const REASONS[] = {
        [IMPASSE_STUCK] = "has no move to a free square",
        [IMPASSE_CUT_OFF] = "is cut off from every free square",
        [IMPASSE_NO_WAY_HOME] = "has no free neighbour to come back from",
    };
    const Square square = attempt->impasse == IMPASSE_STUCK ? scene->knight : attempt->square;
    add_verdict(notes, "Dead end", TONE_BAD);
    notes_add(notes, NOTE_TEXT, PRIORITY_HIGH, NULL, "%s %s.", square_name(square).text,
              REASONS[attempt->impasse]);
    notes_add(notes, NOTE_TEXT, PRIORITY_MIDDLE, NULL,
              "u takes a move back, and i says how far to go.")
        ->about_keys = true;
}

static void add_attempt(const Scene *scene, const TourAttempt *attempt, GArray *notes)
{
    const TourVerdict *verdict = &attempt->verdict;
    if (verdict->standing != TOUR_UNFINISHED) {
        g_autofree char *headline = tour_headline(verdict);
        add_verdict(notes, headline, verdict->standing == TOUR_COMPLETE ? TONE_GOOD : TONE_BAD);
        add_sentence(notes, tour_reason(verdict, &attempt->problem, attempt->squares));
        return;
    }
    notes_add(notes, NOTE_METER, PRIORITY_HIGH, "Visited", "%s of %s",
              number_name(verdict->visited).text, number_name(verdict->total).text)
        ->fraction = (double)verdict->visited / verdict->total;
    if (attempt->impasse != IMPASSE_NONE) {
        add_impasse(scene, attempt, notes);
    } else {
        notes_add(notes, NOTE_TEXT, PRIORITY_MIDDLE, NULL,
                  "Pick a lit square. The one with the fewest onward moves is usually best.")
            ->about_keys = true;
    }
}

static void add_search_outcome(const Scene *scene, GArray *notes)
{
    const Position *position = &scene->explorer->position;
    if (search_status(scene->search) == SEARCH_GAVE_UP) {
        add_verdict(notes, "Gave up", TONE_PLAIN);
    } else if (search_status(scene->search) == SEARCH_EXHAUSTED) {
        add_verdict(notes, "Impossible", TONE_BAD);
    } else if (search_status(scene->search) == SEARCH_FOUND) {
        const bool closes = count_squares(scene) > 2 &&
                            leaper_reaches(position->leaper, scene->knight, position->start);
        add_verdict(notes, closes ? "Closed tour" : "Open tour", TONE_GOOD);
    }
}

void notes_tour(const Scene *scene, GArray *notes, uint32_t width)
{
    const TourProof *proof = scene_tour_proof(scene);
    if (proof != NULL) {
        const TourProblem problem = position_tour(&scene->explorer->position);
        g_autofree char *reason = tour_proof_sentence(proof, &problem);
        add_verdict(notes, "Impossible", TONE_BAD);
        notes_add(notes, NOTE_TEXT, PRIORITY_ALWAYS, NULL, "That is because %s.", reason);
    } else if (scene->search == NULL) {
        add_attempt(scene, scene->explorer->tour_attempt, notes);
    } else {
        add_search_outcome(scene, notes);
    }
    if (scene->search != NULL) {
        notes_gap(notes);
        notes_search(scene, notes, width);
    }
}
