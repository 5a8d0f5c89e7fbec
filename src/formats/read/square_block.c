/* Names and pairs run on from line to line, until their board or route plainly ends. */
#include "blocks.h"

#include "engine/words.h"

enum { FEW = 2, SMALLEST_SOLVED = 4, USUAL_FILES = 8, LETTERS = 26 };

static Square last_square(const Item *item)
{
    return squares_at(item->squares, item_count(item) - 1);
}

/* The file that is left when the first letter of this one's name is one of `letters`, or -1. */
static int32_t file_without_piece(int32_t file, const char *letters)
{
    Word name = square_name((Square){file, 0});
    Square rest;
    return char_in(name.text[0], letters) &&
                   square_parse(name.text + 1, strlen(name.text + 1), &rest)
               ? rest.file
               : -1;
}

/* qb4 is a queen on b4 if every name starts that way, unless they are all on the stated board. */
static bool strip_pieces(const SquareBlock *block, Item *names)
{
    const Piece *piece = block->options.piece != NULL ? block->options.piece : &PIECE_QUEEN;
    const char own[] = {'q', g_ascii_tolower(piece->letter), '\0'};
    const char *letters = block->options.routes ? "nk" : own;
    Square *squares = squares_data(names->squares);
    bool all_on_board = true;
    for (guint i = 0; i < item_count(names); i++) {
        if (squares[i].file < LETTERS || file_without_piece(squares[i].file, letters) < 0) {
            return false;
        }
        all_on_board &= square_on_board(squares[i], names->stated);
    }
    for (guint i = 0; i < item_count(names) && !all_on_board; i++) {
        squares[i].file = file_without_piece(squares[i].file, letters);
    }
    return !all_on_board;
}

/* How many pieces each board has, if the squares go through all the rows again and again. */
static guint find_period(const Item *item, guint first, guint end)
{
    const Square *squares = squares_data(item->squares) + first;
    const guint count = end - first;
    guint period = 1;
    while (period < count && squares[period].file == squares[0].file + (int32_t)period) {
        period++;
    }
    bool repeats = period >= SMALLEST_SOLVED && count % period == 0 && squares[0].file <= 1 &&
                   size_longer_side(item->stated) <= (int32_t)period;
    for (guint i = 0; repeats && i < count; i++) {
        repeats = squares[i].file == squares[i % period].file &&
                  squares[i].rank <= squares[period - 1].file;
    }
    return repeats ? period : count;
}

/* Whether the pairs are a table of the number of solutions, or some such, for each N. */
static bool are_counts(const Item *pairs)
{
    const Square *rows = squares_data(pairs->squares);
    int32_t most = 0;
    for (guint i = 0; i < item_count(pairs); i++) {
        if (rows[i].file != rows[0].file + (int32_t)i) {
            return false;
        }
        most = MAX(most, rows[i].rank);
    }
    const int64_t last = last_square(pairs).file;
    return pairs->bare && item_count(pairs) > FEW && most > (rows[0].file > 1 ? last : 3 * last);
}

static bool are_words(const Item *names, guint first, guint end)
{
    int32_t widest = 0;
    for (guint i = first; i < end; i++) {
        widest = MAX(widest, squares_at(names->squares, i).file);
    }
    return widest >= MAX(USUAL_FILES, 2 * (int64_t)item_count(names));
}

/* Hands on the squares before `end` as boards, or as a route. */
static void hand_on(SquareBlock *block, guint end, Items *out)
{
    Item *all = block->squares;
    guint first = 0;
    if (all->form == FORM_SQUARES && !strip_pieces(block, all)) {
        first = are_words(all, 0, block->head) ? MIN(block->head, end) : 0;
        if (end == first + 1 && block->options.form == FORM_ANY && are_words(all, first, end) &&
            !square_on_board(squares_at(all->squares, first), all->stated)) {
            return;
        }
    }
    if (first >= end || (all->faint && end <= FEW)) {
        return;
    }
    const bool one_line = all->form == FORM_SQUARES && all->lines == NULL;
    const guint period =
        block->options.routes || one_line ? end - first : find_period(all, first, end);
    if (period == item_count(all)) {
        all->kind = ITEM_BOARD;
        all->faint = !block->options.routes && block->options.form == FORM_ANY && are_counts(all);
        g_ptr_array_add(out, g_steal_pointer(&block->squares));
        return;
    }
    for (; first < end; first += period) {
        g_ptr_array_add(out, item_slice(all, first, first + period));
    }
}

static void drop(SquareBlock *block)
{
    g_clear_pointer(&block->squares, item_destroy);
    block->spaced = block->head = 0;
    block->full = block->borrowed = false;
}

static void end_block(SquareBlock *block, bool closed, Items *out)
{
    if (block->squares != NULL && block->squares->bracketed && !closed) {
        items_add_doubt(out, block->squares->line, CUT_SHORT);
    } else if (block->squares != NULL) {
        hand_on(block, item_count(block->squares), out);
    }
    drop(block);
    block->spoiled = false;
}

/* Whether these pairs have a piece for every row of their board. */
static bool fills_board(const Item *pairs)
{
    return item_count(pairs) > FEW + 1 &&
           squares_extent(pairs->squares) <= (int32_t)item_count(pairs) + 1;
}

/* Whether a line of names stops at a comma with too few of them for their board. */
static bool is_wrapped(const SquareBlock *block, const Item *item)
{
    return item->wraps && (block->options.routes ||
                           squares_extent(item->squares) > (int32_t)item_count(block->squares));
}

