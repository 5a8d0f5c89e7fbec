/* Puts a board as it was written on one of the right size, or says why it does not go there. */
#include "blocks.h"

#include "engine/limits.h"
#include "engine/words.h"

static bool is_numbered(const Item *item)
{
    return item->form == FORM_PAIRS || item->form == FORM_LIST || item->form == FORM_PAT;
}

/* The number that a list or pairs count from. */
static int32_t find_base(const Item *item)
{
    if (item->base != BASE_ANY) {
        return item->base == BASE_ONE;
    }
    const Square *squares = squares_data(item->squares);
    const guint count = item->form != FORM_PAT ? item_count(item) : 0;
    for (guint i = 0; i < count; i++) {
        if (squares[i].rank == 0 || (squares[i].file == 0 && item->form == FORM_PAIRS)) {
            return 0;
        }
    }
    return 1;
}

int32_t fit_own_side(const Item *item)
{
    if (item->size.width != 0 || item->squares == NULL) {
        return size_is_square(item->size) ? item->size.width : 0;
    }
    return squares_extent(item->squares) - (item->form == FORM_PAIRS ? find_base(item) : 0);
}

static const char *describe(const Item *item, int32_t base, bool routes)
{
    static const char *const READINGS[][2] = {
        [FORM_GRID] = {"a grid", "a maze"},
        [FORM_FEN] = {"FEN"},
        [FORM_LIST] = {"a list of ranks, from 0", "a list of ranks, from 1"},
        [FORM_PAT] = {"a PAT line, from 0", "a PAT line"},
        [FORM_PAIRS] = {"(row, column) pairs, from 0", "(row, column) pairs, from 1"},
        [FORM_SQUARES] = {"names of squares"},
    };
    if (routes && item->form == FORM_PAIRS) {
        return base == 0 ? "(file, rank) pairs, from 0" : "(file, rank) pairs, from 1";
    }
    return READINGS[item->form == FORM_ANY ? FORM_SQUARES : item->form][base + item->maze];
}

/* As the user wrote it, and where. */
static char *name_entry(const Item *item, int32_t base, const FoundBoard *found, uint32_t index)
{
    const Square square = squares_at(item->squares, index);
    const int32_t rank = square.rank + base;
    g_autofree char *place = found_place(found, &index, 1);
    if (!is_numbered(item)) {
        return g_strdup_printf("%s%d (%s)", file_name(square.file).text, square.rank + 1, place);
    }
    if (item->form == FORM_PAIRS) {
        return g_strdup_printf("(%d,%d) (%s)", square.file + base, rank, place);
    }
    return ABS(rank) == CELL_LARGEST_NUMBER ? g_strdup_printf("the number (%s)", place)
                                            : g_strdup_printf("%d (%s)", rank, place);
}

/* The index of the first square that is off the board, or their number. */
static guint find_stray(const Squares *squares, BoardSize size)
{
    const Square *all = squares_data(squares);
    const guint count = squares->len;
    guint index = 0;
    while (index < count && square_on_board(all[index], size)) {
        index++;
    }
    return index;
}

/* Sets a refusal or a misfit if a square is off the board, or is there twice. */
static void check_squares(const Item *item, int32_t base, BoardSize size, FoundBoard *found)
{
    const guint count = item_count(item);
    const guint stray = find_stray(item->squares, size);
    const guint wrong =
        stray == count && item->size.width == 0 ? squares_find_repeat(item->squares) : stray;
    g_autofree char *entry = wrong < count ? name_entry(item, base, found, wrong) : NULL;
    if (stray < count && !is_numbered(item) && squares_at(item->squares, stray).rank < 0) {
        found->refusal = g_strdup_printf("%s is no square: ranks count from 1", entry);
    } else if (stray < count) {
        const bool stated = item->stated.width != 0 && item->form != FORM_PAT;
        const char *counting = base == 0 ? ", counting from 0" : ", counting from 1";
        *(stated ? &found->misfit : &found->refusal) =
            g_strdup_printf("%s is off the %s board%s", entry, size_name(found->size).text,
                            is_numbered(item) ? counting : "");
    } else if (entry != NULL) {
        found->refusal = g_strdup_printf("%s is given twice", entry);
    } else if (item->blocked != NULL &&
               find_stray(item->blocked, found->size) < item->blocked->len) {
        found->refusal =
            g_strdup_printf("a blocked square is off the %s board", size_name(found->size).text);
    }
}

static bool has_one_piece_a_line(const Item *grid)
{
    g_autofree Cell *files = g_new(Cell, item_count(grid));
    bool each_rank = (int32_t)item_count(grid) == grid->size.height;
    for (guint i = 0; i < item_count(grid); i++) {
        files[i] = squares_at(grid->squares, i).file;
        each_rank &= squares_at(grid->squares, i).rank == grid->size.height - 1 - (int32_t)i;
    }
    return each_rank && cells_are_permutation(files, item_count(grid));
}

