/* The rules written as slowly and plainly as possible, for fast code to be tested against. */
#pragma once

#include "engine/puzzle/verdict.h"

/* The first two of RULES, queens and one threat, have fast code of their own. */
enum { RULE_KINDS = 2 };

bool oracle_occupied(const Board *board, Square square);

/* The queens that see the square, found by walking out from it in eight directions. */
uint32_t oracle_attackers(const Board *board, Square square);
bool oracle_sees(const Board *board, Square from, Square to);
bool oracle_valid(const Board *board, const Rule *rule);

/* Up to `queens` queens on different squares. */
Board *oracle_random_board(GRand *random, int32_t size, int32_t queens);
