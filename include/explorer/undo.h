/* Unlimited undo and redo of positions. */
#pragma once

#include "explorer/position.h"
#include "explorer/settings.h"

typedef struct {
    GArray *entries; /* oldest first */
    guint present;
} UndoList;

void undo_init(UndoList *list, const Position *position);
void undo_finish(UndoList *list);

/* Records the position if it is new, with the view that it was made in, and forgets any redo. */
void undo_commit(UndoList *list, const Position *position, View view);

/* Both go to the view in which the change was made, and return false if there is none. */
bool undo_back(UndoList *list, Position *position, View *view);
bool undo_forward(UndoList *list, Position *position, View *view);
