/* Rows of numbers are lists, pairs or PAT input: a count, and then lines that each start with their
 * own count. A row that could be a PAT line or a list waits until the rows after it show which. */
#include "blocks.h"

#include "engine/words.h"

/* So many lines that all start with their own length are no accident. */
enum { CONVINCING_LINES = 4, SHORTEST_COLUMN = 4 };

typedef enum { PAT_NO, PAT_PERHAPS, PAT_YES } Likelihood;

/* Hands on a board in which the numbers are the ranks of the files. */
static void add_list(ListBlock *block, Item *row, const Cell *ranks, uint32_t files, Form form)
{
    row->squares = g_array_set_size(g_array_sized_new(FALSE, FALSE, sizeof(Square), files), files);
    Square *squares = squares_data(row->squares);
    for (uint32_t file = 0; file < files; file++) {
        squares[file] = (Square){(int32_t)file, ranks[file]};
    }
    row->kind = ITEM_BOARD;
    row->form = form;
    row->size = square_size((int32_t)files);
    items_append(block->out, row);
}

/* Passes on the lone numbers: as a list if there are several, or else as a size or a count. */
static void end_numbers(ListBlock *block)
{
    Items *numbers = block->numbers;
    if (numbers->len == 0) {
        return;
    }
    const bool asked = block->options->form == FORM_LIST;
    const bool digits = asked && item_width(numbers->pdata[0]) >= SHORTEST_COLUMN;
    if (digits || (block->options->size.width == 1 && !block->options->routes)) {
        for (guint i = 0; i < numbers->len; i++) {
            Item *number = numbers->pdata[i];
            add_list(block, number, digits ? item_cells(number) : &number->value,
                     digits ? item_width(number) : 1, FORM_LIST);
        }
    } else if (numbers->len >= SHORTEST_COLUMN) {
        Item *list = items_add(block->out, ITEM_BOARD, numbers->pdata[0]);
        for (guint i = 0; i < numbers->len; i++) {
            const Item *number = numbers->pdata[i];
            item_add_cells(list, &number->value, 1);
            item_add_square(list, (Square){(int32_t)i, number->value}, number->line);
        }
        list->form = FORM_LIST;
        list->size = square_size((int32_t)numbers->len);
        list->faint = !asked;
        if (!asked && list->stated.width != list->size.width &&
            !cells_are_permutation(item_cells(list), numbers->len)) {
            list->kind = ITEM_CHATTER;
        }
    } else {
        items_append(block->out, numbers->pdata[numbers->len - 1]);
    }
    items_truncate(numbers, 0);
}

static bool keeps_below(const Item *row, Cell most)
{
    uint32_t i = 1;
    while (i < item_width(row) && item_cells(row)[i] >= 1 && item_cells(row)[i] <= most) {
        i++;
    }
    return i == item_width(row);
}

/* Hands on a line of x, y and a distance as a pair, unless it may rather be a step, x and y. */
static void take_visit(ListBlock *block, Item *row)
{
    const Cell *cells = item_cells(row);
    const bool restarts = cells[0] == 0 && cells[2] == 0;
    const bool counts = (uint32_t)(cells[0] - block->ends[0]) <= 1;
    block->numbered = restarts || (counts && (block->numbered || !block->traced));
    block->traced |= cells[2] == 0;
    const bool deepens = restarts || (uint32_t)(cells[2] - block->ends[1]) <= 1;
    if (!block->traced || (block->numbered && !deepens)) {
        items_add_doubt(block->out, row->line, "the square is unclear here: write just (x, y)");
    } else {
        item_make_pairs(row, true);
        items_append(block->out, row);
    }
    block->ends[0] = cells[0];
    block->ends[1] = cells[2];
}

/* Hands on a row as a PAT line, as a list or pairs, or as a doubt between them. */
static void take(ListBlock *block, Item *row, Likelihood likelihood)
{
    const uint32_t width = item_width(row);
    const Form form = block->options->form;
    const bool list_of_two =
        form == FORM_LIST || (row->stated.width == 2 && !block->options->routes);
    block->pat_lines += likelihood == PAT_YES;
    if (likelihood == PAT_YES && item_cells(row)[0] == (Cell)width - 1) {
        add_list(block, row, item_cells(row) + 1, width - 1, FORM_PAT);
    } else if (likelihood == PAT_YES) {
        items_add_doubt(block->out, row->line, "this PAT line promises %d ranks and has %u",
                        item_cells(row)[0], width - 1);
    } else if (likelihood == PAT_PERHAPS) {
        items_add_doubt(block->out, row->line,
                        "this is either a PAT line for %u queens or a list of %u: give N, or "
                        "--from pat or --from list",
                        width - 1, width);
    } else if (width == 3 && block->options->routes && (row->bracketed || !row->labelled)) {
        take_visit(block, row);
    } else if ((width == 2 && !list_of_two) || (form == FORM_PAIRS && width % 2 == 0)) {
        item_make_pairs(row, true);
        items_append(block->out, row);
    } else {
        block->last_list = width;
        add_list(block, row, item_cells(row), width, FORM_LIST);
    }
}

