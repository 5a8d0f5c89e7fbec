#include "knight_search.h"

/* The tree of parents is drawn this far from the focus, in files and ranks. */
enum { PARENTS_RADIUS = 32 };

/* The distance that gets the lightest colour. It starts as about the most that an open board needs,
 * so that squares keep their colours, and grows if the search goes further. */
static uint64_t colour_scale(const Scene *scene)
{
    const Leaper leaper = scene->explorer->position.leaper;
    const int32_t across = (scene->size.width + scene->size.height) / (leaper.a + leaper.b) + 1;
    const Square current = search_focus(scene->search).current;
    const int32_t reached = square_exists(current) ? search_cell(scene->search, current).label : 0;
    return (uint64_t)MAX(across, reached + 1);
}

/* A fan belongs to one square, so there is none for a whole layer or once the path is on show. */
static bool shows_fan(const Scene *scene)
{
    const Player *player = &scene->explorer->players[VIEW_KNIGHT];
    if (search_status(scene->search) != SEARCH_RUNNING) {
        return player->hops_untraced > 0 && player->hops_untraced == player->hops;
    }
    return scene->explorer->settings.grain != GRAIN_LAYER ||
           !step_ends(search_step(scene->search), GRAIN_LAYER);
}

void knight_search_prepare(Scene *scene)
{
    if (!scene->heated) {
        scene->hottest = colour_scale(scene);
    }
    if (shows_fan(scene)) {
        scene->fan = search_fan(scene->search);
    }
    /* Part-way through the lines of a step, its move is not yet shown as made. */
    LineRun run;
    if (player_line(&scene->explorer->players[VIEW_KNIGHT], &scene->explorer->settings, &run) &&
        run.phase != PHASE_COMPLETE) {
        const SearchStep *step = search_step(scene->search);
        scene->phase = run.phase;
        scene->hidden = step->event == EVENT_LABELLED ? step->focus.tried : SQUARE_NONE;
        scene->fan = search_fan(scene->search);
        scene->fan.count--;
    }
}

/* A depth-first stack is a route and not a frontier, so it keeps the colours of its depths. */
static Tint tint_of_cell(const Scene *scene, SearchCell cell, bool waits)
{
    if (waits && !search_kind(scene->search)->depth_first) {
        return cell.from_goal ? TINT_BACKWARD_FRONTIER : TINT_FRONTIER;
    }
    const Tint tint = scene_heat_tint(scene, (uint64_t)cell.label);
    return cell.from_goal ? tint - TINT_HEAT + TINT_BACKWARD_HEAT : tint;
}

void knight_search_label(const Scene *scene, Square square, Spot *spot)
{
    const Search *search = scene->search;
    const SearchCell cell = search_cell(search, square);
    if (cell.visit == VISIT_NONE || square_equal(square, scene->hidden)) {
        spot->tint = search_step(search)->event == EVENT_START ? TINT_PLAIN : TINT_UNREACHED;
        /* A search from both ends stops when either half runs out, and may have missed this one. */
        if (search_status(search) == SEARCH_EXHAUSTED &&
            !search_kind_has_halves(search_kind(search))) {
            spot->mark = MARK_UNREACHED;
        }
        return;
    }
    const bool waits =
        cell.visit == VISIT_FRONTIER && (search_can_step(search) || scene->fan.count > 0);
    spot->labelled = true;
    spot->label = cell.label;
    spot->primed = cell.from_goal;
    spot->estimate = (uint16_t)MAX(search_estimate(search, square), 0);
    spot->tint = tint_of_cell(scene, cell, waits);
    spot->badge = waits ? BADGE_FRONTIER : BADGE_NONE;
}

static bool is_just_found(const Scene *scene, Square square)
{
    const FanMove *move = fan_find(&scene->fan, square);
    return move != NULL && move->outcome == FAN_NEW;
}

void knight_search_mark_tried(const Scene *scene, Square square, Spot *spot)
{
    if (is_just_found(scene, square)) {
        spot->tint = TINT_HINT;
    } else if (fan_find(&scene->fan, square) != NULL) {
        spot->badge = BADGE_REJECTED;
    }
}

/* A square that has just been found is joined to its parent by the fan instead. */
static Square parent_in_tree(const Scene *scene, Square square)
{
    const bool settled = !square_equal(square, scene->hidden) && !is_just_found(scene, square);
    return settled ? search_parent(scene->search, square) : SQUARE_NONE;
}

void knight_search_link_parents(const Scene *scene, GArray *links)
{
    links_add_parents(links, scene, PARENTS_RADIUS, LINK_TREE, parent_in_tree);
}

/* The moves that were taken come last, so that they are drawn on top. */
void knight_search_link_fan(const Scene *scene, GArray *links)
{
    const Fan *fan = &scene->fan;
    for (uint32_t i = 0; i < fan->count; i++) {
        if (fan->moves[i].outcome != FAN_NEW) {
            links_add(links, fan->from, fan->moves[i].to, LINK_REFUSED);
        }
    }
    for (uint32_t i = 0; i < fan->count; i++) {
        if (fan->moves[i].outcome == FAN_NEW) {
            links_add(links, fan->from, fan->moves[i].to, LINK_MOVE);
        }
    }
    if (scene->phase == PHASE_MOVE_CHOSEN) {
        links_add(links, fan->from, search_focus(scene->search).tried, LINK_MOVE);
    }
}
