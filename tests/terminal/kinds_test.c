/* The explorer works on every kind of terminal, or says why it cannot. */
#include "kinds.h"

#include "views/palette.h"

#include <string.h>

TestSuite(kinds, .timeout = SUITE_TIMEOUT);

static gunichar queen_of(const Kind *kind)
{
    return kind->ascii ? 'Q' : U'♛';
}

static bool has_colour(Pty *pty)
{
    for (int i = 0; i < 80 * 24; i++) {
        const PtyCell cell = pty_cell(pty, i % 80, i / 80);
        if (cell.colour >= 0 || cell.ground >= 0) {
            return true;
        }
    }
    return false;
}

Test(kinds, each_plays_a_game_and_tidies_up)
{
    g_autoptr(Pty) pty = pty_create(80, 24);
    for (const Kind *kind = KINDS; kind->environment != NULL; kind++) {
        kind_open(pty, kind, "place a4 b6 c8 d2 e7 g3 h5");
        pty_type(pty, "\033[C\033[C\033OC\033OCl\r");
        user_see(pty, "Solved");
        user_see(pty, "f1: a queen");
        cr_expect_eq(has_colour(pty), kind->colours != NO_COLOURS, "%s", kind->environment);
        pty_type(pty, "\t\033[F");
        user_see(pty, "6 moves");
        pty_type(pty, "?");
        user_see(pty, "Move the cursor");
        pty_type(pty, "\033");
        cr_assert(pty_wait_until_gone(pty, "Move the cursor"));
        g_free(user_quit(pty));
        user_see(pty, "queenside --resume");
        cr_expect_null(strstr(pty_text(pty), "quit"), "the board stayed:\n%s", pty_text(pty));
        cr_expect_not(has_colour(pty), "%s was left in colour", kind->environment);
        cr_expect_eq(g_str_is_ascii(pty_output(pty)->str), kind->ascii, "%s", kind->environment);
    }
}

Test(kinds, rows_with_none_one_or_two_pieces_line_up)
{
    static const char *const QUEENS[] = {"a2", "h2", "b4", "g5", "h5", "h7"};
    g_autoptr(Pty) pty = pty_create(80, 15);
    for (const Kind *kind = KINDS; kind->environment != NULL; kind++) {
        kind_open(pty, kind, "place a2 h2 b4 g5 h5 h7");
        for (size_t i = 0; i < G_N_ELEMENTS(QUEENS); i++) {
            const PtyPlace place = user_locate(pty, QUEENS[i]);
            cr_expect_eq(pty_cell(pty, place.x, place.y).glyph, queen_of(kind), "%s, %s:\n%s",
                         kind->environment, QUEENS[i], pty_text(pty));
        }
    }
}

static bool has_no_ambiguous_width(Pty *pty, G_GNUC_UNUSED const void *data)
{
    for (const char *at = pty_text(pty); *at != '\0'; at = g_utf8_offset_to_pointer(at, 1)) {
        if (g_unichar_iswide_cjk(g_utf8_get_char(at)) && !g_unichar_iswide(g_utf8_get_char(at))) {
            return false;
        }
    }
    return true;
}

Test(kinds, one_that_draws_ambiguous_characters_wide_is_sent_none)
{
    g_autoptr(Pty) pty = pty_create(80, 24);
    pty_set_kind(pty, PTY_WIDE);
    kind_open(pty, &KINDS[0], "title 棋; view knight; step 9");
    cr_assert(pty_wait(pty, has_no_ambiguous_width, NULL), "%s", pty_text(pty));
    user_see(pty, "棋");
    g_free(user_quit(pty));
}

static int32_t ground_of(Pty *pty, const char *square)
{
    user_catch_up(pty);
    const PtyPlace place = user_locate(pty, square);
    return pty_cell(pty, place.x, place.y).ground;
}

