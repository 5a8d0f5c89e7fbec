/* What the backtracking searches have in common: how they report placements, when they stop, and
 * how they share their tree among threads and shards. */
#pragma once

#include "../share.h"
#include "../step_limit.h"
#include "problem.h"

/* Many placements at once: these pieces, with from `least` to `most` more on any spare squares. */
typedef struct {
    const Bits *pieces;
    uint32_t count;
    const Bits *spare;
    uint32_t least;
    uint32_t most;
} Leaf;

/* Returns false to stop. */
typedef bool (*LeafVisitor)(const Leaf *leaf, void *context);

/* Shows each of the leaf's placements. False if the visitor stopped. */
bool leaf_expand(const BitGraph *graph, const Leaf *leaf, PlacementSetVisitor visit, void *context);

/* One thread's search. */
typedef struct {
    LeafVisitor visit;
    void *context;
    StepLimit *limit;
    Share share;
    Progress *progress; /* is told how far the search has come; may be NULL */
    bool any;           /* one placement is enough, so others may be missed or shown twice */
    GRand *random;      /* varies the order of the branches; may be NULL */

    uint64_t units_met;
    uint64_t units_claimed; /* one more than the last unit that this thread has claimed */
} TreeSearch;

/* A node's part of the tree. Children have equal parts of their parent's, and the first node on a
 * path whose part is small enough is a unit of work. Beneath a unit the length is 0. */
typedef struct {
    uint64_t start;
    uint64_t length;
} Portion;

#define PORTION_WHOLE ((Portion){0, UINT64_C(1) << 48})
#define PORTION_OF_A_UNIT (UINT64_C(1) << 34)

HOT_INLINE Portion portion_of_child(Portion parent, uint32_t child, uint32_t children)
{
    if (parent.length == 0) {
        return parent;
    }
    const uint64_t length = MAX(1, parent.length / children);
    return (Portion){parent.start + child * length, length};
}

/* Meets the next unit, and says whether it is this thread's. */
bool tree_claim_unit(TreeSearch *search, Portion portion);

/* Call this on coming to a node. False if the node belongs to another thread or shard. */
HOT_INLINE bool tree_enter(TreeSearch *search, Portion *portion)
{
    if (portion->length == 0 || portion->length > PORTION_OF_A_UNIT) {
        return true;
    }
    const bool is_ours = tree_claim_unit(search, *portion);
    portion->length = 0;
    return is_ours;
}

/* Shows a leaf, which is a unit itself unless it is beneath one. False if the visitor stopped. */
HOT_INLINE bool tree_visit(TreeSearch *search, Portion portion, const Leaf *leaf)
{
    if (portion.length != 0 && !tree_claim_unit(search, portion)) {
        return true;
    }
    return search->visit(leaf, search->context);
}
