#include "explorer/undo.h"

typedef struct {
    Position position;
    View view;
} Entry;

static Entry *entry_at(const UndoList *list, guint index)
{
    return &g_array_index(list->entries, Entry, index);
}

static void finish_entry(void *entry)
{
    position_finish(&((Entry *)entry)->position);
}

static void append(UndoList *list, const Position *position, View view)
{
    const Entry entry = {position_copy(position), view};
    list->present = list->entries->len;
    g_array_append_val(list->entries, entry);
}

void undo_init(UndoList *list, const Position *position)
{
    list->entries = g_array_new(FALSE, FALSE, sizeof(Entry));
    g_array_set_clear_func(list->entries, finish_entry);
    append(list, position, VIEW_QUEENS);
}

void undo_finish(UndoList *list)
{
    g_array_unref(list->entries);
}

void undo_commit(UndoList *list, const Position *position, View view)
{
    if (!position_equal(&entry_at(list, list->present)->position, position)) {
        g_array_set_size(list->entries, list->present + 1);
        append(list, position, view);
    }
}

bool undo_back(UndoList *list, Position *position, View *view)
{
    undo_commit(list, position, *view);
    if (list->present == 0) {
        return false;
    }
    *view = entry_at(list, list->present--)->view;
    position_assign(position, &entry_at(list, list->present)->position);
    return true;
}

bool undo_forward(UndoList *list, Position *position, View *view)
{
    undo_commit(list, position, *view);
    if (list->present + 1 == list->entries->len) {
        return false;
    }
    const Entry *entry = entry_at(list, ++list->present);
    *view = entry->view;
    position_assign(position, &entry->position);
    return true;
}
