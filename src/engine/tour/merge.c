/* Two parts that have opposite sides of a parallelogram of moves become one by trading those sides
 * for the other two. That joins nearly everything. Where it does not, the cover is changed at
 * random, by forcing in a hop from one part to another or by moving the free ends of the path, and
 * the trading starts again. */
#include "merge.h"

#include <string.h>

/* The parts, as disjoint sets of squares. */
typedef struct {
    uint32_t *leaders;
    uint32_t count;
} Parts;

static uint32_t part_of(Parts *parts, uint32_t index)
{
    while (parts->leaders[index] != index) {
        parts->leaders[index] = parts->leaders[parts->leaders[index]];
        index = parts->leaders[index];
    }
    return index;
}

static void join_parts(Parts *parts, uint32_t a, uint32_t b)
{
    a = part_of(parts, a);
    b = part_of(parts, b);
    if (a != b) {
        parts->leaders[MAX(a, b)] = MIN(a, b);
        parts->count--;
    }
}

static void find_parts(const CycleCover *cover, Parts *parts)
{
    const MoveGraph *graph = cover->graph;
    parts->count = graph->open;
    for (uint32_t index = 0; index < graph->area; index++) {
        parts->leaders[index] = index;
        for (MoveSet moves = cover->chosen[index]; moves != 0;) {
            const uint32_t to = move_graph_land(graph, index, move_set_pop(&moves));
            if (to < index) {
                join_parts(parts, index, to);
            }
        }
    }
}

/* The moves from a square to other parts. */
static MoveSet crossings(const CycleCover *cover, Parts *parts, uint32_t index)
{
    const uint32_t part = part_of(parts, index);
    MoveSet found = 0;
    for (MoveSet moves = cover->graph->legal[index] & ~cover->chosen[index]; moves != 0;) {
        const uint32_t move = move_set_pop(&moves);
        if (part_of(parts, move_graph_land(cover->graph, index, move)) != part) {
            found |= (MoveSet)(1 << move);
        }
    }
    return found;
}

static void trade_parallelograms(CycleCover *cover, Parts *parts)
{
    const MoveGraph *graph = cover->graph;
    for (uint32_t from = 0; from < graph->area && parts->count > 1; from++) {
        for (MoveSet moves = crossings(cover, parts, from); moves != 0;) {
            const uint32_t across = move_set_pop(&moves);
            const uint32_t to = move_graph_land(graph, from, across);
            MoveSet parallel = cover->chosen[from] & cover->chosen[to];
            if (parallel != 0 && part_of(parts, from) != part_of(parts, to)) {
                const uint32_t along = move_set_pop(&parallel);
                cycle_cover_toggle(cover, (Hop){from, along});
                cycle_cover_toggle(cover, (Hop){to, along});
                cycle_cover_toggle(cover, (Hop){from, across});
                cycle_cover_toggle(cover, (Hop){move_graph_land(graph, from, along), across});
                join_parts(parts, from, to);
            }
        }
    }
}

/* A free end takes a hop to another part if it has one, which joins the two, and else any hop. */
static void move_free_ends(CycleCover *cover, Parts *parts, GRand *random)
{
    const MoveGraph *graph = cover->graph;
    for (uint32_t index = 0; index < graph->area && cover->shortage > 0; index++) {
        const MoveSet unused = graph->legal[index] & ~cover->chosen[index];
        if (cover->lacking[index] == 0 || unused == 0) {
            continue;
        }
        const MoveSet outward = crossings(cover, parts, index);
        const Hop hop = {index, move_set_pick(outward != 0 ? outward : unused, random)};
        cycle_cover_force(cover, hop, random);
        join_parts(parts, index, move_graph_land(graph, index, hop.move));
    }
}

/* Forces one random hop out of each part but the first. `seen` and `picks` are scratch space for
 * each square, in which it draws one square of each part by reservoir sampling. */
static void force_crossings(CycleCover *cover, Parts *parts, GRand *random, uint32_t *seen,
                            uint32_t *picks)
{
    const MoveGraph *graph = cover->graph;
    memset(seen, 0, graph->area * sizeof *seen);
    for (uint32_t index = 0; index < graph->area; index++) {
        const uint32_t part = part_of(parts, index);
        if (crossings(cover, parts, index) != 0 &&
            g_rand_int_range(random, 0, (int32_t)++seen[part]) == 0) {
            picks[part] = index;
        }
    }
    bool first = true;
    for (uint32_t part = 0; part < graph->area; part++) {
        const MoveSet outward = seen[part] > 0 ? crossings(cover, parts, picks[part]) : 0;
        if (outward == 0) {
            continue;
        }
        if (!first) {
            cycle_cover_force(cover, (Hop){picks[part], move_set_pick(outward, random)}, random);
        }
        first = false;
    }
}

bool merge_cycles(CycleCover *cover, uint32_t rounds, GRand *random, const Progress *progress)
{
    const uint32_t area = cover->graph->area;
    g_autofree uint32_t *leaders = g_new(uint32_t, area);
    g_autofree uint32_t *seen = g_new(uint32_t, area);
    g_autofree uint32_t *picks = g_new0(uint32_t, area);
    Parts parts = {.leaders = leaders};
    for (uint32_t round = 0; round < rounds && !progress_cancelled(progress); round++) {
        find_parts(cover, &parts);
        trade_parallelograms(cover, &parts);
        if (parts.count == 1) {
            return true;
        }
        if (round % 2 == 0 && cover->shortage > 0) {
            move_free_ends(cover, &parts, random);
        } else {
            force_crossings(cover, &parts, random, seen, picks);
        }
    }
    return false;
}
