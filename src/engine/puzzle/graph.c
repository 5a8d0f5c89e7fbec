#include "engine/puzzle/graph.h"

#include "engine/path/leaper.h"

static int32_t wrap(int32_t coordinate, int32_t length)
{
    const int32_t remainder = coordinate % length;
    return remainder < 0 ? remainder + length : remainder;
}

Square graph_land(const Board *board, Square from, Square move)
{
    const Square to = leaper_land(from, move);
    if (!board->torus) {
        return to;
    }
    return (Square){wrap(to.file, board->size.width), wrap(to.rank, board->size.height)};
}

uint32_t graph_landings(const Board *board, Square square, Square landings[PIECE_MOST_MOVES])
{
    const Piece *piece = board_piece(board);
    uint32_t count = 0;
    for (uint32_t move = 0; move < piece->move_count; move++) {
        const Square to = graph_land(board, square, piece->moves[move]);
        bool is_new = square_on_board(to, board->size) && !square_equal(to, square);
        for (uint32_t i = 0; board->torus && i < count; i++) {
            is_new = is_new && !square_equal(to, landings[i]);
        }
        if (is_new) {
            landings[count++] = to;
        }
    }
    return count;
}

uint32_t graph_line(const Board *board, Line line, Square square)
{
    if (board->torus && (line == LINE_RISING || line == LINE_FALLING)) {
        /* A torus has as many diagonals each way as the greatest common factor of its sides, and
         * each is numbered by the first square that it has on the bottom rank. */
        const int32_t diagonals = leaper_factor((Leaper){board->size.width, board->size.height});
        const int32_t shift = line == LINE_RISING ? -square.rank : square.rank;
        square = (Square){wrap(square.file + shift, diagonals), 0};
    }
    return line_index(line, square, board->size);
}

Line graph_line_between(const Board *board, Square a, Square b)
{
    const uint32_t lines = piece_lines(board_piece(board));
    for (Line line = 0; line < LINE_KINDS; line++) {
        if (lines_contain(lines, line) &&
            graph_line(board, line, a) == graph_line(board, line, b)) {
            return line;
        }
    }
    return LINE_KINDS;
}

bool graph_adjacent(const Board *board, Square a, Square b)
{
    if (square_equal(a, b)) {
        return false;
    }
    const Piece *piece = board_piece(board);
    if (piece->rides) {
        return graph_line_between(board, a, b) != LINE_KINDS;
    }
    for (uint32_t move = 0; move < piece->move_count; move++) {
        if (square_equal(graph_land(board, a, piece->moves[move]), b)) {
            return true;
        }
    }
    return false;
}

void graph_neighbours(const Board *board, Square square, Squares *neighbours)
{
    const Piece *piece = board_piece(board);
    g_array_set_size(neighbours, 0);
    for (uint32_t move = 0; move < piece->move_count; move++) {
        Square to = graph_land(board, square, piece->moves[move]);
        while (square_on_board(to, board->size) && !square_equal(to, square)) {
            squares_append(neighbours, to);
            to = piece->rides ? graph_land(board, to, piece->moves[move]) : SQUARE_NONE;
        }
    }
    if (board->torus) {
        squares_make_set(neighbours);
    }
}
