#include "tree_search.h"

typedef struct {
    const Leaf *leaf;
    const Vertex *spare;
    uint32_t spare_count;
    Bits *placement;
    PlacementSetVisitor visit;
    void *context;
} Expansion;

/* Shows the placement, which has `added` spare squares so far, and then each way to add more from
 * the spare square `next` on. */
static bool expand(const Expansion *expansion, uint32_t next, uint32_t added)
{
    const Leaf *leaf = expansion->leaf;
    if (added >= leaf->least && !expansion->visit(expansion->placement, expansion->context)) {
        return false;
    }
    bool go_on = true;
    for (uint32_t i = next; go_on && added < leaf->most && i < expansion->spare_count &&
                            added + expansion->spare_count - i >= leaf->least;
         i++) {
        bits_add(expansion->placement, expansion->spare[i]);
        go_on = expand(expansion, i + 1, added + 1);
        bits_remove(expansion->placement, expansion->spare[i]);
    }
    return go_on;
}

bool leaf_expand(const BitGraph *graph, const Leaf *leaf, PlacementSetVisitor visit, void *context)
{
    if (leaf->most == 0) {
        return visit(leaf->pieces, context);
    }
    g_autofree Vertex *spare = g_new(Vertex, graph->vertices);
    g_autofree Bits *placement = g_memdup2(leaf->pieces, graph->words * sizeof(Bits));
    Expansion expansion = {leaf, spare, 0, placement, visit, context};
    FOR_EACH_MEMBER (vertex, leaf->spare, graph->words) {
        spare[expansion.spare_count++] = (Vertex)vertex;
    }
    return expand(&expansion, 0, 0);
}

bool tree_claim_unit(TreeSearch *search, Portion portion)
{
    const Share share = search->share;
    const uint64_t unit = search->units_met++;
    if (unit % share.shards != share.shard) {
        return false;
    }
    const uint64_t turn = unit / share.shards;
    if (share.claimed != NULL) {
        /* Every thread meets every unit, and claims the next free one when it is past its last. */
        if (search->units_claimed <= turn) {
            search->units_claimed = ++*share.claimed;
        }
        if (search->units_claimed != turn + 1) {
            return false;
        }
    }
    if (search->progress != NULL) {
        search->progress->total = PORTION_WHOLE.length;
        search->progress->done = portion.start;
    }
    return true;
}
