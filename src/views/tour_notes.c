/* The notes of the Knight view while it shows a tour. */
#include "knight_view.h"

#include "formats/tour_text.h"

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
        g_autofree char *reason = tour_reason(verdict, &attempt->problem, attempt->squares);
        notes_clause(notes, PRIORITY_ALWAYS, reason);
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
    if (search_status(scene->search) == SEARCH_GAVE_UP) {
        add_verdict(notes, "Gave up", TONE_PLAIN);
    } else if (search_status(scene->search) == SEARCH_EXHAUSTED) {
        add_verdict(notes, "Impossible", TONE_BAD);
    } else if (search_status(scene->search) == SEARCH_FOUND) {
        add_verdict(notes, scene_tour_closes(scene) ? "Closed tour" : "Open tour", TONE_GOOD);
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
