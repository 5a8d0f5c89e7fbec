#include "problem.h"

#include "engine/limits.h"

/* A rider on a long, thin board has very many neighbours. */
enum { MOST_NEIGHBOURS = 1 << 24 };

static uint64_t neighbours_at_most(const Board *board)
{
    const uint64_t area = size_area(board->size);
    if (!board_piece(board)->rides) {
        return area * PIECE_MOST_MOVES;
    }
    const bool spirals = board->torus && !size_is_square(board->size);
    const uint64_t lines = 2 * (uint64_t)(board->size.width + board->size.height);
    return area * (spirals ? area : MIN(area, lines));
}

bool graph_fits(const Board *board)
{
    return size_area(board->size) <= LIMIT_SQUARES_TO_SEARCH &&
           neighbours_at_most(board) <= MOST_NEIGHBOURS;
}

/* A rider reaches the squares of its lines. */
static void find_riders_reach(Graph *graph)
{
    const Bits lines = piece_lines(board_piece(graph->board));
    const size_t words = graph->words;
    g_autofree Bits *on_line = g_new0(Bits, line_total(graph->board->size) * words);
    FOR_EACH_MEMBER (line, &lines, 1) {
        FOR_EACH_MEMBER (vertex, graph->open, graph->words) {
            bits_add(on_line + graph_line_of(graph, line, vertex) * words, vertex);
        }
        FOR_EACH_MEMBER (vertex, graph->open, graph->words) {
            bits_add_all(graph->reach + vertex * words,
                         on_line + graph_line_of(graph, line, vertex) * words, graph->words);
        }
    }
}

static void find_leapers_reach(Graph *graph)
{
    FOR_EACH_MEMBER (vertex, graph->open, graph->words) {
        Bits *reach = graph->reach + (size_t)vertex * graph->words;
        Square landings[PIECE_MOST_MOVES];
        const uint32_t count = graph_landings(graph->board, graph_square(graph, vertex), landings);
        bits_add(reach, vertex);
        for (uint32_t i = 0; i < count; i++) {
            if (bits_have(graph->open, graph_vertex(graph, landings[i]))) {
                bits_add(reach, graph_vertex(graph, landings[i]));
            }
        }
    }
}

static void list_neighbours(Graph *graph)
{
    uint32_t count = 0;
    for (uint32_t vertex = 0; vertex < graph->vertices; vertex++) {
        FOR_EACH_MEMBER (other, graph_reach(graph, vertex), graph->words) {
            if (other != vertex) {
                graph->neighbours[count++] = (Vertex)other;
            }
        }
        graph->first[vertex + 1] = count;
    }
}

Graph *graph_create(const Board *board)
{
    if (!graph_fits(board)) {
        return NULL;
    }
    const uint32_t vertices = (uint32_t)size_area(board->size);
    const uint32_t words = bits_words(vertices);
    g_autoptr(Graph) graph = g_new(Graph, 1);
    *graph = (Graph){
        .board = board_create_like(board),
        .vertices = vertices,
        .words = words,
        .open = g_new0(Bits, words),
        .first = g_new0(uint32_t, vertices + 1),
        .reach = g_try_new0(Bits, (size_t)vertices * words),
        .neighbours = g_try_new(Vertex, neighbours_at_most(board)),
    };
    if (graph->reach == NULL || graph->neighbours == NULL) {
        return NULL;
    }
    for (uint32_t vertex = 0; vertex < vertices; vertex++) {
        if (!board_is_blocked(board, graph_square(graph, vertex))) {
            bits_add(graph->open, vertex);
        }
    }
    if (board_piece(board)->rides) {
        find_riders_reach(graph);
    } else {
        find_leapers_reach(graph);
    }
    list_neighbours(graph);
    return g_steal_pointer(&graph);
}

void graph_destroy(Graph *graph)
{
    board_destroy(graph->board);
    g_free(graph->open);
    g_free(graph->reach);
    g_free(graph->first);
    g_free(graph->neighbours);
    g_free(graph);
}

Problem *problem_create(const Graph *graph, const Rule *rule, const Squares *given)
{
    g_assert(!rule->covers || rule->threats_allowed != 1);
    g_autofree Bits *none = g_new0(Bits, graph->words);
    const uint32_t open = bits_count(graph->open, graph->words);
    Problem *problem = problem_copy(&(Problem){graph, rule, none, graph->open, 0, open});
    for (guint i = 0; given != NULL && i < given->len; i++) {
        problem_give(problem, graph_vertex(graph, squares_at(given, i)));
    }
    return problem;
}

Problem *problem_copy(const Problem *problem)
{
    Problem *copy = g_memdup2(problem, sizeof *problem);
    copy->given = g_memdup2(problem->given, problem->graph->words * sizeof(Bits));
    copy->allowed = g_memdup2(problem->allowed, problem->graph->words * sizeof(Bits));
    return copy;
}

void problem_destroy(Problem *problem)
{
    g_free(problem->given);
    g_free(problem->allowed);
    g_free(problem);
}

void problem_give(Problem *problem, uint32_t vertex)
{
    bits_add(problem->given, vertex);
    bits_remove(problem->allowed, vertex);
    if (problem->rule->threats_allowed == 0) {
        bits_remove_all(problem->allowed, graph_reach(problem->graph, vertex),
                        problem->graph->words);
    }
}

bool problem_can_shift(const Problem *problem)
{
    const Graph *graph = problem->graph;
    return graph->board->torus && bits_count(problem->allowed, graph->words) == graph->vertices &&
           problem->most > 0 && (problem->least > 0 || problem->rule->covers);
}

Vertex problem_centre(const Problem *problem)
{
    const BoardSize size = problem->graph->board->size;
    return graph_vertex(problem->graph, (Square){size.width / 2, size.height / 2});
}

void placement_extend(const Graph *graph, const Bits *placement, Squares *pieces)
{
    g_autofree Bits *missing = g_memdup2(placement, graph->words * sizeof(Bits));
    for (guint i = 0; i < pieces->len; i++) {
        bits_remove(missing, graph_vertex(graph, squares_at(pieces, i)));
    }
    FOR_EACH_MEMBER (vertex, missing, graph->words) {
        squares_append(pieces, graph_square(graph, vertex));
    }
}
