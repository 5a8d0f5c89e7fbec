/* The search keeps the candidates, which are the squares where one more piece keeps the rule, and
 * counts them by clique. A square that stops being a candidate is dropped, onto a stack from which
 * it is restored on the way back. The room of a partition is the most pieces that its cliques can
 * still take, and the search branches on a clique of the partition that has the least. */
#include "packing.h"

#include "cliques.h"
#include "engine/random.h"

enum {
    FIRST_RESTART = 200,   /* in dead ends; each later run is half as long again */
    COST_OF_ONE = 1 << 17, /* of a branch, in fixed point */
    HEAVIEST = 1 << 12,    /* the weight at which all weights are halved */
    STEPS_PER_PIECE = 16,
    STEPS_PER_DROP = 8,
};

/* What restore needs to take back the squares that have been dropped since. */
typedef struct {
    uint32_t dropped_count;
    uint32_t live[MOST_PARTITIONS]; /* the cliques that have candidates */
} Mark;

typedef struct {
    const Problem *problem;
    const BitGraph *graph;
    TreeSearch *search;
    Cliques *cliques;
    uint32_t *first_member; /* by clique, and one more: where its vertices begin in `members` */
    Vertex *members;

    Bits *pieces;
    uint32_t count;
    Bits *candidates;
    uint16_t *sizes; /* by clique: its candidates */
    Vertex *dropped; /* the former candidates, in order */
    Mark now;

    /* Only if a piece may have a neighbour. */
    uint32_t *held;      /* by clique: its pieces */
    uint16_t *attackers; /* by vertex */
    uint32_t singles;    /* the pieces that have no neighbour */

    uint32_t *weights;      /* by clique: grows with each dead end there, if the search learns */
    uint32_t *costs;        /* by clique: COST_OF_ONE over its weight */
    int64_t dead_ends_left; /* until it starts again */
    bool learns;
} Packing;

/* Does all that dropping takes but to remove the square from the candidates. */
HOT_INLINE void drop(Packing *packing, Mark *now, uint32_t vertex)
{
    const uint32_t *cliques = packing->cliques->of[vertex];
    packing->dropped[now->dropped_count++] = (Vertex)vertex;
    for (uint32_t i = 0; i < MOST_PARTITIONS; i++) {
        now->live[i] -= --packing->sizes[cliques[i]] == 0;
    }
}

HOT_INLINE void drop_one(Packing *packing, uint32_t vertex)
{
    bits_remove(packing->candidates, vertex);
    drop(packing, &packing->now, vertex);
}

HOT_INLINE void drop_reach(Packing *packing, uint32_t vertex)
{
    const uint32_t words = packing->graph->words;
    const Bits *reach = bit_graph_reach(packing->graph, vertex);
    Mark now = packing->now;
    for (uint32_t first = 0; first < words; first += WORD_BITS) {
        /* Most words have nothing to drop, and a branch on each would often be mispredicted. */
        Bits busy = 0;
        for (uint32_t i = first; i < MIN(words, first + WORD_BITS); i++) {
            busy |= (Bits)((reach[i] & packing->candidates[i]) != 0) << (i - first);
        }
        while (busy != 0) {
            const uint32_t i = first + word_first(busy);
            const Bits common = reach[i] & packing->candidates[i];
            /* Drops the lowest square, and leaves the word if that was its last. */
            packing->candidates[i] ^= common & -common;
            busy &= busy - ((common & (common - 1)) == 0);
            drop(packing, &now, i * WORD_BITS + word_first(common));
        }
    }
    packing->now = now;
}

HOT_INLINE void restore(Packing *packing, Mark mark)
{
    for (uint32_t at = mark.dropped_count; at < packing->now.dropped_count; at++) {
        const uint32_t *cliques = packing->cliques->of[packing->dropped[at]];
        bits_add(packing->candidates, packing->dropped[at]);
        for (uint32_t i = 0; i < MOST_PARTITIONS; i++) {
            packing->sizes[cliques[i]]++;
        }
    }
    packing->now = mark;
}

/* Counts a piece in, with a change of 1, or out again, with -1. */
static void count_threats(Packing *packing, uint32_t vertex, int32_t change)
{
    packing->singles += (uint32_t)(packing->attackers[vertex] == 0 ? change : -change);
    for (uint32_t i = 0; i < packing->cliques->partitions; i++) {
        packing->held[packing->cliques->of[vertex][i]] += (uint32_t)change;
    }
    FOR_EACH_NEIGHBOUR (neighbour, packing->graph, vertex) {
        packing->attackers[neighbour] = (uint16_t)(packing->attackers[neighbour] + change);
    }
}

