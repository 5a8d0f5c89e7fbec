/* Undo and redo of documents, within a limit on memory. */
#pragma once

#include "explorer/document.h"

/* Beyond this the oldest changes are forgotten. The newest is kept however large it is. */
enum { UNDO_MOST_BYTES = 64 << 20 };

/* Zeroed memory is an empty list. */
typedef struct {
    GQueue past;   /* the latest change is at the head */
    GQueue future; /* the change that was last undone is at the head */
    size_t bytes;
    bool overflowed; /* some changes have been forgotten */
} UndoList;

typedef enum { UNDO_BACK, UNDO_FORWARD } UndoDirection;

void undo_clear(UndoList *list);

/* Records the change and forgets any redo, or returns false if the two have the same content. */
bool undo_record(UndoList *list, const Document *before, const Document *after);

/* Removes the latest change and gives the document from before it, so that it can be extended. */
Document undo_reopen(UndoList *list);

/* Crosses one change, or returns false if there is none. It gives the document on the other side,
 * for the caller to finish, and the view in which the change was made. */
bool undo_move(UndoList *list, UndoDirection direction, const Document *present, Document *other,
               View *view);
