/* Makes up one exercise at a time, for a worksheet to accept or pass over. */
#pragma once

#include "classroom/worksheets/worksheet.h"

/* Every way to finish a small empty board of queens, as Squares, in an order that no change to the
 * solver can alter. NULL for any other board, which may have too many. */
GPtrArray *exercise_list_solutions(const Board *empty, const Rule *rule);

/* A new array of the pieces, by file, of a random way to finish the empty board. NULL if there is
 * none. `listed` is the list for that board and rule. */
Squares *exercise_choose_solution(const Board *empty, const Rule *rule, const GPtrArray *listed,
                                  GRand *random);

/* Locks some of the answer's queens. For N queens these have no other completion and none of them
 * could be spared, until `extra` more are added. At least two are left to place. */
void exercise_choose_givens(Exercise *exercise, uint32_t extra, GRand *random);

/* Makes the exercise a puzzle of that level with exactly one answer. */
bool exercise_deal(Exercise *exercise, Level level, GRand *random, GError **error);

/* Chooses a start, a goal and walls for a written task about breadth-first search. False if this
 * attempt came to nothing. */
bool exercise_choose_search(Exercise *exercise, GRand *random);

/* Chooses the ends of a journey, and walls that make it longer, and fills in the answer. The more
 * `slack`, the nearer the ends may be. False if this attempt came to nothing. */
bool exercise_choose_journey(Exercise *exercise, uint32_t slack, GRand *random);
