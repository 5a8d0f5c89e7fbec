/* Commands that change how the position is looked at, and those behind Enter and Esc. */
#include "commands.h"

#include "engine/limits.h"
#include "explorer/view.h"

static bool set_view(const Call *call, GError **error)
{
    Settings *settings = &call->explorer->settings;
    const char *word = call->words[0];
    const char *names[VIEW_KINDS + 1] = {0};
    for (View view = 0; view < VIEW_KINDS; view++) {
        names[view] = VIEW_TYPES[view]->name;
    }
    uint32_t view = (settings->view + (word_is(word, "next") ? 1 : VIEW_KINDS - 1)) % VIEW_KINDS;
    if (!word_is(word, "next") && !word_is(word, "previous") &&
        !choice_parse(word, "the view", names, &view, error)) {
        return false;
    }
    settings->view = view;
    return true;
}

static bool move_cursor(const Call *call, GError **error)
{
    static const char *const DIRECTIONS[] = {"left", "right", "up", "down", NULL};
    static const Square OFFSETS[] = {{-1, 0}, {1, 0}, {0, 1}, {0, -1}};
    Settings *settings = &call->explorer->settings;
    Square square = settings->cursors[settings->view];
    uint32_t direction = 0;
    int64_t distance = 1;
    if (choice_parse(call->words[0], "", DIRECTIONS, &direction, NULL)) {
        if (call->count > 1 && !number_parse(call->words[1], "the distance", 1, LIMIT_EXPLORER_SIZE,
                                             &distance, error)) {
            return false;
        }
        square.file += OFFSETS[direction].file * (int32_t)distance;
        square.rank += OFFSETS[direction].rank * (int32_t)distance;
    } else if (!call_square(call, &square, error)) {
        return false;
    }
    settings->cursors[settings->view] = square_clamp(square, explorer_grid_size(call->explorer));
    settings->follows_search = false;
    return true;
}

static bool pick(const Call *call, GError **error)
{
    const Explorer *explorer = call->explorer;
    const Square cursor = explorer->settings.cursors[explorer->settings.view];
    if (explorer->settings.mode == MODE_QUIZ && explorer_search(explorer) != NULL) {
        return call_then(call, error, "answer %s", square_name(cursor).text);
    }
    g_autofree char *script = explorer_view(explorer)->pick(explorer, cursor, error);
    return script != NULL && call_then(call, error, "%s", script);
}

typedef enum { SWITCH_OFF, SWITCH_ON, SWITCH_OVER } Switch;

/* Where the word names a part of a slide, the option that hides it. Otherwise NULL. */
static bool *hiding_option(SlideOptions *options, const char *word)
{
    if (word_is(word, "panel")) {
        return &options->hides_panel;
    }
    return word_is(word, "board") ? &options->hides_board : NULL;
}

static bool switched(bool on, Switch how)
{
    return how == SWITCH_OVER ? !on : how == SWITCH_ON;
}

/* This runs aside from any script, so nothing will roll it back: it works on copies. */
static bool switch_overlays(const Call *call, Switch how, GError **error)
{
    Explorer *explorer = call->explorer;
    Settings settings = explorer->settings;
    SlideOptions options = explorer->slide.options;
    bool shows_tree = explorer_shows_tree(explorer);
    for (uint32_t i = 0; i < call->count; i++) {
        const char *word = call->words[i];
        bool *hides = hiding_option(&options, word);
        uint32_t overlay = 0;
        if (hides != NULL) {
            if (call->origin != ORIGIN_LESSON && explorer->slide.lesson == NULL) {
                return error_set(
                    error, "only a lesson's slide can hide its %s: f shows the board alone", word);
            }
            *hides = !switched(!*hides, how);
        } else if (!choice_parse(word, "an overlay", OVERLAY_NAMES, &overlay, error)) {
            return false;
        } else if (overlay == OVERLAY_TREE) {
            shows_tree = switched(shows_tree, how);
            settings.overlays[overlay] = shows_tree;
            settings.hides_tree = !shows_tree;
        } else {
            settings.overlays[overlay] = switched(settings.overlays[overlay], how);
        }
    }
    explorer->settings = settings;
    explorer->slide.options = options;
    return true;
}

static bool show(const Call *call, GError **error)
{
    return switch_overlays(call, SWITCH_ON, error);
}

static bool hide(const Call *call, GError **error)
{
    return switch_overlays(call, SWITCH_OFF, error);
}

static bool toggle(const Call *call, GError **error)
{
    return switch_overlays(call, SWITCH_OVER, error);
}

static bool set_mode(const Call *call, GError **error)
{
    Explorer *explorer = call->explorer;
    Settings *settings = &explorer->settings;
    uint32_t mode = 0;
    if (!choice_parse(call->words[0], "the mode", MODE_NAMES, &mode, error)) {
        return false;
    }
    /* The moves of a tour are made by hand only as a task. */
    if (mode == MODE_HAND && explorer->position.task == TASK_NONE && call->origin == ORIGIN_USER &&
        settings->searches[VIEW_KNIGHT]->tours) {
        return call_then(call, error, "task tour");
    }
    settings->mode = mode;
    player_pause(&explorer->players[settings->view]);
    if (mode == MODE_HAND || mode == MODE_WALLS ||
        (mode == MODE_QUIZ && !view_has_searches(VIEW_TYPES[settings->view]))) {
        settings->view = VIEW_KNIGHT;
    }
    if (mode == MODE_QUIZ) {
        settings->rivals[settings->view] = NULL;
        explorer->score = (Score){0};
        if (settings->searches[settings->view] == SEARCH_NONE) {
            settings->searches[settings->view] = search_kind_default(false);
        }
    }
    return true;
}

