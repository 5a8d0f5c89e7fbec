/* What theorems say against a number of pieces, on a board of any size. */
#pragma once

#include "engine/puzzle/rule.h"

/* No placement that keeps the rule has more pieces than this. */
uint32_t bounds_most_pieces(const Board *board, const Rule *rule);

/* Whether it is known with no search that no completion has that many pieces. */
bool bounds_rule_out(const Board *given, const Rule *rule, uint32_t pieces);
