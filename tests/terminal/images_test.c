/* The real program on terminals that show images. */
#include "user.h"

#include "figure/raster.h"

#include <signal.h>
#include <string.h>

static void need_cairo(void)
{
    if (!raster_is_available()) {
        cr_skip_test("this build has no cairo");
    }
}

TestSuite(images, .timeout = SUITE_TIMEOUT, .init = need_cairo);

static const PtyKind KINDS[] = {PTY_KITTY, PTY_SIXEL};

static bool shows_images(Pty *pty, const void *wanted)
{
    const PtyImages images = pty_images(pty);
    return images.misplaced == 0 && (images.cells > 0) == *(const bool *)wanted;
}

/* Waits until there are images, or none, and each is where the text leaves room for it. */
static void expect_images(Pty *pty, bool wanted)
{
    cr_assert(pty_wait(pty, shows_images, &wanted), "%d cells of image, %d misplaced, in:\n%s",
              pty_images(pty).cells, pty_images(pty).misplaced, pty_text(pty));
}

static Pty *open_with_images(PtyKind kind, const char *script)
{
    Pty *pty = pty_create(80, 24);
    pty_set_kind(pty, kind);
    pty_run(pty, "%s", script);
    expect_images(pty, true);
    user_catch_up(pty);
    return pty;
}

/* The pixels that are not the terminal's background, to within a sixel's per cent. */
static bool is_drawn(int32_t pixel)
{
    return pixel >= 0 && pixel != 0x14283C && pixel != 0x14293D;
}

/* The squares are the longest run of drawn pixels across the board, and down it. */
static Box find_board(Pty *pty)
{
    enum { ACROSS = 200, DOWN = 200 };
    Box box = {ACROSS, DOWN, 0, 0};
    while (is_drawn(pty_pixel(pty, (int)box.x - 1, DOWN))) {
        box.x--;
    }
    while (is_drawn(pty_pixel(pty, ACROSS, (int)box.y - 1))) {
        box.y--;
    }
    while (is_drawn(pty_pixel(pty, (int)(box.x + box.width), DOWN))) {
        box.width++;
    }
    while (is_drawn(pty_pixel(pty, ACROSS, (int)(box.y + box.height)))) {
        box.height++;
    }
    return box;
}

/* Whether it shows the same as another terminal, but for the way that sixel rounds smoothed edges.
 */
static bool looks_like(Pty *pty, const void *other)
{
    enum { WIDTH = 80 * PTY_CELL_WIDTH, HEIGHT = 24 * PTY_CELL_HEIGHT, TOLERANCE = 36 };
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        const int32_t a = pty_pixel(pty, i % WIDTH, i / WIDTH);
        const int32_t b = pty_pixel(*(Pty *const *)other, i % WIDTH, i / WIDTH);
        for (int shift = 0; shift < 32; shift += 8) {
            if (ABS((a >> shift & 0xFF) - (b >> shift & 0xFF)) > TOLERANCE) {
                return false;
            }
        }
    }
    return true;
}

Test(images, only_a_terminal_that_offers_them_gets_them)
{
    static const struct {
        const char *script;
        PtyKind kind;
        bool asked;
    } CASES[] = {
        {"queenside", PTY_TEXT, true},
        {"queenside", PTY_SILENT, true},
        {"queenside --graphics off", PTY_KITTY, false},
        {"TMUX=/tmp/a,1,0 queenside", PTY_KITTY, false},
        {"TERM=screen queenside", PTY_SIXEL, false},
        {"NO_COLOR=1 queenside", PTY_SIXEL, false},
        {"queenside --ascii", PTY_KITTY, false},
    };
    g_autoptr(Pty) pty = pty_create(80, 24);
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        pty_set_kind(pty, CASES[i].kind);
        pty_run(pty, "%s", CASES[i].script);
        user_see(pty, "q quit");
        user_catch_up(pty);
        g_free(user_quit(pty));
        const char *output = pty_output(pty)->str;
        cr_expect(!strstr(output, "\033P") && !strstr(output, "a=T"), "case %zu", i);
        cr_expect_eq(strstr(output, "\033_G") != NULL, CASES[i].asked, "case %zu", i);
    }
}

Test(images, the_option_and_the_command_overrule_the_terminal)
{
    g_autoptr(Pty) pty = open_with_images(PTY_SILENT, "exec queenside --graphics sixel");
    cr_expect_null(strstr(pty_output(pty)->str, "\033_G"));
    user_command(pty, "graphics off");
    expect_images(pty, false);
    user_command(pty, "graphics kitty");
    expect_images(pty, true);
    user_command(pty, "graphics auto");
    expect_images(pty, false);
}

Test(images, a_click_puts_a_piece_under_the_pointer)
{
    for (size_t i = 0; i < G_N_ELEMENTS(KINDS); i++) {
        g_autoptr(Pty) pty =
            open_with_images(KINDS[i], "exec queenside 7x5 -c 'motion off; cursor g1'");
        const Box board = find_board(pty);
        const double side = board.width / 7;
        cr_assert(side >= 40 && board.height == 5 * side, "%g×%g", board.width, board.height);
        const Point c4 = {board.x + 2.5 * side, board.y + 1.6 * side};
        cr_expect_gt(colour_lightness((Colour)pty_pixel(pty, (int)c4.x, (int)c4.y)), 0.5);
        pty_click(pty, (PtyPlace){(int)c4.x / PTY_CELL_WIDTH, (int)c4.y / PTY_CELL_HEIGHT});
        user_see(pty, "c4: a queen");
        cr_expect_lt(colour_lightness((Colour)pty_pixel(pty, (int)c4.x, (int)c4.y)), 0.3);
    }
}

