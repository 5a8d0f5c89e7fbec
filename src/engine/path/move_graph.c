#include "engine/path/move_graph.h"

/* Adds the move to every square from which it stays on the board. */
static void allow_move(MoveGraph *graph, Square offset, uint32_t move)
{
    const BoardSize size = graph->size;
    const int32_t end_file = size.width - MAX(offset.file, 0);
    for (int32_t rank = MAX(-offset.rank, 0); rank < size.height - MAX(offset.rank, 0); rank++) {
        MoveSet *row = &graph->legal[move_graph_index(graph, (Square){0, rank})];
        for (int32_t file = MAX(-offset.file, 0); file < end_file; file++) {
            row[file] |= (MoveSet)(1 << move);
        }
    }
}

MoveGraph *move_graph_create(BoardSize size, Leaper leaper, const Squares *walls)
{
    MoveGraph *graph = g_new(MoveGraph, 1);
    Square offsets[LEAPER_MOST_MOVES];
    *graph = (MoveGraph){
        .size = size,
        .area = (uint32_t)size_area(size),
        .open = (uint32_t)size_area(size) - walls->len,
        .move_count = leaper_moves(leaper, offsets),
        .legal = g_new0(MoveSet, size_area(size)),
        .walls = g_new0(bool, size_area(size)),
    };
    for (uint32_t move = 0; move < graph->move_count; move++) {
        graph->strides[move] = offsets[move].rank * size.width + offsets[move].file;
        allow_move(graph, offsets[move], move);
    }
    for (guint i = 0; i < walls->len; i++) {
        const uint32_t wall = move_graph_index(graph, squares_at(walls, i));
        graph->walls[wall] = true;
        while (graph->legal[wall] != 0) {
            const uint32_t move = move_set_pop(&graph->legal[wall]);
            graph->legal[move_graph_land(graph, wall, move)] &=
                (MoveSet) ~(1 << move_graph_reverse(graph, move));
        }
    }
    return graph;
}

void move_graph_destroy(MoveGraph *graph)
{
    g_free(graph->legal);
    g_free(graph->walls);
    g_free(graph);
}