Test(kinds, colorterm_brings_exact_colours_and_a_white_background_the_light_ones)
{
    static const Kind TRUE_COLOUR = {"COLORTERM=truecolor", "auto", MANY_COLOURS, false};
    for (int white = 0; white < 2; white++) {
        g_autoptr(Pty) pty = pty_create(80, 24);
        pty_set_kind(pty, white ? PTY_WHITE : PTY_TEXT);
        kind_open(pty, &TRUE_COLOUR, "place a4");
        const Colour attacked = palette_colour(white ? PALETTE_LIGHT : PALETTE_AUTO,
                                               ink_of_square(TINT_ATTACKED, true));
        cr_expect_eq(ground_of(pty, "d4"), (int32_t)attacked);
        cr_expect_eq(pty_cell(pty, 0, 22).ground, PTY_OWN_GROUND);
    }
}

Test(kinds, a_theme_that_is_named_outranks_no_color)
{
    g_autoptr(Pty) pty = pty_create(80, 24);
    kind_open(pty, &(Kind){.environment = "NO_COLOR=1", .theme = "dark"}, "");
    cr_expect(has_colour(pty));
}

static bool has_cursor_at(Pty *pty, const void *place)
{
    const PtyPlace cursor = pty_cursor(pty);
    return memcmp(&cursor, place, sizeof cursor) == 0;
}

Test(kinds, a_cursor_that_cannot_be_hidden_waits_in_the_corner)
{
    const PtyPlace corner = {79, 23};
    g_autoptr(Pty) pty = pty_create(80, 24);
    pty_run(pty, "exec env TERM=vt100 queenside");
    user_see(pty, "q quit");
    pty_type(pty, "l");
    user_see(pty, "b1");
    cr_assert(pty_wait(pty, has_cursor_at, &corner));
    pty_type(pty, ":size 9");
    PtyPlace caret = user_find(pty, ":size 9");
    caret.x += (int)strlen(":size 9");
    cr_assert(pty_wait(pty, has_cursor_at, &caret));
    pty_type(pty, "\r");
    user_see(pty, "9×9");
    cr_assert(pty_wait(pty, has_cursor_at, &corner));
}

Test(kinds, the_shell_commands_keep_to_seven_bits_outside_utf_8)
{
    static const char *const LOCALES[] = {"C", "xx_XX.UTF-8", "C.UTF-8"};
    g_autoptr(Pty) pty = pty_create(80, 24);
    for (size_t i = 0; i < G_N_ELEMENTS(LOCALES); i++) {
        pty_run(pty,
                "export LC_ALL=%s; for word in '' check solve count path table export lesson "
                "worksheet grade; do queenside $word --help; done; queenside check --place a1; "
                "queenside solve 3; queenside solve 5; queenside path --to grid; queenside é",
                LOCALES[i]);
        user_expect_exit(pty, 2);
        cr_expect_eq(g_str_is_ascii(pty_output(pty)->str), !g_str_equal(LOCALES[i], "C.UTF-8"),
                     "%s:\n%s", LOCALES[i], pty_output(pty)->str);
    }
}

Test(kinds, what_cannot_show_a_board_is_refused_with_advice)
{
    static const char *const REFUSALS[][2] = {
        {"TERM=no-such-terminal queenside", "try TERM="},
        {"TERM=dumb queenside", "try TERM="},
        {"TERM= queenside", "try TERM="},
        {"unset TERM; queenside", "try TERM="},
        {"queenside >out", "needs a terminal"},
        {"queenside </dev/null", "needs a terminal"},
        {"echo a1 | setsid -w queenside -", "needs a terminal"},
    };
    g_autoptr(Pty) pty = pty_create(160, 24);
    for (size_t i = 0; i < G_N_ELEMENTS(REFUSALS); i++) {
        pty_run(pty, "%s", REFUSALS[i][0]);
        user_expect_exit(pty, 2);
        user_see(pty, REFUSALS[i][1]);
        cr_expect_null(strchr(pty_output(pty)->str, '\033'), "%s", REFUSALS[i][0]);
    }
}
