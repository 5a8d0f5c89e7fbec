/* Random boards, right and wrong, printed as programs print them, read back as themselves. */
#include "support/reading.h"

#include <criterion/criterion.h>
#include <string.h>

TestSuite(styles, .timeout = SUITE_TIMEOUT);

enum { ROUNDS = 150, MOST_BOARDS = 3, SMALLEST = 4, LARGEST = 12 };

/* How a sequence is printed. # is the place of the item or of its row, from 1. */
typedef struct {
    const char *before, *between, *after;
} Joints;

typedef struct {
    const char *queen, *empty;
    Joints row, board;
} GridStyle;

static const GridStyle GRIDS[] = {
    {"Q", ".", {"", "", ""}, {"", "\n", "\n"}},
    {"Q", ".", {"", " ", " "}, {"Solution #:\n", "\n", "\n"}},
    {"q", "-", {"", "\t", ""}, {"\n", "\n", "\n\n"}},
    {"Q", "-", {"", "", ""}, {"", "\n", "\n\n"}},
    {"Q", "_", {"|", "|", "|"}, {"No. #\n", "\n", "\n"}},
    {"Q", "*", {" ", "  ", ""}, {"== # ==\n", "\n\n", "\n\n"}},
    {"Q", "x", {"# ", " ", ""}, {"", "\n", "\n\n"}},
    {"X", "O", {"", " ", ""}, {"", "\n", "\n\n"}},
    {"T", "F", {"", "", ""}, {"", "\n", "\n\n"}},
    {"♛", "·", {"# | ", " ", ""}, {"", "\n", "\n\n"}},
    {"Q", " ", {"| ", " | ", " |"}, {"", "\n", "\n\n"}},
    {"Q", " ", {"|", "", "|"}, {"", "\n", "\n\n"}},
    {"[Q]", "[ ]", {"", "", ""}, {"", "\n", "\n\n"}},
    {"Q", "", {"", ",", ""}, {"", "\r\n", "\r\n\r\n"}},
    {"Q", "", {"Row #;", ";", ""}, {"", "\n", "\n\n"}},
    {"1", "", {"", ",", ""}, {"", "\n", "\n\n"}},
    {"1", "", {"", "\t", ""}, {"Board #\n", "\n", "\n"}},
    {"1", "0", {"", " ", ""}, {"", "\n", "\n"}},
    {"1", "0", {"", "", ""}, {"", "\n", "\n\n"}},
    {"1", "0", {"#: ", " ", ""}, {"", "\n", "\n\n"}},
    {"1", "0", {"# | ", " ", ""}, {"", "\n", "\n\n"}},
    {"1", "0", {"[", ", ", "]"}, {"", "\n", "\n\n"}},
    {"1", "-1", {"", " ", ""}, {"", "\n", "\n\n"}},
    {"1.", "0.", {"[", " ", "]"}, {"[", "\n ", "]\n"}},
    {"True", "False", {"[", ", ", "]"}, {"[", ", ", "]\n"}},
    {"'Q'", "'.'", {"[", ", ", "]"}, {"", "\n", "\n"}},
    {"Q", ".", {"\"", "", "\""}, {"[", ",", "]\n"}},
};

static const Joints LISTS[] = {
    {"[", ", ", "]\n"},           {"(", ",", ") "},      {"[", " ", " ] "},
    {"Solution #: ", " ", "\n"},  {"#) ", "\t", "\t\n"}, {"Qs = [", ",", "] ;\n"},
    {"q = [", ", ", "];\n---\n"}, {"", " ", "\n"},       {"", ",", "\n"},
    {"<", ", ", ">\n"},
};

/* Each row of these "grids" is one pair: its number, and then its queen's column. */
static const GridStyle PAIRS[] = {
    {.row = {"(#, ", "", ")"}, .board = {"[", ", ", "]\n"}},
    {.row = {"(#,", "", ")"}, .board = {"", " ", "\n"}},
    {.row = {"(#,", "", ")"}, .board = {"", "\n", "\n"}},
    {.row = {"(#,", "", ")"}, .board = {"", "\n\n", "\n\n\n"}},
    {.row = {"# ", "", ""}, .board = {"", "\n", "\n\n"}},
    {.row = {"#\t#\t", "", ""}, .board = {"Queen\tRow\tColumn\n", "\n", "\n"}},
    {.row = {"#: ", "", ""}, .board = {"{", ", ", "}\n"}},
    {.row = {"#-", "", ""}, .board = {"", ", ", ", .\n"}},
    {.row = {"queen(#,", "", ")"}, .board = {"Answer: #\n", " ", "\n"}},
    {.row = {"Queen #: row #, column ", "", ""}, .board = {"Solution #\n", "\n", "\n"}},
    {.row = {"x[#] = ", "", ""}, .board = {"", "\n", "\n\n"}},
};

