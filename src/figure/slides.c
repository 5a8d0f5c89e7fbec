#include "figure/slides.h"

#include "engine/error.h"
#include "engine/search/narration.h"
#include "figure/figure.h"
#include "layout.h"

/* A second explorer with the same problem, whose search is free to move. */
typedef struct {
    Explorer *explorer;
    Steps steps;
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
    uint32_t index = GRAIN_SQUARE;
    if (g_strv_length(ends) != 2 || !parse_step(ends[0], "start", 0, &steps->first, NULL) ||
        !parse_step(ends[1], "end", STEPS_END, &steps->last, NULL)) {
        return error_set(error, "steps are FIRST..LAST, as in 0..20 or 0..end, not '%.40s'", range);
    }
    if (steps->last != STEPS_END && steps->last < steps->first) {
        return error_set(error, "the steps %.40s run backwards", range);
    }
    const bool known = grain == NULL || choice_parse(grain, "a step", GRAIN_NAMES, &index, error);
    steps->grain = (Grain)index;
    return known;
}

static Explorer *copy_problem(const Explorer *explorer, Grain grain)
{
    Explorer *copy = explorer_create(TARGET_FIGURE);
    position_assign(&copy->position, &explorer->position);
    copy->progress = explorer->progress;
    copy->settings = explorer->settings;
    copy->settings.grain = grain;
    copy->settings.mode = MODE_NORMAL;
    copy->settings.overlays[OVERLAY_COMPARISON] = false;
    explorer_align_players(copy);
    return copy;
}

static bool arrive(const Replay *replay, GError **error)
{
    while (!progress_cancelled(replay->explorer->progress)) {
        if (search_advance(explorer_search(replay->explorer))) {
            return true;
        }
    }
    return error_set(error, "cancelled");
}

static bool go_to_first(const Replay *replay, GError **error)
{
    Search *search = explorer_search(replay->explorer);
    search_aim_mark(search, (SearchMark){0});
    if (!arrive(replay, error)) {
        return false;
    }
    search_aim_steps(search, replay->steps.grain, replay->steps.first);
    return arrive(replay, error);
}

static bool go_to_next(const Replay *replay, GError **error)
{
    Search *search = explorer_search(replay->explorer);
    if (replay->steps.last == STEPS_END) {
        search_aim_play(search, replay->steps.grain, 1);
    } else {
        search_aim_steps(search, replay->steps.grain, 1);
    }
    return arrive(replay, error);
}

static bool is_last(const Replay *replay, uint32_t page)
{
    const Search *search = explorer_search(replay->explorer);
    if (!search_can_step(search)) {
        return true;
    }
    return replay->steps.last == STEPS_END ? page > 0 && search_status(search) != SEARCH_RUNNING
                                           : page == replay->steps.last - replay->steps.first;
}

static uint32_t most_pages(const Replay *replay)
{
    const BoardSize size = replay->explorer->position.board.size;
    const int32_t by_squares = LIMIT_SLIDE_SQUARES / (size.width * size.height);
    return (uint32_t)CLAMP(by_squares, 1, LIMIT_SLIDES);
}

/* Runs through the steps without drawing, so that a refusal comes at once. */
static bool count_pages(const Replay *replay, uint32_t *pages, GError **error)
{
    const Search *search = explorer_search(replay->explorer);
    if (!go_to_first(replay, error)) {
        return false;
    }
    const uint64_t reached = search_counters(search).steps[replay->steps.grain];
    if (!search_can_step(search) && reached < (uint64_t)replay->steps.first) {
        return error_set(error, "the search ends at step %s", number_name(reached).text);
    }
    const uint32_t most = most_pages(replay);
    for (*pages = 1; !is_last(replay, *pages - 1); ++*pages) {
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

static bool draw_pages(const Replay *replay, Pen *pen, uint32_t pages, GError **error)
{
    for (uint32_t page = 0; page < pages; page++) {
        if (!(page == 0 ? go_to_first(replay, error) : go_to_next(replay, error)) ||
            !explorer_settle(replay->explorer, error)) {
            return false;
        }
        g_autoptr(Scene) scene = scene_create(replay->explorer, false);
        g_autofree char *step =
            g_strconcat("Step ", number_name((uint64_t)replay->steps.first + page).text, NULL);
        layout_slide(pen, scene, step);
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
    g_autoptr(Explorer) copy = copy_problem(explorer, steps.grain);
    const Replay replay = {copy, steps};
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
