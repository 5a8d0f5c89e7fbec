/* A click means the square under it, or nothing. */
#include "user.h"

#include <string.h>

TestSuite(click, .timeout = SUITE_TIMEOUT);

static void expect_click_places(Pty *pty, const char *square)
{
    g_autofree char *sentence = g_strdup_printf("%s: a queen", square);
    user_catch_up(pty);
    const PtyPlace place = user_locate(pty, square);
    pty_click(pty, place);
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
    pty_type(pty, "zzz");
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
    const PtyPlace first = user_locate(pty, "b2");
    const PtyPlace second = user_locate(pty, "e4");
    for (int i = 0; i < 21; i++) {
        pty_click(pty, first);
    }
    pty_click(pty, second);
    pty_type(pty, "l");
    user_see(pty, "f4");
    expect_queens(pty, "b2 e4");
}

static bool is_on_board(Pty *pty, PtyPlace place)
{
    return pty_cell(pty, place.x, place.y).ground != PTY_OWN_GROUND;
}

/* Clicks each cell from the middle of a square to the board's edge, and the one beyond. The
 * chequer says where one square ends and the next begins. */
static void expect_true_borders(Pty *pty, const char *start, int right, int up)
{
    char sentence[] = "a1: a queen";
    memcpy(sentence, start, 2);
    PtyPlace place = user_locate(pty, start);
    int32_t ground = pty_cell(pty, place.x, place.y).ground;
    for (; is_on_board(pty, place); place = (PtyPlace){place.x + right, place.y - up}) {
        if (pty_cell(pty, place.x, place.y).ground != ground) {
            ground = pty_cell(pty, place.x, place.y).ground;
            sentence[0] = (char)(sentence[0] + right);
            sentence[1] = (char)(sentence[1] + up);
        }
        pty_click(pty, place);
        user_see(pty, sentence);
        user_command(pty, "undo; cursor a1");
        user_catch_up(pty);
    }
    cr_expect(strchr("ah", sentence[0]) || strchr("18", sentence[1]), "ended at %s", sentence);
    /* The first row holds the tabs. */
    if (place.y > 0) {
        pty_click(pty, place);
    }
}

Test(click, either_side_of_every_border)
{
    static const int WINDOWS[][2] = {{40, 12}, {80, 24}, {160, 50}};
    for (size_t i = 0; i < G_N_ELEMENTS(WINDOWS); i++) {
        g_autoptr(Pty) pty = user_open(WINDOWS[i][0], WINDOWS[i][1], "");
        expect_true_borders(pty, "d4", 1, 0);
        expect_true_borders(pty, "d4", -1, 0);
        expect_true_borders(pty, "d4", 0, 1);
        expect_true_borders(pty, "d4", 0, -1);
        expect_queens(pty, NULL);
    }
}

Test(click, on_the_margins_the_panel_the_map_or_a_slide_places_nothing)
{
    static const char *const SCREENS[] = {"", "100", "lesson tour"};
    for (size_t i = 0; i < G_N_ELEMENTS(SCREENS); i++) {
        g_autoptr(Pty) pty = user_open(80, 24, SCREENS[i]);
        const int panel = user_find(pty, "╭").x;
        /* The panel of keys is made of buttons. */
        const int keys = i < 2 ? user_find(pty, "╭ Board").y + 3 : 23;
        user_command(pty, "save before.board");
        for (PtyPlace place = {0, 1}; place.y < 23; place.y++) {
            for (place.x = 0; place.x <= 80; place.x++) {
                if (place.x >= panel ? place.y < keys : !is_on_board(pty, place)) {
                    pty_click(pty, place);
                }
            }
        }
        pty_click(pty, (PtyPlace){5000, 5000});
        pty_click(pty, (PtyPlace){-1, -1});
        /* Two clicks on one square would cancel out, but the cursor would have moved there. */
        pty_type(pty, "l");
        user_see(pty, "b1: ");
        pty_type(pty, "h");
        user_command(pty, "save after.board");
        user_see(pty, "Saved after.board");
        g_autofree char *position = pty_read_file(pty, "after.board");
        g_autofree char *before = pty_read_file(pty, "before.board");
        cr_expect_str_eq(position, before);
    }
}

Test(click, while_the_prompt_or_a_question_is_open_places_nothing)
{
    g_autoptr(Pty) pty = user_open(80, 24, "-c 'save taken.board; save other.board'");
    const PtyPlace place = user_locate(pty, "d4");
    pty_type(pty, ":save taken");
    pty_click(pty, place);
    pty_type(pty, ".board\r");
    user_see(pty, "Replace");
    pty_click(pty, place);
    pty_type(pty, "n");
    expect_queens(pty, NULL);
}

Test(click, on_the_help_or_a_zoomed_out_board_places_nothing)
{
    g_autoptr(Pty) pty = user_open(80, 24, "");
    const PtyPlace place = user_locate(pty, "d4");
    pty_type(pty, "?");
    user_see(pty, "Move the cursor");
    pty_click(pty, place);
    cr_assert(pty_wait_until_gone(pty, "Move the cursor"));
    user_command(pty, "size 1000; zoom whole");
    user_catch_up(pty);
    pty_click(pty, place);
    expect_queens(pty, NULL);
}

enum { OLD_PRESS = ' ', OLD_RELEASE = '#', OLD_ORIGIN = 33 };

static void send_old_report(Pty *pty, char button, int column, int row)
{
    const char report[] = {'\033', '[', 'M', button, (char)column, (char)row};
    pty_send(pty, report, sizeof report);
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
        const PtyPlace near = user_locate(pty, "a1");
        send_old_report(pty, OLD_PRESS, UINT8_MAX, near.y + OLD_ORIGIN);
        send_old_report(pty, OLD_PRESS, 0, near.y + OLD_ORIGIN);
        send_old_report(pty, OLD_PRESS, near.x + OLD_ORIGIN, near.y + OLD_ORIGIN);
        send_old_report(pty, OLD_RELEASE, near.x + OLD_ORIGIN, near.y + OLD_ORIGIN);
        expect_queens(pty, "h2 a1");
    }
}

Test(click, keys_on_a_terminal_with_no_mouse_do_all_that_clicks_do)
{
    g_autoptr(Pty) pty = user_open(80, 24, "");
    pty_click(pty, user_locate(pty, "b2"));
    pty_click(pty, user_find(pty, "Knight"));
    user_see(pty, "KnightL");
    pty_right_click(pty, user_locate(pty, "b3"));
    pty_click(pty, user_locate(pty, "d4"));
    user_command(pty, "speed 1000");
    pty_click(pty, user_find(pty, "paused"));
    user_see(pty, "finished");
    const PtyPlace end = user_find(pty, "●");
    pty_click(pty, user_find(pty, "━"));
    user_see(pty, "paused");
    pty_click(pty, end);
    user_see(pty, "2 moves");
    pty_click(pty, user_find(pty, "q quit"));
    user_expect_exit(pty, 0);
    g_autofree char *clicked = pty_read_file(pty, "state/queenside/last.board");

    pty_run(pty, "rm -r state; exec env TERM=vt100 queenside");
    user_see(pty, "q quit");
    pty_type(pty, "lk\r\t:cursor b3\rwkll\r\033[F");
    user_see(pty, "2 moves");
    cr_expect_null(strstr(pty_output(pty)->str, "\033[?1000h"));
    g_autofree char *typed = user_quit(pty);
    cr_expect_str_eq(typed, clicked, "typed:\n%s\nclicked:\n%s", typed, clicked);
}
