#include "problem.h"

Problem *problem_create(const BitGraph *graph, const Rule *rule, const Squares *given)
{
    g_assert(!rule->covers || rule->threats_allowed != 1);
    g_autofree Bits *none = g_new0(Bits, graph->words);
    const uint32_t open = bits_count(graph->open, graph->words);
    Problem *problem = problem_copy(&(Problem){graph, rule, none, graph->open, 0, open});
    for (guint i = 0; given != NULL && i < given->len; i++) {
        problem_give(problem, bit_graph_vertex(graph, squares_at(given, i)));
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
        bits_remove_all(problem->allowed, bit_graph_reach(problem->graph, vertex),
                        problem->graph->words);
    }
}

bool problem_can_shift(const Problem *problem)
{
    const BitGraph *graph = problem->graph;
    return graph->board->torus && bits_count(problem->allowed, graph->words) == graph->vertices &&
           problem->most > 0 && (problem->least > 0 || problem->rule->covers);
}

Vertex problem_centre(const Problem *problem)
{
    const BoardSize size = problem->graph->board->size;
    return bit_graph_vertex(problem->graph, (Square){size.width / 2, size.height / 2});
}

void placement_extend(const BitGraph *graph, const Bits *placement, Squares *pieces)
{
    g_autofree Bits *missing = g_memdup2(placement, graph->words * sizeof(Bits));
    for (guint i = 0; i < pieces->len; i++) {
        bits_remove(missing, bit_graph_vertex(graph, squares_at(pieces, i)));
    }
    FOR_EACH_MEMBER (vertex, missing, graph->words) {
        squares_append(pieces, bit_graph_square(graph, vertex));
    }
}
