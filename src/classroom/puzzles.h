/* Makes up one exercise at a time, for a worksheet to accept or pass over. */
#pragma once

#include "classroom/worksheet.h"

/* A new array of the queens of a random finished board, by file. NULL if there is none. */
Squares *puzzle_draw_solution(int32_t size, Rule rule, GRand *random);

/* Locks some of the answer's queens. For N queens these have no other completion and none of them
 * could be spared, until `extra` more are added. At least two are left to place. */
void puzzle_give_queens(Exercise *exercise, uint32_t extra, GRand *random);

/* Chooses the ends of a journey, and walls that make it longer, and fills in the answer. The more
 * `slack`, the nearer the ends may be. False if this attempt came to nothing. */
bool puzzle_draw_journey(Exercise *exercise, uint32_t slack, GRand *random);
