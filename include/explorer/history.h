/* Unlimited undo and redo of positions. */
#pragma once

#include "explorer/position.h"
#include "explorer/settings.h"

typedef struct {
    GArray *entries; /* oldest first */
    guint present;
} History;

void history_init(History *history, const Position *position);
void history_finish(History *history);

/* Records the position if it is new, with the view that it was made in, and forgets any redo. */
void history_commit(History *history, const Position *position, View view);

/* Both go to the view in which the change was made, and return false if there is none. */
bool history_undo(History *history, Position *position, View *view);
bool history_redo(History *history, Position *position, View *view);
