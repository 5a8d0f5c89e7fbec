#include "explorer/explorer.h"

#include "engine/words.h"
#include "explorer/saved.h"
#include "explorer/view.h"

/* The seconds after which the search for an optimum settles for the best known. */
enum { SEEKING_ON_SCREEN = 60, SEEKING_FOR_FIGURE = 3 };

enum { SMALL_BOARD = 40, PATIENCE = 6000 };

int64_t explorer_patience(const Explorer *explorer)
{
    return size_longer_side(explorer->position.board.size) <= SMALL_BOARD ? PATIENCE : 0;
}

void board_status_finish(BoardStatus *board_status)
{
    g_clear_pointer(&board_status->board, board_destroy);
    g_clear_pointer(&board_status->attacks, attacks_destroy);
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

char *saved_write(const Explorer *explorer)
{
    g_auto(Document) document = explorer_document(explorer);
    return saved_write_document(&document);
}

bool explorer_keep_work(const Explorer *explorer, GError **error)
{
    g_auto(Document) document = explorer_document(explorer);
    return explorer->recent == NULL || recent_keep(explorer->recent, &document, error);
}

GPtrArray *explorer_recent_list(const Explorer *explorer)
{
    explorer_keep_work(explorer, NULL);
    return explorer->recent != NULL ? recent_list(explorer->recent) : g_ptr_array_new();
}

void explorer_restore(Explorer *explorer, const Document *document)
{
    const Position *position = &explorer->position;
    const Settings *settings = &explorer->settings;
    g_autoptr(GError) error = NULL;
    if (document->provenance != explorer->provenance && !explorer_keep_work(explorer, &error)) {
        explorer_say(explorer, TONE_BAD, "Only u can bring your last board back: %s",
                     error->message);
    }
    explorer->provenance->record.running &= document->provenance == explorer->provenance;
    Provenance *provenance = g_rc_box_acquire(document->provenance);
    provenance_unref(explorer->provenance);
    explorer->provenance = provenance;
    position_assign(&explorer->position, &document->position);
    explorer->settings = document->settings;
    settings_fit(&explorer->settings, position);
    explorer->slide = document->slide;
    for (View view = 0; view < VIEW_KINDS; view++) {
        Player *player = &explorer->players[view];
        /* Which shortest path is shown lasts only as long as the knight's search is open. */
        const bool needed = document->itineraries[view] != NULL ||
                            (VIEW_TYPES[view]->moves_knight && settings->path > 0);
        if (!needed || settings->searches[view] == SEARCH_NONE) {
            player_close(player);
            continue;
        }
        if (!player_matches(player, position, settings, view)) {
            player_open(player, position, settings, view);
        }
        player_follow(player, document->itineraries[view]);
        if (explorer->output_target != TARGET_NONE) {
            player_catch_up(player);
        }
    }
}

void explorer_reset(Explorer *explorer, Origin origin)
{
    g_auto(Document) blank = document_new();
    blank.settings.speed = explorer->settings.speed;
    blank.slide = explorer->slide;
    blank.provenance->from_lesson = origin == ORIGIN_LESSON;
    if (origin == ORIGIN_USER) {
        blank.provenance->file = file_stamp_copy(&explorer->provenance->file);
    }
    explorer_restore(explorer, &blank);
    explorer->score = (Score){0};
}

void explorer_align_players(Explorer *explorer)
{
    Settings *settings = &explorer->settings;
    const Position *position = &explorer->position;
    settings_fit(settings, position);
    for (View view = 0; view < VIEW_KINDS; view++) {
        Player *player = &explorer->players[view];
        if (!player_matches(player, position, settings, view)) {
            player_close(player);
            settings->path = VIEW_TYPES[view]->moves_knight ? 0 : settings->path;
        }
        if (view != settings->view) {
            player_pause(player);
        } else if (player->search == NULL && settings->searches[view] != SEARCH_NONE) {
            player_open(player, position, settings, view);
        }
    }
}

void explorer_update_board_status(Explorer *explorer)
{
    BoardStatus *board_status = &explorer->board_status;
    const Search *search = explorer->players[VIEW_QUEENS].search;
    const Board *board = search != NULL ? search_board(search) : &explorer->position.board;
    const Rule *rule = explorer->position.rule;
    const RuleTarget target =
        analysis_target(&explorer->analyses[ANALYSIS_TARGET], &explorer->position);
    if (board_status->board != NULL && board_equal(board_status->board, board) &&
        board_status->rule == rule && board_status->searching == (search != NULL) &&
        board_status->target.certainty == target.certainty &&
        board_status->target.pieces == target.pieces) {
        return;
    }
    board_status_finish(board_status);
    *board_status = (BoardStatus){
        .board = board_copy(board),
        .rule = rule,
        .target = target,
        .attacks = attacks_create(board, rule),
        .verdict = verdict_judge(board, rule),
        .other_verdict = verdict_judge(board, rule_alternative(rule, board_piece(board))),
        .searching = search != NULL,
    };
    board_status->free_squares = search != NULL ? 0 : attacks_count_free(board_status->attacks);
    verdict_set_target(&board_status->verdict, target);
    if (search == NULL && board_status->free_squares == 0) {
        verdict_find_dead_end(&board_status->verdict, board);
    }
}

static void update_tour_attempt(Explorer *explorer)
{
    const Position *position = &explorer->position;
    Position *basis = &explorer->tour_basis;
    if (explorer->tour_attempt != NULL && position->task == TASK_TOUR &&
        position_same_journey(basis, position) && squares_equal(basis->route, position->route)) {
        return;
    }
    g_clear_pointer(&explorer->tour_attempt, tour_attempt_destroy);
    position_finish(basis);
    if (position->task == TASK_TOUR) {
        *basis = position_copy(position);
        const TourProblem problem = position_tour(basis);
        explorer->tour_attempt = tour_attempt_create(&problem, basis->route);
    }
}

/* Every view with searches can compare them and has a timeline. The rest is the view's choice. */
static bool wants_analysis(const Explorer *explorer, AnalysisKind kind)
{
    const ViewType *view = explorer_view(explorer);
    if (kind == ANALYSIS_COMPARISON) {
        return view_has_searches(view) && explorer->settings.overlays[OVERLAY_COMPARISON];
    }
    if (kind == ANALYSIS_TIMELINE) {
        return explorer_search(explorer) != NULL && explorer->output_target == TARGET_SCREEN;
    }
    return view->wants(explorer, kind);
}

void explorer_refresh(Explorer *explorer)
{
    if (explorer->output_target == TARGET_NONE) {
        return;
    }
    explorer_align_players(explorer);
    update_tour_attempt(explorer);
    player_catch_up(&explorer->players[explorer->settings.view]);
    for (AnalysisKind kind = 0; kind < ANALYSIS_KINDS; kind++) {
        analysis_update(&explorer->analyses[kind], kind, wants_analysis(explorer, kind),
                        &explorer->position, &explorer->settings, explorer_patience(explorer));
    }
    Analysis *target = &explorer->analyses[ANALYSIS_TARGET];
    const bool watched = explorer->output_target == TARGET_SCREEN;
    if (analysis_has_run_for(target, watched ? SEEKING_ON_SCREEN : SEEKING_FOR_FIGURE)) {
        analysis_cancel(target);
    }
    explorer_update_board_status(explorer);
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

BoardSize explorer_grid_size(const Explorer *explorer)
{
    return view_grid_size(explorer_view(explorer), explorer->position.board.size);
}

bool explorer_shows_tree(const Explorer *explorer)
{
    /* Lines as long as a knight's move cross each other, and those to the next square do not. */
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
        const AnalysisResult *routes = analysis_result(&explorer->analyses[ANALYSIS_ROUTES]);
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
