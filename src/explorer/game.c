#include "explorer/game.h"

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
