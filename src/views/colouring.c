/* Colourings of the Knight view: by region, by the colour that each move changes, and by outer and
 * inner lines. An overlay asks for the first two, and the proof that there is no tour for any. */
#include "knight_view.h"

typedef enum { COLOURING_NONE, COLOURING_REGIONS, COLOURING_PARITY, COLOURING_LINES } Colouring;

/* The two ends of the heat scale differ in lightness, and so can be told apart on any screen. */
static const Tint DARK = TINT_HEAT;
static const Tint LIGHT = TINT_HEAT + HEAT_LEVELS - 1;

static const Regions *regions_of(const Scene *scene)
{
    const AnalysisResult *result = analysis_result(&scene->explorer->analyses[ANALYSIS_REGIONS]);
    return result != NULL ? result->regions : NULL;
}

static Colouring colouring_of_proof(const TourProof *proof)
{
    switch (proof->kind) {
    case TOUR_PROOF_APART:
        return COLOURING_REGIONS;
    case TOUR_PROOF_COLOURS:
    case TOUR_PROOF_END_COLOUR:
    case TOUR_PROOF_SAME_COLOUR:
        return COLOURING_PARITY;
    case TOUR_PROOF_OUTER:
    case TOUR_PROOF_OUTER_HALF:
    case TOUR_PROOF_OUTER_END:
        return COLOURING_LINES;
    default:
        return COLOURING_NONE;
    }
}

static Colouring choose_colouring(const Scene *scene)
{
    const bool *overlays = scene->explorer->settings.overlays;
    if (regions_of(scene) == NULL) {
        return COLOURING_NONE;
    }
    if (overlays[OVERLAY_REGIONS] || overlays[OVERLAY_COLOURS]) {
        return overlays[OVERLAY_REGIONS] ? COLOURING_REGIONS : COLOURING_PARITY;
    }
    const TourProof *proof = scene_tour_proof(scene);
    return proof != NULL ? colouring_of_proof(proof) : COLOURING_NONE;
}

/* For the chess knight, this is the square's own colour. */
static Tint tint_of_parity(const Scene *scene, Square square)
{
    return regions_is_odd(regions_of(scene), square) ? LIGHT : DARK;
}

static Tint tint_of_start(const Scene *scene)
{
    return tint_of_parity(scene, scene->explorer->position.start);
}

void colouring_paint(const Scene *scene, Square square, Spot *spot)
{
    const Colouring colouring = choose_colouring(scene);
    const TourProof *proof = scene_tour_proof(scene);
    if (proof != NULL && proof->kind == TOUR_PROOF_DEAD_END &&
        square_equal(square, proof->square)) {
        spot->tint = TINT_CONFLICT;
    }
    if (colouring == COLOURING_NONE || spot->icon == ICON_WALL) {
        return;
    }
    if (colouring == COLOURING_REGIONS) {
        const uint32_t number = regions_at(regions_of(scene), square);
        *spot = (Spot){.tint = TINT_HUE + (number - 1) % HIGHLIGHT_COLOURS,
                       .icon = spot->icon,
                       .labelled = true,
                       .label = number};
        return;
    }
    spot->tint = tint_of_parity(scene, square);
    /* The squares of the start's colour have a mark, so that colour is not the only sign. It is a
     * faint one, unless the tint has been given over to the outer and inner lines. */
    if (spot->tint == tint_of_start(scene) && spot->mark == MARK_NONE) {
        spot->mark = colouring == COLOURING_LINES ? MARK_OPEN : MARK_ATTACKED;
    }
    if (colouring == COLOURING_LINES) {
        spot->tint = tour_proof_is_outer(proof, scene->size, square) ? LIGHT : DARK;
    }
}

/* Whether a colouring gives this tint, which a hint or a replay may have replaced. */
static bool is_painted(Tint tint)
{
    return tint == DARK || tint == LIGHT ||
           (tint >= TINT_HUE && tint < TINT_HUE + HIGHLIGHT_COLOURS);
}

const char *colouring_meaning(const Scene *scene, const Spot *spot)
{
    const Colouring colouring = choose_colouring(scene);
    if (colouring == COLOURING_NONE || !is_painted(spot->tint)) {
        return NULL;
    }
    if (spot->icon != ICON_NONE) {
        return spot->icon == ICON_GOAL ? "the goal" : "the knight";
    }
    if (spot->mark == MARK_MOVE && !spot->labelled) {
        return "a move";
    }
    if (colouring == COLOURING_REGIONS) {
        return "its region's number";
    }
    if (colouring == COLOURING_LINES && spot->mark == MARK_OPEN) {
        return "ringed: the start's colour";
    }
    if (colouring == COLOURING_LINES) {
        return spot->tint == LIGHT ? "outer" : "inner";
    }
    return spot->tint == tint_of_start(scene) ? "the start's colour" : "the other colour";
}

static void add_regions(const Scene *scene, const Regions *regions, GArray *notes)
{
    enum { MOST_LISTED = 6 };
    const uint32_t count = regions_count(regions);
    const Position *position = &scene->explorer->position;
    notes_gap(notes);
    notes_add(notes, NOTE_HEADING, PRIORITY_ALWAYS, NULL, "%s", count_name(count, "region").text);
    for (uint32_t number = 1; number <= MIN(count, MOST_LISTED); number++) {
        const Region region = regions_get(regions, number);
        notes_add(notes, NOTE_TEXT, number == 1 ? PRIORITY_HIGH : PRIORITY_MIDDLE, NULL,
                  "%u: %s, from %s", number, count_name(region.squares, "square").text,
                  square_name(region.first).text);
    }
    if (count > MOST_LISTED) {
        notes_add(notes, NOTE_TEXT, PRIORITY_MIDDLE, NULL, "and %s more",
                  number_name(count - MOST_LISTED).text);
    }
    if (!explorer_shows_tour(scene->explorer) &&
        regions_at(regions, position->start) != regions_at(regions, position->goal)) {
        notes_add(notes, NOTE_TEXT, PRIORITY_HIGH, NULL, "No route leads from %s to %s.",
                  square_name(position->start).text, square_name(position->goal).text);
    }
}

void notes_colouring(const Scene *scene, GArray *notes)
{
    const Colouring colouring = choose_colouring(scene);
    if (colouring == COLOURING_REGIONS) {
        add_regions(scene, regions_of(scene), notes);
    } else if (colouring == COLOURING_PARITY &&
               scene->explorer->settings.overlays[OVERLAY_COLOURS]) {
        notes_gap(notes);
        notes_add(notes, NOTE_HEADING, PRIORITY_ALWAYS, NULL, "Two colours");
        notes_add(notes, NOTE_TEXT, PRIORITY_ALWAYS, NULL,
                  "Every move changes colour. So after an odd number of moves the knight is on the "
                  "other colour, and cannot be back on %s.",
                  square_name(scene->explorer->position.start).text);
    }
}
