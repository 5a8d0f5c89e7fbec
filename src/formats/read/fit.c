/* Puts a sketch on a board of the right size, or says why it does not go on one. */
#include "reading.h"

#include "engine/limits.h"
#include "engine/words.h"

static bool pairs_count_from_zero(const Sketch *sketch, Base base)
{
    bool zero = base == BASE_ZERO;
    for (guint i = 0; base == BASE_ANY && !zero && i < sketch->squares->len; i++) {
        zero = squares_at(sketch->squares, i).file == 0 || squares_at(sketch->squares, i).rank == 0;
    }
    return zero;
}

int32_t fit_own_size(const Sketch *sketch, Base base)
{
    if (sketch->size != 0) {
        return sketch->size;
    }
    const bool from_one = sketch->form == FORM_PAIRS && !pairs_count_from_zero(sketch, base);
    return squares_extent(sketch->squares) - from_one;
}

static const char *describe(const Sketch *sketch, bool route)
{
    switch (sketch->form) {
    case FORM_GRID:
        return "a grid";
    case FORM_FEN:
        return "FEN";
    case FORM_PAT:
        return sketch->from_zero ? "a PAT line, from 0" : "a PAT line";
    case FORM_LIST:
        return sketch->from_zero ? "a list of ranks, from 0" : "a list of ranks, from 1";
    case FORM_PAIRS:
        if (route) {
            return sketch->from_zero ? "(file, rank) pairs, from 0" : "(file, rank) pairs, from 1";
        }
        return sketch->from_zero ? "(row, column) pairs, from 0" : "(row, column) pairs, from 1";
    default:
        return "names of squares";
    }
}

static bool is_asked_for(Form form, Form asked)
{
    return asked == FORM_ANY || asked == FORM_JSON || asked == form ||
           (asked == FORM_GRID && form == FORM_FEN);
}

static guint find_stray(const Squares *squares, BoardSize size)
{
    const Square *all = squares_data(squares);
    guint index = 0;
    while (index < squares->len && square_on_board(all[index], size)) {
        index++;
    }
    return index;
}

static void shift_pairs_to_zero(Sketch *sketch)
{
    for (guint i = 0; !sketch->from_zero && i < sketch->squares->len; i++) {
        squares_data(sketch->squares)[i].file--;
        squares_data(sketch->squares)[i].rank--;
    }
}

/* As the user wrote it, and where. */
static char *name_entry(const Sketch *sketch, const FoundBoard *found, uint32_t index)
{
    const Square square = squares_at(sketch->squares, index);
    const int32_t first = !sketch->from_zero;
    g_autofree char *place = found_place(found, &index, 1);
    if (sketch->form == FORM_SQUARES) {
        return g_strdup_printf("%s (%s)", square_name(square).text, place);
    }
    if (sketch->form == FORM_PAIRS) {
        return g_strdup_printf("(%d,%d) (%s)", square.file + first, square.rank + first, place);
    }
    const bool huge = ABS(square.rank + first) == CELL_LARGEST_NUMBER;
    return huge ? g_strdup_printf("the number (%s)", place)
                : g_strdup_printf("%d (%s)", square.rank + first, place);
}

static bool check_on_board(const Sketch *sketch, bool stated, FoundBoard *found)
{
    const guint stray =
        find_stray(sketch->squares, sketch->form == FORM_PAIRS
                                        ? (BoardSize){found->size.height, found->size.width}
                                        : found->size);
    if (stray == sketch->squares->len) {
        return true;
    }
    g_autofree char *entry = name_entry(sketch, found, stray);
    const bool numbered = sketch->form != FORM_SQUARES;
    const char *base = sketch->from_zero ? ", counting from 0" : ", counting from 1";
    *(stated && sketch->form != FORM_PAT ? &found->misfit : &found->refusal) = g_strdup_printf(
        "%s is off the %s board%s", entry, size_name(found->size).text, numbered ? base : "");
    return false;
}

