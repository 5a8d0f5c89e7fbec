#include "cycle_cover.h"

/* The most squares that are searched to complete a cover again after a hop is forced in. */
enum { NEARBY_SQUARES = 3000 };

static const Hop NO_HOP = {UINT32_MAX, 0};

void cycle_cover_toggle(CycleCover *cover, Hop hop)
{
    const uint32_t to = move_graph_land(cover->graph, hop.from, hop.move);
    const int32_t change = move_set_has(cover->chosen[hop.from], hop.move) ? 1 : -1;
    cover->chosen[hop.from] ^= (MoveSet)(1 << hop.move);
    cover->chosen[to] ^= (MoveSet)(1 << move_graph_reverse(cover->graph, hop.move));
    cover->lacking[hop.from] = (uint8_t)(cover->lacking[hop.from] + change);
    cover->lacking[to] = (uint8_t)(cover->lacking[to] + change);
    cover->shortage += (uint32_t)(2 * change);
}

uint32_t move_set_pick(MoveSet set, GRand *random)
{
    for (int32_t skip = g_rand_int_range(random, 0, (int32_t)move_set_size(set)); skip > 0;
         skip--) {
        move_set_pop(&set);
    }
    return move_set_pop(&set);
}

static int64_t distance_from_centre(const MoveGraph *graph, uint32_t index)
{
    const Square square = move_graph_square(graph, index);
    const int64_t across = 2 * square.file - (graph->size.width - 1);
    const int64_t up = 2 * square.rank - (graph->size.height - 1);
    return across * across + up * up;
}

/* Warnsdorff's rule, with Roth's way of breaking ties: away from the centre. `onward` holds each
 * square's moves to squares that have not been visited. */
static void walk_until_stuck(CycleCover *cover, uint32_t at, MoveSet *onward)
{
    const MoveGraph *graph = cover->graph;
    for (;;) {
        Hop best = {at, 0};
        int64_t least = INT64_MAX;
        for (MoveSet moves = onward[at]; moves != 0;) {
            const uint32_t move = move_set_pop(&moves);
            const uint32_t to = move_graph_land(graph, at, move);
            onward[to] &= (MoveSet) ~(1 << move_graph_reverse(graph, move));
            /* The goal is the last resort, since the walk must stop there. */
            const bool is_goal = cover->lacking[to] == 1;
            const int64_t choices = is_goal ? LEAPER_MOST_MOVES : move_set_size(onward[to]);
            const int64_t cost = choices * INT32_MAX - distance_from_centre(graph, to);
            if (cost < least) {
                least = cost;
                best.move = move;
            }
        }
        const bool stuck = onward[at] == 0 || cover->lacking[at] == 0;
        onward[at] = 0;
        if (stuck) {
            return;
        }
        cycle_cover_toggle(cover, best);
        at = move_graph_land(graph, at, best.move);
    }
}

CycleCover *cycle_cover_create(const TourProblem *problem, const MoveGraph *graph,
                               const Regions *regions)
{
    CycleCover *cover = g_new(CycleCover, 1);
    *cover = (CycleCover){
        .graph = graph,
        .regions = regions,
        .chosen = g_new0(MoveSet, graph->area),
        .lacking = g_new(uint8_t, graph->area),
        .shortage = 2 * graph->open,
        .roots = g_new0(uint32_t, graph->area),
        .arrivals = g_new(uint8_t, graph->area),
        .queue = g_new(uint32_t, graph->area),
    };
    for (uint32_t index = 0; index < graph->area; index++) {
        cover->lacking[index] = graph->walls[index] ? 0 : 2;
    }
    const Square ends[] = {problem->start, problem->goal};
    for (size_t i = 0; i < G_N_ELEMENTS(ends) && !problem->closed; i++) {
        if (square_exists(ends[i])) {
            cover->lacking[move_graph_index(graph, ends[i])]--;
            cover->shortage--;
        } else {
            cover->allowance++;
        }
    }
    g_autofree MoveSet *onward = g_memdup2(graph->legal, graph->area);
    if (square_exists(problem->start)) {
        walk_until_stuck(cover, move_graph_index(graph, problem->start), onward);
    }
    for (uint32_t index = 0; index < graph->area; index++) {
        if (onward[index] != 0) {
            walk_until_stuck(cover, index, onward);
        }
    }
    return cover;
}

