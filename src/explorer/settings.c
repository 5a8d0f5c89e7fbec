#include "explorer/settings.h"

#include "engine/words.h"
#include "explorer/position.h"

const char *const OVERLAY_NAMES[OVERLAY_KINDS + 1] = {
    "attackers", "proof",   "completions", "distances", "comparison", "tree", "paths",
    "regions",   "colours", "shading",     "flag",      "rings",      NULL,
};
const char *const MODE_NAMES[MODE_KINDS + 1] = {"normal", "hand", "walls", "quiz", NULL};

Settings settings_default(void)
{
    return (Settings){
        .overlays = {[OVERLAY_SHADING] = true, [OVERLAY_FLAG] = true, [OVERLAY_RINGS] = true},
        .cursors = {[VIEW_TABLE] = {1, DEFAULT_BOARD_SIZE - 2}},
        .searches = {SEARCH_NONE, search_kind_default(true), SEARCH_NONE},
        .grain = GRAIN_SQUARE,
        .speed = 4,
    };
}

const char *const STEP_SIZE_NAMES[GRAIN_KINDS + 2] = {"move", "square", "layer", "line", NULL};

bool step_size_parse(const char *text, Grain *grain, bool *by_lines, GError **error)
{
    uint32_t index = 0;
    if (!choice_parse(text, "a step", STEP_SIZE_NAMES, &index, error)) {
        return false;
    }
    *by_lines = index == GRAIN_KINDS;
    *grain = *by_lines ? GRAIN_MOVE : (Grain)index;
    return true;
}
