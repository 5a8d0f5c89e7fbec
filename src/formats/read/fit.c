/* Puts a board as it was written on a board of the right size, or says why it does not go on one.
 */
#include "settle.h"

#include "engine/limits.h"
#include "engine/words.h"

typedef struct {
    const ReadOptions *options;
    const Setting *setting;
    Item *item;
    FoundBoard *found;
    bool numbered; /* a list or pairs */
    int32_t first; /* the number that they count from */
} Fitting;

void finding_destroy(Finding *finding)
{
    if (finding != NULL) {
        g_free(finding->found.misfit);
        g_free(finding->found.refusal);
        g_clear_pointer(&finding->board.blocked, g_array_unref);
        item_destroy(finding->item);
        g_free(finding);
    }
}

static int32_t find_base(const Item *item, Base base)
{
    if (base != BASE_ANY) {
        return base == BASE_ONE;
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

int32_t fit_own_side(const Item *item, Base base)
{
    if (item->size.width != 0 || item->squares == NULL) {
        return size_is_square(item->size) ? item->size.width : 0;
    }
    return squares_extent(item->squares) - (item->form == FORM_PAIRS ? find_base(item, base) : 0);
}

static const char *describe(const Fitting *fitting)
{
    static const char *const NUMBERED[][2] = {
        {"a list of ranks, from 0", "a list of ranks, from 1"},
        {"a PAT line, from 0", "a PAT line"},
        {"(row, column) pairs, from 0", "(row, column) pairs, from 1"},
        {"(file, rank) pairs, from 0", "(file, rank) pairs, from 1"},
    };
    switch (fitting->item->form) {
    case FORM_GRID:
        return fitting->item->maze ? "a maze" : "a grid";
    case FORM_FEN:
        return "FEN";
    case FORM_LIST:
        return NUMBERED[0][fitting->first];
    case FORM_PAT:
        return NUMBERED[1][fitting->first];
    case FORM_PAIRS:
        return NUMBERED[2 + fitting->options->routes][fitting->first];
    default:
        return "names of squares";
    }
}

/* As the user wrote it, and where. */
static char *name_entry(const Fitting *fitting, uint32_t index)
{
    const Square square = squares_at(fitting->item->squares, index);
    const int32_t rank = square.rank + fitting->first;
    g_autofree char *place = found_place(fitting->found, &index, 1);
    if (!fitting->numbered) {
        return g_strdup_printf("%s%d (%s)", file_name(square.file).text, square.rank + 1, place);
    }
    if (fitting->item->form == FORM_PAIRS) {
        return g_strdup_printf("(%d,%d) (%s)", square.file + fitting->first, rank, place);
    }
    return ABS(rank) == CELL_LARGEST_NUMBER ? g_strdup_printf("the number (%s)", place)
                                            : g_strdup_printf("%d (%s)", rank, place);
}

/* Pairs are still (row, column), so their board lies on its side. */
static BoardSize written_size(const Fitting *fitting)
{
    const BoardSize size = fitting->found->size;
    return fitting->item->form == FORM_PAIRS ? (BoardSize){size.height, size.width} : size;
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

static bool refuse(const Fitting *fitting, char *cause)
{
    fitting->found->refusal = cause;
    return false;
}

static bool check_squares(const Fitting *fitting)
{
    const Item *item = fitting->item;
    FoundBoard *found = fitting->found;
    const guint stray = find_stray(item->squares, written_size(fitting));
    if (stray < item_count(item)) {
        g_autofree char *entry = name_entry(fitting, stray);
        if (!fitting->numbered && squares_at(item->squares, stray).rank < 0) {
            return refuse(fitting, g_strdup_printf("%s is no square: ranks count from 1", entry));
        }
        const bool stated = fitting->setting->size.width != 0 && item->form != FORM_PAT;
        const char *base = fitting->first == 0 ? ", counting from 0" : ", counting from 1";
        *(stated ? &found->misfit : &found->refusal) =
            g_strdup_printf("%s is off the %s board%s", entry, size_name(found->size).text,
                            fitting->numbered ? base : "");
        return false;
    }
    const guint repeat = item->size.width == 0 ? squares_find_repeat(item->squares) : G_MAXUINT;
    if (repeat < item_count(item)) {
        g_autofree char *entry = name_entry(fitting, repeat);
        return refuse(fitting, g_strdup_printf("%s is given twice", entry));
    }
    if (item->blocked != NULL && find_stray(item->blocked, found->size) < item->blocked->len) {
        return refuse(fitting, g_strdup_printf("a blocked square is off the %s board",
                                               size_name(found->size).text));
    }
    return true;
}

static bool has_one_piece_a_line(const Item *grid)
{
    g_autofree Cell *files = g_new(Cell, item_count(grid));
    for (guint i = 0; i < item_count(grid); i++) {
        files[i] = squares_at(grid->squares, i).file;
        if (squares_at(grid->squares, i).rank != grid->size.height - 1 - (int32_t)i) {
            return false;
        }
    }
    return (int32_t)item_count(grid) == grid->size.height &&
           cells_are_permutation(files, item_count(grid));
}

/* Refuses a board that has a second reading, if that would change the answer. */
static bool check_certain(const Fitting *fitting)
{
    const ReadOptions *options = fitting->options;
    const Item *item = fitting->item;
    const BoardSize size = written_size(fitting);
    const guint count = item_count(item);
    const int32_t extent = item->bare ? squares_extent(item->squares) : 0;
    if (item->bare && options->form != FORM_PAIRS && !options->blocked &&
        (item->faint || (fitting->found->size_guessed && (guint)extent > count))) {
        return refuse(fitting, g_strdup_printf("these numbers could be %s piece%s on a %s board, "
                                               "or any table: give N%s to read them",
                                               number_name(count).text, plural(count),
                                               size_name(square_size(extent)).text,
                                               item->faint ? " and --from pairs" : ""));
    }
    if (item->form == FORM_PAIRS && options->exact && fitting->setting->base == BASE_ANY &&
        fitting->first == 1 &&
        find_stray(item->squares, (BoardSize){size.width - 1, size.height - 1}) == count) {
        return refuse(fitting, g_strdup_printf("these pairs fit the %s board whether they count "
                                               "from 0 or from 1: say --base 0 or --base 1",
                                               size_name(fitting->found->size).text));
    }
    if (item->odd_marks && options->givens && options->form != FORM_GRID && !options->blocked &&
        !has_one_piece_a_line(item)) {
        return refuse(fitting, g_strdup("the marks in this grid could be pieces or blocked "
                                        "squares: say --from grid or --from blocked"));
    }
    return true;
}

static bool check_form(const Fitting *fitting)
{
    const Item *item = fitting->item;
    const Form asked = fitting->options->form;
    const FoundBoard *found = fitting->found;
    if (fitting->options->routes && (item->size.width != 0 || item_count(item) == 0)) {
        return refuse(fitting, g_strdup_printf("this is %s, and a route is squares or pairs",
                                               item_count(item) > 0 || item->size.width != 0
                                                   ? found->description
                                                   : "empty"));
    }
    if (asked != FORM_ANY && asked != FORM_JSON && asked != item->form && item->form != FORM_ANY &&
        !(asked == FORM_GRID && item->form == FORM_FEN)) {
        return refuse(fitting, g_strdup_printf("this reads as %s, not as --from %s",
                                               found->description, FORM_NAMES[asked]));
    }
    if (MAX(size_longer_side(found->size), size_longer_side(item->size)) > LIMIT_BOARD_SIZE) {
        return refuse(fitting, g_strdup_printf("the board is larger than the limit of N = %s",
                                               number_name(LIMIT_BOARD_SIZE).text));
    }
    return true;
}

/* Makes the numbers count from 0, and finds the size. */
static void measure(Fitting *fitting)
{
    Item *item = fitting->item;
    FoundBoard *found = fitting->found;
    const Base base = fitting->setting->base;
    const bool pairs = item->form == FORM_PAIRS;
    fitting->numbered = pairs || item->form == FORM_LIST || item->form == FORM_PAT;
    if (fitting->numbered) {
        fitting->first =
            pairs && fitting->options->routes ? base == BASE_ONE : find_base(item, base);
    }
    Square *squares = squares_data(item->squares);
    for (guint i = 0, count = fitting->first == 1 ? item_count(item) : 0; i < count; i++) {
        squares[i] = (Square){squares[i].file - pairs, squares[i].rank - 1};
    }
    found->size = fitting->setting->size.width != 0 ? fitting->setting->size : item->size;
    found->size_guessed = found->size.width == 0;
    if (found->size_guessed) {
        const int32_t blocked = item->blocked != NULL ? squares_extent(item->blocked) : 0;
        const int32_t extent = squares_extent(item->squares);
        found->size = square_size(MAX(MAX(extent, blocked), MAX(fitting->options->least_size, 1)));
    }
    /* A list does not say how many ranks its board has. */
    if (fitting->numbered && item->size.width == found->size.width) {
        item->size = found->size;
    }
}

static void make_board(const Fitting *fitting, Board *board)
{
    Item *item = fitting->item;
    FoundBoard *found = fitting->found;
    Square *squares = squares_data(item->squares);
    for (guint i = 0; item->form == FORM_PAIRS && i < item_count(item); i++) {
        squares[i] = (Square){squares[i].rank, found->size.height - 1 - squares[i].file};
    }
    *board = (Board){
        .size = found->size,
        .pieces = item->squares,
        .piece =
            fitting->setting->piece != NULL ? fitting->setting->piece : fitting->options->piece,
        .torus = fitting->setting->torus,
    };
    if (fitting->options->blocked) {
        item->blocked = item->blocked != NULL ? item->blocked : squares_new();
        g_array_append_vals(item->blocked, squares, item_count(item));
        g_array_set_size(item->squares, 0);
    }
    if (item->blocked != NULL && item->blocked->len > 0) {
        board_set_blocked(board, item->blocked);
    }
    found->board = board;
}

Finding *fit_board(Item *item, const ReadOptions *options, const Setting *setting)
{
    Finding *finding = g_new(Finding, 1);
    *finding = (Finding){.item = item};
    FoundBoard *found = &finding->found;
    *found = (FoundBoard){.form = item->form,
                          .line = item->line,
                          .lines = item->lines,
                          .maze = item->maze,
                          .start = item->start,
                          .goal = item->goal};
    if (item->kind == ITEM_DOUBT) {
        found->refusal = g_steal_pointer(&item->text);
        return finding;
    }
    Fitting fitting = {options, setting, item, found, false, 0};
    measure(&fitting);
    found->description = describe(&fitting);
    if (!check_form(&fitting)) {
        /* It has been refused. */
    } else if (options->routes) {
        found->route = item->squares;
    } else if (item->size.width != 0 && !size_equal(item->size, found->size)) {
        found->misfit = found_size_misfit(item->size, found->size, setting->size_line);
    } else if (check_certain(&fitting) && check_squares(&fitting)) {
        make_board(&fitting, &finding->board);
    }
    if (found->refusal != NULL) {
        *found = (FoundBoard){.refusal = found->refusal, .line = item->line};
    }
    return finding;
}
