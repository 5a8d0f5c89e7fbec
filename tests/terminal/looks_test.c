/* What a square holds can be told, and read, on every kind of terminal. */
#include "kinds.h"

#include <math.h>

TestSuite(looks, .timeout = SUITE_TIMEOUT);

typedef struct {
    int width;
    int height;
} Window;

/* Pieces are glyphs in the first, and block art in the others. */
static const Window WINDOWS[] = {{80, 15}, {80, 24}, {160, 50}};

typedef struct {
    const char *name;
    const char *commands;
    const char *squares[2]; /* a dark one and a light one */
} State;

static const State STATES[] = {
    {"empty", "cursor h8", {"c3", "d3"}},
    {"queen", "place c3 e4; cursor h1", {"c3", "e4"}},
    {"conflict", "place c3 d3; cursor h1", {"c3", "d3"}},
    {"frontier", "view knight; step 2", {"d4", "c2"}},
    {"visited", "view knight; step 30; cursor h8", {"d4", "c2"}},
    {"path", "view knight; goal c5; step end; cursor h8", {NULL, "b3"}},
    {"path", "view knight; start b1; goal b5; step end; cursor h8", {"c3", NULL}},
};

static void set_up(Pty *pty, const char *commands)
{
    user_command(pty, "reset");
    user_command(pty, commands);
    user_catch_up(pty);
    /* A terminal with no marks around its frames may be in the middle of one. */
    user_catch_up(pty);
}

static double luminance(int32_t colour, bool dark_terminal)
{
    if (colour < 0) {
        return (colour == PTY_OWN_COLOUR) == dark_terminal;
    }
    return 0.2126 * pow((colour >> 16) / 255.0, 2.2) +
           0.7152 * pow((colour >> 8 & 255) / 255.0, 2.2) +
           0.0722 * pow((colour & 255) / 255.0, 2.2);
}

/* As WCAG reckons it: 1 for none, and 21 for black on white. */
static double contrast(PtyCell cell, bool dark_terminal)
{
    const double ink = luminance(cell.colour, dark_terminal) + 0.05;
    const double ground = luminance(cell.ground, dark_terminal) + 0.05;
    return MAX(ink, ground) / MIN(ink, ground);
}

static double least_contrast(PtyCell cell)
{
    return MIN(contrast(cell, true), contrast(cell, false));
}

static void expect_legible(Pty *pty, const Kind *kind, Window window)
{
    /* The first eight colours are whatever the user has made them. */
    const double least = kind->colours == FEW_COLOURS ? 1.1 : 2.0;
    for (int y = 0; y < window.height; y++) {
        for (int x = 0; x < window.width; x++) {
            const PtyCell cell = pty_cell(pty, x, y);
            const bool writing = g_ascii_isalnum(MIN(cell.glyph, 127)) || cell.glyph == U'♛';
            if (writing && least_contrast(cell) < least) {
                cr_assert_fail("%s, %s: %06x on %06x at %d,%d:\n%s", kind->environment, kind->theme,
                               cell.colour, cell.ground, x, y, pty_text(pty));
            }
        }
    }
}

/* The glyphs in a square, with every digit the same. */
static char *writing_on(Pty *pty, const char *square)
{
    const PtyPlace middle = user_locate(pty, square);
    const PtyPlace low = user_locate(pty, "a1");
    const PtyPlace high = user_locate(pty, "b2");
    const PtyPlace reach = {(high.x - low.x - 1) / 2, (low.y - high.y) / 2};
    GString *text = g_string_new(NULL);
    for (int y = middle.y - (low.y - high.y - 1) / 2; y <= middle.y + reach.y; y++) {
        for (int x = middle.x - reach.x; x <= middle.x + reach.x; x++) {
            const gunichar glyph = pty_cell(pty, x, y).glyph;
            g_string_append_unichar(text, g_unichar_isdigit(glyph) ? '0' : glyph);
        }
    }
    return g_string_free(text, FALSE);
}

static PtyCell middle_of(Pty *pty, const char *square)
{
    const PtyPlace place = user_locate(pty, square);
    return pty_cell(pty, place.x, place.y);
}

