/* What can be asked of an explorer without changing its document, and what it says to the user. */
#include "explorer/explorer.h"

#include "engine/words.h"
#include "explorer/view.h"

int64_t explorer_patience(const Explorer *explorer)
{
    enum { SMALL_BOARD = 40, PATIENCE = 6 * G_TIME_SPAN_MILLISECOND };
    return size_longer_side(explorer->position.board.size) <= SMALL_BOARD ? PATIENCE : 0;
}

Document explorer_document(const Explorer *explorer)
{
    Document document = {
        .position = position_copy(&explorer->position),
        .settings = explorer->settings,
        .slide = explorer->slide,
        .provenance = g_rc_box_acquire(explorer->provenance),
    };
    for (View view = 0; view < VIEW_KINDS; view++) {
        document.itineraries[view] = player_itinerary(&explorer->players[view]);
    }
    return document;
}

void explorer_say(Explorer *explorer, Tone tone, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_free(explorer->message);
    explorer->message = text_printable(text);
    explorer->tone = tone;
}

void explorer_ask(Explorer *explorer, const char *question, const char *command)
{
    g_free(explorer->confirmation);
    explorer->confirmation = g_strdup(command);
    explorer_say(explorer, TONE_BAD, "%s (y or n)", question);
}

void explorer_point_at(Explorer *explorer, Square square)
{
    explorer->hint = explorer->settings.cursors[explorer->settings.view] = square;
    explorer->settings.follows_search = false;
}

void explorer_complain(Explorer *explorer, const GError *error)
{
    explorer_say(explorer, TONE_BAD, "%s", error->message);
}

Search *explorer_search(const Explorer *explorer)
{
    return explorer->players[explorer->settings.view].search;
}

const AnalysisResult *explorer_analysis(const Explorer *explorer, AnalysisKind kind)
{
    const Analysis *analysis = &explorer->analyses[kind];
    const AnalysisResult *result = analysis_result(analysis);
    if (result == NULL ||
        !analysis_is_current(analysis, kind, &explorer->position, &explorer->settings)) {
        return NULL;
    }
    return result;
}

const StagedHint *explorer_staged_hint(const Explorer *explorer)
{
    const StagedHint *hint = &explorer->staged_hint;
    const bool applies = hint->deduction != NULL && hint->view == explorer->settings.view &&
                         position_equal(&hint->position, &explorer->position);
    return applies ? hint : NULL;
}

BoardSize explorer_grid_size(const Explorer *explorer)
{
    return view_grid_size(explorer_view(explorer), explorer->position.board.size);
}

bool explorer_shows_tree(const Explorer *explorer)
{
    /* A tree is legible on this many squares. Lines to the next square hardly cross each other, but
     * those of a chess knight do, and the limit falls further as the leap grows. */
    enum { MOST_CROSSED_SQUARES = 12 * 12, MOST_UNCROSSED_SQUARES = 40 * 40 };
    const Settings *settings = &explorer->settings;
    if (settings->overlays[OVERLAY_TREE] || settings->hides_tree) {
        return settings->overlays[OVERLAY_TREE];
    }
    if (!explorer_view(explorer)->moves_knight) {
        return true;
    }
    const int32_t reach = MAX(explorer->position.leaper.a, explorer->position.leaper.b);
    const uint64_t most =
        reach == 1 ? MOST_UNCROSSED_SQUARES : (uint64_t)(2 * MOST_CROSSED_SQUARES / reach);
    return size_area(explorer->position.board.size) <= most;
}

bool explorer_shows_tour(const Explorer *explorer)
{
    const Settings *settings = &explorer->settings;
    if (!explorer_view(explorer)->moves_knight) {
        return false;
    }
    return settings->mode == MODE_HAND ? explorer->tour_attempt != NULL
                                       : settings->searches[settings->view]->tours;
}

bool explorer_is_mid_search(const Explorer *explorer)
{
    const Player *player = &explorer->players[explorer->settings.view];
    if (player->search == NULL || explorer->settings.mode != MODE_NORMAL ||
        task_moves_knight(explorer->position.task)) {
        return false;
    }
    const bool begun = search_counters(player_leader(player)).steps[GRAIN_MOVE] > 0;
    return player->playing || player->walking || player->hops_untraced > 0 ||
           (begun && player_can_step(player));
}

/* The moves that the search is expected to try. */
static uint64_t expected_length(const Explorer *explorer, const Search *search)
{
    if (!search_can_step(search)) {
        return search_counters(search).steps[GRAIN_MOVE];
    }
    const uint64_t guess = LEAPER_MOST_MOVES * size_area(explorer->position.board.size);
    const AnalysisResult *result = analysis_result(&explorer->analyses[ANALYSIS_TIMELINE]);
    if (result == NULL) {
        return guess;
    }
    const SearchSummary *summary = &result->summaries[search_kind_index(search_kind(search))];
    const uint64_t moves = summary->counters.steps[GRAIN_MOVE];
    return summary->status == SEARCH_RUNNING ? MAX(moves, guess) : moves;
}

uint64_t explorer_timeline_length(const Explorer *explorer)
{
    const Player *player = &explorer->players[explorer->settings.view];
    const uint64_t taken = search_counters(player_leader(player)).steps[GRAIN_MOVE];
    uint64_t length = expected_length(explorer, player->search);
    if (player->rival != NULL) {
        length = MAX(length, expected_length(explorer, player->rival));
    }
    /* Past the first solution nobody knows the end, so the timeline doubles as it is used up. */
    for (length = MAX(length, 1); length < taken;) {
        length *= 2;
    }
    return length;
}

Verdict explorer_judge(const Explorer *explorer, const Rule *rule)
{
    const Position *position = &explorer->position;
    Verdict verdict = verdict_judge(&position->board, rule);
    if (rule == position->rule) {
        verdict_set_target(&verdict,
                           analysis_target(&explorer->analyses[ANALYSIS_TARGET], position));
    }
    return verdict;
}

bool explorer_task_done(const Explorer *explorer)
{
    const Position *position = &explorer->position;
    if (position->task == TASK_TOUR) {
        return explorer->tour_attempt != NULL &&
               explorer->tour_attempt->verdict.standing == TOUR_COMPLETE;
    }
    if (position->task == TASK_PATH) {
        const AnalysisResult *routes = explorer_analysis(explorer, ANALYSIS_ROUTES);
        return routes != NULL && square_equal(position_knight(position), position->goal) &&
               distances_at(routes->distances, position->goal) == (int32_t)position->route->len;
    }
    return position->task == TASK_PLACE &&
           explorer_judge(explorer, position_task_rule(position)).standing == STANDING_FINISHED;
}

Activity explorer_activity(const Explorer *explorer)
{
    const Player *player = &explorer->players[explorer->settings.view];
    if (explorer->job != NULL) {
        return job_activity(explorer->job);
    }
    if (player_is_busy(player)) {
        return (Activity){"Searching", -1};
    }
    for (AnalysisKind kind = 0; kind < ANALYSIS_KINDS; kind++) {
        const Analysis *analysis = &explorer->analyses[kind];
        if (analysis->state == ANALYSIS_RUNNING && analysis_title(kind) != NULL) {
            return job_activity(analysis->job);
        }
    }
    return (Activity){NULL, -1};
}
