#include "explorer/history.h"

typedef struct {
    Position position;
    View view;
} Entry;

static Entry *entry_at(const History *history, guint index)
{
    return &g_array_index(history->entries, Entry, index);
}

static void finish_entry(void *entry)
{
    position_finish(&((Entry *)entry)->position);
}

static void append(History *history, const Position *position, View view)
{
    const Entry entry = {position_copy(position), view};
    history->present = history->entries->len;
    g_array_append_val(history->entries, entry);
}

void history_init(History *history, const Position *position)
{
    history->entries = g_array_new(FALSE, FALSE, sizeof(Entry));
    g_array_set_clear_func(history->entries, finish_entry);
    append(history, position, VIEW_QUEENS);
}

void history_finish(History *history)
{
    g_array_unref(history->entries);
}

void history_commit(History *history, const Position *position, View view)
{
    if (!position_equal(&entry_at(history, history->present)->position, position)) {
        g_array_set_size(history->entries, history->present + 1);
        append(history, position, view);
    }
}

bool history_undo(History *history, Position *position, View *view)
{
    history_commit(history, position, *view);
    if (history->present == 0) {
        return false;
    }
    *view = entry_at(history, history->present--)->view;
    position_assign(position, &entry_at(history, history->present)->position);
    return true;
}

bool history_redo(History *history, Position *position, View *view)
{
    history_commit(history, position, *view);
    if (history->present + 1 == history->entries->len) {
        return false;
    }
    const Entry *entry = entry_at(history, ++history->present);
    *view = entry->view;
    position_assign(position, &entry->position);
    return true;
}
