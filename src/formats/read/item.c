#include "item.h"

Item *item_create(ItemKind kind, uint32_t line)
{
    Item *item = g_new(Item, 1);
    *item = (Item){.kind = kind, .line = line, .start = SQUARE_NONE, .goal = SQUARE_NONE};
    return item;
}

void item_destroy(Item *item)
{
    if (item != NULL) {
        g_clear_pointer(&item->cells, g_array_unref);
        g_clear_pointer(&item->squares, g_array_unref);
        g_clear_pointer(&item->lines, g_array_unref);
        g_clear_pointer(&item->blocked, g_array_unref);
        g_free(item->text);
        g_free(item);
    }
}

Item *items_add(Items *items, ItemKind kind, uint32_t line)
{
    Item *item = item_create(kind, line);
    g_ptr_array_add(items, item);
    return item;
}

Item *items_add_doubt(Items *items, uint32_t line, const char *format, ...)
{
    Item *doubt = items_add(items, ITEM_DOUBT, line);
    va_list arguments;
    va_start(arguments, format);
    doubt->text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return doubt;
}

void items_truncate(Items *items, guint count)
{
    for (guint i = count; i < items->len; i++) {
        item_destroy(items->pdata[i]);
    }
    g_ptr_array_set_size(items, (gint)count);
}

void item_add_cell(Item *item, Cell cell)
{
    if (item->cells == NULL) {
        item->cells = g_array_new(FALSE, FALSE, sizeof(Cell));
    }
    g_array_append_val(item->cells, cell);
}

void item_add_square(Item *item, Square square, uint32_t line)
{
    if (item->squares == NULL) {
        item->squares = squares_new();
    }
    if (item->lines == NULL && line != item->line) {
        item->lines = g_array_new(FALSE, FALSE, sizeof(uint32_t));
        while (item->lines->len < item->squares->len) {
            g_array_append_val(item->lines, item->line);
        }
    }
    if (item->lines != NULL) {
        g_array_append_val(item->lines, line);
    }
    squares_append(item->squares, square);
}

uint32_t item_line_of(const Item *item, guint index)
{
    return item->lines != NULL ? g_array_index(item->lines, uint32_t, index) : item->line;
}

Item *item_slice(const Item *item, guint first, guint end)
{
    Item *slice = item_create(ITEM_BOARD, item_line_of(item, first));
    slice->form = item->form;
    slice->bare = item->bare;
    slice->stated = item->stated;
    for (guint i = first; i < end; i++) {
        item_add_square(slice, squares_at(item->squares, i), item_line_of(item, i));
    }
    return slice;
}

bool cells_are_permutation(const Cell *cells, uint32_t count)
{
    g_autofree bool *seen = g_new0(bool, count + 1);
    for (uint32_t i = 0; i < count; i++) {
        if ((uint32_t)cells[i] > count || seen[cells[i]]) {
            return false;
        }
        seen[cells[i]] = true;
    }
    return !(seen[0] && seen[count]);
}
