/* The board's cells, and nothing around them. */
#include "stage.h"

#include <criterion/criterion.h>
#include <string.h>

TestSuite(board_screens, .timeout = SUITE_TIMEOUT);

static bool is_ground(Ink ink, Tint tint)
{
    return ink == ink_of_square(tint, false) || ink == ink_of_square(tint, true);
}

static bool shows_tint(const Cell *cell, Tint tint)
{
    return is_ground(cell->ground, tint) || (cell->glyph != ' ' && is_ground(cell->ink, tint));
}

/* With the board alone, no legend adds to the count. */
static const Canvas *draw_alone(Stage *stage, const char *commands)
{
    stage_command(stage, commands);
    stage_press(stage, "f");
    return ui_draw(stage->ui, stage->width, stage->height);
}

static int32_t count_tint(const Canvas *canvas, Tint tint)
{
    int32_t count = 0;
    for (int32_t i = 0; i < canvas->width * canvas->height; i++) {
        count += shows_tint(&canvas->cells[i], tint);
    }
    return count;
}

Test(board_screens, a_board_of_any_size_opens_whole)
{
    static const char *const SIZES[] = {"20", "30", "200", "10000"};
    for (size_t i = 0; i < G_N_ELEMENTS(SIZES); i++) {
        g_auto(Stage) stage = stage_open(80, 24);
        g_autofree char *commands = g_strdup_printf("size %s; view knight", SIZES[i]);
        stage_command(&stage, commands);
        g_autofree char *screen = stage_screen(&stage);
        g_autofree char *top = g_strndup(screen, (gsize)(strstr(screen, "♞") - screen));
        cr_expect_not_null(strstr(top, "⚑"), "no goal above the knight:\n%s", screen);
    }
}

Test(board_screens, the_frontier_shows_at_every_zoom)
{
    static const int32_t SIZES[] = {8, 16, 30, 60, 200, 2000};
    for (size_t i = 0; i < G_N_ELEMENTS(SIZES); i++) {
        g_auto(Stage) stage = stage_open(80, 24);
        g_autofree char *commands =
            g_strdup_printf("size %d; search bfs; step %d layer", SIZES[i], SIZES[i] / 4);
        cr_expect_geq(count_tint(draw_alone(&stage, commands), TINT_FRONTIER), 10, "%s", commands);
    }
}

static bool is_on_path(const Cell *cell)
{
    const Ink link = INK_LINK + LINK_PATH;
    return shows_tint(cell, TINT_PATH) || cell->ink == link || cell->ground == link ||
           cell->ground == INK_CURSOR;
}

/* Marks the cells of the path that touch this one, and returns how many there were. */
static int32_t flood_path(const Canvas *canvas, bool *seen, int32_t x, int32_t y)
{
    if (!canvas_contains(canvas, x, y) || seen[y * canvas->width + x] ||
        !is_on_path(canvas_cell(canvas, x, y))) {
        return 0;
    }
    seen[y * canvas->width + x] = true;
    int32_t count = 1;
    for (int32_t i = 0; i < 9; i++) {
        count += flood_path(canvas, seen, x + i % 3 - 1, y + i / 3 - 1);
    }
    return count;
}

Test(board_screens, the_path_is_one_unbroken_line_at_every_scale)
{
    static const int32_t SIZES[] = {4, 5, 8, 10, 16, 24, 30, 50, 200};
    for (size_t i = 0; i < G_N_ELEMENTS(SIZES); i++) {
        g_auto(Stage) stage = stage_open(100, 35);
        g_autofree char *commands = g_strdup_printf("size %d; search bfs; step end", SIZES[i]);
        const Canvas *canvas = draw_alone(&stage, commands);
        g_autofree bool *seen = g_new0(bool, (size_t)canvas->width *(size_t)canvas->height);
        int32_t parts = 0;
        for (int32_t cell = 0; cell < canvas->width * canvas->height; cell++) {
            parts += flood_path(canvas, seen, cell % canvas->width, cell / canvas->width) > 0;
        }
        cr_expect_eq(parts, 1, "%d parts at N = %d", parts, SIZES[i]);
    }
}

