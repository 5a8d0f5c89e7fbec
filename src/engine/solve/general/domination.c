/* The search branches on the uncovered square that the fewest candidates reach, and bans each
 * candidate once it has been tried. Before that a bound rules out the node or some candidates: for
 * leapers the Lagrangian bound, and for riders the sum of what the best few would cover. */
#include "domination.h"

#include "engine/random.h"
#include "lagrange.h"

typedef struct {
    const Problem *problem;
    const BitGraph *graph;
    TreeSearch *search;
    uint32_t given;
    Bits *pieces;
    uint16_t *gains;    /* by candidate, at the current node: how promising it is */
    uint32_t *by_gain;  /* how many candidates have each gain; zero between uses */
    Lagrange *lagrange; /* NULL for a rider */
} Domination;

/* Its arrays lie on two stacks, and those of its children follow them. */
typedef struct {
    uint32_t depth;
    Bits *uncovered;
    Bits *candidates;
    Vertex *branches;
} Node;

/* Shows the pieces with any of the spare squares, from `least` of them up to the problem's most. */
static bool visit_leaf(Domination *domination, uint32_t depth, const Bits *spare, uint32_t least,
                       Portion portion)
{
    const Problem *problem = domination->problem;
    const uint32_t count = domination->given + depth;
    const Leaf leaf = {
        domination->pieces, count, spare, .least = MAX(count + least, problem->least) - count,
        .most = MIN(problem->most - count, bits_count(spare, domination->graph->words))};
    return leaf.least > leaf.most || tree_visit(domination->search, portion, &leaf);
}

/* Keeps the candidates that cover everything alone. False if there is none. */
HOT_INLINE bool keep_last_pieces(const BitGraph *graph, Node node, uint32_t words)
{
    FOR_EACH_MEMBER (square, node.uncovered, words) {
        const Bits *reach = graph->reach + (size_t)square * words;
        Bits any = 0;
        for (uint32_t i = 0; i < words; i++) {
            any |= node.candidates[i] &= reach[i];
        }
        if (any == 0) {
            return false;
        }
    }
    return true;
}

/* False if even the `pieces` candidates that cover the most fall short. Otherwise removes those
 * that would fall short together with the best of the others. */
HOT_INLINE bool narrow_by_gains(Domination *domination, Node node, uint32_t pieces, uint32_t words)
{
    uint32_t greatest = 0;
    FOR_EACH_MEMBER (vertex, node.candidates, words) {
        const Bits *reach = domination->graph->reach + (size_t)vertex * words;
        const uint32_t gain = bits_count_common(reach, node.uncovered, words);
        domination->gains[vertex] = (uint16_t)gain;
        domination->by_gain[gain]++;
        greatest = MAX(greatest, gain);
    }
    uint32_t sum = 0;
    uint32_t weakest = 0; /* of the best `pieces` */
    for (uint32_t gain = greatest, wanted = pieces; gain > 0 && wanted > 0; gain--) {
        const uint32_t taken = MIN(wanted, domination->by_gain[gain]);
        sum += taken * gain;
        wanted -= taken;
        weakest = wanted == 0 ? gain : 0;
    }
    memset(domination->by_gain, 0, (greatest + 1) * sizeof(uint32_t));
    const uint32_t needed = bits_count(node.uncovered, words);
    if (sum < needed) {
        return false;
    }
    if (sum - weakest < needed) {
        FOR_EACH_MEMBER (vertex, node.candidates, words) {
            /* Removes the weak ones without a branch, which would often be mispredicted. */
            const bool is_weak = sum - weakest + domination->gains[vertex] < needed;
            node.candidates[vertex / WORD_BITS] ^= (Bits)is_weak << vertex % WORD_BITS;
        }
    }
    return true;
}

/* Lists the candidates that reach the square with the fewest, the most promising first. */
HOT_INLINE uint32_t list_branches(Domination *domination, Node node, uint32_t words)
{
    const Bits *scarcest = NULL;
    uint32_t fewest = UINT32_MAX;
    FOR_EACH_MEMBER (square, node.uncovered, words) {
        const Bits *reach = domination->graph->reach + (size_t)square * words;
        const uint32_t options = bits_count_common(reach, node.candidates, words);
        scarcest = options < fewest ? reach : scarcest;
        fewest = MIN(fewest, options);
    }
    uint32_t count = 0;
    GRand *random = domination->search->random;
    FOR_EACH_COMMON (vertex, scarcest, node.candidates, words) {
        if (domination->lagrange != NULL) {
            domination->gains[vertex] = lagrange_load(domination->lagrange, vertex);
        }
        if (random != NULL) {
            /* Noise of up to about a quarter varies the order. */
            domination->gains[vertex] +=
                (uint16_t)random_below(random, domination->gains[vertex] / 4U + 2);
        }
        uint32_t at = count++;
        for (; at > 0 && domination->gains[node.branches[at - 1]] < domination->gains[vertex];
             at--) {
            node.branches[at] = node.branches[at - 1];
        }
        node.branches[at] = (Vertex)vertex;
    }
    return count;
}