void cycle_cover_destroy(CycleCover *cover)
{
    g_free(cover->chosen);
    g_free(cover->lacking);
    g_free(cover->roots);
    g_free(cover->arrivals);
    g_free(cover->queue);
    g_free(cover);
}

static bool is_odd(const CycleCover *cover, uint32_t index)
{
    return regions_is_odd(cover->regions, move_graph_square(cover->graph, index));
}

/* Exchanges the chosen and the other hops along the search's path to a square. */
static void flip_path(CycleCover *cover, uint32_t at)
{
    const uint32_t root = cover->roots[at] - 1;
    while (at != root) {
        const Hop back = {at, move_graph_reverse(cover->graph, cover->arrivals[at])};
        cycle_cover_toggle(cover, back);
        at = move_graph_land(cover->graph, at, back.move);
    }
}

/* Searches breadth first from the first `sources` squares of the queue, which lack a move and have
 * one colour. A path leaves that colour by a hop that is not chosen and returns by one that is, so
 * flipping it gives both its ends one more. Each source uses one path at most. The search stops at
 * `most` squares, and never takes `barred`. Returns whether it flipped any path. */
static bool augment(CycleCover *cover, uint32_t sources, uint32_t most, Hop barred)
{
    enum { SERVED = UINT8_MAX }; /* in place of the arrival of a source that has had its path */
    const MoveGraph *graph = cover->graph;
    const uint32_t shortage = cover->shortage;
    const bool source_is_odd = sources > 0 && is_odd(cover, cover->queue[0]);
    for (uint32_t i = 0; i < sources; i++) {
        cover->roots[cover->queue[i]] = cover->queue[i] + 1;
        cover->arrivals[cover->queue[i]] = 0;
    }
    uint32_t length = sources;
    for (uint32_t head = 0; head < MIN(length, most) && cover->shortage > cover->allowance;
         head++) {
        const uint32_t at = cover->queue[head];
        const uint32_t root = cover->roots[at] - 1;
        const bool outbound = is_odd(cover, at) == source_is_odd;
        if (cover->arrivals[root] == SERVED) {
            continue;
        }
        if (!outbound && cover->lacking[at] > 0) {
            flip_path(cover, at);
            cover->arrivals[root] = SERVED;
            continue;
        }
        MoveSet moves = outbound ? graph->legal[at] & ~cover->chosen[at] : cover->chosen[at];
        while (moves != 0) {
            const uint32_t move = move_set_pop(&moves);
            const uint32_t to = move_graph_land(graph, at, move);
            if (cover->roots[to] == 0 && !(at == barred.from && move == barred.move)) {
                cover->roots[to] = root + 1;
                cover->arrivals[to] = (uint8_t)move;
                cover->queue[length++] = to;
            }
        }
    }
    for (uint32_t i = 0; i < length; i++) {
        cover->roots[cover->queue[i]] = 0;
    }
    return cover->shortage < shortage;
}

bool cycle_cover_complete(CycleCover *cover, const Progress *progress)
{
    while (cover->shortage > cover->allowance) {
        uint32_t sources = 0;
        for (uint32_t index = 0; index < cover->graph->area; index++) {
            if (cover->lacking[index] > 0 && is_odd(cover, index)) {
                cover->queue[sources++] = index;
            }
        }
        if (progress_cancelled(progress) || !augment(cover, sources, UINT32_MAX, NO_HOP)) {
            return false;
        }
    }
    return true;
}

void cycle_cover_force(CycleCover *cover, Hop hop, GRand *random)
{
    const uint32_t ends[] = {hop.from, move_graph_land(cover->graph, hop.from, hop.move)};
    Hop changed[3] = {0};
    size_t count = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(ends); i++) {
        if (cover->lacking[ends[i]] == 0) {
            changed[count] = (Hop){ends[i], move_set_pick(cover->chosen[ends[i]], random)};
            cycle_cover_toggle(cover, changed[count++]);
        }
    }
    changed[count++] = hop;
    cycle_cover_toggle(cover, hop);
    if (cover->shortage <= cover->allowance) {
        return;
    }
    /* Both ends dropped a hop, so two squares lack one. The shortest path between those leads back
     * over the new hop, and would undo all this. */
    cover->queue[0] = move_graph_land(cover->graph, changed[1].from, changed[1].move);
    const Hop barred = {ends[1], move_graph_reverse(cover->graph, hop.move)};
    if (!augment(cover, 1, NEARBY_SQUARES, barred)) {
        while (count > 0) {
            cycle_cover_toggle(cover, changed[--count]);
        }
    }
}