/* A pair rules out all its neighbours, and a single piece those that another piece attacks. */
static void drop_for_one_threat(Packing *packing, uint32_t vertex)
{
    const Bits *reach = bit_graph_reach(packing->graph, vertex);
    if (packing->attackers[vertex] > 0) {
        FOR_EACH_COMMON (member, reach, packing->pieces, packing->graph->words) {
            drop_reach(packing, member);
        }
        return;
    }
    FOR_EACH_COMMON (other, reach, packing->candidates, packing->graph->words) {
        if (packing->attackers[other] > 1) {
            drop_one(packing, other);
        }
    }
}

/* The square has already been dropped. */
HOT_INLINE void place(Packing *packing, uint32_t vertex)
{
    bits_add(packing->pieces, vertex);
    packing->count++;
    if (packing->attackers == NULL) {
        drop_reach(packing, vertex);
    } else {
        count_threats(packing, vertex, 1);
        drop_for_one_threat(packing, vertex);
    }
}

HOT_INLINE void lift(Packing *packing, uint32_t vertex)
{
    bits_remove(packing->pieces, vertex);
    packing->count--;
    if (packing->attackers != NULL) {
        count_threats(packing, vertex, -1);
    }
}

/* Under one threat a clique holds two pieces. Of two kinds of line, a new piece also uses up one
 * empty line if it joins a single piece, and otherwise at least one and a half. */
static uint32_t room_for_one_threat(const Packing *packing, uint32_t *rooms)
{
    const Cliques *cliques = packing->cliques;
    uint32_t empty_lines = 0;
    for (uint32_t i = 0; i < cliques->partitions; i++) {
        rooms[i] = 0;
        for (uint32_t clique = cliques->start[i]; clique < cliques->start[i + 1]; clique++) {
            rooms[i] += MIN((uint32_t)packing->sizes[clique], 2 - packing->held[clique]);
            empty_lines += i < 2 && packing->sizes[clique] > 0 && packing->held[clique] == 0;
        }
    }
    const uint32_t joining = MIN(packing->singles, empty_lines);
    return cliques->lines_cross_once ? joining + 2 * (empty_lines - joining) / 3 : UINT32_MAX;
}

/* The most pieces that can be added. Fills in how many each partition has room for. */
HOT_INLINE uint32_t measure_room(const Packing *packing, uint32_t *rooms)
{
    uint32_t room = UINT32_MAX;
    if (packing->attackers == NULL) {
        memcpy(rooms, packing->now.live, sizeof packing->now.live);
    } else {
        room = room_for_one_threat(packing, rooms);
    }
    for (uint32_t i = 0; i < packing->cliques->partitions; i++) {
        room = MIN(room, rooms[i]);
    }
    return room;
}

/* An empty clique wraps around to a greater cost than any other. */
HOT_INLINE uint32_t cost_of_branching(const Packing *packing, size_t clique)
{
    return (packing->sizes[clique] - 1U) * packing->costs[clique];
}

/* Of the partitions with the least room, the clique with the fewest candidates for its weight. */
HOT_INLINE uint32_t choose_clique(const Packing *packing, const uint32_t *rooms)
{
    const Cliques *cliques = packing->cliques;
    uint32_t least_room = UINT32_MAX;
    for (uint32_t i = 0; i < cliques->partitions; i++) {
        least_room = MIN(least_room, rooms[i]);
    }
    uint32_t best = 0;
    uint32_t least_cost = UINT32_MAX;
    for (uint32_t i = 0; i < cliques->partitions && least_cost > 0; i++) {
        if (rooms[i] != least_room) {
            continue;
        }
        uint32_t cost = UINT32_MAX;
        for (size_t clique = cliques->start[i]; clique < cliques->start[i + 1]; clique++) {
            cost = MIN(cost, cost_of_branching(packing, clique));
        }
        if (cost < least_cost) {
            least_cost = cost;
            for (best = cliques->start[i]; cost_of_branching(packing, best) != cost;) {
                best++;
            }
        }
    }
    return best;
}

