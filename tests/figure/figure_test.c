/* The formats that every build has. */
#include "explorer/load.h"
#include "figure/fixture.h"

#include <criterion/criterion.h>
#include <string.h>

TestSuite(figure, .timeout = SUITE_TIMEOUT);

static void expect_within(const char *text, const char *part)
{
    cr_expect(strstr(text, part) != NULL, "'%s' is not in:\n%.3000s", part, text);
}

Test(figure, text_shows_the_board_and_both_verdicts)
{
    g_autofree char *text = fixture_figure("size 4; place b1 d2 a3 c4; title Four", FIGURE_TEXT);
    expect_within(text, "Four\n"
                        "N-queens, 4×4\n"
                        "\n"
                        "4  . . Q .\n"
                        "3  Q . . .\n"
                        "2  . . . Q\n"
                        "1  . Q . .\n"
                        "   a b c d\n"
                        "\n"
                        "N-queens: Solved\n");
    expect_within(text, "One threat: Optimal, 4 of 4\n");
}

Test(figure, text_shows_crosses)
{
    g_autofree char *text = fixture_figure("size 4; place b1; cross a4 d4", FIGURE_TEXT);
    expect_within(text, "4  x . . x\n");
}

Test(figure, text_shows_distances_the_path_and_the_table)
{
    g_autofree char *knight = fixture_figure(
        "size 3; knight 1 2; goal c1; wall c2; step end; show distances", FIGURE_TEXT);
    expect_within(knight, "3    6 [1]   4\n"
                          "2    3   -   #\n"
                          "1  [0]   5   N\n");
    g_autofree char *table = fixture_figure("size 5; view table", FIGURE_TEXT);
    expect_within(table, "1   4  4  2  8\n"
                         "2   4  2  4  4\n"
                         "3   2  4 -1 -1\n"
                         "4   8  4 -1  1\n");
}

Test(figure, text_reads_back_as_the_same_queens)
{
    static const char *const SCRIPTS[] = {
        "solve",
        "size 5",
        "size 1; place a1",
        "size 30; solve; title 2 4 1 3",
        "place a1 c3 h8",
        "place a1; title queenside 1",
        "place a1 c3 h2; show attackers; title 'b4 d5'",
        "place b1; show completions; title Q . . .",
        "rule one-threat; solve; show proof",
        "size 6; search backtrack; step 7; show comparison",
        "size 12; search min-conflicts; step 14",
        "size 5x6; piece king; rule dominate; torus on; block c3; place a1",
        "piece 1,3; place a1 b2",
        "size 4; cross a1 b3",
        "size 4; place b1; cross a4 d4",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(SCRIPTS); i++) {
        g_autoptr(Explorer) explorer = fixture_explorer(TARGET_FIGURE, SCRIPTS[i]);
        g_autoptr(Explorer) reopened = explorer_create(TARGET_FIGURE);
        g_autofree char *text = fixture_figure(SCRIPTS[i], FIGURE_TEXT);
        const SourceText document = {.text = text, .length = strlen(text), .source = "text"};
        cr_assert(load_now(reopened, &document, NULL) && explorer_settle(reopened, NULL), "%s",
                  text);
        g_autoptr(Squares) shown = squares_copy(explorer->board_status.board->pieces);
        g_autoptr(Squares) read = squares_copy(reopened->position.board.pieces);
        squares_make_set(shown);
        squares_make_set(read);
        cr_expect(board_is_like(&reopened->position.board, &explorer->position.board) &&
                      reopened->position.board_list == NULL && squares_equal(read, shown),
                  "%s", text);
    }
}

Test(figure, a_title_stays_text_in_tex)
{
    g_autofree char *tex = fixture_figure("size 16; title '\\def}%#$&_^~--é中'", FIGURE_TIKZ);
    expect_within(tex, "{$\\backslash$}def{$\\}$}{\\char37}{\\char35}{\\char36}{\\char38}"
                       "{\\textunderscore}{\\textasciicircum}{\\textasciitilde}{-}{-}\\'{e}"
                       "\\QueensideGlyph{4E2D}};\n");
    cr_expect(g_str_is_ascii(tex));
}

Test(figure, tex_can_spell_every_word_of_the_products_own)
{
    static const char *const SCRIPTS[] = {
        "rule one-threat; solve; show proof",
        "size 6; place b1; show completions",
        "search backtrack; step 9",
        "search forward; step 3; show comparison",
        "search min-conflicts; step 9",
        "search bfs; step 4",
        "search dfs; step 4",
        "search astar; step 4",
        "search bidirectional; step 4",
        "knight 1 3; goal h7; step end",
        "view table",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(SCRIPTS); i++) {
        g_autofree char *tex = fixture_figure(SCRIPTS[i], FIGURE_TIKZ);
        cr_expect_null(strstr(tex, "\\QueensideGlyph{"), "%s", SCRIPTS[i]);
    }
}

Test(figure, a_board_may_be_wider_than_it_is_high)
{
    g_autofree char *text = fixture_figure("size 4x2; knight 1 2; goal c2; step end", FIGURE_TEXT);
    expect_within(text, "2    .   .   N   .\n"
                        "1  [0]   .   .   .\n"
                        "     a   b   c   d\n");
    g_autofree char *tex = fixture_figure("size 90x40; knight 1 2; step end", FIGURE_TIKZ);
    expect_within(tex, "BI /W 90 /H 40 ");
}

/* The first shape lies under the whole board, and shows faintly between the squares. */
Test(figure, one_bright_corner_does_not_tint_the_whole_board)
{
    g_autofree char *corner = fixture_figure("highlight a8 red", FIGURE_TIKZ);
    g_autofree char *middle = fixture_figure("highlight c6 red", FIGURE_TIKZ);
    const char *ground = "\\path[fill=qRRGGBB]";
    cr_expect_eq(strncmp(strstr(corner, "\\path"), strstr(middle, "\\path"), strlen(ground)), 0);
}

Test(figure, a_bare_figure_has_no_words)
{
    g_autoptr(Explorer) explorer = fixture_explorer(TARGET_FIGURE, "size 4; solve; title Four");
    g_autoptr(GBytes) tex = figure_render(explorer, FIGURE_TIKZ, true, NULL);
    cr_expect_eq(fixture_count(g_bytes_get_data(tex, NULL), g_bytes_get_size(tex), "\\node"), 8);
}

Test(figure, the_largest_board_fits_in_tex_and_a_larger_is_refused)
{
    g_autofree char *tex = fixture_figure("size 1000; solve", FIGURE_TIKZ);
    /* A disc for each queen, and the beads of the one in the legend. */
    const size_t circles = fixture_count(tex, strlen(tex), "circle");
    cr_expect(circles >= 1000 && circles <= 1020, "%zu", circles);
    cr_expect_lt(strlen(tex), 2500000);

    g_autoptr(Explorer) explorer = fixture_explorer(TARGET_FIGURE, "size 1001");
    g_autoptr(GError) error = NULL;
    cr_assert_null(figure_render(explorer, FIGURE_TEXT, false, &error));
    expect_within(error->message, "N = 1,000");
}
