/* Names and pairs run on from line to line, until their board or route plainly ends. */
#include "blocks.h"

#include "engine/words.h"

enum { FEW = 2, SMALLEST_SOLVED = 4, USUAL_FILES = 8 };

#define HEADING "^\\W*+([nN] )?\\d+(x\\d+)?\\W*$"
#define SLIP "'%s' looks like a square of the board %s, but it is none"

static Square last_square(const Item *item)
{
    return squares_at(item->squares, item_count(item) - 1);
}

/* qb4 is a queen on b4 if every name starts that way, unless they are all on the stated board. */
static bool strip_pieces(const SquareBlock *block, Item *names)
{
    const char own[] = {'q', g_ascii_tolower(piece_letter(block->options)), '\0'};
    g_autoptr(Squares) stripped = squares_new();
    bool all_on_board = true;
    for (guint i = 0; i < item_count(names); i++) {
        Square square = squares_at(names->squares, i);
        all_on_board &= square_on_board(square, names->stated);
        const Word name = square_name(square);
        if (!char_in(*name.text, block->options->routes ? "nk" : own) ||
            !square_parse(name.text + 1, strlen(name.text + 1), &square)) {
            return false;
        }
        squares_append(stripped, square);
    }
    if (!all_on_board) {
        memcpy(names->squares->data, stripped->data, stripped->len * sizeof(Square));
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

/* Whether the pairs are a table of the number of solutions, or some such, for each N. Two rows
 * are one only under a heading, and if they are not both on the stated board. */
static bool are_counts(const Item *pairs, bool headed)
{
    const Square *rows = squares_data(pairs->squares);
    const bool off_board = squares_extent(pairs->squares) > size_longer_side(pairs->stated) + 1;
    bool table = pairs->bare && item_count(pairs) + (headed && off_board) > FEW;
    int32_t most = 0;
    for (guint i = 0; table && i < item_count(pairs); i++) {
        table = rows[i].file == rows[0].file + (int32_t)i;
        most = MAX(most, rows[i].rank);
    }
    return table && most > (rows[0].file > 1 ? 1 : 3) * (int64_t)last_square(pairs).file;
}

static bool are_words(const Item *names, guint first, guint end)
{
    int32_t widest = 0;
    for (guint i = first; i < end; i++) {
        widest = MAX(widest, squares_at(names->squares, i).file);
    }
    return widest >= MAX(USUAL_FILES, 2 * (int64_t)item_count(names));
}

/* A new board of the squares from `first` up to `end`. */
static Item *slice(const Item *all, guint first, guint end)
{
    Item *part = item_create(ITEM_BOARD, all);
    part->line = item_line_of(all, first);
    part->form = all->form;
    part->bare = all->bare;
    item_add_squares(part, all, first, end);
    return part;
}

/* Whether squares that come one to a line have a mistyped one on the line above. A size or an
 * index there is a heading. */
static bool follows_slip(const Item *all, const Item *words)
{
    return words != NULL && words->text != NULL && words->line + 1 == all->line && !all->labelled &&
           !all->bracketed && item_count(all) > 1 && item_line_of(all, 1) > all->line &&
           !span_find(span_of_string(words->text), HEADING, NULL);
}

/* Hands on the squares before `end` as boards, or as a route. */
static void hand_on(SquareBlock *block, guint end)
{
    Item *all = block->squares;
    const bool guessing = block->options->form == FORM_ANY;
    const bool names = all->form == FORM_SQUARES && !strip_pieces(block, all);
    const guint first = names && are_words(all, 0, block->head) ? MIN(block->head, end) : 0;
    const bool lone_word = names && end == first + 1 && guessing && are_words(all, first, end) &&
                           !square_on_board(squares_at(all->squares, first), all->stated);
    if (lone_word || first >= end || (all->faint && end <= FEW)) {
        return;
    }
    if (follows_slip(all, block->words)) {
        items_add_doubt(block->out, block->words->line, SLIP, block->words->text, "below");
        return;
    }
    const bool one_line = all->form == FORM_SQUARES && all->lines == NULL;
    const guint period =
        block->options->routes || one_line ? end - first : find_period(all, first, end);
    if (period == item_count(all)) {
        all->kind = ITEM_BOARD;
        all->faint = !block->options->routes && guessing && are_counts(all, block->words != NULL);
        items_append(block->out, all);
        return;
    }
    for (guint at = first; at < end; at += period) {
        g_ptr_array_add(block->out, slice(all, at, at + period));
    }
}

static void drop(SquareBlock *block)
{
    item_set(&block->squares, NULL);
    block->spaced = block->head = 0;
    block->full = block->borrowed = block->paused = false;
}

static void end_block(SquareBlock *block, bool closed)
{
    if (block->squares != NULL && block->squares->bracketed && !closed) {
        items_add_doubt(block->out, block->squares->line, CUT_SHORT);
    } else if (block->squares != NULL) {
        hand_on(block, item_count(block->squares));
    }
    drop(block);
    block->spoiled = block->refused = false;
}

/* Whether these pairs have a piece for every row of their board. */
static bool fills_board(const Item *pairs)
{
    return item_count(pairs) > FEW + 1 &&
           squares_extent(pairs->squares) <= (int32_t)item_count(pairs) + 1;
}

static bool is_next_hop(const SquareBlock *block, const Item *item)
{
    return block->options->routes && item_count(item) == 2 &&
           square_equal(squares_at(item->squares, 0), last_square(block->squares));
}

/* Whether a row of a table, after an empty one, is a further piece of the same board. */
static bool resumes_table(const Item *table, const Item *row)
{
    bool resumes = row->tabular;
    for (guint i = 0; resumes && i < item_count(table); i++) {
        resumes = squares_at(table->squares, i).file != last_square(row).file;
    }
    return resumes;
}

static bool starts_afresh(const SquareBlock *block, const Item *item)
{
    const Item *earlier = block->squares;
    const guint count = item_count(item);
    if (item->form != earlier->form || item->bracketed || (count > 1 && block->spaced > 0)) {
        return true;
    }
    if (block->paused) {
        return !resumes_table(earlier, item);
    }
    if (earlier->bracketed || earlier->wraps || is_next_hop(block, item) ||
        (block->options->routes && item->moves && count <= FEW)) {
        return false;
    }
    if (item->form == FORM_SQUARES || count <= FEW) {
        return item->form == FORM_SQUARES && count > 1;
    }
    const bool restarts =
        square_equal(squares_at(item->squares, 0), squares_at(earlier->squares, 0));
    return item->labelled || (block->options->routes ? restarts : block->full && fills_board(item));
}

/* A route that does not repeat the start that was named above begins there. */
static void begin(SquareBlock *block, Item *item)
{
    g_autoptr(Item) start = g_steal_pointer(&block->start);
    item_set(&block->squares, item);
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
    item_add_squares(all, item, is_next_hop(block, item), item_count(item));
    block->head = all_wordlike && item->wordlike ? item_count(all) : block->head;
    all->bare &= item->bare;
    all->faint &= item->faint;
    block->full = block->paused = false;
}

static void add_squares(SquareBlock *block, Item *item)
{
    /* Two lines together show that those above were not one double-spaced board with them. */
    if (block->spaced > 0 && item_count(block->squares) > block->spaced) {
        g_autoptr(Item) rest = slice(block->squares, block->spaced, item_count(block->squares));
        hand_on(block, block->spaced);
        drop(block);
        begin(block, rest);
    }
    if (block->squares != NULL && starts_afresh(block, item)) {
        end_block(block, block->squares->form == item->form && item->bracketed);
    }
    const guint count = item_count(item);
    if (block->squares == NULL) {
        begin(block, item);
    } else {
        extend(block, item);
    }
    /* A line of names goes on after its last comma if it has too few of them for their board. */
    const bool names = item->form == FORM_SQUARES;
    Item *all = block->squares;
    all->wraps = item->wraps && (block->options->routes || (names && squares_extent(item->squares) >
                                                                         (int32_t)item_count(all)));
    /* A line of names is a whole answer, but a hop may be followed by the next. */
    const guint fewest = block->options->routes ? 3 : 2;
    if (names && !all->bracketed && !all->wraps && count >= fewest) {
        end_block(block, false);
    }
}

/* Squares join the block, unless their label makes them a search's trace or a route's end. */
static void sort_squares(SquareBlock *block, Item *item)
{
    if (item->part == PART_TRIAL) {
        drop(block);
        block->spoiled = true;
    } else if (item->part != PART_ANY) {
        if (item->part == PART_GOAL && block->borrowed && item->form == block->squares->form &&
            !square_equal(last_square(item), last_square(block->squares))) {
            extend(block, item);
        }
        end_block(block, false);
        if (item->part == PART_START && block->options->routes) {
            item_set(&block->start, item);
        }
    } else if (item_count(item) > (block->spoiled ? FEW : 0)) {
        add_squares(block, item);
    }
}

void square_block_add(SquareBlock *block, Item *item)
{
    if (item->kind == ITEM_SQUARES) {
        sort_squares(block, item);
        return;
    }
    const bool gap = item->kind == ITEM_BLANK && block->squares != NULL;
    if (gap && block->squares->tabular && !block->options->routes) {
        block->paused = true;
        return;
    }
    if (gap && item_count(block->squares) == block->spaced + 1 && !block->squares->faint) {
        block->spaced++;
        return;
    }
    /* A doubt right after an unfinished block may have been part of it, as may further slips. */
    const bool slip =
        item->kind == ITEM_DOUBT || (item->kind == ITEM_CHATTER && item->text != NULL);
    if (slip && item->kind == ITEM_CHATTER && block->squares != NULL && block->spaced == 0 &&
        !block->squares->faint && item_count(block->squares) > block->head) {
        g_autofree char *text = item->text;
        item->kind = ITEM_DOUBT;
        item->text = g_strdup_printf(SLIP, text, "above");
    }
    const bool spoils =
        (slip && (item->tabular || (block->refused && block->squares == NULL))) ||
        (item->kind == ITEM_DOUBT && block->squares != NULL && block->spaced == 0 &&
         item_line_of(block->squares, item_count(block->squares) - 1) + 1 >= item->line);
    /* One pair may be only the height and width of the grid below it. */
    const bool sizes =
        item->kind == ITEM_BOARD && item->form == FORM_GRID && item_count(block->squares) == 1 &&
        block->squares->form == FORM_PAIRS &&
        square_equal(last_square(block->squares), (Square){item->size.height, item->size.width});
    if (spoils || sizes) {
        drop(block);
    }
    end_block(block, item->kind == ITEM_CLOSE);
    block->spoiled = block->refused = spoils;
    if (item->kind != ITEM_BLANK) {
        item_set(&block->words, item->kind == ITEM_CHATTER ? item : NULL);
    }
    items_append(block->out, item);
}