static void expect_distinct_states(const Kind *kind, Window window)
{
    g_autoptr(Pty) pty = pty_create(window.width, window.height);
    g_autoptr(GHashTable) meanings = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    kind_open(pty, kind, "");
    const PtyCell dark = middle_of(pty, "c3");
    const PtyCell light = middle_of(pty, "d3");
    cr_expect(dark.ground != light.ground || dark.glyph != light.glyph, "%s", kind->environment);
    for (const State *state = STATES; state < STATES + G_N_ELEMENTS(STATES); state++) {
        set_up(pty, state->commands);
        expect_legible(pty, kind, window);
        for (size_t shade = 0; shade < 2; shade++) {
            if (state->squares[shade] != NULL && kind->colours != MANY_COLOURS) {
                char *writing = writing_on(pty, state->squares[shade]);
                const char *other = g_hash_table_lookup(meanings, writing);
                cr_expect(other == NULL || g_str_equal(other, state->name),
                          "%s, %s: '%s' is both %s and %s", kind->environment, kind->theme, writing,
                          other, state->name);
                g_hash_table_insert(meanings, writing, (char *)state->name);
            }
        }
    }
}

Test(looks, states_differ_where_colours_are_few_and_read_on_any_background)
{
    for (const Kind *kind = KINDS; kind->environment != NULL; kind++) {
        for (size_t i = 0; i < G_N_ELEMENTS(WINDOWS); i++) {
            expect_distinct_states(kind, WINDOWS[i]);
        }
    }
}

/* The cells of a square of an 80×24 window, and those that touch it. */
enum { AROUND_WIDTH = 7, AROUND_CELLS = 4 * AROUND_WIDTH };

static void look_around(Pty *pty, const char *square, PtyCell cells[AROUND_CELLS])
{
    const PtyPlace middle = user_locate(pty, square);
    for (int i = 0; i < AROUND_CELLS; i++) {
        cells[i] = pty_cell(pty, middle.x - AROUND_WIDTH / 2 + i % AROUND_WIDTH,
                            middle.y - 1 + i / AROUND_WIDTH);
    }
}

Test(looks, the_cursor_stands_out_on_whatever_it_is_over)
{
    static const char *const SETTINGS[] = {
        "place c3 f3",
        "place d3 e3",
        "rule one-threat; place c3 f3",
        "view knight; wall d3 e3",
        "view knight; start d3; goal e3; step end",
    };
    static const char *const SQUARES[] = {"d3", "e3"};
    g_autoptr(Pty) pty = pty_create(80, 24);
    for (const Kind *kind = KINDS; kind->environment != NULL; kind++) {
        kind_open(pty, kind, "");
        for (size_t i = 0; i < 2 * G_N_ELEMENTS(SETTINGS); i++) {
            PtyCell looks[2][AROUND_CELLS];
            for (size_t with = 0; with < 2; with++) {
                g_autofree char *commands =
                    g_strdup_printf("%s; cursor %s", SETTINGS[i / 2], with ? SQUARES[i % 2] : "h8");
                set_up(pty, commands);
                look_around(pty, SQUARES[i % 2], looks[with]);
            }
            int plain_to_see = 0;
            for (int j = 0; j < AROUND_CELLS; j++) {
                const PtyCell cell = looks[1][j];
                plain_to_see += cell.glyph != looks[0][j].glyph && cell.glyph != ' ' &&
                                least_contrast(cell) >= 1.2;
            }
            cr_expect_geq(plain_to_see, 2, "%s, %s, %s on %s:\n%s", kind->environment, kind->theme,
                          SETTINGS[i / 2], SQUARES[i % 2], pty_text(pty));
        }
    }
}

static bool is_green(int32_t colour)
{
    return colour >= 0 && (colour >> 8 & 255) > MAX(colour >> 16, colour & 255);
}

static bool shows_green(const Kind *kind, const char *commands)
{
    g_autoptr(Pty) pty = pty_create(80, 24);
    kind_open(pty, kind, "");
    set_up(pty, commands);
    for (int i = 0; i < 80 * 24; i++) {
        const PtyCell cell = pty_cell(pty, i % 80, i / 80);
        if (is_green(cell.colour) || is_green(cell.ground)) {
            return true;
        }
    }
    return false;
}

Test(looks, the_colour_blind_theme_has_no_green_to_take_for_red)
{
    static const char *const TERMS[] = {"TERM=xterm-256color", "TERM=xterm"};
    static const char *const SETTINGS[] = {
        ("place " SOLUTION),
        "rule one-threat; place a1 a3 e2 g2 h2",
        "view knight; step end",
        "size 100; view knight; zoom whole; step 500",
    };
    cr_expect(shows_green(&KINDS[0], SETTINGS[0]));
    for (size_t i = 0; i < 2 * G_N_ELEMENTS(SETTINGS); i++) {
        const Kind safe = {.environment = TERMS[i % 2], .theme = "colour-blind"};
        cr_expect_not(shows_green(&safe, SETTINGS[i / 2]), "%s, %s", TERMS[i % 2], SETTINGS[i / 2]);
    }
}
