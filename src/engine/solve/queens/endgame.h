/* The last levels of the complete search, where so few groups still fit that a set of them is a
 * few machine words. Nearly all of its time is spent here. */
#pragma once

#include "exact_cover.h"

enum { ENDGAME_WORDS = 4, ENDGAME_GROUPS = 64 * ENDGAME_WORDS };

typedef struct Endgame Endgame;

/* Room for the endgames of one walk, which extend `choice` and leave it as it was. */
Endgame *endgame_create(const Groups *groups, const Walk *walk, Choice *choice);
void endgame_destroy(Endgame *endgame);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Endgame, endgame_destroy)

/* Searches on from the indices of the groups that still fit, at most ENDGAME_GROUPS, and the
 * required lines that are still open, at most as many. Returns as exact_cover_walk does. */
bool endgame_play(Endgame *endgame, const uint32_t *live, uint32_t live_count, const uint32_t *open,
                  uint32_t open_count);
