/* Rows of numbers are lists, pairs or PAT input: a count, and then lines that each start with their
 * own count. A row that could be a PAT line or a list waits until the rows after it show which. */
#include "blocks.h"

#include "engine/words.h"

/* So many lines that all start with their own length are no accident. */
enum { CONVINCING_LINES = 4, SHORTEST_COLUMN = 4 };

/* Makes the row a board, in which the numbers from `first` on are the ranks of the files. */
static Item *make_list(Item *row, uint32_t first, Form form)
{
    const uint32_t files = item_width(row) - first;
    const Cell *ranks = item_cells(row) + first;
    row->squares = g_array_set_size(g_array_sized_new(FALSE, FALSE, sizeof(Square), files), files);
    Square *squares = squares_data(row->squares);
    for (uint32_t file = 0; file < files; file++) {
        squares[file] = (Square){(int32_t)file, ranks[file]};
    }
    g_clear_pointer(&row->cells, g_array_unref);
    row->kind = ITEM_BOARD;
    row->form = form;
    row->size = square_size((int32_t)files);
    return row;
}

static void take_plain(ListBlock *block, Item *row, Items *out)
{
    const uint32_t width = item_width(row);
    const Form form = block->options.form;
    const bool list_of_two = form == FORM_LIST || (row->stated.width == 2 &&
                                                   !block->options.routes && form != FORM_PAIRS);
    if ((width == 2 && !list_of_two) || (form == FORM_PAIRS && width % 2 == 0)) {
        row->kind = ITEM_SQUARES;
        row->form = FORM_PAIRS;
        row->bare = true;
        row->bracketed = false;
        for (uint32_t i = 0; i < width; i += 2) {
            item_add_square(row, (Square){item_cells(row)[i], item_cells(row)[i + 1]}, row->line);
        }
        g_ptr_array_add(out, row);
        return;
    }
    block->last_list = width;
    g_ptr_array_add(out, make_list(row, 0, FORM_LIST));
}

/* Passes on the lone numbers: as a list if there are several, or else as a size or a count. */
static void end_numbers(ListBlock *block, Items *out)
{
    Items *numbers = block->numbers;
    if (numbers->len == 0) {
        return;
    }
    const Item *first = numbers->pdata[0];
    const bool asked = block->options.form == FORM_LIST;
    const bool digits = asked && item_width(first) >= SHORTEST_COLUMN;
    if (digits || (block->options.size.width == 1 && !block->options.routes)) {
        for (guint i = 0; i < numbers->len; i++) {
            Item *number = g_steal_pointer(&numbers->pdata[i]);
            if (!digits) {
                item_cells(number)[0] = number->value;
                g_array_set_size(number->cells, 1);
            }
            g_ptr_array_add(out, make_list(number, 0, FORM_LIST));
        }
    } else if (numbers->len >= SHORTEST_COLUMN) {
        Item *list = items_add(out, ITEM_BOARD, first->line);
        for (guint i = 0; i < numbers->len; i++) {
            const Item *number = numbers->pdata[i];
            item_add_cell(list, number->value);
            item_add_square(list, (Square){(int32_t)i, number->value}, number->line);
        }
        list->form = FORM_LIST;
        list->size = square_size((int32_t)numbers->len);
        list->faint = !asked;
        if (!asked && first->stated.width != list->size.width &&
            !cells_are_permutation(item_cells(list), numbers->len)) {
            list->kind = ITEM_CHATTER;
        }
    } else {
        g_ptr_array_add(out, g_steal_pointer(&numbers->pdata[numbers->len - 1]));
    }
    items_truncate(numbers, 0);
}

static bool counts_itself(const Item *row)
{
    return item_cells(row)[0] == (int32_t)item_width(row) - 1;
}

static bool keeps_below(const Item *row, Cell most)
{
    for (uint32_t i = 1; i < item_width(row); i++) {
        if (item_cells(row)[i] < 1 || item_cells(row)[i] > most) {
            return false;
        }
    }
    return true;
}

static void take_pat(ListBlock *block, Item *row, Items *out)
{
    if (block->numbers->len > 0) {
        const Item *count = block->numbers->pdata[block->numbers->len - 1];
        block->count = count->value;
        block->count_line = count->line;
        items_truncate(block->numbers, 0);
    }
    block->pat_lines++;
    if (counts_itself(row)) {
        g_ptr_array_add(out, make_list(row, 1, FORM_PAT));
    } else {
        items_add_doubt(out, row->line, "this PAT line promises %d ranks and has %u",
                        item_cells(row)[0], item_width(row) - 1);
        item_destroy(row);
    }
}

static void take_ambiguous(ListBlock *block, Item *row, Items *out)
{
    (void)block;
    items_add_doubt(out, row->line,
                    "this is either a PAT line for %u queens or a list of %u: give N, or --from "
                    "pat or --from list",
                    item_width(row) - 1, item_width(row));
    item_destroy(row);
}

