#include "explorer/undo.h"

typedef struct {
    Document document; /* on the side of the step that is further from the present */
    UndoScope scope;
    size_t bytes; /* what the document does not share with the one on the nearer side */
} UndoStep;

static void push(UndoList *list, GQueue *queue, const Document *further, const Document *nearer,
                 UndoScope scope)
{
    UndoStep *step = g_new(UndoStep, 1);
    *step = (UndoStep){
        .document = document_copy(further),
        .scope = scope,
        .bytes = sizeof(UndoStep) + position_unshared_bytes(&further->position, &nearer->position),
    };
    if (further->provenance != nearer->provenance) {
        step->bytes += sizeof(Provenance);
    }
    list->bytes += step->bytes;
    g_queue_push_head(queue, step);
}

static void forget(UndoList *list, UndoStep *step)
{
    list->bytes -= step->bytes;
    document_finish(&step->document);
    g_free(step);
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
    document_finish(&list->start);
    list->overflowed = false;
}

void undo_begin_step(UndoList *list, const Document *present, bool amends)
{
    UndoStep *latest = amends ? g_queue_pop_head(&list->past) : NULL;
    document_finish(&list->start);
    list->start = document_copy(latest != NULL ? &latest->document : present);
    if (latest != NULL) {
        forget(list, latest);
    }
}

static UndoScope scope_of(const Settings *before, const Settings *after)
{
    UndoScope scope = {.view = after->view, .mode = before->mode != after->mode};
    for (View view = 0; view < VIEW_KINDS; view++) {
        scope.searches[view] = before->searches[view] != after->searches[view] ||
                               before->rivals[view] != after->rivals[view];
    }
    return scope;
}

bool undo_end_step(UndoList *list, const Document *present)
{
    g_auto(Document) start = list->start;
    list->start = (Document){0};
    if (document_same_content(&start, present)) {
        return false;
    }
    forget_all(list, &list->future);
    push(list, &list->past, &start, present, scope_of(&start.settings, &present->settings));
    while (list->bytes > UNDO_MOST_BYTES && list->past.length > 1) {
        forget(list, g_queue_pop_tail(&list->past));
        list->overflowed = true;
    }
    return true;
}

bool undo_move(UndoList *list, UndoDirection direction, const Document *present, Document *other,
               UndoScope *scope)
{
    GQueue *from = direction == UNDO_BACK ? &list->past : &list->future;
    GQueue *to = direction == UNDO_BACK ? &list->future : &list->past;
    UndoStep *step = g_queue_pop_head(from);
    if (step == NULL) {
        return false;
    }
    *other = document_copy(&step->document);
    *scope = step->scope;
    push(list, to, present, other, step->scope);
    forget(list, step);
    return true;
}
