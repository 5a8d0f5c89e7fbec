/* Playing a puzzle that `new` has dealt: its clock, and the hints that come in stages. */
#pragma once

#include "explorer/explorer.h"

typedef enum { GAME_NONE, GAME_IN_PLAY, GAME_WON } GameState;

/* GAME_NONE unless the present view shows a dealt puzzle. */
GameState game_state(const Explorer *explorer);

/* Adds the time since the last call, if the puzzle was in play then. It never asks to be woken. */
void game_tick(Explorer *explorer, int64_t now);

/* Whether puzzles of the position's piece and rule, or else routes, come in three levels. */
bool game_has_levels(const Position *position, bool route);

/* The commands that deal the position's puzzle again. */
char *game_deal_script(const Position *position);

/* The hint that is being given in stages, or NULL if the position or the view has since changed. */
const StagedHint *explorer_staged_hint(const Explorer *explorer);

/* What the hint says at its present stage. */
char *staged_hint_sentence(const StagedHint *hint);

void staged_hint_finish(StagedHint *hint);
