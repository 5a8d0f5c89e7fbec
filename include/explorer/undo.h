/* Unlimited undo and redo of positions. */
#pragma once

#include "explorer/position.h"
#include "explorer/settings.h"

/* The view in which a change was made, and where its search stood just before. */
typedef struct {
    View view;
    const SearchKind *search;
    SearchMark mark;
} UndoContext;

typedef struct {
    GArray *entries; /* oldest first */
    guint present;
} UndoList;

void undo_init(UndoList *list, const Position *position);
void undo_finish(UndoList *list);

/* Forgets all that came before this position. */
void undo_restart(UndoList *list, const Position *position);

/* Records the position if it is new, and forgets any redo. */
void undo_commit(UndoList *list, const Position *position, UndoContext undo_context);

/* Both tell the context of the change, and return false if there is none. On the way in, it is
 * that of any change that has yet to be recorded. */
bool undo_back(UndoList *list, Position *position, UndoContext *undo_context);
bool undo_forward(UndoList *list, Position *position, UndoContext *undo_context);