static bool set_title(const Call *call, GError **error)
{
    g_autofree char *title = call_text(call, 0);
    if (call->origin == ORIGIN_USER) {
        call->explorer->provenance->has_example_title = false;
    }
    return g_strlcpy(call->explorer->position.title, title, TITLE_BYTES) < TITLE_BYTES ||
           error_set(error, "a title can be %d bytes long at most", TITLE_BYTES - 1);
}

static bool stop_waiting(Explorer *explorer)
{
    const Activity activity = explorer_activity(explorer);
    if (activity.title == NULL) {
        return false;
    }
    const bool had_job = explorer->job != NULL;
    Player *player = &explorer->players[explorer->settings.view];
    explorer_interrupt(explorer);
    if (!had_job && player_is_busy(player)) {
        player_stop(player);
    }
    for (AnalysisKind kind = 0; kind < ANALYSIS_KINDS; kind++) {
        if (analysis_title(kind) != NULL) {
            analysis_cancel(&explorer->analyses[kind]);
        }
    }
    explorer_say(explorer, TONE_PLAIN, "%s was cancelled.", activity.title);
    return true;
}

static bool view_draws(const ViewType *view, Overlay overlay)
{
    switch (overlay) {
    case OVERLAY_ATTACKERS:
    case OVERLAY_PROOF:
    case OVERLAY_COMPLETIONS:
        return view->places_pieces;
    case OVERLAY_DISTANCES:
    case OVERLAY_PATHS:
    case OVERLAY_REGIONS:
    case OVERLAY_COLOURS:
        return view->moves_knight;
    default:
        return true;
    }
}

/* Hides the first overlay on show, other than those that are on by default. */
static bool hide_an_overlay(Settings *settings)
{
    for (Overlay overlay = 0; overlay < OVERLAY_SHADING; overlay++) {
        if (settings->overlays[overlay] && view_draws(VIEW_TYPES[settings->view], overlay)) {
            settings->overlays[overlay] = false;
            return true;
        }
    }
    return false;
}

/* Cancels the innermost thing: a job, a hint, playback, a mode, an overlay, a search or paging. */
static bool cancel(const Call *call, G_GNUC_UNUSED GError **error)
{
    Explorer *explorer = call->explorer;
    Settings *settings = &explorer->settings;
    Player *player = &explorer->players[settings->view];
    if (stop_waiting(explorer)) {
        return true;
    }
    if (explorer_staged_hint(explorer) != NULL) {
        staged_hint_finish(&explorer->staged_hint);
    } else if (player->playing || player->walking) {
        player_pause(player);
    } else if (settings->mode != MODE_NORMAL && !task_moves_knight(explorer->position.task)) {
        settings->mode = MODE_NORMAL;
    } else if (!hide_an_overlay(settings) && VIEW_TYPES[settings->view]->places_pieces) {
        if (player->search == NULL) {
            position_set_board_list(&explorer->position, NULL, 0);
        }
        settings->searches[VIEW_QUEENS] = SEARCH_NONE;
    }
    return true;
}

#define OVERLAYS                                                                                   \
    "attackers|proof|completions|distances|comparison|tree|paths|regions|colours|shading|flag|"    \
    "rings|panel|board..."

const Command VIEW_COMMANDS[] = {
    {"view", "queens|knight|table|next|previous", "Switch the view", set_view, ORIGINS_ALL,
     SCHEDULE_EDITS},
    {"cursor", "SQ|left|right|up|down [K]", "Move the cursor", move_cursor, ORIGINS_SETUP,
     SCHEDULE_ASIDE},
    {"pick", "", "Do what Enter does at the cursor", pick, 0, SCHEDULE_INTERRUPTS},
    {"show", OVERLAYS, "Turn overlays on", show, ORIGINS_ALL, SCHEDULE_ASIDE},
    {"hide", OVERLAYS, "Turn overlays off", hide, ORIGINS_ALL, SCHEDULE_ASIDE},
    {"toggle", OVERLAYS, "Turn overlays on if they are off, and off if they are on", toggle,
     ORIGINS_SETUP, SCHEDULE_ASIDE},
    {"mode", "normal|hand|walls|quiz", "Choose what Enter and clicks do", set_mode, ORIGINS_SETUP,
     SCHEDULE_EDITS},
    {"title", "[TEXT...]", "Give the board and its figures a title", set_title, ORIGINS_SETUP,
     SCHEDULE_EDITS},
    {"cancel", "", "Stop what is running, or else close a hint, a mode, an overlay or a search",
     cancel, 0, SCHEDULE_ASIDE},
    {0},
};
