#include "item.h"

Item *item_create(ItemKind kind, const Item *like)
{
    Item *item = g_rc_box_new(Item);
    *item = (Item){kind, like->line, like->stated, like->base, like->piece, .torus = like->torus};
    item->start = item->goal = SQUARE_NONE;
    return item;
}

static void finish(void *data)
{
    Item *item = data;
    g_clear_pointer(&item->cells, g_array_unref);
    g_clear_pointer(&item->squares, g_array_unref);
    g_clear_pointer(&item->lines, g_array_unref);
    g_clear_pointer(&item->blocked, g_array_unref);
    g_free(item->text);
}

void item_release(Item *item)
{
    g_rc_box_release_full(item, finish);
}

void item_set(Item **variable, Item *item)
{
    g_clear_pointer(variable, item_release);
    *variable = item != NULL ? g_rc_box_acquire(item) : NULL;
}

void item_add_cells(Item *item, const Cell *cells, uint32_t count)
{
    if (item->cells == NULL) {
        item->cells = g_array_new(FALSE, FALSE, sizeof(Cell));
    }
    g_array_append_vals(item->cells, cells, count);
}

void item_add_square(Item *item, Square square, uint32_t line)
{
    if (item->squares == NULL) {
        item->squares = squares_new();
    }
    if (item->lines == NULL && line != item->line) {
        item->lines = g_array_new(FALSE, FALSE, sizeof(uint32_t));
    }
    while (item->lines != NULL && item->lines->len <= item->squares->len) {
        const bool earlier = item->lines->len < item->squares->len;
        g_array_append_vals(item->lines, earlier ? &item->line : &line, 1);
    }
    squares_append(item->squares, square);
}

void item_add_squares(Item *item, const Item *from, guint first, guint end)
{
    for (guint i = first; i < end; i++) {
        item_add_square(item, squares_at(from->squares, i), item_line_of(from, i));
    }
}

void item_make_pairs(Item *row, bool bare)
{
    row->kind = ITEM_SQUARES;
    row->form = FORM_PAIRS;
    row->bare = bare;
    row->bracketed = false;
    for (uint32_t i = 0; i + 1 < item_width(row); i += 2) {
        item_add_square(row, (Square){item_cells(row)[i], item_cells(row)[i + 1]}, row->line);
    }
}

Items *items_new(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)item_release);
}

Items *items_slice(const Items *items, guint first, guint end)
{
    Items *slice = items_new();
    for (guint i = first; i < end; i++) {
        items_append(slice, items->pdata[i]);
    }
    return slice;
}

void items_append(Items *items, Item *item)
{
    g_ptr_array_add(items, g_rc_box_acquire(item));
}

void items_truncate(Items *items, guint count)
{
    g_ptr_array_set_size(items, (gint)count);
}

Item *items_add(Items *items, ItemKind kind, const Item *like)
{
    g_ptr_array_add(items, item_create(kind, like));
    return items->pdata[items->len - 1];
}

Item *items_add_doubt(Items *items, uint32_t line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *cause = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    Item *doubt = items_add(items, ITEM_DOUBT, &(Item){.line = line});
    doubt->text = g_utf8_make_valid(cause, -1); /* A quotation may end inside a character. */
    return doubt;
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

uint32_t item_tally(const Item *row, Cell cell)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < item_width(row); i++) {
        count += item_cells(row)[i] == cell;
    }
    return count;
}

Cell item_greatest(const Item *row)
{
    Cell greatest = 0;
    for (uint32_t i = 0; i < item_width(row); i++) {
        greatest = MAX(greatest, item_cells(row)[i]);
    }
    return greatest;
}

bool item_is_filled(const Item *row)
{
    return row->kind != ITEM_MARKS && item_tally(row, 0) + item_tally(row, -1) == 0;
}

bool item_counts_up(const Item *row)
{
    uint32_t i = 1;
    while (i < item_width(row) && item_cells(row)[i] == item_cells(row)[i - 1] + 1) {
        i++;
    }
    return row->kind == ITEM_NUMBERS && i == item_width(row) && i > 2;
}