static bool is_next_hop(const SquareBlock *block, const Item *item)
{
    return block->options.routes && item_count(item) == 2 &&
           square_equal(squares_at(item->squares, 0), last_square(block->squares));
}

static bool starts_afresh(const SquareBlock *block, const Item *item)
{
    const Item *earlier = block->squares;
    const guint count = item_count(item);
    if (item->form != earlier->form || item->bracketed || (count > 1 && block->spaced > 0)) {
        return true;
    }
    if (earlier->bracketed || earlier->wraps || is_next_hop(block, item) ||
        (block->options.routes && item->part == PART_MOVE && count <= FEW)) {
        return false;
    }
    if (item->form == FORM_SQUARES) {
        return count > 1;
    }
    if (count <= FEW) {
        return false;
    }
    if (block->options.routes) {
        return item->labelled ||
               square_equal(squares_at(item->squares, 0), squares_at(earlier->squares, 0));
    }
    return item->labelled || (block->full && fills_board(item));
}

/* Takes over the item. A route that does not repeat the start that was named above begins there. */
static void begin(SquareBlock *block, Item *item)
{
    g_autoptr(Item) start = g_steal_pointer(&block->start);
    block->squares = item;
    block->full = item->form == FORM_PAIRS && fills_board(item);
    block->head = item->wordlike ? item_count(item) : 0;
    block->borrowed = start != NULL && start->form == item->form &&
                      !square_equal(last_square(start), squares_at(item->squares, 0));
    if (block->borrowed) {
        g_array_prepend_vals(item->squares, start->squares->data, 1);
        if (item->lines != NULL) {
            g_array_prepend_val(item->lines, item->line);
        }
    }
}

static void extend(SquareBlock *block, const Item *item)
{
    Item *all = block->squares;
    const bool all_wordlike = block->head == item_count(all);
    for (guint i = is_next_hop(block, item); i < item_count(item); i++) {
        item_add_square(all, squares_at(item->squares, i), item_line_of(item, i));
    }
    block->head = all_wordlike && item->wordlike ? item_count(all) : block->head;
    all->bare &= item->bare;
    all->faint &= item->faint;
    block->full = false;
}

static void add_squares(SquareBlock *block, Item *item, Items *out)
{
    /* Two lines together show that those above were not one double-spaced board with them. */
    if (block->spaced > 0 && item_count(block->squares) > block->spaced) {
        Item *rest = item_slice(block->squares, block->spaced, item_count(block->squares));
        hand_on(block, block->spaced, out);
        drop(block);
        begin(block, rest);
    }
    if (block->squares != NULL && starts_afresh(block, item)) {
        end_block(block, block->squares->form == item->form && item->bracketed, out);
    }
    const bool first = block->squares == NULL;
    if (first) {
        begin(block, item);
    } else {
        extend(block, item);
    }
    const bool names = item->form == FORM_SQUARES;
    const guint count = item_count(item);
    Item *all = block->squares;
    all->wraps = (names || block->options.routes) && is_wrapped(block, item);
    if (!first) {
        item_destroy(item);
    }
    /* A line of names is a whole answer, but a hop may be followed by the next. */
    const guint fewest = block->options.routes ? 3 : 2;
    if (names && !all->bracketed && !all->wraps && count - (first && block->borrowed) >= fewest) {
        end_block(block, false, out);
    }
}

/* Whether the block is only the height and width of the grid below it. */
static bool is_size_of(const SquareBlock *block, const Item *grid)
{
    return item_count(block->squares) == 1 && block->squares->form == FORM_PAIRS &&
           grid->form == FORM_GRID &&
           square_equal(last_square(block->squares), (Square){grid->size.height, grid->size.width});
}

static void add_part(SquareBlock *block, Item *item, Items *out)
{
    if (item->part == PART_TRIAL) {
        drop(block);
        block->spoiled = true;
    } else if (item->part == PART_GOAL && block->borrowed && item->form == block->squares->form &&
               !square_equal(last_square(item), last_square(block->squares))) {
        extend(block, item);
        end_block(block, false, out);
    } else {
        end_block(block, false, out);
    }
    if (item->part == PART_START && block->options.routes) {
        item_destroy(block->start);
        block->start = item;
    } else {
        item_destroy(item);
    }
}

void square_block_add(SquareBlock *block, Item *item, Items *out)
{
    if (item->kind == ITEM_SQUARES) {
        if (item->part > PART_MOVE) {
            add_part(block, item, out);
        } else if (item_count(item) == 0 || (block->spoiled && item_count(item) <= FEW)) {
            item_destroy(item);
        } else {
            add_squares(block, item, out);
        }
        return;
    }
    if (item->kind == ITEM_BLANK && item_count(block->squares) == block->spaced + 1 &&
        !block->squares->faint) {
        block->spaced++;
        item_destroy(item);
        return;
    }
    if (item->kind == ITEM_CHATTER && item->faint && block->squares != NULL && block->spaced == 0 &&
        !block->squares->faint && item_count(block->squares) > block->head) {
        item->kind = ITEM_DOUBT;
        item->text = g_strdup("this looks like a square of the board above, but it is none");
    }
    /* A doubt right after an unfinished block may have been part of it. */
    const bool spoils =
        item->kind == ITEM_DOUBT && block->squares != NULL && block->spaced == 0 &&
        item_line_of(block->squares, item_count(block->squares) - 1) + 1 >= item->line;
    if (spoils || (item->kind == ITEM_BOARD && is_size_of(block, item))) {
        drop(block);
    }
    end_block(block, item->kind == ITEM_CLOSE, out);
    block->spoiled = spoils;
    g_ptr_array_add(out, item);
}
