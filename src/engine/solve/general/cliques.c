#include "cliques.h"

#define NONE UINT32_MAX

/* A graph whose every edge joins a left node to a right one, and a matching in it. */
typedef struct {
    uint32_t nodes;
    GArray **edges; /* by node, of uint32_t; NULL unless it is a left node that has some */
    uint32_t *mate;
    bool *reached; /* by the last search for a path that enlarges the matching */
} Matching;

static Matching matching_new(uint32_t nodes)
{
    Matching matching = {nodes, g_new0(GArray *, nodes), g_new(uint32_t, nodes),
                         g_new(bool, nodes)};
    memset(matching.mate, 0xFF, nodes * sizeof(uint32_t));
    return matching;
}

static void matching_clear(Matching *matching)
{
    for (uint32_t node = 0; node < matching->nodes; node++) {
        g_clear_pointer(&matching->edges[node], g_array_unref);
    }
    g_free(matching->edges);
    g_free(matching->mate);
    g_free(matching->reached);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Matching, matching_clear)

static void matching_join(Matching *matching, uint32_t left, uint32_t right)
{
    if (matching->edges[left] == NULL) {
        matching->edges[left] = g_array_new(FALSE, FALSE, sizeof(uint32_t));
    }
    g_array_append_val(matching->edges[left], right);
}

/* Seeks an alternating path from a left node to an unmatched right one, and flips it. */
static bool augment(Matching *matching, uint32_t left)
{
    const GArray *edges = matching->edges[left];
    matching->reached[left] = true;
    for (guint i = 0; i < edges->len; i++) {
        const uint32_t right = g_array_index(edges, uint32_t, i);
        if (matching->reached[right]) {
            continue;
        }
        matching->reached[right] = true;
        if (matching->mate[right] == NONE || augment(matching, matching->mate[right])) {
            matching->mate[right] = left;
            matching->mate[left] = right;
            return true;
        }
    }
    return false;
}

/* Afterwards, the left nodes that were not reached and the right ones that were are the fewest that
 * touch every edge (König's theorem). */
static void matching_maximize(Matching *matching)
{
    for (bool grew = true; grew;) {
        grew = false;
        memset(matching->reached, 0, matching->nodes * sizeof(bool));
        for (uint32_t left = 0; left < matching->nodes; left++) {
            if (matching->edges[left] != NULL && matching->mate[left] == NONE) {
                grew |= augment(matching, left);
            }
        }
    }
}

typedef struct {
    const BitGraph *graph;
    const Bits *squares;
    uint32_t *labels; /* by vertex: what names its clique in the partition being made */
    uint32_t label_count;
    Cliques *cliques;
} Partitioner;

/* Makes a partition of the labels, numbering those in use after the cliques so far. */
static void add_partition(const Partitioner *partitioner)
{
    Cliques *cliques = partitioner->cliques;
    g_autofree uint32_t *numbers = g_new0(uint32_t, partitioner->label_count);
    FOR_EACH_MEMBER (vertex, partitioner->squares, partitioner->graph->words) {
        numbers[partitioner->labels[vertex]] = 1;
    }
    uint32_t next = cliques->start[cliques->partitions];
    for (uint32_t label = 0; label < partitioner->label_count; label++) {
        const uint32_t is_used = numbers[label];
        numbers[label] = next;
        next += is_used;
    }
    FOR_EACH_MEMBER (vertex, partitioner->squares, partitioner->graph->words) {
        cliques->of[vertex][cliques->partitions] = numbers[partitioner->labels[vertex]];
    }
    cliques->start[++cliques->partitions] = next;
}

/* The fewest lines of two kinds that pass through every square. */
static void divide_by_fewest_lines(const Partitioner *partitioner, Line first, Line second)
{
    const BitGraph *graph = partitioner->graph;
    g_auto(Matching) matching = matching_new(partitioner->label_count);
    FOR_EACH_MEMBER (vertex, partitioner->squares, graph->words) {
        matching_join(&matching, bit_graph_line_of(graph, first, vertex),
                      bit_graph_line_of(graph, second, vertex));
    }
    matching_maximize(&matching);
    FOR_EACH_MEMBER (vertex, partitioner->squares, graph->words) {
        const uint32_t left = bit_graph_line_of(graph, first, vertex);
        partitioner->labels[vertex] =
            matching.reached[left] ? bit_graph_line_of(graph, second, vertex) : left;
    }
    add_partition(partitioner);
}

static void divide_into_lines(const Partitioner *partitioner)
{
    const BitGraph *graph = partitioner->graph;
    const Bits lines = piece_lines(board_piece(graph->board));
    FOR_EACH_MEMBER (line, &lines, 1) {
        FOR_EACH_MEMBER (vertex, partitioner->squares, graph->words) {
            partitioner->labels[vertex] = bit_graph_line_of(graph, line, vertex);
        }
        add_partition(partitioner);
    }
    if (word_count(lines) == 2) {
        divide_by_fewest_lines(partitioner, word_first(lines), word_first(lines & (lines - 1)));
    }
    partitioner->cliques->lines_cross_once = !graph->board->torus || bits_have(&lines, LINE_RANK);
}

