/* The notes that every search has: its code, agenda, tree and counters, the quiz and the
 * comparison. */
#include "views.h"

#include "engine/search/narration.h"
#include "engine/search/quiz.h"
#include "views/chips.h"
#include "views/tree_layout.h"

#include <string.h>

static void add_quiz(const Scene *scene, GArray *notes)
{
    const Score *score = &scene->explorer->score;
    notes_panel(notes, "Your turn");
    if (score->asked > 0) {
        notes_add(notes, NOTE_VERDICT, PRIORITY_ALWAYS, "Quiz", "%u of %u right", score->right,
                  score->asked);
    } else {
        notes_add(notes, NOTE_VERDICT, PRIORITY_ALWAYS, "Quiz", "First question");
    }
    if (search_status(scene->search) == SEARCH_FOUND && search_can_step(scene->search)) {
        notes_add(notes, NOTE_TEXT, PRIORITY_ALWAYS, NULL,
                  "It now backs up, to look for another solution.");
    }
    notes_add(notes, NOTE_TEXT, PRIORITY_ALWAYS, NULL, "%s",
              search_can_step(scene->search) ? quiz_question(scene->search)
                                             : "The search is over.");
}

static Pseudocode choose_lines(const Scene *scene)
{
    const Settings *settings = &scene->explorer->settings;
    const Player *player = &scene->explorer->players[scene->view];
    Pseudocode code = narration_pseudocode(scene->search, settings->grain);
    LineRun run;
    if (scene->path != NULL && scene->path->len > 0) {
        code.current = code.count - 1;
        code.ran = 1U << code.current;
    } else if (player_line(player, settings, &run)) {
        code.current = run.line;
        code.ran = 1U << code.current;
    }
    return code;
}

static void add_code(const Scene *scene, GArray *notes, NotePriority priority)
{
    notes_gap(notes);
    notes_add(notes, NOTE_HEADING, PRIORITY_HIGH, NULL, "%s", search_kind(scene->search)->title);
    const Pseudocode code = choose_lines(scene);
    for (uint32_t i = 0; i < code.count; i++) {
        Note *note = notes_add(notes, NOTE_CODE, priority, NULL, "%s", code.lines[i]);
        note->active = i == code.current;
        note->quiet = (code.ran >> i & 1) == 0;
    }
}

static void add_agendas(const Scene *scene, GArray *notes, NotePriority priority, uint32_t width)
{
    const SearchKind *kind = search_kind(scene->search);
    for (uint32_t i = 0; i < narration_agenda_count(scene->search); i++) {
        g_autofree char *title =
            g_strconcat(kind->agendas[i], kind->by_layers ? ", front to back" : "", NULL);
        g_autofree char *text = narration_agenda(scene->search, i, width);
        notes_panel(notes, title);
        Note *note = notes_add(notes, NOTE_AGENDA, priority, kind->agendas[i], "%s", text);
        note->from_goal = i == 1;
        note->least_rows = kind->moves_knight ? CHIPS_LEAST_ROWS : 1;
        /* It grows by several rows at a time, so that the panels below it seldom move. */
        enum { ROWS_AT_A_TIME = 4 };
        const int32_t rows = chips_rows_wanted(scene, note->from_goal, (int32_t)width);
        note->most_rows = (rows + ROWS_AT_A_TIME - 1) / ROWS_AT_A_TIME * ROWS_AT_A_TIME;
    }
}

/* Its title holds the counters, to leave it a row more. */
static void add_tree(const Scene *scene, GArray *notes, const char *counters)
{
    enum { USUAL_ROWS = 7, ASKED_ROWS = 13 };
    const bool asked = scene->explorer->settings.overlays[OVERLAY_TREE];
    const int32_t rows = 2 * tree_levels_wanted(scene->search);
    g_autofree char *title = g_strconcat("Tree: ", counters, NULL);
    notes_panel(notes, title);
    Note *note = notes_add(notes, NOTE_TREE, PRIORITY_HIGH, NULL, "%s", "");
    note->least_rows = asked ? MIN(rows, ASKED_ROWS) : MIN(rows - 1, USUAL_ROWS);
    note->most_rows = rows;
}