/* Hands on the lone numbers, of which the last is the count of PAT input, and the waiting rows. */
static void release(ListBlock *block, Likelihood likelihood)
{
    if (likelihood == PAT_YES && block->numbers->len > 0) {
        item_set(&block->count, block->numbers->pdata[block->numbers->len - 1]);
        items_truncate(block->numbers, 0);
    }
    end_numbers(block);
    for (guint i = 0; i < block->waiting->len; i++) {
        take(block, block->waiting->pdata[i], likelihood);
    }
    items_truncate(block->waiting, 0);
    block->pat_lines = likelihood == PAT_YES || block->count != NULL ? block->pat_lines : 0;
}

static void end_pat(ListBlock *block)
{
    if (block->count != NULL && block->pat_lines != (uint32_t)block->count->value) {
        items_add_doubt(block->out, block->count->line, "the count is %d, but %s line%s follow%s",
                        block->count->value, number_name(block->pat_lines).text,
                        plural(block->pat_lines), block->pat_lines == 1 ? "s" : "");
    }
    item_set(&block->count, NULL);
    block->pat_lines = 0;
}

/* `number` is the lone one above the row, and `waiting` the first row that waits. */
static Likelihood weigh(const ListBlock *block, const Item *row, const Item *number,
                        const Item *waiting)
{
    const Form form = block->options->form;
    if (row->bracketed || row->labelled || block->options->routes ||
        (form != FORM_ANY && form != FORM_PAT)) {
        return PAT_NO;
    }
    if (form == FORM_PAT || block->count != NULL) {
        return PAT_YES;
    }
    const uint32_t width = item_width(row);
    const Cell first = item_cells(row)[0];
    const bool counted = first == (Cell)width - 1;
    const bool sized = (int32_t)width == row->stated.width;
    const bool stated = first == row->stated.width;
    const bool sound = counted && keeps_below(row, stated ? row->stated.height : first);
    const bool unlike = waiting != NULL && width > 2 && width != item_width(waiting);
    if (sound && (stated || (number == NULL && !sized && (block->pat_lines > 0 || unlike)))) {
        return PAT_YES;
    }
    if (number == NULL) {
        const Likelihood lines =
            block->waiting->len + 1 == CONVINCING_LINES ? PAT_YES : PAT_PERHAPS;
        return sound && width > 2 && row->stated.width == 0 && width != block->last_list ? lines
                                                                                         : PAT_NO;
    }
    if (waiting != NULL) {
        return counted && (sound || unlike) && width > 2 ? PAT_YES : PAT_NO;
    }
    if ((int32_t)width == number->value || width == 2 || sized) {
        return sound ? PAT_PERHAPS : PAT_NO;
    }
    /* 3 1 4 2 is sooner a list than a PAT line with a number off its board. */
    if (cells_are_permutation(item_cells(row), width)) {
        return counted && width != block->last_list && width != SHORTEST_COLUMN ? PAT_YES : PAT_NO;
    }
    /* A line whose own count is wrong is still meant as one. */
    return counted || keeps_below(row, first) ? PAT_YES : PAT_NO;
}

void list_block_add(ListBlock *block, Item *item)
{
    const Item *number = items_at(block->numbers, block->numbers->len - 1);
    const Item *waiting = items_at(block->waiting, 0);
    /* With a number before it, a row that waited alone is a list of that size. */
    const Likelihood interrupted = number != NULL ? PAT_NO : PAT_PERHAPS;
    if (item->kind == ITEM_NUMBERS) {
        const Likelihood likelihood = weigh(block, item, number, waiting);
        const bool alike = waiting != NULL && item_width(item) == item_width(waiting);
        if (likelihood == PAT_PERHAPS) {
            items_append(block->waiting, item);
        } else {
            release(block, likelihood == PAT_YES || alike ? likelihood : interrupted);
            take(block, item, likelihood);
        }
    } else if (item->kind == ITEM_NUMBER) {
        if (waiting != NULL || (number != NULL && number->line + 1 < item->line)) {
            release(block, interrupted);
        }
        end_pat(block);
        items_append(block->numbers, item);
    } else {
        /* A blank line may follow a count. */
        if (item->kind != ITEM_BLANK || block->numbers->len > 1) {
            release(block, interrupted);
        }
        if (item->kind == ITEM_END) {
            end_pat(block);
        }
        items_append(block->out, item);
    }
}