/* The refusal of a board that has a second reading which would change the answer, or NULL. */
static char *find_doubt(const Item *item, const ReadOptions *options, bool fits_from_0,
                        const FoundBoard *found)
{
    const guint count = item_count(item);
    const int32_t extent = item->bare ? squares_extent(item->squares) : 0;
    if (item->bare && options->form != FORM_PAIRS && !options->blocked &&
        (item->faint || (found->size_guessed && (guint)extent > count))) {
        return g_strdup_printf(
            "these numbers could be %s piece%s on a %s board, or any table: give N%s to read them",
            number_name(count).text, plural(count), size_name(square_size(extent)).text,
            item->faint ? " and --from pairs" : "");
    }
    if (fits_from_0 && options->exact && item->base == BASE_ANY) {
        return g_strdup_printf("these pairs fit the %s board whether they count from 0 or from 1: "
                               "say --base 0 or --base 1",
                               size_name(found->size).text);
    }
    if (item->odd_marks && options->givens && options->form != FORM_GRID && !options->blocked &&
        !has_one_piece_a_line(item)) {
        return g_strdup("the marks in this grid could be pieces or blocked squares: say --from "
                        "grid or --from blocked");
    }
    return NULL;
}

/* The refusal of what is not in the form that was asked for or is too large, or NULL. */
static char *find_wrong_form(const Item *item, const ReadOptions *options, const FoundBoard *found)
{
    const Form asked = options->form;
    if (options->routes && (item->size.width != 0 || item_count(item) == 0)) {
        return g_strdup_printf("this is %s, and a route is squares or pairs",
                               item->size.width != 0 ? found->description : "empty");
    }
    if (asked != FORM_ANY && asked != FORM_JSON && asked != item->form && item->form != FORM_ANY &&
        !(asked == FORM_GRID && item->form == FORM_FEN)) {
        return g_strdup_printf("this reads as %s, not as --from %s", found->description,
                               FORM_NAMES[asked]);
    }
    if (MAX(size_longer_side(found->size), size_longer_side(item->size)) > LIMIT_BOARD_SIZE) {
        return g_strdup_printf("the board is larger than the limit of N = %s",
                               number_name(LIMIT_BOARD_SIZE).text);
    }
    return NULL;
}

/* Checks the squares, and makes them the pieces or the blocked squares of the board. */
static void place(Item *item, const ReadOptions *options, int32_t base, FoundBoard *found,
                  Board *board)
{
    /* Pairs are still (row, column), so their board lies on its side. */
    const bool pairs = item->form == FORM_PAIRS;
    const BoardSize size = pairs ? (BoardSize){found->size.height, found->size.width} : found->size;
    const guint count = item_count(item);
    const bool fits_from_0 =
        pairs && base == 1 &&
        find_stray(item->squares, (BoardSize){size.width - 1, size.height - 1}) == count;
    if ((found->refusal = find_doubt(item, options, fits_from_0, found)) == NULL) {
        check_squares(item, base, size, found);
    }
    if (found->refusal != NULL || found->misfit != NULL) {
        return;
    }
    Square *squares = squares_data(item->squares);
    for (guint i = 0; pairs && i < count; i++) {
        squares[i] = (Square){squares[i].rank, found->size.height - 1 - squares[i].file};
    }
    *board = (Board){
        .size = found->size, .pieces = item->squares, .piece = item->piece, .torus = item->torus};
    if (options->blocked) {
        item->blocked = item->blocked != NULL ? item->blocked : squares_new();
        g_array_append_vals(item->blocked, squares, count);
        g_array_set_size(item->squares, 0);
    }
    if (item->blocked != NULL && item->blocked->len > 0) {
        board_set_blocked(board, item->blocked);
    }
    found->board = board;
}

FoundBoard fit_board(Item *item, const ReadOptions *options, Board *board)
{
    if (item->kind == ITEM_DOUBT) {
        return (FoundBoard){.refusal = g_steal_pointer(&item->text), .line = item->line};
    }
    const bool pairs = item->form == FORM_PAIRS;
    const int32_t base = pairs && options->routes ? item->base == BASE_ONE
                                                  : is_numbered(item) && find_base(item) == 1;
    Square *squares = squares_data(item->squares);
    for (guint i = 0, count = base == 1 ? item_count(item) : 0; i < count; i++) {
        squares[i] = (Square){squares[i].file - pairs, squares[i].rank - 1};
    }
    FoundBoard found = {.size = item->stated.width != 0 ? item->stated : item->size,
                        .form = item->form,
                        .description = describe(item, base, options->routes),
                        .line = item->line,
                        .lines = item->lines,
                        .maze = item->maze,
                        .start = item->start,
                        .goal = item->goal};
    found.size_guessed = found.size.width == 0;
    if (found.size_guessed) {
        const int32_t blocked = item->blocked != NULL ? squares_extent(item->blocked) : 0;
        const int32_t extent = squares_extent(item->squares);
        found.size = square_size(MAX(MAX(extent, blocked), MAX(options->least_size, 1)));
    }
    /* A list does not say how many ranks its board has. */
    const bool fits = is_numbered(item) ? item->size.width == found.size.width
                                        : size_equal(item->size, found.size);
    if ((found.refusal = find_wrong_form(item, options, &found)) != NULL) {
        /* It goes no further. */
    } else if (options->routes) {
        found.route = item->squares;
    } else if (item->size.width != 0 && !fits) {
        found.misfit = found_size_misfit(item->size, found.size, item->stated_line);
    } else {
        place(item, options, base, &found, board);
    }
    if (found.refusal != NULL) {
        return (FoundBoard){.refusal = found.refusal, .form = item->form, .line = item->line};
    }
    return found;
}