/* Gives each square a colour, 1 or 2. False if two neighbours must have the same. */
static bool colour_alternately(const Partitioner *partitioner, uint8_t *colours)
{
    const BitGraph *graph = partitioner->graph;
    g_autofree Vertex *stack = g_new(Vertex, graph->vertices);
    FOR_EACH_MEMBER (root, partitioner->squares, graph->words) {
        uint32_t height = 0;
        if (colours[root] == 0) {
            colours[root] = 1;
            stack[height++] = (Vertex)root;
        }
        while (height > 0) {
            const Vertex vertex = stack[--height];
            FOR_EACH_NEIGHBOUR (neighbour, graph, vertex) {
                if (colours[neighbour] == colours[vertex]) {
                    return false;
                }
                if (colours[neighbour] == 0 && bits_have(partitioner->squares, neighbour)) {
                    colours[neighbour] = (uint8_t)(3 - colours[vertex]);
                    stack[height++] = (Vertex)neighbour;
                }
            }
        }
    }
    return true;
}

/* As many pairs of neighbours as there can be. False unless the squares take two colours. */
static bool divide_into_pairs(const Partitioner *partitioner)
{
    const BitGraph *graph = partitioner->graph;
    g_autofree uint8_t *colours = g_new0(uint8_t, graph->vertices);
    if (!colour_alternately(partitioner, colours)) {
        return false;
    }
    g_auto(Matching) matching = matching_new(graph->vertices);
    FOR_EACH_MEMBER (vertex, partitioner->squares, graph->words) {
        FOR_EACH_NEIGHBOUR (neighbour, graph, vertex) {
            if (colours[neighbour] == 2) {
                matching_join(&matching, vertex, neighbour);
            }
        }
    }
    matching_maximize(&matching);
    FOR_EACH_MEMBER (vertex, partitioner->squares, graph->words) {
        partitioner->labels[vertex] = MIN(vertex, matching.mate[vertex]);
    }
    add_partition(partitioner);
    return true;
}

/* Grows a clique from each square that has none yet, going through the board's image. */
static void divide_greedily(const Partitioner *partitioner, Symmetry symmetry)
{
    const BitGraph *graph = partitioner->graph;
    g_autofree Bits *left = g_memdup2(partitioner->squares, graph->words * sizeof(Bits));
    for (uint32_t i = 0; i < graph->vertices; i++) {
        const Vertex seed = bit_graph_image(graph, symmetry, i);
        if (!bits_have(left, seed)) {
            continue;
        }
        Vertex members[PIECE_MOST_MOVES + 1] = {seed};
        uint32_t count = 1;
        FOR_EACH_NEIGHBOUR (neighbour, graph, seed) {
            bool joins = bits_have(left, neighbour);
            for (uint32_t j = 1; j < count; j++) {
                joins = joins && bits_have(bit_graph_reach(graph, members[j]), neighbour);
            }
            if (joins) {
                members[count++] = (Vertex)neighbour;
            }
        }
        for (uint32_t j = 0; j < count; j++) {
            bits_remove(left, members[j]);
            partitioner->labels[members[j]] = seed;
        }
    }
    add_partition(partitioner);
}

Cliques *cliques_create(const Problem *problem)
{
    const BitGraph *graph = problem->graph;
    Cliques *cliques = g_new0(Cliques, 1);
    cliques->of = g_malloc0_n(graph->vertices, sizeof *cliques->of);
    g_autofree Bits *squares = g_memdup2(problem->allowed, graph->words * sizeof(Bits));
    bits_add_all(squares, problem->given, graph->words);
    g_autofree uint32_t *labels = g_new0(uint32_t, graph->vertices);
    const uint32_t label_count = MAX(graph->vertices, line_total(graph->board->size));
    const Partitioner partitioner = {graph, squares, labels, label_count, cliques};
    if (board_piece(graph->board)->rides) {
        divide_into_lines(&partitioner);
    } else if (!divide_into_pairs(&partitioner)) {
        /* The even symmetries suit any rectangle, and each starts the pass in another corner. */
        for (Symmetry symmetry = 0; symmetry < SYMMETRY_KINDS; symmetry += 2) {
            divide_greedily(&partitioner, symmetry);
        }
    }
    FOR_EACH_MEMBER (vertex, squares, graph->words) {
        for (uint32_t i = cliques->partitions; i < MOST_PARTITIONS; i++) {
            cliques->of[vertex][i] = cliques->start[cliques->partitions];
        }
    }
    return cliques;
}

void cliques_destroy(Cliques *cliques)
{
    g_free(cliques->of);
    g_free(cliques);
}