/* Old dead ends count for less, as all the weights are halved whenever one grows too large. */
static void add_weight(Packing *packing, uint32_t clique)
{
    packing->costs[clique] = COST_OF_ONE / ++packing->weights[clique];
    if (packing->weights[clique] == HEAVIEST) {
        for (uint32_t i = 0; i < packing->cliques->start[packing->cliques->partitions]; i++) {
            packing->weights[i] = packing->weights[i] / 2 + 1;
            packing->costs[i] = COST_OF_ONE / packing->weights[i];
        }
    }
}

/* In each partition that is now short of room, adds weight to a clique that the last piece emptied
 * without standing in it. */
static void blame_cliques(Packing *packing, uint32_t piece, uint32_t first_dropped,
                          const uint32_t *rooms)
{
    const Cliques *cliques = packing->cliques;
    for (uint32_t i = 0; i < cliques->partitions; i++) {
        if (packing->count + rooms[i] >= packing->problem->least) {
            continue;
        }
        for (uint32_t j = first_dropped; j < packing->now.dropped_count; j++) {
            const uint32_t clique = cliques->of[packing->dropped[j]][i];
            if (packing->sizes[clique] == 0 && clique != cliques->of[piece][i]) {
                add_weight(packing, clique);
                break;
            }
        }
    }
}

static bool descend(Packing *packing, Portion portion);

/* Searches with a piece on the square. It stays dropped, so that later branches leave it empty. */
HOT_INLINE bool try_square(Packing *packing, uint32_t vertex, Portion portion)
{
    drop_one(packing, vertex);
    const Mark kept = packing->now;
    place(packing, vertex);
    uint32_t rooms[MOST_PARTITIONS];
    bool go_on =
        step_limit_spend(packing->search->limit,
                         STEPS_PER_PIECE + packing->graph->words +
                             STEPS_PER_DROP * (packing->now.dropped_count - kept.dropped_count));
    if (packing->count + measure_room(packing, rooms) >= packing->problem->least) {
        go_on = go_on && descend(packing, portion);
    } else if (packing->learns) {
        blame_cliques(packing, vertex, kept.dropped_count, rooms);
        go_on = go_on && --packing->dead_ends_left > 0;
    }
    lift(packing, vertex);
    restore(packing, kept);
    return go_on;
}

/* Tries each candidate of a clique. If the clique may stay empty, the rest of `portion` is left for
 * that case. */
HOT_INLINE bool branch(Packing *packing, uint32_t clique, bool may_stay_empty, Portion *portion)
{
    const Vertex *members = packing->members + packing->first_member[clique];
    const uint32_t count = packing->first_member[clique + 1] - packing->first_member[clique];
    const uint32_t size = packing->sizes[clique];
    /* With room to spare many more cliques will be tried, so this one takes only a quarter. */
    const uint32_t parts = may_stay_empty ? 4 * size : size;
    GRand *random = packing->search->random;
    uint32_t at = random != NULL && size > 1 ? random_below(random, count) : 0;
    for (uint32_t tried = 0; tried < size; at = at + 1 < count ? at + 1 : 0) {
        if (bits_have(packing->candidates, members[at]) &&
            !try_square(packing, members[at], portion_of_child(*portion, tried++, parts))) {
            return false;
        }
    }
    if (portion->length != 0) {
        *portion = (Portion){portion->start + portion->length / 4,
                             MAX(1, portion->length - portion->length / 4)};
    }
    return true;
}

HOT_FUNCTION static bool descend(Packing *packing, Portion portion)
{
    const Problem *problem = packing->problem;
    if (!tree_enter(packing->search, &portion)) {
        return true;
    }
    const bool is_enough = packing->count >= problem->least;
    const bool is_last = packing->count + 1 >= problem->most;
    if (is_enough || is_last) {
        const Leaf leaf = {packing->pieces, packing->count, packing->candidates,
                           .least = !is_enough,
                           .most = is_last ? problem->most - packing->count : 0};
        const bool go_on = tree_visit(packing->search, portion, &leaf);
        if (!go_on || is_last) {
            return go_on;
        }
    }
    const uint32_t needed = is_enough ? 1 : problem->least - packing->count;
    const Mark kept = packing->now;
    bool go_on = true;
    uint32_t rooms[MOST_PARTITIONS];
    for (uint32_t room; go_on && (room = measure_room(packing, rooms)) >= needed;) {
        const uint32_t cliques = packing->cliques->start[packing->cliques->partitions];
        const bool may_stay_empty = room > needed || packing->attackers != NULL;
        go_on = step_limit_spend(packing->search->limit, cliques / 2) &&
                branch(packing, choose_clique(packing, rooms), may_stay_empty, &portion);
    }
    restore(packing, kept);
    return go_on;
}

