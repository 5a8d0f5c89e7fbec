#include "explorer/settings.h"

#include "explorer/position.h"

const char *const OVERLAY_NAMES[OVERLAY_KINDS + 1] = {
    "attackers", "proof", "completions", "distances", "comparison", NULL,
};
const char *const MODE_NAMES[MODE_KINDS + 1] = {"normal", "hand", "walls", "quiz", NULL};

Settings settings_default(void)
{
    return (Settings){
        .cursors = {[VIEW_TABLE] = {1, DEFAULT_BOARD_SIZE - 2}},
        .searches = {SEARCH_NONE, search_kind_default(true), SEARCH_NONE},
        .grain = GRAIN_SQUARE,
        .speed = 4,
    };
}
