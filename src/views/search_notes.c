/* The notes that every search has: its code, agenda and counters, the quiz and the comparison. */
#include "views.h"

#include "engine/search/narration.h"
#include "engine/search/quiz.h"

static void add_quiz(const Scene *scene, GArray *notes)
{
    const Score *score = &scene->explorer->score;
    notes_panel(notes, "Your turn");
    notes_add(notes, NOTE_VERDICT, PRIORITY_ALWAYS, "Quiz", "%u of %u right", score->right,
              score->asked);
    notes_add(notes, NOTE_TEXT, PRIORITY_ALWAYS, NULL, "%s",
              search_can_step(scene->search) ? quiz_question(scene->search)
                                             : "The search is over.");
}

void notes_search(const Scene *scene, GArray *notes, uint32_t width)
{
    const Settings *settings = &scene->explorer->settings;
    const Search *search = scene->search;
    const bool running = search_status(search) == SEARCH_RUNNING;
    notes_gap(notes);
    notes_add(notes, NOTE_HEADING, PRIORITY_HIGH, NULL, "%s", search_kind(search)->title);
    const Pseudocode code = narration_pseudocode(search, settings->grain);
    for (uint32_t i = 0; i < code.count; i++) {
        notes_add(notes, NOTE_CODE, running ? PRIORITY_MIDDLE : PRIORITY_LOW, NULL, "%s",
                  code.lines[i])
            ->active = i == code.current;
    }
    notes_add(notes, NOTE_GAP, running ? PRIORITY_MIDDLE : PRIORITY_LOW, NULL, "%s", "");
    /* The agenda would give the quiz away. */
    for (uint32_t i = 0; settings->mode != MODE_QUIZ && i < narration_agenda_count(search); i++) {
        g_autofree char *agenda = narration_agenda(search, i, width);
        notes_add(notes, NOTE_FACT, running ? PRIORITY_HIGH : PRIORITY_LOW, NULL, "%s", agenda);
    }
    g_autofree char *counters = narration_counters(search, STAGE_COMPLETE);
    notes_add(notes, NOTE_TEXT, PRIORITY_HIGH, NULL, "%s", counters);
    if (settings->mode == MODE_QUIZ) {
        add_quiz(scene, notes);
    }
}

static void add_row(GArray *notes, const SearchKind *kind, const SearchSummary *survey, bool active)
{
    const bool knight = kind->moves_knight;
    const Word work =
        number_name(knight ? survey->counters.visited : survey->counters.steps[GRAIN_MOVE]);
    const Word found = number_name(knight ? survey->path_length : survey->counters.visited);
    const char *result = found.text;
    if (survey->status != SEARCH_FOUND) {
        result = survey->status == SEARCH_EXHAUSTED ? "none" : "gave up";
    }
    notes_add(notes, NOTE_CODE, PRIORITY_ALWAYS, NULL, "%-10s%11s%11s", kind->short_title,
              work.text, result)
        ->active = active;
}

void notes_comparison(const Scene *scene, GArray *notes)
{
    const Explorer *explorer = scene->explorer;
    if (!explorer->settings.overlays[OVERLAY_COMPARISON]) {
        return;
    }
    const bool knight = VIEW_TYPES[scene->view]->moves_knight;
    const AnalysisResult *result = analysis_result(&explorer->analyses[ANALYSIS_COMPARISON]);
    notes_gap(notes);
    notes_add(notes, NOTE_HEADING, PRIORITY_ALWAYS, NULL, "Compared");
    notes_add(notes, NOTE_CODE, PRIORITY_ALWAYS, NULL, "%-10s%11s%11s", "",
              knight ? "visited" : "tried", knight ? "moves" : "placed");
    for (uint32_t i = 0; result != NULL && SEARCHES[i] != NULL; i++) {
        const SearchKind *kind = SEARCHES[i];
        if (player_compares(&explorer->position, kind, knight)) {
            add_row(notes, kind, &result->summaries[i],
                    kind == explorer->settings.searches[scene->view]);
        }
    }
}
