/* Keeps up to date what is worked out from the position and the settings: the players, the tour
 * that is being made by hand, the analyses and the board's status. Each part remembers what it was
 * made from, and is made again only when that has changed. */
#include "explorer/view.h"

/* The seconds after which the search for an optimum settles for the best found. */
enum { SEEKING_ON_SCREEN = 60, SEEKING_FOR_FIGURE = 3 };

void explorer_align_players(Explorer *explorer)
{
    Settings *settings = &explorer->settings;
    const Position *position = &explorer->position;
    settings_fit(settings, position);
    for (View view = 0; view < VIEW_KINDS; view++) {
        Player *player = &explorer->players[view];
        if (player->rival != NULL && settings->rivals[view] == NULL) {
            player_end_race(player);
        }
        if (!player_matches(player, position, settings, view)) {
            player_close(player);
            if (VIEW_TYPES[view]->moves_knight) {
                settings->path = 0;
            }
        }
        if (view != settings->view) {
            player_pause(player);
        } else if (player->search == NULL && settings->searches[view] != SEARCH_NONE) {
            player_open(player, position, settings, view);
        }
    }
}

void board_status_finish(BoardStatus *board_status)
{
    g_clear_pointer(&board_status->board, board_destroy);
    g_clear_pointer(&board_status->attacks, attacks_destroy);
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

void explorer_update_tour_attempt(Explorer *explorer)
{
    const Position *position = &explorer->position;
    Position *basis = &explorer->tour_basis;
    if (explorer->tour_attempt != NULL && position->task == TASK_TOUR &&
        position_same_journey(basis, position) && squares_equal(basis->route, position->route)) {
        return;
    }
    g_clear_pointer(&explorer->tour_attempt, tour_attempt_destroy);
    position_finish(basis);
    if (position->task == TASK_TOUR && explorer->output_target != TARGET_NONE) {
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
    explorer_update_tour_attempt(explorer);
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
