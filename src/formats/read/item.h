/* What passes from one stage of the reader to the next. */
#pragma once

#include "../text/span.h"
#include "formats/reader.h"

/* An entry of a row: a number, or CELL_MARK plus a character. */
typedef int32_t Cell;

enum {
    CELL_LARGEST_NUMBER = 999999999, /* and what any larger one is read as */
    CELL_MARK = 1 << 30,
    CELL_BLANK = CELL_MARK + ' ',
    CELL_DOT = CELL_MARK + '.',
    CELL_HASH = CELL_MARK + '#',
};

static inline bool cell_is_number(Cell cell)
{
    return cell < CELL_MARK;
}

static inline bool cell_in(Cell cell, const char *set)
{
    return cell > CELL_MARK && cell < CELL_MARK + 0x80 && char_in((char)(cell - CELL_MARK), set);
}

/* Whether it is a Q or the letter of the piece that is placed, in either case. */
static inline bool cell_is_piece(Cell cell, char letter)
{
    const Cell lower = cell | ('a' - 'A');
    return lower == CELL_MARK + 'q' || lower == CELL_MARK + (letter | ('a' - 'A'));
}

typedef enum {
    ITEM_BLANK,
    ITEM_CHATTER, /* it has `text` only if it may be a mistyped square */
    ITEM_CLOSE,   /* a bracket that closes around data */
    ITEM_NUMBER,  /* a number alone on its line: `value`, and its digits as `cells` */
    ITEM_NUMBERS, /* a row of numbers: `cells` */
    ITEM_MARKS,   /* a row of symbols: `cells`, unless only its `text` can be read */
    ITEM_SQUARES, /* names or pairs that may be only part of a board */
    ITEM_BOARD,   /* a whole board or route as it was written, before its size is settled */
    ITEM_DOUBT,   /* something that cannot be read for certain: `text` is the cause */
    ITEM_SIZE,    /* the text states the `size` of the boards below */
    ITEM_BLOCKED, /* the next board has these `squares` blocked */
    ITEM_END,
} ItemKind;

/* How much a row of marks alone says that there is a grid. */
typedef enum {
    WEIGHT_FILLER, /* it may be an empty row, or a rule between rows */
    WEIGHT_FAINT,  /* it may be a row, or a word */
    WEIGHT_TELLING,
} Weight;

/* What a label says that some squares are. */
typedef enum { PART_ANY, PART_START, PART_GOAL, PART_TRIAL } Part;

/* Its references are counted. */
typedef struct {
    ItemKind kind;
    uint32_t line;
    BoardSize stated; /* by the user or by the text above, or 0×0; likewise the next three */
    Base base;
    const Piece *piece;
    bool torus;
    uint32_t stated_line; /* of the size that was settled on, or 0 if the user gave it */
    int32_t value;
    char *text;

    bool labelled;  /* words or an index come before it */
    bool bracketed; /* a row is inside brackets, or squares come right after an opening one */
    bool faint;     /* it counts only beside stronger evidence, or if the text has nothing else */
    bool heading;   /* it may label the columns of a table or a grid, of which there are `value` */
    bool tabular;   /* it is a row of the table whose heading came before */
    bool sizes;     /* its numbers count up, and its label says that they are sizes */

    GArray *cells;
    Weight weight;
    bool piped; /* bars separate the cells */

    Form form;
    BoardSize size;   /* of a grid or a list; squares and pairs have none of their own */
    Squares *squares; /* numbers are as typed, and the first of a pair is `file` */
    GArray *lines;    /* as in FoundBoard */
    Part part;
    bool bare;     /* pairs that could be any table of numbers */
    bool wordlike; /* names such as HW3, which are squares only of a large board */
    bool moves;    /* its label speaks of a move */
    bool wraps;    /* its line ends with a comma or an arrow */

    Squares *blocked; /* the rest is for grids */
    bool odd_marks;   /* the pieces are not marked in a usual way */
    bool maze;
    Square start;
    Square goal;
} Item;

/* It has the line of `like`, and all that was stated for that. */
Item *item_create(ItemKind kind, const Item *like);
void item_release(Item *item);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Item, item_release)

/* Makes the variable hold a reference to the item, or NULL. */
void item_set(Item **variable, Item *item);

static inline uint32_t item_width(const Item *item)
{
    return item->cells != NULL ? item->cells->len : 0;
}

static inline Cell *item_cells(const Item *item)
{
    return (Cell *)(void *)item->cells->data;
}

static inline guint item_count(const Item *item)
{
    return item != NULL && item->squares != NULL ? item->squares->len : 0;
}

static inline uint32_t item_line_of(const Item *item, guint index)
{
    return item->lines != NULL ? g_array_index(item->lines, uint32_t, index) : item->line;
}

static inline bool item_is_filler(const Item *item)
{
    return item->kind == ITEM_MARKS && item->weight == WEIGHT_FILLER;
}

void item_add_cells(Item *item, const Cell *cells, uint32_t count);
void item_add_square(Item *item, Square square, uint32_t line);
/* Adds those of `from`, from index `first` up to `end`. */
void item_add_squares(Item *item, const Item *from, guint first, guint end);

/* Makes a row of numbers ITEM_SQUARES, by taking them two at a time. */
void item_make_pairs(Item *row, bool bare);

/* An array that holds a reference to each of its items. */
typedef GPtrArray Items;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Items, g_ptr_array_unref)

Items *items_new(void);
Items *items_slice(const Items *items, guint first, guint end);
void items_append(Items *items, Item *item);
void items_truncate(Items *items, guint count);

/* These create an item at the end of the array. */
Item *items_add(Items *items, ItemKind kind, const Item *like);
Item *items_add_doubt(Items *items, uint32_t line, const char *format, ...) G_GNUC_PRINTF(3, 4);

static inline Item *items_at(const Items *items, guint index)
{
    return index < items->len ? items->pdata[index] : NULL;
}

static inline char piece_letter(const ReadOptions *options)
{
    return (options->piece != NULL ? options->piece : &PIECE_QUEEN)->letter;
}

/* Whether the numbers are 0 to count - 1, or 1 to count, in any order. */
bool cells_are_permutation(const Cell *cells, uint32_t count);

/* How many cells of the row are that one. */
uint32_t item_tally(const Item *row, Cell cell);

/* The greatest cell of the row, or 0 if that is more. */
Cell item_greatest(const Item *row);

/* Whether it is a row of numbers with no 0 or -1, which are the usual ones for an empty square. */
bool item_is_filled(const Item *row);

/* Whether the row has three or more numbers, each one more than the last. */
bool item_counts_up(const Item *row);

#define CUT_SHORT "the output is cut short: print all of it"
