/* The attack graph. Two squares are neighbours if the board's piece on one would attack the other
 * on an empty board. Blocked squares have neighbours like any other, and no square is its own. */
#pragma once

#include "engine/puzzle/board.h"

/* Takes constant time on a flat board, and a greatest common factor on a torus. */
bool graph_adjacent(const Board *board, Square a, Square b);

/* Replaces the contents of `neighbours` with the square's, each once, in no particular order. */
void graph_neighbours(const Board *board, Square square, Squares *neighbours);

/* Where one move ends. On a flat board, that may be off the board. */
Square graph_land(const Board *board, Square from, Square move);

/* The different squares, other than its own, that one move from this square lands on. For a leaper
 * they are its neighbours. Returns how many there are. */
uint32_t graph_landings(const Board *board, Square square, Square landings[PIECE_MOST_MOVES]);

/* Numbers the lines of a board from 0 to below line_total(size). It is line_index, except that the
 * diagonals that join up on a torus have one number. A rider's neighbours are the squares that
 * share a line of piece_lines with it; on a torus, two squares may share several. */
uint32_t graph_line(const Board *board, Line line, Square square);

/* The first kind of line along which a rider on `a` attacks `b`, or LINE_KINDS if there is none. */
Line graph_line_between(const Board *board, Square a, Square b);
