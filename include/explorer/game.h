/* Playing a puzzle that `new` has dealt: whether it is won, and its clock. */
#pragma once

#include "explorer/explorer.h"

typedef enum { GAME_NONE, GAME_IN_PLAY, GAME_WON } GameState;

/* GAME_NONE unless the present view shows a dealt puzzle. */
GameState game_state(const Explorer *explorer);

/* Adds the time since the last call, if the puzzle was in play then. It never asks to be woken. */
void game_tick(Explorer *explorer, int64_t now);
