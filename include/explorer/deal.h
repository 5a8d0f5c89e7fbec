/* Sets a position up as a puzzle with exactly one answer. */
#pragma once

#include "engine/progress.h"
#include "explorer/position.h"

/* The position has a task, a size, and a piece and rule or else a knight, and nothing on its board.
 * This adds the given pieces and blocked squares, or the ends and walls. It returns the answer,
 * which is every piece or the whole route, or NULL if it finds no such puzzle. */
Squares *position_deal(Position *position, Deal deal, Progress *progress, GError **error);

/* Whether puzzles of the position's piece and rule, or else routes, come in three levels. */
bool deal_has_levels(const Position *position, bool route);

/* The commands that deal the position's puzzle again. */
char *deal_script(const Position *position);
