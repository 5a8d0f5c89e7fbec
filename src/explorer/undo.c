#include "explorer/undo.h"

typedef struct {
    Document document; /* on the side of the change that is further from the present */
    View view;
    size_t bytes; /* what the document does not share with the one on the nearer side */
} Change;

static void push(UndoList *list, GQueue *queue, const Document *further, const Document *nearer,
                 View view)
{
    Change *change = g_new(Change, 1);
    *change = (Change){
        .document = document_copy(further),
        .view = view,
        .bytes = sizeof(Change) + position_unshared_bytes(&further->position, &nearer->position),
    };
    if (further->provenance != nearer->provenance) {
        change->bytes += sizeof(Provenance);
    }
    list->bytes += change->bytes;
    g_queue_push_head(queue, change);
}

static void forget(UndoList *list, Change *change)
{
    list->bytes -= change->bytes;
    document_finish(&change->document);
    g_free(change);
}

static void forget_all(UndoList *list, GQueue *queue)
{
    while (!g_queue_is_empty(queue)) {
        forget(list, g_queue_pop_head(queue));
    }
}

void undo_clear(UndoList *list)
{
    forget_all(list, &list->past);
    forget_all(list, &list->future);
    list->overflowed = false;
}

bool undo_record(UndoList *list, const Document *before, const Document *after)
{
    if (document_same_content(before, after)) {
        return false;
    }
    forget_all(list, &list->future);
    push(list, &list->past, before, after, after->settings.view);
    while (list->bytes > UNDO_MOST_BYTES && list->past.length > 1) {
        forget(list, g_queue_pop_tail(&list->past));
        list->overflowed = true;
    }
    return true;
}

Document undo_reopen(UndoList *list)
{
    Change *change = g_queue_pop_head(&list->past);
    const Document before = document_copy(&change->document);
    forget(list, change);
    return before;
}

bool undo_move(UndoList *list, UndoDirection direction, const Document *present, Document *other,
               View *view)
{
    GQueue *from = direction == UNDO_BACK ? &list->past : &list->future;
    GQueue *to = direction == UNDO_BACK ? &list->future : &list->past;
    Change *change = g_queue_pop_head(from);
    if (change == NULL) {
        return false;
    }
    *other = document_copy(&change->document);
    *view = change->view;
    push(list, to, present, other, change->view);
    forget(list, change);
    return true;
}
