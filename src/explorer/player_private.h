/* What playback.c uses of player.c. */
#pragma once

#include "explorer/player.h"

/* Gives the aim to the search and any rival, without moving them. */
void player_take_aim(Player *player, SearchAim aim);

/* If the player is seeking, works towards its aim for a few milliseconds at most. */
void player_advance(Player *player);

/* Makes ready to trace any path that has been found back from the goal. */
void player_begin_trace(Player *player);
