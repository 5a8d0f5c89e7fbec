#include "explorer/game.h"

#include "engine/deduce/generator.h"
#include "engine/words.h"
#include "explorer/view.h"

GameState game_state(const Explorer *explorer)
{
    const Position *position = &explorer->position;
    const ViewType *view = explorer_view(explorer);
    const bool on_show = position->task == TASK_PLACE ? view->places_pieces : view->moves_knight;
    if (position->deal.seed == 0 || !on_show) {
        return GAME_NONE;
    }
    return explorer_task_done(explorer) ? GAME_WON : GAME_IN_PLAY;
}

/* Whether a search or an overlay is giving the answer away. */
static bool shows_answer(const Explorer *explorer)
{
    const Settings *settings = &explorer->settings;
    const Search *search = explorer_search(explorer);
    if (search != NULL && search_counters(search).steps[GRAIN_MOVE] > 0) {
        return true;
    }
    if (explorer_view(explorer)->moves_knight) {
        return settings->overlays[OVERLAY_DISTANCES] || settings->overlays[OVERLAY_PATHS];
    }
    return settings->overlays[OVERLAY_COMPLETIONS];
}

void game_tick(Explorer *explorer, int64_t now)
{
    GameRecord *record = &explorer->provenance->record;
    if (record->running) {
        record->played += now - record->counted_until;
    }
    record->counted_until = now;
    record->running = game_state(explorer) == GAME_IN_PLAY;
    record->aided |= record->running && shows_answer(explorer);
}

bool game_has_levels(const Position *position, bool route)
{
    return route || placement_has_levels(&position->board, position->rule);
}

char *game_deal_script(const Position *position)
{
    const Board *board = &position->board;
    const bool route = position->task == TASK_PATH;
    GString *text = g_string_new(NULL);
    g_string_printf(text, "size %s; ", size_argument(board->size).text);
    if (route) {
        g_string_append_printf(text, "knight %d %d; ", position->leaper.a, position->leaper.b);
    } else {
        if (!piece_is_default(board->piece)) {
            g_string_append_printf(text, "piece %s; ", board->piece->name);
        }
        if (rule_base(position->rule) != rule_default(board->piece)) {
            g_string_append_printf(text, "rule %s; ", position->rule->name);
        }
        if (position->rule->aim == AIM_EXACTLY) {
            g_string_append_printf(text, "exactly %u; ", position->rule->exactly);
        }
        g_string_append(text, board->torus ? "torus on; " : "");
    }
    g_string_append_printf(text, "seed %u; new", position->deal.seed);
    if (game_has_levels(position, route)) {
        g_string_append_printf(text, " %s", LEVEL_NAMES[position->deal.level]);
    }
    return g_string_free(text, FALSE);
}

const StagedHint *explorer_staged_hint(const Explorer *explorer)
{
    const StagedHint *hint = &explorer->staged_hint;
    const bool applies = hint->deduction != NULL && hint->view == explorer->settings.view &&
                         position_equal(&hint->position, &explorer->position);
    return applies ? hint : NULL;
}

char *staged_hint_sentence(const StagedHint *hint)
{
    const Deduction *deduction = hint->deduction;
    if (hint->stage != HINT_STAGE_MOVE) {
        return g_strdup(hint->stage == HINT_STAGE_WHERE ? deduction->where : deduction->why);
    }
    g_autofree char *names = squares_names(deduction->squares);
    if (!deduction->places) {
        return g_strdup_printf("So cross out %s.", names);
    }
    if (VIEW_TYPES[hint->view]->moves_knight) {
        return g_strdup_printf("So move to %s.", names);
    }
    return g_strdup_printf("So place a %s on %s.", hint->position.board.piece->noun, names);
}

void staged_hint_finish(StagedHint *hint)
{
    g_clear_pointer(&hint->deduction, deduction_destroy);
    position_finish(&hint->position);
}
