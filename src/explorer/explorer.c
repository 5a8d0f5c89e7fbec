#include "explorer/explorer.h"

#include "commands/commands.h"
#include "engine/count/count.h"
#include "engine/limits.h"
#include "engine/words.h"
#include "runner.h"
#include "solver_job.h"

Explorer *explorer_create(OutputTarget output_target)
{
    Explorer *explorer = g_new0(Explorer, 1);
    explorer->output_target = output_target;
    position_init(&explorer->position);
    explorer->settings = settings_default();
    undo_init(&explorer->undo, &explorer->position);
    explorer->hint = SQUARE_NONE;
    explorer->runner = runner_create();
    explorer->commands = g_array_new(FALSE, FALSE, sizeof(CommandEntry));
    const Command *const groups[] = {BOARD_COMMANDS,  KNIGHT_COMMANDS, SEARCH_COMMANDS,
                                     SOLVER_COMMANDS, VIEW_COMMANDS,   FILE_COMMANDS};
    for (size_t i = 0; i < G_N_ELEMENTS(groups); i++) {
        command_table_add(explorer->commands, groups[i], NULL);
    }
    explorer_refresh(explorer);
    return explorer;
}

static void finish_board_status(BoardStatus *board_status)
{
    g_clear_pointer(&board_status->board, board_destroy);
    g_clear_pointer(&board_status->attacks, attacks_destroy);
}

void explorer_destroy(Explorer *explorer)
{
    g_clear_pointer(&explorer->solver_job, solver_job_destroy);
    runner_destroy(explorer->runner);
    for (AnalysisKind kind = 0; kind < ANALYSIS_KINDS; kind++) {
        analysis_finish(&explorer->analyses[kind]);
    }
    for (View view = 0; view < VIEW_KINDS; view++) {
        player_close(&explorer->players[view]);
    }
    finish_board_status(&explorer->board_status);
    undo_finish(&explorer->undo);
    position_finish(&explorer->position);
    g_array_unref(explorer->commands);
    g_free(explorer->message);
    g_free(explorer->confirmation);
    g_free(explorer->file);
    g_free(explorer);
}

void explorer_align_players(Explorer *explorer)
{
    Settings *settings = &explorer->settings;
    const Position *position = &explorer->position;
    const SearchKind **queens_search = &settings->searches[VIEW_QUEENS];
    if (*queens_search != SEARCH_NONE && !player_supports(position, *queens_search)) {
        *queens_search = SEARCH_NONE;
    }
    for (View view = 0; view < VIEW_KINDS; view++) {
        Player *player = &explorer->players[view];
        const SearchKind *kind = settings->searches[view];
        if (!player_matches(player, position, kind, settings->seed)) {
            player_close(player);
            settings->path = view == VIEW_KNIGHT ? 0 : settings->path;
        }
        if (view != settings->view) {
            player_pause(player);
        } else if (player->search == NULL && kind != SEARCH_NONE) {
            player_open(player, position, kind, settings->seed);
        }
    }
}

static void appraise(Explorer *explorer)
{
    BoardStatus *board_status = &explorer->board_status;
    const Search *search = explorer->players[VIEW_QUEENS].search;
    const Board *board = search != NULL ? search_board(search) : &explorer->position.board;
    const Rule *rule = explorer->position.rule;
    if (board_status->board != NULL && size_equal(board_status->board->size, board->size) &&
        board_status->rule == rule && board_status->searching == (search != NULL) &&
        squares_equal(board_status->board->pieces, board->pieces)) {
        return;
    }
    finish_board_status(board_status);
    *board_status = (BoardStatus){
        .board = board_copy(board),
        .rule = rule,
        .attacks = attacks_create(board, rule),
        .verdict = verdict_judge(board, rule),
        .other_verdict = verdict_judge(board, rule_alternative(rule)),
        .searching = search != NULL,
    };
    board_status->free_squares = search != NULL ? 0 : attacks_count_free(board_status->attacks);
}