static void put(GString *text, const char *joint, int32_t place)
{
    for (; *joint != '\0'; joint++) {
        if (*joint == '#') {
            g_string_append_printf(text, "%d", place + 1);
        } else {
            g_string_append_c(text, *joint);
        }
    }
}

/* A queen a row, from the top, and the column of each. */
typedef struct {
    int32_t size;
    int32_t columns[LARGEST];
} Answer;

static Answer random_answer(GRand *random, int32_t size)
{
    Answer answer = {.size = size};
    for (int32_t row = 0; row < size; row++) {
        const int32_t other = g_rand_int_range(random, 0, row + 1);
        answer.columns[row] = answer.columns[other];
        answer.columns[other] = row;
    }
    for (int32_t slips = g_rand_int_range(random, -2, 4); slips > 0; slips--) {
        const int32_t row = g_rand_int_range(random, 0, size);
        answer.columns[row] = g_rand_int_range(random, 0, size);
    }
    return answer;
}

static void print_rows(GString *text, const GridStyle *style, const Answer *answer, int32_t place)
{
    put(text, style->board.before, place);
    for (int32_t row = 0; row < answer->size; row++) {
        put(text, row > 0 ? style->board.between : "", row);
        put(text, style->row.before, row);
        put(text, style->queen == NULL ? "#" : "", answer->columns[row]);
        for (int32_t column = 0; style->queen != NULL && column < answer->size; column++) {
            put(text, column > 0 ? style->row.between : "", row);
            put(text, column == answer->columns[row] ? style->queen : style->empty, row);
        }
        put(text, style->row.after, row);
    }
    put(text, style->board.after, place);
}

static void print_list(GString *text, const Joints *style, const Answer *answer, int32_t place)
{
    put(text, style->before, place);
    for (int32_t file = 0; file < answer->size; file++) {
        put(text, file > 0 ? style->between : "", place);
        put(text, "#", answer->columns[file]);
    }
    put(text, style->after, place);
}

static bool is_answer(const Board *board, const Answer *answer, bool list)
{
    bool same = board->size.width == answer->size && board->pieces->len == (guint)answer->size;
    for (int32_t i = 0; same && i < answer->size; i++) {
        const Square expected = list ? (Square){i, answer->columns[i]}
                                     : (Square){answer->columns[i], answer->size - 1 - i};
        same = square_equal(squares_at(board->pieces, (guint)i), expected);
    }
    return same;
}

static bool reads_back(GRand *random, const GridStyle *rows, const Joints *list)
{
    const int32_t size = g_rand_int_range(random, SMALLEST, LARGEST + 1);
    const int32_t count = g_rand_int_range(random, 1, MOST_BOARDS + 1);
    const ReadOptions options = {.size = square_size(g_rand_boolean(random) ? size : 0)};
    Answer answers[MOST_BOARDS];
    g_autoptr(GString) text = g_string_new(NULL);
    for (int32_t i = 0; i < count; i++) {
        answers[i] = random_answer(random, size);
        list != NULL ? print_list(text, list, &answers[i], i)
                     : print_rows(text, rows, &answers[i], i);
    }
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) all = reading_all_boards(text->str, options, &error);
    bool same = all != NULL && all->len == (guint)count;
    for (int32_t i = 0; same && i < count; i++) {
        same = is_answer(all->pdata[i], &answers[i], list != NULL);
    }
    const bool ambiguous = error != NULL && strstr(error->message, "either a PAT line") != NULL;
    cr_expect(same || ambiguous, "%s%s", text->str, error != NULL ? error->message : "");
    return same || ambiguous;
}

static void expect_style(const GridStyle *rows, const Joints *list)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(11);
    for (int32_t round = 0; round < ROUNDS && reads_back(random, rows, list); round++) {
    }
}

Test(styles, grids)
{
    for (size_t i = 0; i < G_N_ELEMENTS(GRIDS); i++) {
        expect_style(&GRIDS[i], NULL);
    }
}

Test(styles, lists)
{
    for (size_t i = 0; i < G_N_ELEMENTS(LISTS); i++) {
        expect_style(NULL, &LISTS[i]);
    }
}

Test(styles, pairs)
{
    for (size_t i = 0; i < G_N_ELEMENTS(PAIRS); i++) {
        expect_style(&PAIRS[i], NULL);
    }
}
