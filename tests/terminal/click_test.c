/* A click means the square under it, or nothing. */
#include "user.h"

#include <string.h>

TestSuite(click, .timeout = SUITE_TIMEOUT);

static void expect_click_places(Pty *pty, const char *square)
{
    g_autofree char *sentence = g_strdup_printf("%s: a queen", square);
    user_catch_up(pty);
    const Place place = user_locate(pty, square);
    pty_click(pty, place.x, place.y);
    user_see(pty, sentence);
}

/* `queens` is NULL for none. */
static void expect_queens(Pty *pty, const char *queens)
{
    user_catch_up(pty);
    g_autofree char *position = user_quit(pty);
    const char *line = strstr(position, "place ");
    g_autofree char *placed = line == NULL ? NULL : g_strndup(line + 6, strcspn(line + 6, "\n"));
    cr_expect_eq(g_strcmp0(placed, queens), 0, "%s", position);
}

Test(click, after_scrolling_zooming_and_resizing)
{
    g_autoptr(Pty) pty = user_open(80, 24, "100");
    expect_click_places(pty, "c5");
    user_command(pty, "cursor bz70");
    expect_click_places(pty, "bu66");
    pty_type(pty, "z");
    expect_click_places(pty, "bq64");
    pty_resize(pty, 160, 50);
    expect_click_places(pty, "bs68");
    pty_type(pty, "zz");
    expect_click_places(pty, "bq67");
    expect_queens(pty, "c5 bu66 bq64 bs68 bq67");
}

Test(click, quick_ones_all_count_in_order)
{
    g_autoptr(Pty) pty = user_open(80, 24, "");
    const Place first = user_locate(pty, "b2");
    const Place second = user_locate(pty, "e4");
    for (int i = 0; i < 21; i++) {
        pty_click(pty, first.x, first.y);
    }
    pty_click(pty, second.x, second.y);
    pty_type(pty, "l");
    user_see(pty, "f4");
    expect_queens(pty, "b2 e4");
}

Test(click, beside_the_board_places_nothing)
{
    g_autoptr(Pty) pty = user_open(80, 24, "");
    const Place low = user_locate(pty, "a1");
    const Place high = user_locate(pty, "h8");
    /* A square is five cells by two, with its text in the upper row. */
    for (int x = 0; x < 80; x++) {
        for (int y = high.y - 1; y <= low.y + 3; y++) {
            if (x < low.x - 2 || x > high.x + 2 || y < high.y || y > low.y + 1) {
                pty_click(pty, x, y);
            }
        }
    }
    pty_click(pty, 80, 5);
    pty_click(pty, 5000, 5000);
    pty_click(pty, -1, -1);
    expect_queens(pty, NULL);
}

Test(click, on_the_help_or_a_zoomed_out_board_places_nothing)
{
    g_autoptr(Pty) pty = user_open(80, 24, "");
    const Place place = user_locate(pty, "d4");
    pty_type(pty, "?");
    user_see(pty, "Move the cursor");
    pty_click(pty, place.x, place.y);
    cr_assert(pty_wait_until_gone(pty, "Move the cursor"));
    user_command(pty, "size 1000; zoom whole");
    user_catch_up(pty);
    pty_click(pty, place.x, place.y);
    expect_queens(pty, NULL);
}

Test(click, beyond_column_223)
{
    static const char *const TERMS[] = {"xterm-256color", "tmux-256color", "screen"};
    g_autoptr(Pty) pty = pty_create(480, 154);
    for (size_t i = 0; i < G_N_ELEMENTS(TERMS); i++) {
        pty_run(pty, "exec env TERM=%s queenside", TERMS[i]);
        user_see(pty, "q quit");
        cr_assert_not_null(strstr(pty_output(pty)->str, "\033[?1006h"));
        cr_assert_gt(user_locate(pty, "h2").x, 223);
        expect_click_places(pty, "h2");

        /* A terminal that knows only the old form reports a far column as 255 or as 0. */
        const Place near = user_locate(pty, "a1");
        const char row = (char)(near.y + 33);
        const char reports[] = {'\033',
                                '[',
                                'M',
                                ' ',
                                (char)255,
                                row,
                                '\033',
                                '[',
                                'M',
                                ' ',
                                0,
                                row,
                                '\033',
                                '[',
                                'M',
                                ' ',
                                (char)(near.x + 33),
                                row,
                                '\033',
                                '[',
                                'M',
                                '#',
                                (char)(near.x + 33),
                                row};
        pty_send(pty, reports, sizeof reports);
        expect_queens(pty, "h2 a1");
    }
}
