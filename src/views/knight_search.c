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

static Tint tint_of_label(const Scene *scene, SearchCell cell)
{
    Spot spot = {0};
    spot_heat(&spot, cell.label, scene_heat_place(scene, (uint64_t)cell.label));
    return cell.from_goal ? spot.tint + TINT_BACKWARD_HEAT - TINT_HEAT : spot.tint;
}

void knight_search_label(const Scene *scene, Square square, Spot *spot)
{
    const SearchCell cell = search_cell(scene->search, square);
    if (cell.visit == VISIT_NONE || square_equal(square, scene->hidden)) {
        const bool begun = search_step(scene->search)->event != EVENT_START;
        spot->tint = begun ? TINT_UNREACHED : TINT_PLAIN;
        spot->mark = search_status(scene->search) == SEARCH_EXHAUSTED &&
                             search_kind(scene->search)->agendas[1] == NULL
                         ? MARK_UNREACHED
                         : MARK_NONE;
        return;
    }
    spot->labelled = true;
    spot->label = cell.label;
    spot->primed = cell.from_goal;
    spot->estimate = (uint16_t)MAX(search_estimate(scene->search, square), 0);
    spot->tint = tint_of_label(scene, cell);
    /* A depth-first stack is a route and not a frontier, so it keeps the colours of its depths. */
    if (cell.visit == VISIT_FRONTIER && (search_can_step(scene->search) || scene->fan.count > 0)) {
        spot->badge = BADGE_FRONTIER;
        if (!search_kind(scene->search)->depth_first) {
            spot->tint = cell.from_goal ? TINT_BACKWARD_FRONTIER : TINT_FRONTIER;
        }
    }
}

void knight_search_mark_tried(const Scene *scene, Square square, Spot *spot)
{
    for (uint32_t i = 0; i < scene->fan.count; i++) {
        if (!square_equal(scene->fan.moves[i].to, square)) {
            continue;
        }
        if (scene->fan.moves[i].outcome == FAN_NEW) {
            spot->tint = TINT_HINT;
        } else {
            spot->badge = BADGE_REJECTED;
        }
    }
}

Tint search_chip_tint(const Scene *scene, Square square)
{
    const SearchKind *kind = search_kind(scene->search);
    if (!kind->moves_knight) {
        return kind->depth_first ? TINT_CURRENT : TINT_CONFLICT;
    }
    Scene scaled = *scene;
    scaled.coolest = 0;
    scaled.hottest =
        scene->distances != NULL && scene->sums == NULL ? scene->hottest : colour_scale(scene);
    Spot spot = {.tint = tint_of_label(&scaled, search_cell(scene->search, square))};
    knight_search_mark_tried(scene, square, &spot);
    return spot.tint;
}

static bool is_just_found(const Scene *scene, Square square)
{
    Spot spot = {0};
    knight_search_mark_tried(scene, square, &spot);
    return spot.tint == TINT_HINT;
}

void knight_search_link_parents(const Scene *scene, GArray *links)
{
    const Square centre = {
        MAX(MIN(scene->focus.file, scene->size.width - PARENTS_RADIUS), PARENTS_RADIUS),
        MAX(MIN(scene->focus.rank, scene->size.height - PARENTS_RADIUS), PARENTS_RADIUS)};
    const Square low = {centre.file - PARENTS_RADIUS, centre.rank - PARENTS_RADIUS};
    const Square high = square_clamp(
        (Square){centre.file + PARENTS_RADIUS - 1, centre.rank + PARENTS_RADIUS - 1}, scene->size);
    for (Square square = low; square.rank <= high.rank; square.rank++) {
        for (square.file = low.file; square.file <= high.file; square.file++) {
            const Square parent = search_parent(scene->search, square);
            if (square_exists(parent) && !square_equal(square, scene->hidden) &&
                !is_just_found(scene, square)) {
                links_add(links, parent, square, LINK_TREE);
            }
        }
    }
}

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
        links_add(links, fan->from, search_focus(scene->search).tried, LINK_ROUTE);
    }
}
