/* Undo and redo of documents, within a limit on memory. */
#pragma once

#include "explorer/document.h"

/* Beyond this the oldest steps are forgotten. The newest is kept however large it is. */
enum { UNDO_MOST_BYTES = 64 << 20 };

/* Zeroed memory is an empty list. */
typedef struct {
    GQueue past;   /* the latest step is at the head */
    GQueue future; /* the step that was last undone is at the head */
    size_t bytes;
    bool overflowed; /* some steps have been forgotten */
    Document start;  /* of the step that has begun and not yet ended */
} UndoList;

typedef enum { UNDO_BACK, UNDO_FORWARD } UndoDirection;

/* The view in which a step ended, and which of these settings it changed along with the position,
 * as `task tour` changes both the mode and the knight's search. */
typedef struct {
    View view;
    bool mode;
    bool searches[VIEW_KINDS];
} UndoScope;

void undo_clear(UndoList *list);

/* Begins a step at the present document. With `amends`, it reopens the latest step instead. */
void undo_begin_step(UndoList *list, const Document *present, bool amends);

/* Records the step and forgets any redo, or returns false if it left the content as it was. */
bool undo_end_step(UndoList *list, const Document *present);

/* Crosses one step, or returns false if there is none. It gives the document on the other side,
 * for the caller to finish. */
bool undo_move(UndoList *list, UndoDirection direction, const Document *present, Document *other,
               UndoScope *scope);
