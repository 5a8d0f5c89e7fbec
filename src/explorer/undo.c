#include "explorer/undo.h"

typedef struct {
    Position position;
    UndoContext undo_context;
} Entry;

static Entry *entry_at(const UndoList *list, guint index)
{
    return &g_array_index(list->entries, Entry, index);
}

static void finish_entry(void *entry)
{
    position_finish(&((Entry *)entry)->position);
}

static void append(UndoList *list, const Position *position, UndoContext undo_context)
{
    const Entry entry = {position_copy(position), undo_context};
    list->present = list->entries->len;
    g_array_append_val(list->entries, entry);
}

void undo_init(UndoList *list, const Position *position)
{
    list->entries = g_array_new(FALSE, FALSE, sizeof(Entry));
    g_array_set_clear_func(list->entries, finish_entry);
    append(list, position, (UndoContext){0});
}

void undo_finish(UndoList *list)
{
    g_clear_pointer(&list->entries, g_array_unref);
}

void undo_restart(UndoList *list, const Position *position)
{
    g_array_set_size(list->entries, 0);
    append(list, position, (UndoContext){0});
}

void undo_commit(UndoList *list, const Position *position, UndoContext undo_context)
{
    if (!position_equal(&entry_at(list, list->present)->position, position)) {
        g_array_set_size(list->entries, list->present + 1);
        append(list, position, undo_context);
    }
}

bool undo_back(UndoList *list, Position *position, UndoContext *undo_context)
{
    undo_commit(list, position, *undo_context);
    if (list->present == 0) {
        return false;
    }
    *undo_context = entry_at(list, list->present--)->undo_context;
    position_assign(position, &entry_at(list, list->present)->position);
    return true;
}

bool undo_forward(UndoList *list, Position *position, UndoContext *undo_context)
{
    undo_commit(list, position, *undo_context);
    if (list->present + 1 == list->entries->len) {
        return false;
    }
    const Entry *entry = entry_at(list, ++list->present);
    *undo_context = entry->undo_context;
    position_assign(position, &entry->position);
    return true;
}