static bool wants_analysis(const Explorer *explorer, AnalysisKind kind)
{
    const Settings *settings = &explorer->settings;
    const Position *position = &explorer->position;
    const Search *search = explorer_search(explorer);
    switch (kind) {
    case ANALYSIS_COUNT:
        return settings->view == VIEW_QUEENS && settings->overlays[OVERLAY_COMPLETIONS] &&
               search == NULL && count_check_limit(&position->board, position->rule, NULL);
    case ANALYSIS_HEAT:
        return wants_analysis(explorer, ANALYSIS_COUNT) &&
               explorer->analyses[ANALYSIS_COUNT].state == ANALYSIS_DONE;
    case ANALYSIS_ROUTES:
        return settings->view == VIEW_KNIGHT &&
               (search_status(search) != SEARCH_RUNNING || settings->overlays[OVERLAY_DISTANCES] ||
                square_equal(position_knight(position), position->goal));
    case ANALYSIS_COMPARISON:
        return settings->view != VIEW_TABLE && settings->overlays[OVERLAY_COMPARISON];
    case ANALYSIS_TABLE:
        return settings->view == VIEW_TABLE && size_is_square(position->board.size) &&
               position->board.size.width <= LIMIT_TABLE_SIZE;
    default:
        return search != NULL && explorer->output_target == TARGET_SCREEN;
    }
}

void explorer_refresh(Explorer *explorer)
{
    if (explorer->output_target == TARGET_NONE) {
        return;
    }
    explorer_align_players(explorer);
    appraise(explorer);
    for (AnalysisKind kind = 0; kind < ANALYSIS_KINDS; kind++) {
        analysis_update(&explorer->analyses[kind], kind, wants_analysis(explorer, kind),
                        &explorer->position, &explorer->settings, runner_patience(explorer));
    }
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
    const BoardSize size = explorer->position.board.size;
    return explorer->settings.view == VIEW_TABLE ? (BoardSize){size.width - 1, size.height - 1}
                                                 : size;
}

Leaper explorer_table_leaper(const Explorer *explorer, Square cell)
{
    return (Leaper){explorer->position.board.size.height - 1 - cell.rank, cell.file + 1};
}

uint64_t explorer_timeline_length(const Explorer *explorer)
{
    const Search *search = explorer_search(explorer);
    const uint64_t taken = search_counters(search).steps[GRAIN_MOVE];
    if (!search_can_step(search)) {
        return MAX(taken, 1);
    }
    const uint64_t area = size_area(explorer->position.board.size);
    const AnalysisResult *result = analysis_result(&explorer->analyses[ANALYSIS_TIMELINE]);
    const SearchSummary *survey =
        result == NULL ? NULL : &result->summaries[search_kind_index(search_kind(search))];
    uint64_t length = survey == NULL ? 0 : survey->counters.steps[GRAIN_MOVE];
    if (survey == NULL || survey->status == SEARCH_RUNNING) {
        length = MAX(length, LEAPER_MOST_MOVES * area);
    }
    /* Past the first solution nobody knows the end, so the timeline doubles as it is used up. */
    for (length = MAX(length, 1); length < taken;) {
        length *= 2;
    }
    return length;
}

bool explorer_task_done(const Explorer *explorer)
{
    const Position *position = &explorer->position;
    if (position->task == TASK_PATH) {
        const AnalysisResult *routes = analysis_result(&explorer->analyses[ANALYSIS_ROUTES]);
        return routes != NULL && square_equal(position_knight(position), position->goal) &&
               distances_at(routes->distances, position->goal) == (int32_t)position->route->len;
    }
    const Rule *rule = position->task == TASK_QUEENS ? &RULE_QUEENS : &RULE_ONE_THREAT;
    return position->task != TASK_NONE &&
           verdict_judge(&position->board, rule).standing == STANDING_FINISHED;
}

Activity explorer_activity(const Explorer *explorer)
{
    const Player *player = &explorer->players[explorer->settings.view];
    if (explorer->solver_job != NULL) {
        return solver_job_activity(explorer->solver_job);
    }
    if (player->seeking && !player->playing) {
        return (Activity){"Searching", -1};
    }
    for (AnalysisKind kind = 0; kind < ANALYSIS_KINDS; kind++) {
        const Analysis *analysis = &explorer->analyses[kind];
        if (analysis->state == ANALYSIS_RUNNING && analysis_title(kind) != NULL) {
            return (Activity){analysis_title(kind), job_fraction(analysis->job)};
        }
    }
    return (Activity){NULL, -1};
}
