/* A tabu search. For the most pieces, each move puts one where it displaces the fewest others. For
 * the fewest, each move lifts the piece that is least needed and covers a square with another. A
 * square that has just changed is frozen for a few moves, so that the search does not turn back. */
#include "local.h"

#include "engine/random.h"

enum {
    PIECES_SAMPLED = 50,  /* in choosing one to lift */
    MOVES_PER_JUMP = 200, /* after which a piece is pushed in at random, to leave a local optimum */
    /* A displaced piece's square is frozen for the least number of moves, and a random few more. */
    LEAST_FREEZE = 3,
    FREEZE_SPREAD = 8,
    TIE_BREAK_BITS = 8,
};

#define NONE UINT32_MAX

struct LocalSearch {
    const Problem *problem;
    const BitGraph *graph;
    GRand *random;
    bool shuffled;
    uint64_t move;
    int64_t steps_left; /* what one run overspends comes out of the next */

    Bits *pieces;
    Vertex *movable; /* the pieces that are not given */
    uint32_t movable_count;
    uint32_t given_count;
    uint16_t *reached; /* by vertex: the pieces on it and on its neighbours */
    uint16_t *paired;  /* by vertex: those of them that have a neighbour, under one threat */
    uint32_t *weights; /* by vertex: grows while it stays uncovered */
    uint64_t *frozen;  /* by vertex: the move before which it may not change again */

    Bits *best;
    uint32_t best_count; /* NONE until there is one */
};

static void add_to_reach(const BitGraph *graph, uint16_t *counts, uint32_t vertex, int32_t change)
{
    counts[vertex] = (uint16_t)(counts[vertex] + change);
    FOR_EACH_NEIGHBOUR (neighbour, graph, vertex) {
        counts[neighbour] = (uint16_t)(counts[neighbour] + change);
    }
}

/* Places a piece, with a change of 1, or lifts it, with -1. */
static void change_square(LocalSearch *search, uint32_t vertex, int32_t change)
{
    const BitGraph *graph = search->graph;
    bits_remove(search->pieces, vertex);
    if (search->problem->rule->threats_allowed == 1) {
        FOR_EACH_COMMON (partner, search->pieces, bit_graph_reach(graph, vertex), graph->words) {
            add_to_reach(graph, search->paired, partner, change);
            add_to_reach(graph, search->paired, vertex, change);
        }
    }
    add_to_reach(graph, search->reached, vertex, change);
    if (change > 0) {
        bits_add(search->pieces, vertex);
    }
}

static void place(LocalSearch *search, uint32_t vertex)
{
    change_square(search, vertex, 1);
    search->movable[search->movable_count++] = (Vertex)vertex;
}

static void lift(LocalSearch *search, uint32_t vertex, uint32_t frozen_for)
{
    change_square(search, vertex, -1);
    search->frozen[vertex] = search->move + frozen_for;
    uint32_t at = 0;
    while (search->movable[at] != vertex) {
        at++;
    }
    search->movable[at] = search->movable[--search->movable_count];
}

static void keep_if_best(LocalSearch *search)
{
    const uint32_t count = search->given_count + search->movable_count;
    const bool is_better =
        search->problem->rule->covers ? count < search->best_count : count > search->best_count;
    if (is_better || search->best_count == NONE) {
        search->best_count = count;
        bits_copy(search->best, search->pieces, search->graph->words);
    }
}

LocalSearch *local_search_create(const Problem *problem, GRand *random, bool shuffled)
{
    const BitGraph *graph = problem->graph;
    LocalSearch *search = g_new(LocalSearch, 1);
    *search = (LocalSearch){
        .problem = problem,
        .graph = graph,
        .random = random,
        .shuffled = shuffled,
        .pieces = g_new0(Bits, graph->words),
        .movable = g_new0(Vertex, graph->vertices),
        .given_count = bits_count(problem->given, graph->words),
        .reached = g_new0(uint16_t, graph->vertices),
        .paired = g_new0(uint16_t, graph->vertices),
        .weights = g_new0(uint32_t, graph->vertices),
        .frozen = g_new0(uint64_t, graph->vertices),
        .best = g_new0(Bits, graph->words),
        .best_count = NONE,
    };
    FOR_EACH_MEMBER (vertex, problem->given, graph->words) {
        change_square(search, vertex, 1);
    }
    return search;
}

void local_search_destroy(LocalSearch *search)
{
    g_free(search->pieces);
    g_free(search->movable);
    g_free(search->reached);
    g_free(search->paired);
    g_free(search->weights);
    g_free(search->frozen);
    g_free(search->best);
    g_free(search);
}

static bool may_place(const LocalSearch *search, uint32_t vertex)
{
    return bits_have(search->problem->allowed, vertex) && !bits_have(search->pieces, vertex);
}

/* Places a piece and lifts the neighbours that it may not have, unless one of those is given. */
static void push_in(LocalSearch *search, uint32_t vertex)
{
    const BitGraph *graph = search->graph;
    const Bits *reach = bit_graph_reach(graph, vertex);
    const Bits *given = search->problem->given;
    uint32_t partner = NONE;
    FOR_EACH_COMMON (other, reach, search->pieces, graph->words) {
        const bool can_pair = search->problem->rule->threats_allowed == 1 && !search->paired[other];
        if (can_pair && (partner == NONE || bits_have(given, other))) {
            partner = other;
        }
    }
    FOR_EACH_COMMON (other, reach, given, graph->words) {
        if (other != partner) {
            search->frozen[vertex] = search->move + MOVES_PER_JUMP;
            return;
        }
    }
    FOR_EACH_COMMON (other, reach, search->pieces, graph->words) {
        if (other != partner) {
            lift(search, other, LEAST_FREEZE + random_below(search->random, FREEZE_SPREAD));
        }
    }
    place(search, vertex);
}

