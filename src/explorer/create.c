/* Puts an explorer together from its parts, and takes it apart. */
#include "commands/commands.h"
#include "runner.h"

Explorer *explorer_create(OutputTarget output_target)
{
    static const Command *const GROUPS[] = {
        BOARD_COMMANDS,  RULE_COMMANDS, KNIGHT_COMMANDS, ROUTE_COMMANDS,      SEARCH_COMMANDS,
        SOLVER_COMMANDS, VIEW_COMMANDS, GAME_COMMANDS,   ANNOTATION_COMMANDS, FILE_COMMANDS};
    Explorer *explorer = g_new0(Explorer, 1);
    explorer->output_target = output_target;
    position_init(&explorer->position);
    explorer->settings = settings_default();
    explorer->provenance = provenance_create(&explorer->position);
    explorer->hint = SQUARE_NONE;
    explorer->inputs = g_ptr_array_new_with_free_func(g_free);
    explorer->runner = runner_create();
    explorer->commands = g_array_new(FALSE, FALSE, sizeof(CommandEntry));
    for (size_t i = 0; i < G_N_ELEMENTS(GROUPS); i++) {
        command_table_add(explorer->commands, GROUPS[i], NULL);
    }
    explorer_refresh(explorer);
    return explorer;
}

void explorer_destroy(Explorer *explorer)
{
    g_clear_pointer(&explorer->job, job_destroy);
    runner_destroy(explorer->runner);
    for (AnalysisKind kind = 0; kind < ANALYSIS_KINDS; kind++) {
        analysis_finish(&explorer->analyses[kind]);
    }
    for (View view = 0; view < VIEW_KINDS; view++) {
        player_close(&explorer->players[view]);
    }
    tour_attempt_destroy(explorer->tour_attempt);
    position_finish(&explorer->tour_basis);
    board_status_finish(&explorer->board_status);
    staged_hint_finish(&explorer->staged_hint);
    undo_clear(&explorer->undo);
    position_finish(&explorer->position);
    provenance_unref(explorer->provenance);
    g_array_unref(explorer->commands);
    g_ptr_array_unref(explorer->inputs);
    g_free(explorer->message);
    g_free(explorer->confirmation);
    g_free(explorer);
}
