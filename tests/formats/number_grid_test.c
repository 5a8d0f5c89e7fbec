/* Random grids of numbers, printed as programs print them, read back as themselves. */
#include "engine/words.h"
#include "formats/number_grid.h"

#include <criterion/criterion.h>

TestSuite(number_grid, .timeout = SUITE_TIMEOUT);

enum { ROUNDS = 200, SMALLEST = 4, LARGEST = 9 };

typedef struct {
    const char *before_grid, *before_row, *between, *after_row, *after_grid;
    const char *blank;
    bool labelled; /* with letters above and ranks on the left, so that it needs its size */
} Style;

static const Style STYLES[] = {
    {"", "", " ", "\n", "", "-1", false},
    {"Distances from the start:\n", "", "\t", "\r\n", "Time: 0.25 s\r\n", "inf", false},
    {"", "", " ", "\n\n", "", ".", false},
    {"", "", ",", "\n", "", "None", false},
    {"", "", ";", ";\n", "", "2147483647", false},
    {"[", "[", ", ", "], ", "]\n", "null", false},
    {"[\n", "  [\n    ", ",\n    ", "\n  ],\n", "]\n", "-1", false},
    {"", "| ", " | ", " |\n+---+---+\n", "", "#", false},
    {"<table>\n", "<tr><td>", "</td>\n<td>", "</td></tr>\n", "</table>\n", "&#8734;", false},
    {"", "\033[1m", "\033[0m │ ", "\n", "", "x", false},
    {"", "", " ", "\n", "", "-", true},
    {"", "| ", " | ", " |\n", "", " ", true},
};

static GString *print_grid(const Style *style, const NumberGrid *grid)
{
    GString *text = g_string_new(style->before_grid);
    for (int32_t file = 0; style->labelled && file < grid->size.width; file++) {
        g_string_append_printf(text, "%s%s%s", style->between, file_name(file).text,
                               file + 1 == grid->size.width ? style->after_row : "");
    }
    for (int32_t rank = grid->size.height - 1; rank >= 0; rank--) {
        g_string_append(text, style->before_row);
        if (style->labelled) {
            g_string_append_printf(text, "%d%s", rank + 1, style->between);
        }
        for (int32_t file = 0; file < grid->size.width; file++) {
            const int32_t number = number_grid_at(grid, (Square){file, rank});
            g_string_append(text, file > 0 ? style->between : "");
            g_string_append(text, number == NUMBER_GRID_BLANK ? style->blank
                                                              : number_name((uint32_t)number).text);
        }
        g_string_append(text, style->after_row);
    }
    return g_string_append(text, style->after_grid);
}

/* Without its size, a grid may be refused for what could be labels, but never misread. */
static void expect_read_back(const Style *style, const NumberGrid *grid, bool sized)
{
    g_autoptr(GString) text = print_grid(style, grid);
    g_autoptr(GError) error = NULL;
    g_autoptr(NumberGrid) read =
        number_grid_read(text->str, text->len, sized ? grid->size : square_size(0), &error);
    if (read == NULL) {
        cr_assert(!sized && g_str_has_suffix(error->message, "give N"), "%s%s", text->str,
                  error->message);
        return;
    }
    cr_assert(size_equal(read->size, grid->size), "%s", text->str);
    cr_assert_arr_eq(read->numbers, grid->numbers, size_area(grid->size) * sizeof(int32_t), "%s",
                     text->str);
}

Test(number_grid, reads_back_in_every_style)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(5);
    for (size_t round = 0; round < ROUNDS * G_N_ELEMENTS(STYLES); round++) {
        int32_t numbers[LARGEST * LARGEST];
        NumberGrid grid = {.numbers = numbers};
        grid.size.width = g_rand_int_range(random, SMALLEST, LARGEST + 1);
        grid.size.height = g_rand_int_range(random, SMALLEST, LARGEST + 1);
        for (uint64_t i = 0; i < size_area(grid.size); i++) {
            const int32_t drawn = g_rand_int_range(random, -3, 12);
            numbers[i] = MAX(drawn, NUMBER_GRID_BLANK);
        }
        expect_read_back(&STYLES[round % G_N_ELEMENTS(STYLES)], &grid, true);
        expect_read_back(&STYLES[round % G_N_ELEMENTS(STYLES)], &grid, false);
    }
}