static void list_members(Packing *packing, uint32_t clique_count)
{
    const Cliques *cliques = packing->cliques;
    for (uint32_t clique = 0; clique < clique_count; clique++) {
        packing->first_member[clique + 1] = packing->first_member[clique] + packing->sizes[clique];
        packing->weights[clique] = 1;
        packing->costs[clique] = COST_OF_ONE;
    }
    g_autofree uint32_t *next = g_memdup2(packing->first_member, (clique_count + 1) * sizeof *next);
    FOR_EACH_MEMBER (vertex, packing->candidates, packing->graph->words) {
        for (uint32_t i = 0; i < cliques->partitions; i++) {
            packing->members[next[cliques->of[vertex][i]]++] = (Vertex)vertex;
        }
    }
}

static void packing_clear(Packing *packing)
{
    cliques_destroy(packing->cliques);
    g_free(packing->first_member);
    g_free(packing->members);
    g_free(packing->pieces);
    g_free(packing->candidates);
    g_free(packing->sizes);
    g_free(packing->dropped);
    g_free(packing->held);
    g_free(packing->attackers);
    g_free(packing->weights);
    g_free(packing->costs);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Packing, packing_clear)

/* The state at the root, with the given pieces placed. */
static Packing packing_new(const Problem *problem, TreeSearch *search)
{
    const BitGraph *graph = problem->graph;
    Cliques *cliques = cliques_create(problem);
    const uint32_t clique_count = cliques->start[cliques->partitions];
    Packing packing = {
        .problem = problem,
        .graph = graph,
        .search = search,
        .cliques = cliques,
        .first_member = g_new0(uint32_t, clique_count + 1),
        .members = g_new(Vertex, (size_t)graph->vertices * MOST_PARTITIONS),
        .pieces = g_new0(Bits, graph->words),
        .candidates = g_memdup2(problem->allowed, graph->words * sizeof(Bits)),
        .sizes = g_new0(uint16_t, clique_count + 1),
        .dropped = g_new(Vertex, graph->vertices),
        .held = g_new0(uint32_t, clique_count + 1),
        .attackers = problem->rule->threats_allowed > 0 ? g_new0(uint16_t, graph->vertices) : NULL,
        .weights = g_new(uint32_t, clique_count + 1),
        .costs = g_new(uint32_t, clique_count + 1),
    };
    FOR_EACH_MEMBER (vertex, problem->allowed, graph->words) {
        for (uint32_t i = 0; i < MOST_PARTITIONS; i++) {
            packing.now.live[i] += packing.sizes[cliques->of[vertex][i]]++ == 0;
        }
    }
    list_members(&packing, clique_count);
    FOR_EACH_MEMBER (vertex, problem->given, graph->words) {
        place(&packing, vertex);
    }
    return packing;
}

uint32_t packing_bound(const Problem *problem)
{
    g_auto(Packing) packing = packing_new(problem, NULL);
    uint32_t rooms[MOST_PARTITIONS];
    return packing.count + measure_room(&packing, rooms);
}

bool packing_restarts(const Problem *problem)
{
    const Board *board = problem->graph->board;
    return !problem->rule->covers && problem->rule->threats_allowed == 0 &&
           lines_contain(piece_lines(board_piece(board)), LINE_RANK) &&
           problem->least == (uint32_t)size_shorter_side(board->size);
}

bool packing_search(const Problem *problem, TreeSearch *search, Portion portion)
{
    g_auto(Packing) packing = packing_new(problem, search);
    if (packing.count > problem->most) {
        return true;
    }
    if (!search->any || !packing_restarts(problem)) {
        return descend(&packing, portion);
    }
    packing.learns = true;
    for (int64_t dead_ends = FIRST_RESTART;; dead_ends += dead_ends / 2) {
        packing.dead_ends_left = dead_ends;
        const bool ended = descend(&packing, (Portion){0, 0});
        if (ended || packing.dead_ends_left > 0) {
            return ended;
        }
    }
}