static bool check_no_repeat(const Sketch *sketch, FoundBoard *found)
{
    const guint repeat = squares_find_repeat(sketch->squares);
    if (repeat < sketch->squares->len) {
        g_autofree char *entry = name_entry(sketch, found, repeat);
        found->refusal = g_strdup_printf("%s is given twice", entry);
    }
    return found->refusal == NULL;
}

/* Grids and lists, which have a size of their own. */
static bool fit_sized(const Sketch *sketch, BoardSize stated, uint32_t stated_on, FoundBoard *found)
{
    if (stated.width == 0 || size_equal(stated, square_size(sketch->size))) {
        return check_on_board(sketch, stated.width != 0, found);
    }
    found->misfit = found_size_misfit(square_size(sketch->size), stated, stated_on);
    return false;
}

static bool fit_squares(Sketch *sketch, int32_t stated, FoundBoard *found)
{
    const int32_t extent = squares_extent(sketch->squares);
    if (sketch->bare && stated == 0 && (guint)extent > sketch->squares->len) {
        found->refusal = g_strdup_printf(
            "these numbers could be %s queen%s on a %d×%d board, or any table: give N to read them",
            number_name(sketch->squares->len).text, plural(sketch->squares->len), extent, extent);
        return false;
    }
    if (!check_on_board(sketch, stated != 0, found) || !check_no_repeat(sketch, found)) {
        return false;
    }
    for (guint i = 0; sketch->form == FORM_PAIRS && i < sketch->squares->len; i++) {
        Square *square = &squares_data(sketch->squares)[i];
        *square = (Square){square->rank, found->size.height - 1 - square->file};
    }
    return true;
}

static char *find_objection(const Sketch *sketch, ReadOptions options, const FoundBoard *found)
{
    if (options.routes && sketch->size != 0) {
        return g_strdup_printf("this is %s, and a route is squares or pairs", found->description);
    }
    if (!is_asked_for(sketch->form, options.form) && sketch->squares->len > 0) {
        return g_strdup_printf("this reads as %s, not as --from %s", found->description,
                               FORM_NAMES[options.form]);
    }
    if (MAX(found->size.width, sketch->size) > LIMIT_BOARD_SIZE) {
        return g_strdup_printf("the board is larger than the limit of N = %s",
                               number_name(LIMIT_BOARD_SIZE).text);
    }
    return NULL;
}

static void fit(Sketch *sketch, ReadOptions options, uint32_t stated_on, Board *board,
                FoundBoard *found)
{
    if (sketch->form == FORM_PAIRS) {
        sketch->from_zero =
            options.routes ? options.base != BASE_ONE : pairs_count_from_zero(sketch, options.base);
        sketch->bare &= options.form != FORM_PAIRS;
        shift_pairs_to_zero(sketch);
    }
    found->description = describe(sketch, options.routes);
    found->size = options.size.width != 0 ? options.size : square_size(sketch->size);
    found->size_guessed = found->size.width == 0;
    if (found->size_guessed) {
        found->size = square_size(MAX(squares_extent(sketch->squares), MAX(options.least_size, 1)));
    }
    found->refusal = find_objection(sketch, options, found);
    if (found->refusal != NULL) {
        return;
    }
    if (options.routes) {
        found->route = sketch->squares;
    } else if (sketch->size != 0 ? fit_sized(sketch, options.size, stated_on, found)
                                 : fit_squares(sketch, options.size.width, found)) {
        *board = (Board){.size = found->size, .pieces = sketch->squares};
        found->board = board;
    }
}

FoundBoard fit_sketch(Sketch *sketch, ReadOptions options, uint32_t stated_on, Board *board)
{
    FoundBoard found = {.form = sketch->form, .line = sketch->line, .lines = sketch->lines};
    if (sketch->refusal != NULL) {
        found.refusal = g_strdup(sketch->refusal);
    } else {
        fit(sketch, options, stated_on, board, &found);
    }
    if (found.refusal != NULL) {
        return (FoundBoard){.refusal = found.refusal, .line = found.line, .lines = found.lines};
    }
    return found;
}
