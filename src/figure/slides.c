#include "figure/slides.h"

#include "engine/error.h"
#include "figure/figure.h"
#include "figure/slide_layout.h"
#include "layout.h"

/* A second explorer with the same problem, whose search is free to move. */
typedef struct {
    Explorer *explorer;
    Player *player;
    Steps steps;
    int64_t step; /* the number of the one on show */
} Replay;

static bool parse_step(const char *text, const char *word, int64_t meaning, int64_t *step,
                       GError **error)
{
    *step = meaning;
    return g_ascii_strcasecmp(text, word) == 0 ||
           number_parse(text, "a step", 0, INT64_MAX, step, error);
}

bool steps_parse(const char *range, const char *grain, Steps *steps, GError **error)
{
    g_auto(GStrv) ends = g_strsplit(range, "..", 2);
    const bool to_path = g_strv_length(ends) == 2 && g_ascii_strcasecmp(ends[1], "path") == 0;
    if (g_strv_length(ends) != 2 || !parse_step(ends[0], "start", 0, &steps->first, NULL) ||
        !parse_step(ends[1], to_path ? "path" : "end", to_path ? STEPS_PATH : STEPS_END,
                    &steps->last, NULL)) {
        return error_set(error, "steps are FIRST..LAST, as in 0..20 or 0..end, not '%.40s'", range);
    }
    if (steps->last >= 0 && steps->last < steps->first) {
        return error_set(error, "the steps %.40s run backwards", range);
    }
    return step_size_parse(grain != NULL ? grain : "square", &steps->grain, &steps->by_lines,
                           error);
}

static Explorer *copy_problem(const Explorer *explorer, Steps steps)
{
    Explorer *copy = explorer_create(TARGET_FIGURE);
    position_assign(&copy->position, &explorer->position);
    copy->progress = explorer->progress;
    copy->settings = explorer->settings;
    copy->settings.grain = steps.grain;
    copy->settings.by_lines = steps.by_lines;
    copy->settings.mode = MODE_NORMAL;
    copy->settings.overlays[OVERLAY_COMPARISON] = false;
    explorer_align_players(copy);
    return copy;
}

static bool wait_for_player(const Replay *replay, GError **error)
{
    while (player_is_busy(replay->player)) {
        if (progress_cancelled(replay->explorer->progress)) {
            return error_set(error, "cancelled");
        }
        player_tick(replay->player, &replay->explorer->settings, 0);
    }
    player_pause(replay->player);
    return true;
}

static bool go_to_first(Replay *replay, GError **error)
{
    replay->step = replay->steps.first;
    player_aim(replay->player, (SearchAim){.kind = AIM_MARK});
    if (!wait_for_player(replay, error)) {
        return false;
    }
    player_aim(replay->player,
               (SearchAim){.kind = AIM_STEPS, .grain = replay->steps.grain, .steps = replay->step});
    return wait_for_player(replay, error);
}

/* Whether the step on show has lines, or moves of its path, that are still to have their pages. */
static bool has_more_pages(const Replay *replay)
{
    return replay->player->lines_left > 0 ||
           (replay->player->hops_untraced > 0 && replay->steps.last == STEPS_PATH);
}

static bool go_to_next(Replay *replay, GError **error)
{
    const Steps steps = replay->steps;
    replay->step += !has_more_pages(replay);
    if ((steps.by_lines || steps.last == STEPS_PATH) &&
        explorer_view(replay->explorer)->moves_knight) {
        player_step(replay->player, &replay->explorer->settings, true);
    } else {
        player_aim(replay->player, (SearchAim){.kind = AIM_STEPS,
                                               .grain = steps.grain,
                                               .steps = 1,
                                               .stops_at_solution = steps.last < 0});
    }
    return wait_for_player(replay, error);
}

static bool is_last(const Replay *replay)
{
    const Player *player = replay->player;
    if (has_more_pages(replay)) {
        return false;
    }
    if (!player_can_step(player)) {
        return true;
    }
    if (replay->steps.last >= 0) {
        return replay->step == replay->steps.last;
    }
    return replay->step > replay->steps.first && player->rival == NULL &&
           search_status(player->search) != SEARCH_RUNNING;
}

static uint32_t most_pages(const Replay *replay)
{
    const BoardSize size = replay->explorer->position.board.size;
    const int32_t by_squares = LIMIT_SLIDE_SQUARES / (size.width * size.height);
    return (uint32_t)CLAMP(by_squares, 1, LIMIT_SLIDES);
}

/* Runs through the steps without drawing, so that a refusal comes at once. */
static bool count_pages(Replay *replay, uint32_t *pages, GError **error)
{
    if (!go_to_first(replay, error)) {
        return false;
    }
    const uint64_t reached =
        search_counters(player_leader(replay->player)).steps[replay->steps.grain];
    if (!player_can_step(replay->player) && reached < (uint64_t)replay->steps.first) {
        return error_set(error, "the search ends at step %s", number_name(reached).text);
    }
    const uint32_t most = most_pages(replay);
    for (*pages = 1; !is_last(replay); ++*pages) {
        if (*pages == most) {
            return error_set(error,
                             "that is over the limit of %s page%s for this board: take fewer steps "
                             "or larger ones",
                             number_name(most).text, plural(most));
        }
        if (!go_to_next(replay, error)) {
            return false;
        }
    }
    return true;
}

static bool draw_pages(Replay *replay, Pen *pen, uint32_t pages, GError **error)
{
    for (uint32_t page = 0; page < pages; page++) {
        if (!(page == 0 ? go_to_first(replay, error) : go_to_next(replay, error)) ||
            !explorer_settle(replay->explorer, error)) {
            return false;
        }
        g_autoptr(Scene) scene = scene_create(replay->explorer, false);
        slide_draw_step(pen, scene, (uint64_t)replay->step);
        pen->turn_page(pen);
        progress_add(replay->explorer->progress, 1);
    }
    return true;
}

GBytes *slides_render(const Explorer *explorer, Steps steps, uint32_t *pages, GError **error)
{
    if (!figure_check_size(explorer->position.board.size, error)) {
        return NULL;
    }
    if (explorer_search(explorer) == NULL) {
        error_set(error, "steps need a search: open one, as in 'search backtrack'");
        return NULL;
    }
    g_autoptr(Explorer) copy = copy_problem(explorer, steps);
    Replay replay = {copy, &copy->players[copy->settings.view], steps, 0};
    if (!count_pages(&replay, pages, error)) {
        return NULL;
    }
    progress_expect(explorer->progress, *pages);
    g_autoptr(Scene) scene = scene_create(explorer, false);
    g_autofree char *title = layout_title(scene);
    g_autoptr(Pen) pen = pen_create_pdf(SLIDE_SIZE, title, error);
    return pen != NULL && draw_pages(&replay, pen, *pages, error)
               ? pen_finish(g_steal_pointer(&pen), error)
               : NULL;
}
