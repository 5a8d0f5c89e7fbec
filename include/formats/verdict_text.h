/* A verdict in words, the same in the shell and in the explorer. */
#pragma once

#include "engine/path/route.h"
#include "engine/words.h"

/* "Solved", "Safe, 3 of 8", "Dead end, 5 of 8" or "Conflict". It says "Optimal, 10 of 10" only if
 * that is proved, and "Valid, 3 placed" while the optimum is not. */
char *verdict_headline(const Verdict *verdict);

/* "a1 attacks c3 on a diagonal", "1 pair, 1 alone"; for an empty board, the goal. */
char *verdict_reason(const Verdict *verdict, const Board *board);

/* The name of a square, or its (file,rank) pair if it is below or left of the board. */
Word landing_name(Square square);

/* "Shortest, 2 moves", "Longer, 4 moves", "Unfinished, 1 move" or "Illegal". */
char *route_headline(const RouteVerdict *verdict);

/* "move 2, b3 to c3, is not a move of KnightL(1,2)", "2 more than the shortest, 2". */
char *route_reason(const RouteVerdict *verdict, const Journey *journey, const Squares *route);
