#include "list.h"

enum { TICK_WIDTH = 2, SPACING = 2 };

static void finish_entry(void *data)
{
    Entry *entry = data;
    g_free(entry->label);
    g_free(entry->detail);
    g_free(entry->command);
}

Entries *entries_new(void)
{
    Entries *entries = g_array_new(FALSE, FALSE, sizeof(Entry));
    g_array_set_clear_func(entries, finish_entry);
    return entries;
}

Entry *entries_add(Entries *entries, const char *label, const char *detail, const char *command,
                   ...)
{
    va_list arguments;
    va_start(arguments, command);
    const Entry entry = {.label = text_printable(label),
                         .detail = text_printable(detail),
                         .command = g_strdup_vprintf(command, arguments)};
    va_end(arguments);
    entry.detail[0] = g_ascii_toupper(entry.detail[0]);
    g_array_append_val(entries, entry);
    return entries_at(entries, entries->len - 1);
}

void entries_add_heading(Entries *entries, const char *heading)
{
    const Entry entry = {.label = g_strdup(heading), .detail = g_strdup("")};
    g_array_append_val(entries, entry);
}

/* The column at which the details line up. A label with no detail may run past it. */
static int32_t detail_column(const Canvas *canvas, const Entries *entries)
{
    int32_t widest = 0;
    for (guint i = 0; i < entries->len; i++) {
        const Entry *entry = entries_at(entries, i);
        if (*entry->detail != '\0') {
            widest = MAX(widest, canvas_measure(canvas, entry->label));
        }
    }
    return TICK_WIDTH + widest + SPACING;
}

static int32_t key_width(const Canvas *canvas, const Entry *entry)
{
    return entry->key == NULL ? 0 : SPACING + canvas_measure(canvas, entry->key);
}

int32_t list_width(const Canvas *canvas, const Entries *entries)
{
    const int32_t column = detail_column(canvas, entries);
    int32_t width = 0;
    for (guint i = 0; i < entries->len; i++) {
        const Entry *entry = entries_at(entries, i);
        const int32_t end = *entry->detail == '\0'
                                ? TICK_WIDTH + canvas_measure(canvas, entry->label)
                                : column + canvas_measure(canvas, entry->detail);
        width = MAX(width, end + key_width(canvas, entry));
    }
    return width;
}

static void draw_entry(Canvas *canvas, Rect row, const Entry *entry, int32_t column, bool selected)
{
    const Style lit = {INK_ON_SELECTED, INK_SELECTED, false};
    const Style plain = selected ? lit : style_on_paper(INK_TEXT, false);
    const Style faint = selected ? lit : style_on_paper(INK_FAINT, false);
    const Style accent = selected ? lit : style_on_paper(INK_ACCENT, true);
    const int32_t end = row.x + row.width - key_width(canvas, entry);
    canvas_clear(canvas, (Rect){row.x - 1, row.y, row.width + 2, 1}, plain.ground);
    if (entry->current) {
        canvas_put(canvas, row.x, row.y, U'•', accent);
    }
    const int32_t x = canvas_text(canvas, row.x + TICK_WIDTH, row.y, end - row.x - TICK_WIDTH,
                                  entry->label, plain);
    const int32_t detail = MAX(x + SPACING, row.x + column);
    canvas_text(canvas, detail, row.y, end - detail, entry->detail, faint);
    if (entry->key != NULL) {
        canvas_text(canvas, end + SPACING, row.y, row.width, entry->key, accent);
    }
}

void list_draw(Canvas *canvas, Rect area, const Entries *entries, guint first, guint selected)
{
    const int32_t column = MIN(detail_column(canvas, entries), area.width / 2);
    for (guint i = first; i < entries->len && (int32_t)(i - first) < area.height; i++) {
        const Entry *entry = entries_at(entries, i);
        const Rect row = {area.x, area.y + (int32_t)(i - first), area.width, 1};
        if (entry->command == NULL) {
            canvas_text(canvas, row.x, row.y, row.width, entry->label,
                        style_on_paper(INK_TEXT, true));
        } else {
            draw_entry(canvas, row, entry, column, i == selected);
        }
    }
}
