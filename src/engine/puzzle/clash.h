/* The quick search for a conflict among riders on a flat board, with a bit for each line. verdict.c
 * has the search for any piece on any board. */
#pragma once

#include "engine/puzzle/verdict.h"

#define NOBODY UINT32_MAX

/* The index of a piece that has more neighbours than allowed, which is 0 or 1, or else NOBODY and
 * the number of pairs. Takes time in proportion to the pieces, however few they are. */
uint32_t clash_find(const Board *board, uint32_t threats_allowed, uint32_t *pairs);
