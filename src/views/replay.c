/* What the Knight view adds while it replays a trace: the verdict, and the first wrong step. */
#include "knight_view.h"

#include "formats/diagnosis_text.h"

/* NULL unless a trace is being replayed and has been judged. */
static const TraceVerdict *verdict_of(const Scene *scene)
{
    const AnalysisResult *result = analysis_result(&scene->explorer->analyses[ANALYSIS_TRACE]);
    const bool replays = scene->search != NULL && search_kind(scene->search)->replays;
    return replays && result != NULL ? &result->trace_verdict : NULL;
}

/* The same, once the replay has come to the wrong step. */
static const TraceVerdict *fault_on_show(const Scene *scene)
{
    const TraceVerdict *verdict = verdict_of(scene);
    return verdict != NULL && search_status(scene->search) == SEARCH_GAVE_UP ? verdict : NULL;
}

/* The square that the wrong step takes, or SQUARE_NONE if it is not on the board. */
static Square culprit_of(const Scene *scene, const TraceVerdict *verdict)
{
    const Squares *trace = scene->explorer->position.trace;
    const Square square =
        verdict->step < trace->len ? squares_at(trace, verdict->step) : SQUARE_NONE;
    return square_on_board(square, scene->size) ? square : SQUARE_NONE;
}

static char *find_reason(const Scene *scene, const TraceVerdict *verdict)
{
    const Position *position = &scene->explorer->position;
    const Journey journey = position_journey(position);
    return trace_reason(verdict, &journey, position->trace);
}

void replay_prepare(Scene *scene)
{
    const TraceVerdict *fault = fault_on_show(scene);
    if (fault == NULL) {
        return;
    }
    const Square culprit = culprit_of(scene, fault);
    const Square last = search_focus(scene->search).current;
    scene->knight = square_exists(last) ? last : scene->knight;
    if (scene->explorer->settings.follows_search) {
        scene->focus = square_exists(culprit) ? culprit : scene->focus;
    }
    if (scene->sentence == NULL) {
        g_autofree char *reason = find_reason(scene, fault);
        scene->sentence =
            g_strdup_printf("Step %s: %s.", number_name(fault->step + 1).text, reason);
    }
}

void replay_paint(const Scene *scene, Square square, Spot *spot)
{
    const TraceVerdict *fault = fault_on_show(scene);
    if (fault == NULL) {
        return;
    }
    if (square_equal(square, culprit_of(scene, fault))) {
        spot->tint = TINT_CONFLICT;
        spot->badge = BADGE_CONFLICT;
        spot->mark = MARK_REJECTED;
    } else if (square_equal(square, fault->expected)) {
        spot->tint = TINT_SOLVED;
        spot->badge = BADGE_ROUTE;
    } else if (search_cell(scene->search, square).visit == VISIT_FRONTIER) {
        spot->tint = TINT_FRONTIER;
        spot->badge = BADGE_FRONTIER;
    }
}

void replay_add_landmarks(const Scene *scene, Squares *squares)
{
    const TraceVerdict *fault = fault_on_show(scene);
    if (fault != NULL && square_exists(fault->expected)) {
        squares_append(squares, fault->expected);
    }
    if (fault != NULL && square_exists(culprit_of(scene, fault))) {
        squares_append(squares, culprit_of(scene, fault));
    }
}

const char *replay_meaning(const Scene *scene, const Spot *spot)
{
    if (fault_on_show(scene) == NULL) {
        return NULL;
    }
    if (spot->tint == TINT_CONFLICT) {
        return "it takes";
    }
    return spot->tint == TINT_SOLVED ? "BFS takes" : NULL;
}

void notes_replay(const Scene *scene, GArray *notes)
{
    const TraceVerdict *verdict = verdict_of(scene);
    if (verdict == NULL) {
        return;
    }
    const bool correct = verdict->standing == TRACE_CORRECT;
    g_autofree char *headline = trace_headline(verdict);
    notes_add(notes, NOTE_VERDICT, PRIORITY_ALWAYS, "Trace", "%s", headline)->tone =
        correct ? TONE_GOOD : TONE_BAD;
    if (search_can_step(scene->search)) {
        return;
    }
    g_autofree char *reason = find_reason(scene, verdict);
    g_autofree char *cause = bug_sentence(verdict->bug, scene->explorer->position.leaper);
    notes_clause(notes, correct ? PRIORITY_MIDDLE : PRIORITY_ALWAYS, reason);
    if (cause != NULL) {
        notes_add(notes, NOTE_TEXT, PRIORITY_ALWAYS, NULL, "Likely cause: %s.", cause)->tone =
            TONE_BAD;
    }
}