/* Returns how many branches the node has. */
HOT_INLINE uint32_t plan_branches(Domination *domination, Node node, uint32_t pieces,
                                  uint32_t words)
{
    if (domination->lagrange == NULL) {
        const bool is_possible = narrow_by_gains(domination, node, pieces, words);
        return is_possible ? list_branches(domination, node, words) : 0;
    }
    uint32_t forced;
    if (!lagrange_narrow(domination->lagrange, node.depth, node.uncovered, node.candidates, pieces,
                         &forced)) {
        return 0;
    }
    if (forced == NO_VERTEX) {
        return list_branches(domination, node, words);
    }
    node.branches[0] = (Vertex)forced;
    return 1;
}

static bool descend(Domination *domination, Node node, Portion portion);

HOT_INLINE bool explore(Domination *domination, Node node, Portion portion, uint32_t words)
{
    const uint32_t pieces = domination->problem->most - domination->given - node.depth;
    if (bits_count(node.uncovered, words) == 0) {
        return visit_leaf(domination, node.depth, node.candidates, 0, portion);
    }
    if (pieces <= 1) {
        return pieces == 0 || !keep_last_pieces(domination->graph, node, words) ||
               visit_leaf(domination, node.depth, node.candidates, 1, portion);
    }
    /* Roughly what a node costs for each square. */
    const uint32_t cost = domination->lagrange != NULL ? 8 + words / 2 : words;
    if (!step_limit_spend(domination->search->limit,
                          (uint64_t)cost * domination->graph->vertices)) {
        return false;
    }
    const uint32_t count = plan_branches(domination, node, pieces, words);
    const Node child = {node.depth + 1, node.candidates + words,
                        node.candidates + 2 * (size_t)words, node.branches + count};
    /* A mask that lets a piece ban its neighbours, if the rule says so. */
    const Bits independence = domination->problem->rule->threats_allowed == 0 ? UINT64_MAX : 0;
    bool go_on = true;
    for (uint32_t i = 0; go_on && i < count; i++) {
        const Vertex vertex = node.branches[i];
        const Bits *reach = domination->graph->reach + (size_t)vertex * words;
        bits_remove(node.candidates, vertex);
        for (uint32_t word = 0; word < words; word++) {
            child.uncovered[word] = node.uncovered[word] & ~reach[word];
            child.candidates[word] = node.candidates[word] & ~(reach[word] & independence);
        }
        bits_add(domination->pieces, vertex);
        go_on = descend(domination, child, portion_of_child(portion, i, count));
        bits_remove(domination->pieces, vertex);
    }
    return go_on;
}

/* The loops over a set are unrolled for the small boards on which a search can finish. */
HOT_FUNCTION static bool descend(Domination *domination, Node node, Portion portion)
{
    if (!tree_enter(domination->search, &portion)) {
        return true;
    }
    switch (domination->graph->words) {
    case 2:
        return explore(domination, node, portion, 2);
    case 3:
        return explore(domination, node, portion, 3);
    case 4:
        return explore(domination, node, portion, 4);
    default:
        return explore(domination, node, portion, domination->graph->words);
    }
}

bool domination_search(const Problem *problem, TreeSearch *search, Portion portion)
{
    const BitGraph *graph = problem->graph;
    const uint32_t given = bits_count(problem->given, graph->words);
    if (given > problem->most) {
        return true;
    }
    const bool rides = board_piece(graph->board)->rides;
    const uint32_t depths = problem->most - given + 1;
    g_autofree Bits *pieces = g_memdup2(problem->given, graph->words * sizeof(Bits));
    /* The branches of a path are those of different squares, so there are no more than edges. */
    g_autofree Vertex *branches =
        g_try_new(Vertex, graph->first[graph->vertices] + 2 * (size_t)graph->vertices);
    g_autofree Bits *levels = g_try_new(Bits, 2 * (size_t)depths * graph->words);
    g_autofree uint16_t *gains = g_new0(uint16_t, graph->vertices);
    g_autofree uint32_t *by_gain = g_new0(uint32_t, graph->vertices + 1);
    g_autoptr(Lagrange) lagrange = rides ? NULL : lagrange_create(graph, depths);
    if (branches == NULL || levels == NULL || (!rides && lagrange == NULL)) {
        return false;
    }
    Domination domination = {problem, graph, search, given, pieces, gains, by_gain, lagrange};
    const Node root = {0, levels, levels + graph->words, branches};
    bits_copy(root.uncovered, graph->open, graph->words);
    bits_copy(root.candidates, problem->allowed, graph->words);
    FOR_EACH_MEMBER (vertex, problem->given, graph->words) {
        bits_remove_all(root.uncovered, bit_graph_reach(graph, vertex), graph->words);
    }
    return descend(&domination, root, portion);
}
