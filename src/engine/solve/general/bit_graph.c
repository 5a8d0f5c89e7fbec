#include "bit_graph.h"

#include "engine/limits.h"

/* Of all the squares together. A rider on a long, thin board has very many. */
enum { MOST_NEIGHBOURS = 1 << 24 };

static uint64_t neighbours_at_most(const Board *board)
{
    const uint64_t area = size_area(board->size);
    if (!board_piece(board)->rides) {
        return area * PIECE_MOST_MOVES;
    }
    /* On a torus that is not square, one diagonal may wind through every square. */
    const bool spirals = board->torus && !size_is_square(board->size);
    const uint64_t lines = 2 * (uint64_t)(board->size.width + board->size.height);
    return area * (spirals ? area : MIN(area, lines));
}

bool bit_graph_fits(const Board *board)
{
    return size_area(board->size) <= LIMIT_SQUARES_TO_SEARCH &&
           neighbours_at_most(board) <= MOST_NEIGHBOURS;
}

/* A rider reaches the squares of its lines. */
static void find_riders_reach(BitGraph *graph)
{
    const Bits lines = piece_lines(board_piece(graph->board));
    const size_t words = graph->words;
    g_autofree Bits *on_line = g_new0(Bits, line_total(graph->board->size) * words);
    FOR_EACH_MEMBER (line, &lines, 1) {
        FOR_EACH_MEMBER (vertex, graph->open, graph->words) {
            bits_add(on_line + bit_graph_line_of(graph, line, vertex) * words, vertex);
        }
        FOR_EACH_MEMBER (vertex, graph->open, graph->words) {
            bits_add_all(graph->reach + vertex * words,
                         on_line + bit_graph_line_of(graph, line, vertex) * words, graph->words);
        }
    }
}

static void find_leapers_reach(BitGraph *graph)
{
    FOR_EACH_MEMBER (vertex, graph->open, graph->words) {
        Bits *reach = graph->reach + (size_t)vertex * graph->words;
        Square landings[PIECE_MOST_MOVES];
        const uint32_t count =
            graph_landings(graph->board, bit_graph_square(graph, vertex), landings);
        bits_add(reach, vertex);
        for (uint32_t i = 0; i < count; i++) {
            if (bits_have(graph->open, bit_graph_vertex(graph, landings[i]))) {
                bits_add(reach, bit_graph_vertex(graph, landings[i]));
            }
        }
    }
}

static void list_neighbours(BitGraph *graph)
{
    uint32_t count = 0;
    for (uint32_t vertex = 0; vertex < graph->vertices; vertex++) {
        FOR_EACH_MEMBER (other, bit_graph_reach(graph, vertex), graph->words) {
            if (other != vertex) {
                graph->neighbours[count++] = (Vertex)other;
            }
        }
        graph->first[vertex + 1] = count;
    }
}

BitGraph *bit_graph_create(const Board *board)
{
    if (!bit_graph_fits(board)) {
        return NULL;
    }
    const uint32_t vertices = (uint32_t)size_area(board->size);
    const uint32_t words = bits_words(vertices);
    g_autoptr(BitGraph) graph = g_new(BitGraph, 1);
    *graph = (BitGraph){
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
        if (!board_is_blocked(board, bit_graph_square(graph, vertex))) {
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

void bit_graph_destroy(BitGraph *graph)
{
    board_destroy(graph->board);
    g_free(graph->open);
    g_free(graph->reach);
    g_free(graph->first);
    g_free(graph->neighbours);
    g_free(graph);
}