/* A lesson's slide or the quiz takes the room of a tree that has not been asked for. */
static bool has_tree_panel(const Scene *scene)
{
    const Explorer *explorer = scene->explorer;
    const bool crowded = explorer->slide.lesson != NULL || explorer->settings.mode == MODE_QUIZ ||
                         explorer->settings.overlays[OVERLAY_COMPARISON] || scene->margins;
    return scene->cursor_shown && scene_has_tree(scene) &&
           (!crowded || explorer->settings.overlays[OVERLAY_TREE]);
}

bool scene_has_tree(const Scene *scene)
{
    return scene->search != NULL && search_has_tree(scene->search) &&
           explorer_shows_tree(scene->explorer);
}

void notes_search(const Scene *scene, GArray *notes, uint32_t width)
{
    const Settings *settings = &scene->explorer->settings;
    const bool running = search_status(scene->search) == SEARCH_RUNNING ||
                         scene->explorer->players[scene->view].hops_untraced > 0 ||
                         (scene->cursor_shown && search_can_step(scene->search));
    const bool tree = has_tree_panel(scene);
    g_autofree char *counters = narration_counters(scene->search, scene->phase);
    add_code(scene, notes, running ? PRIORITY_MIDDLE : PRIORITY_LOW);
    if (tree) {
        add_tree(scene, notes, counters);
    } else {
        notes_add(notes, NOTE_GAP, running ? PRIORITY_MIDDLE : PRIORITY_LOW, NULL, "%s", "");
        notes_add(notes, NOTE_TEXT, PRIORITY_HIGH, NULL, "%s", counters);
    }
    /* The agenda would give the quiz away. */
    if (settings->mode == MODE_QUIZ) {
        add_quiz(scene, notes);
    } else if (running || !scene->heated) {
        /* A stack of pieces only repeats what the board shows. */
        const bool repeats = search_has_tree(scene->search);
        const NotePriority priority = repeats ? PRIORITY_MIDDLE : PRIORITY_HIGH;
        add_agendas(scene, notes, running && !tree ? priority : PRIORITY_LOW, width);
    }
}

/* A row of the comparison is NOTES_LEAST_WIDTH wide. Its two values end in the same columns in each
 * row, unless one is so long that it must push the other to the left. */
static Note *add_row(GArray *notes, const char *title, const char *work, const char *result)
{
    enum { RESULT_WIDTH = 9 };
    g_autofree char *values = g_strdup_printf("%s %*s", work, RESULT_WIDTH - 1, result);
    const int room = NOTES_LEAST_WIDTH - 1 - (int)strlen(values);
    return notes_add(notes, NOTE_CODE, PRIORITY_ALWAYS, NULL, "%-*.*s %s", room, room, title,
                     values);
}

static Note *add_summary(GArray *notes, const SearchKind *kind, const SearchSummary *summary)
{
    const SearchCounters *counters = &summary->counters;
    const bool knight = kind->moves_knight;
    const Word work = number_name(knight ? counters->visited : counters->steps[GRAIN_MOVE]);
    const Word found = number_name(knight ? summary->path_length : counters->visited);
    const char *failure = summary->status == SEARCH_EXHAUSTED ? "none" : "gave up";
    return add_row(notes, kind->short_title, work.text,
                   summary->status == SEARCH_FOUND ? found.text : failure);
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
    add_row(notes, "", knight ? "visited" : "tried", knight ? "moves" : "placed");
    for (uint32_t i = 0; result != NULL && SEARCHES[i] != NULL; i++) {
        const SearchKind *kind = SEARCHES[i];
        if (player_compares(&explorer->position, kind, knight)) {
            add_summary(notes, kind, &result->summaries[i])->active =
                kind == explorer->settings.searches[scene->view];
        }
    }
    for (uint32_t i = 0; knight && result != NULL && SEARCHES[i] != NULL; i++) {
        if (!SEARCHES[i]->finds_shortest && result->summaries[i].status == SEARCH_FOUND) {
            notes_add(notes, NOTE_TEXT, PRIORITY_ALWAYS, NULL,
                      "%s keeps the first path that it meets, however long.",
                      SEARCHES[i]->short_title);
        }
    }
}
