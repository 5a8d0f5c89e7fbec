#include "explorer/settings.h"

#include "engine/words.h"
#include "explorer/view.h"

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
        .board_size = square_size(DEFAULT_BOARD_SIZE),
        .searches = {[VIEW_KNIGHT] = search_kind_default(true)},
        .grain = GRAIN_SQUARE,
        .speed = 4,
    };
}

void settings_fit(Settings *settings, const Position *position)
{
    const BoardSize size = position->board.size;
    for (View view = 0; view < VIEW_KINDS; view++) {
        const ViewType *type = VIEW_TYPES[view];
        Square *cursor = &settings->cursors[view];
        /* Where ranks count from the top, the cursor keeps its distance from there. */
        if (type->matrix_axes) {
            cursor->rank += size.height - settings->board_size.height;
        }
        *cursor = square_clamp(*cursor, view_grid_size(type, size));

        const SearchKind **search = &settings->searches[view];
        const SearchKind **rival = &settings->rivals[view];
        if (*search != SEARCH_NONE && !player_supports(position, *search)) {
            *search = type->moves_knight ? search_kind_default(true) : SEARCH_NONE;
        }
        if (*rival != NULL && (*search == SEARCH_NONE || !player_supports(position, *rival))) {
            *rival = NULL;
        }
    }
    settings->board_size = size;
}

void settings_choose_touring(Settings *settings, bool tours)
{
    if (settings->searches[VIEW_KNIGHT]->tours != tours) {
        settings->searches[VIEW_KNIGHT] = tours ? &SEARCH_WARNSDORFF : search_kind_default(true);
        settings->rivals[VIEW_KNIGHT] = NULL;
    }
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