Test(board_screens, numbers_stay_apart_or_give_way_to_colour)
{
    for (int32_t size = 5; size <= 40; size++) {
        g_auto(Stage) stage = stage_open(80, 24);
        g_autofree char *commands = g_strdup_printf("size %d; view table", size);
        draw_alone(&stage, commands);
        g_autofree char *screen = stage_screen(&stage);
        cr_expect_not(g_regex_match_simple("[0-9]{3}|[0-9]-1", screen, 0, 0), "%s", screen);
    }
    g_auto(Stage) stage = stage_open(80, 24);
    stage_command(&stage, "size 1000; knight 1 2; step 150 layer");
    stage_press(&stage, "z z z z z z");
    stage_expect_text(&stage, "148  149 (150)");
}

Test(board_screens, the_cursor_never_changes_a_piece)
{
    for (int32_t height = 20; height <= 60; height += 8) {
        g_auto(Stage) stage = stage_open(3 * height, height);
        const Canvas *canvas = draw_alone(&stage, "place d4 e5 d5; cursor h1");
        const size_t count = (size_t)canvas->width * (size_t)canvas->height;
        g_autofree Cell *before = g_memdup2(canvas->cells, count * sizeof(Cell));
        stage_command(&stage, "cursor d4");
        canvas = ui_draw(stage.ui, stage.width, stage.height);
        int32_t drawn = 0;
        for (size_t i = 0; i < count; i++) {
            if (before[i].ink == INK_ON_LIGHT || before[i].ground == INK_ON_LIGHT) {
                drawn++;
                cr_assert_eq(canvas->cells[i].glyph, before[i].glyph, "at height %d", height);
            }
        }
        cr_expect_gt(drawn, 10);
    }
}

Test(board_screens, a_zoomed_in_window_follows_the_product_from_block_to_block)
{
    g_auto(Stage) stage = stage_open(80, 24);
    stage_command(&stage, "product 7");
    stage_press(&stage, "z z");
    for (int block = 1; block <= 8; block++) {
        stage_expect_text(&stage, "♛");
        stage_press(&stage, "PageDown");
    }
}

Test(board_screens, ascii_has_its_own_pieces_and_lines)
{
    g_auto(Stage) stage = stage_open(100, 32);
    ui_theme(stage.ui)->ascii = true;
    stage_command(&stage, "place a1 d1; cursor h8");
    stage_expect_text(&stage, "\\VVV/");
    stage_expect_text(&stage, ")_(  --------------  )_(");
}

Test(board_screens, a_piece_stays_inside_its_square)
{
    g_auto(Stage) stage = stage_open(80, 24);
    stage_command(&stage, "view knight; start d4; cursor h1");
    const Canvas *canvas = ui_draw(stage.ui, stage.width, stage.height);
    int32_t split = 0;
    for (int32_t i = 0; i < canvas->width * canvas->height; i++) {
        split += canvas->cells[i].glyph == U'▄' && canvas->cells[i].ink >= INK_SQUARE;
    }
    cr_expect_eq(split, 0, "squares of two rows share %d cells, and a sprite needs whole ones",
                 split);
}

static int32_t count_cells_of_tour(int32_t width, int32_t height, const char *commands)
{
    g_auto(Stage) stage = stage_open(width, height);
    const Canvas *canvas = draw_alone(&stage, commands);
    int32_t count = 0;
    for (int32_t i = 0; i < canvas->width * canvas->height; i++) {
        count += canvas->cells[i].ink == INK_LINK + LINK_TOUR;
    }
    return count;
}