Test(images, a_pointer_in_pixels_tells_apart_squares_that_share_a_cell)
{
    g_autoptr(Pty) pty = open_with_images(PTY_KITTY, "exec queenside 50");
    const Box board = find_board(pty);
    const double side = board.width / 50;
    cr_assert_lt(side, PTY_CELL_WIDTH);
    for (int rank = 1; rank <= 4; rank++) {
        g_autofree char *place = g_strdup_printf("\033[<0;%d;%d", (int)(board.x + 2.5 * side) + 1,
                                                 (int)(board.y + (50.5 - rank) * side) + 1);
        g_autofree char *click = g_strconcat(place, "M", place, "m", NULL);
        g_autofree char *result = g_strdup_printf("c%d: a queen", rank);
        pty_type(pty, click);
        user_see(pty, result);
    }
}

/* Every change is sent, every motion ends, and whatever covered the board gives it back. */
Test(images, after_any_keys_the_screen_is_as_if_drawn_afresh)
{
    static const char *const KEYS[] = {
        "\r",
        "kkl\r",
        "?",
        " ",
        "M",
        "\a",
        ":s",
        "\177\177",
        "S",
        "\t",
        ".",
        ".",
        "\033[F",
        "zzz",
        "ZZZ",
        "\t",
        "\t",
        ":theme light\r",
        ":size 30; solve\r",
        "f",
        "f",
        ":size 12\r",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(KINDS); i++) {
        g_autoptr(Pty) pty = open_with_images(KINDS[i], "exec queenside");
        for (size_t key = 0; key < G_N_ELEMENTS(KEYS); key++) {
            pty_type(pty, *KEYS[key] == '\a' ? "\033" : KEYS[key]);
            pty_wait_for_quiet(pty, 80);
            cr_assert_eq(pty_images(pty).misplaced, 0, "after key %zu:\n%s", key, pty_text(pty));
        }
        user_command(pty, "clear; place b1 f7; cursor c3");
        user_catch_up(pty);
        pty_wait_for_quiet(pty, 100);
        g_autoptr(Pty) fresh = open_with_images(
            KINDS[i], "exec queenside 12 --theme light -c 'motion off; place b1 f7; cursor c3'");
        cr_expect(pty_wait(pty, looks_like, &fresh), "%s", pty_text(pty));
        pty_resize(pty, 100, 30);
        user_catch_up(pty);
        expect_images(pty, true);
    }
}

Test(images, the_cursor_is_hidden_while_an_image_is_sent)
{
    g_autoptr(Pty) pty = open_with_images(PTY_SIXEL, "exec queenside");
    pty_type(pty, ":s");
    user_see(pty, ":s");
    pty_type(pty, "olve\r");
    user_see(pty, "Solved");
    const char *shown = strstr(pty_output(pty)->str, "25h");
    cr_assert_not_null(shown);
    for (; shown != NULL; shown = strstr(shown + 1, "25h")) {
        const char *hidden = strstr(shown, "\033[?25l");
        const char *image = strstr(shown, "\033P");
        cr_assert(image == NULL || (hidden != NULL && hidden < image));
    }
}

Test(images, frames_are_dropped_while_the_terminal_is_behind)
{
    g_autoptr(Pty) pty = open_with_images(PTY_SIXEL, "exec queenside 30");
    pty_hold_replies(pty, true);
    const uint64_t frames = pty_frames(pty);
    for (int key = 0; key < 12; key++) {
        pty_type(pty, "l");
        pty_wait_for_quiet(pty, 10);
    }
    cr_expect_leq(pty_frames(pty), frames + 2);
    pty_hold_replies(pty, false);
    user_see(pty, "m1: free");
}

/* The shell's `read` would take any reply that the program had left. */
Test(images, leaving_takes_every_image_and_every_reply)
{
    static const char *const WAYS[] = {"q", "\003", "\032", NULL};
    for (size_t i = 0; i < G_N_ELEMENTS(WAYS) * G_N_ELEMENTS(KINDS); i++) {
        const char *key = WAYS[i / G_N_ELEMENTS(KINDS)];
        g_autoptr(Pty) pty = open_with_images(
            KINDS[i % G_N_ELEMENTS(KINDS)], "set -m; trap : INT; sh -c 'echo $$ >pid; exec "
                                            "queenside'; echo shell; read line; echo \"[$line]\"; "
                                            "read line; fg");
        pty_hold_replies(pty, true);
        pty_type(pty, "l");
        user_see(pty, "b1: free");
        if (key != NULL) {
            pty_type(pty, key);
        } else {
            g_autofree char *process = pty_read_file(pty, "pid");
            kill((pid_t)g_ascii_strtoll(process, NULL, 10), SIGTERM);
        }
        pty_wait_for_quiet(pty, 50);
        pty_hold_replies(pty, false);
        user_see(pty, "shell");
        pty_type(pty, "typed\n");
        user_see(pty, "[typed]");
        cr_expect_eq(pty_images(pty).cells, 0, "way %zu", i);
        cr_expect_null(pty_disorder(pty), "way %zu left %s", i, pty_disorder(pty));
        if (g_strcmp0(key, "\032") == 0) {
            pty_type(pty, "\n");
            expect_images(pty, true);
            g_free(user_quit(pty));
        }
    }
}

Test(images, an_idle_screen_is_silent)
{
    g_autoptr(Pty) pty = open_with_images(PTY_KITTY, "exec queenside 8 --knight -c 'step 3'");
    pty_type(pty, ".");
    cr_assert(pty_wait_for_quiet(pty, 400));
    const size_t written = pty_output(pty)->len;
    cr_assert(pty_wait_for_quiet(pty, 1100));
    cr_expect_eq(pty_output(pty)->len, written);
}