static void release(ListBlock *block, void (*take)(ListBlock *, Item *, Items *), Items *out)
{
    if (take != take_pat) {
        end_numbers(block, out);
    }
    for (guint i = 0; i < block->waiting->len; i++) {
        take(block, block->waiting->pdata[i], out);
    }
    g_ptr_array_set_size(block->waiting, 0);
}

/* Something other than a PAT line has come. */
static void interrupt(ListBlock *block, Items *out)
{
    /* With a number before it, a row that waited alone is a list of that size. */
    release(block, block->numbers->len > 0 ? take_plain : take_ambiguous, out);
    block->pat_lines = block->count_line != 0 ? block->pat_lines : 0;
}

static void end_pat(ListBlock *block, Items *out)
{
    if (block->count_line != 0 && block->pat_lines != (uint32_t)block->count) {
        items_add_doubt(out, block->count_line, "the count is %d, but %s line%s follow%s",
                        block->count, number_name(block->pat_lines).text, plural(block->pat_lines),
                        block->pat_lines == 1 ? "s" : "");
    }
    block->count_line = block->pat_lines = 0;
}

typedef enum { PAT_NO, PAT_PERHAPS, PAT_YES } Likelihood;

static Likelihood weigh_after_count(const ListBlock *block, const Item *row, bool sound)
{
    const Item *count = block->numbers->pdata[block->numbers->len - 1];
    const uint32_t width = item_width(row);
    if (block->waiting->len > 0) {
        const bool alike = width == item_width(block->waiting->pdata[0]);
        return counts_itself(row) && (sound || !alike) && width > 2 ? PAT_YES : PAT_NO;
    }
    if ((int32_t)width == count->value || width == 2 || (int32_t)width == row->stated.width) {
        return sound ? PAT_PERHAPS : PAT_NO;
    }
    /* 3 1 4 2 is sooner a list than a PAT line with a number off its board. */
    const bool permutation = cells_are_permutation(item_cells(row), width);
    if (permutation && (width == block->last_list || width == SHORTEST_COLUMN)) {
        return PAT_NO;
    }
    /* A line whose own count is wrong is still meant as one. */
    const bool miscounted = keeps_below(row, item_cells(row)[0]) && !permutation;
    return counts_itself(row) || miscounted ? PAT_YES : PAT_NO;
}

static Likelihood weigh(const ListBlock *block, const Item *row)
{
    const Form form = block->options.form;
    if (row->bracketed || row->labelled || block->options.routes ||
        (form != FORM_ANY && form != FORM_PAT)) {
        return PAT_NO;
    }
    if (form == FORM_PAT || block->count_line != 0) {
        return PAT_YES;
    }
    const uint32_t width = item_width(row);
    const bool stated = item_cells(row)[0] == row->stated.width;
    const bool sound =
        counts_itself(row) && keeps_below(row, stated ? row->stated.height : item_cells(row)[0]);
    if (sound && stated) {
        return PAT_YES;
    }
    if (block->numbers->len > 0) {
        return weigh_after_count(block, row, sound);
    }
    if (!sound || row->stated.width == (int32_t)width) {
        return PAT_NO;
    }
    if (block->pat_lines > 0 ||
        (block->waiting->len > 0 && width > 2 && width != item_width(block->waiting->pdata[0]))) {
        return PAT_YES;
    }
    if (width == 2 || row->stated.width != 0 || width == block->last_list) {
        return PAT_NO;
    }
    return block->waiting->len + 1 == CONVINCING_LINES ? PAT_YES : PAT_PERHAPS;
}

static void add_row(ListBlock *block, Item *row, Items *out)
{
    const Likelihood likelihood = weigh(block, row);
    if (likelihood == PAT_YES) {
        release(block, take_pat, out);
        take_pat(block, row, out);
    } else if (likelihood == PAT_PERHAPS) {
        g_ptr_array_add(block->waiting, row);
    } else {
        if (block->waiting->len > 0 && item_width(row) == item_width(block->waiting->pdata[0])) {
            release(block, take_plain, out);
        }
        interrupt(block, out);
        take_plain(block, row, out);
    }
}

void list_block_add(ListBlock *block, Item *item, Items *out)
{
    const Items *numbers = block->numbers;
    if (item->kind == ITEM_NUMBERS) {
        add_row(block, item, out);
    } else if (item->kind == ITEM_NUMBER) {
        if (block->waiting->len > 0 ||
            (numbers->len > 0 &&
             ((Item *)numbers->pdata[numbers->len - 1])->line + 1 < item->line)) {
            interrupt(block, out);
        }
        end_pat(block, out);
        g_ptr_array_add(block->numbers, item);
    } else {
        /* A blank line may follow a count. */
        if (item->kind != ITEM_BLANK || numbers->len > 1) {
            interrupt(block, out);
        }
        if (item->kind == ITEM_END) {
            end_pat(block, out);
        }
        g_ptr_array_add(out, item);
    }
}