Test(board_screens, low_squares_show_only_the_last_moves_of_a_tour)
{
    const int32_t early = count_cells_of_tour(80, 24, "search warnsdorff; step 8");
    cr_expect_gt(early, 0);
    cr_expect_lt(count_cells_of_tour(80, 24, "search warnsdorff; step end"), 2 * early);
    cr_expect_gt(count_cells_of_tour(120, 40, "search warnsdorff; step end"),
                 3 * count_cells_of_tour(120, 40, "search warnsdorff; step 8"));
}

Test(board_screens, the_legend_shows_only_signs_that_the_board_has)
{
    static const char *const CASES[][3] = {
        {"size 200; place a1 c2", "a queen", "♛"},
        {"size 10; place a1; cursor b3", "attacked", "·"},
        {"size 12; search warnsdorff; step end", "visited", "1  visited"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_auto(Stage) stage = stage_open(80, 24);
        stage_command(&stage, CASES[i][0]);
        stage_expect_text(&stage, CASES[i][1]);
        stage_expect_no_text(&stage, CASES[i][2]);
    }
}

Test(board_screens, a_queen_keeps_clear_of_the_sides_of_a_narrow_square)
{
    g_auto(Stage) stage = stage_open(76, 24);
    stage_command(&stage, "place d4");
    stage_expect_text(&stage, " ▗▗▖▖ ");
}

Test(board_screens, with_no_colour_the_legend_has_the_dash_of_a_square_not_seen)
{
    g_auto(Stage) stage = stage_open(80, 24);
    stage_command(&stage, "theme mono; search bfs; step 2");
    stage_expect_text(&stage, " -  not seen");
}

/* clang-format off */

Test(board_screens, a_conflict_is_a_line_between_two_sprites)
{
    g_auto(Stage) stage = stage_open(80, 24);
    stage_command(&stage, "place a1 c3 e2; cursor g5");
    stage_expect_board(&stage,
        "8   ·         ·         ·              ·\n"
        "7   ·         ·         ·         ·\n"
        "6   ·         ·         ·    ·\n"
        "                                ▂▂▂▂▂\n"
        "5   ·    ·    ·         ·      ▐     ▌ ·\n"
        "                               ▐     ▌\n"
        "4   ·    ·    ·    ·    ·       ▆▆▆▆▆\n"
        "3   ·    ·  ▗▖▆▗▖  ·    ·    ·    ·    ·\n"
        "           ▄ ▂▂▂!\n"
        "2   ·   ▗▄▛▘  ·    ·  ▗▖▆▗▖  ·    ·    ·\n"
        "      ▄▟▀              ▂▂▂\n"
        "1 ▗▖▆▗▖  ·    ·    ·    ·    ·    ·    ·\n"
        "   ▂▂▂!\n"
        "    a    b    c    d    e    f    g    h\n");
}

Test(board_screens, the_proof_counts_the_queens_of_each_line)
{
    g_auto(Stage) stage = stage_open(80, 15);
    stage_command(&stage, "rule one-threat; place a1 c1 d3; cursor h8; show proof");
    stage_expect_board(&stage,
        "   1  0  1  1  0  0  0  0\n"
        "8  ·     ·  ◦          [·] 0\n"
        "7  ·     ·  ◦        ·  ◦  0\n"
        "6  ·     ·  ◦     ·  ◦  ·  0\n"
        "5  ·  ◦  ·  ◦  ·  ◦  ·     0\n"
        "4  ·     ·  ·  ◦  ·        0\n"
        "3  ·  ◦  ·  ♛  ·  ◦  ◦  ◦  1\n"
        "2  ·  ·  ·  ·  ◦           0\n"
        "1  ♛ ━━━ ♛  ·  ·  ·  ·  ·  2\n"
        "   a  b  c  d  e  f  g  h\n");
}

Test(board_screens, a_search_shows_its_distances_and_its_frontier)
{
    g_auto(Stage) stage = stage_open(80, 24);
    stage_command(&stage, "view knight; step 2");
    stage_expect_board(&stage,
        "8                                     ▐▆▆\n"
        "                                      ▐\n"
        "7\n"
        "6\n"
        "5  (2)       (2)\n"
        "    ⠘⡄       ⡜\n"
        "4    ⠈⢆    ⢀⠎     (2)\n"
        "       ⢣  ⢠⠃ ⢀⣀⠤⠒⠊⠁\n"
        "3       ▄▆▙ ⠊⠁\n"
        "       ▝▘▟█▌⠢⢄⣀\n"
        "2         ⠈⢆ (1)⠒⠢(2)\n"
        "  ▂▂▂▂▂     ⠣⡀\n"
        "1▐ 0×  ▌     (2)\n"
        " ▐     ▌\n"
        "  ▆▆a▆▆  b    c    d    e    f    g    h\n");
}

Test(board_screens, with_no_colour_glyphs_tell_the_two_halves_apart)
{
    g_auto(Stage) stage = stage_open(80, 16);
    stage_command(&stage, "theme mono; search bidirectional; step 2");
    stage_expect_board(&stage,
        "8  -  -  -  -  -  - ⢀-⠤ ♞\n"
        "7  -  -  -  -  - 1')⠁-⠔⠁-\n"
        "6  -  -  -  -  -  - 1') -\n"
        "5  -  -  -  -  -  -  -  -\n"
        "4  -  -  -  -  -  -  -  -\n"
        "3  - (1) -  -  -  -  -  -\n"
        "2  -  - (1) -  -  -  -  -\n"
        "1 [0] -  -  -  -  -  -  -\n"
        "   a  b  c  d  e  f  g  h\n");
}

Test(board_screens, the_table_is_hackerranks)
{
    g_auto(Stage) stage = stage_open(70, 14);
    stage_command(&stage, "size 5; view table");
    stage_expect_board(&stage,
        "       ▂▂▂▂▂\n"
        "1   4 ▐  4  ▌ 2    8\n"
        "      ▐▂▂▂▂▂▌\n"
        "2   4    2    4    4\n"
        "3   2    4   -1   -1\n"
        "4   8    4   -1    1\n"
        "    1    2    3    4\n");
}

Test(board_screens, large_squares_have_large_digits_and_bricks)
{
    g_auto(Stage) stage = stage_open(80, 24);
    stage_command(&stage, "size 3; view knight; wall b2; goal a3; step 3");
    stage_expect_board(&stage,
        "      ▂▁▂\n"
        "     ▄▟██▆▄         ╺┓\n"
        "3   ▟█▆████▙         ┃\n"
        "   ▝▃▀▇▄████        ╺┻╸\n"
        "     ▁▟█████▁  ▀▙▄▖\n"
        "     ▅▅▅▅▅▅▅▅ 2   ▀▀▙▄▄\n"
        "               ┬─┴─┬─┴▝▀▜▄▄┬\n"
        "               ┴─┬─┴─┬─┴─┬▝▀▀▙▄▖ ╺┓\n"
        "2              ┬─┴─┬─┴─┬─┴─┬   ▀▀ ┃\n"
        "               ┴─┬─┴─┬─┴─┬─┴ ▄▄▛▀╺┻╸\n"
        "               ┬─┴─┬─┴─┬▗▄▟▀▀▘\n"
        "  ▂▂▂▂     ▂▂▂▂┴─┬─┴▄▄▟▀▀┬─┴\n"
        " ▐             ▌▄▄▛▀▘\n"
        " ▐     ┏━┓ ▗▄▟▀▀▘                ╺━┓\n"
        "1      ┃ ┃▀▀                     ┏━┛\n"
        "       ┗━┛                       ┗━╸\n"
        " ▐             ▌\n"
        " ▐             ▌\n"
        "  ▆▆▆▆  a  ▆▆▆▆      b            c\n");
}