/* Places a piece where it displaces the fewest others, or now and then anywhere. */
static void move_towards_most(LocalSearch *search)
{
    const uint32_t vertices = search->graph->vertices;
    const bool may_pair = search->problem->rule->threats_allowed == 1;
    /* Unless shuffled, it fills the board in order for as long as no move displaces a piece. */
    const bool is_filling = !search->shuffled && search->movable_count + 1 == search->move;
    const bool jumps = !is_filling && search->move % MOVES_PER_JUMP == 0;
    uint32_t vertex = is_filling ? 0 : random_below(search->random, vertices);
    uint32_t best = NONE;
    uint32_t fewest = NONE;
    for (uint32_t i = 0; i < vertices && fewest > 0; i++) {
        const uint32_t reached = search->reached[vertex];
        const uint32_t displaced = reached - (may_pair && reached > search->paired[vertex]);
        if (displaced < fewest && search->frozen[vertex] <= search->move &&
            may_place(search, vertex)) {
            best = vertex;
            fewest = jumps ? 0 : displaced;
        }
        vertex = vertex + 1 < vertices ? vertex + 1 : 0;
    }
    if (best != NONE) {
        push_in(search, best);
    }
    keep_if_best(search);
}

/* The weight of the squares in a vertex's reach that exactly that many pieces reach. */
static uint64_t weigh_reach(const LocalSearch *search, uint32_t vertex, uint32_t pieces)
{
    uint64_t weight = search->reached[vertex] == pieces ? search->weights[vertex] + 1 : 0;
    FOR_EACH_NEIGHBOUR (neighbour, search->graph, vertex) {
        weight +=
            (uint64_t)(search->reached[neighbour] == pieces) * (search->weights[neighbour] + 1U);
    }
    return weight;
}

static void lift_least_useful(LocalSearch *search)
{
    const uint32_t count = search->movable_count;
    const uint32_t start = random_below(search->random, count);
    uint32_t best = search->movable[start];
    uint64_t least = UINT64_MAX;
    for (uint32_t i = 0; i < MIN(count, PIECES_SAMPLED); i++) {
        const Vertex piece = search->movable[(start + i) % count];
        const uint64_t loss = weigh_reach(search, piece, 1);
        if (loss < least && search->frozen[piece] <= search->move) {
            best = piece;
            least = loss;
        }
    }
    lift(search, best, 1 + random_below(search->random, 2));
}

static void cover_square(LocalSearch *search, uint32_t square)
{
    const bool is_independent = search->problem->rule->threats_allowed == 0;
    uint32_t best = square;
    uint64_t greatest = 0;
    FOR_EACH_MEMBER (vertex, bit_graph_reach(search->graph, square), search->graph->words) {
        if (search->frozen[vertex] > search->move || !may_place(search, vertex) ||
            (is_independent && search->reached[vertex] > 0)) {
            continue;
        }
        const uint64_t gain = weigh_reach(search, vertex, 0) << TIE_BREAK_BITS |
                              random_below(search->random, 1 << TIE_BREAK_BITS);
        if (gain > greatest) {
            best = vertex;
            greatest = gain;
        }
    }
    place(search, best);
    search->frozen[best] = search->move + 2;
}

/* Keeps one piece fewer than the best cover has, and moves them towards the squares that have been
 * uncovered for longest. */
static void move_towards_fewest(LocalSearch *search)
{
    const BitGraph *graph = search->graph;
    const bool is_filling = search->best_count == NONE;
    const uint32_t start =
        is_filling && !search->shuffled ? 0 : random_below(search->random, graph->vertices);
    uint32_t square = NONE;
    FOR_EACH_MEMBER (vertex, graph->open, graph->words) {
        if (search->reached[vertex] == 0) {
            search->weights[vertex] += !is_filling;
            /* The first uncovered square from `start` on, or else the first of all. */
            if (square == NONE || (square < start && vertex >= start)) {
                square = vertex;
            }
        }
    }
    if (square == NONE) {
        keep_if_best(search);
    }
    if (search->movable_count > 0 &&
        search->given_count + search->movable_count + 1 >= search->best_count) {
        lift_least_useful(search);
    }
    if (square != NONE) {
        cover_square(search, square);
    }
}

bool local_search_run(LocalSearch *search, uint32_t goal, int64_t steps)
{
    const BitGraph *graph = search->graph;
    const bool covers = search->problem->rule->covers;
    const uint64_t degree = graph->first[graph->vertices] / graph->vertices + 1;
    /* Roughly the squares that one move looks at. */
    const uint64_t cost =
        64 + 2 * graph->vertices + (covers ? degree * (degree + PIECES_SAMPLED) : 0);
    search->steps_left = MIN(search->steps_left, 0) + steps;
    while (search->best_count == NONE ||
           (covers ? search->best_count > goal : search->best_count < goal)) {
        if (search->steps_left <= 0) {
            return false;
        }
        search->steps_left -= (int64_t)cost;
        search->move++;
        if (covers) {
            move_towards_fewest(search);
        } else {
            move_towards_most(search);
        }
    }
    return true;
}

const Bits *local_search_best(const LocalSearch *search)
{
    return search->best_count == NONE ? NULL : search->best;
}
