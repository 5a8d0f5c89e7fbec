/* Every kind of terminal, locale and theme. */
#include "user.h"

#include <math.h>
#include <string.h>

TestSuite(kinds, .timeout = SUITE_TIMEOUT);

typedef enum { NO_COLOURS, FEW_COLOURS, MANY_COLOURS } Colours;

typedef struct {
    const char *environment;
    const char *theme;
    Colours colours;
    bool ascii;
} Kind;

static const Kind KINDS[] = {
    {"TERM=xterm-256color", "auto", MANY_COLOURS, false},
    {"TERM=xterm-256color", "dark", MANY_COLOURS, false},
    {"TERM=xterm-256color", "light", MANY_COLOURS, false},
    {"TERM=xterm-256color", "colour-blind", MANY_COLOURS, false},
    {"TERM=xterm-256color", "mono", NO_COLOURS, false},
    {"TERM=xterm-direct", "auto", MANY_COLOURS, false},
    {"TERM=tmux-256color", "auto", MANY_COLOURS, false},
    {"TERM=xterm", "auto", FEW_COLOURS, false},
    {"TERM=xterm", "dark", FEW_COLOURS, false},
    {"TERM=xterm", "light", FEW_COLOURS, false},
    {"TERM=xterm", "colour-blind", FEW_COLOURS, false},
    {"TERM=screen", "auto", FEW_COLOURS, false},
    {"TERM=linux", "auto", FEW_COLOURS, true},
    {"TERM=vt100", "auto", NO_COLOURS, false},
    {"NO_COLOR=1", "auto", NO_COLOURS, false},
    {"NO_COLOR=", "auto", MANY_COLOURS, false},
    {"LC_ALL=C", "auto", MANY_COLOURS, true},
    {"LC_ALL=xx_XX.UTF-8", "auto", MANY_COLOURS, true},
};

static void open_kind(Pty *pty, const Kind *kind, const char *commands)
{
    pty_run(pty, "exec env %s queenside --theme %s -c '%s'", kind->environment, kind->theme,
            commands);
    user_see(pty, "q quit");
}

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
    for (const Kind *kind = KINDS; kind < KINDS + G_N_ELEMENTS(KINDS); kind++) {
        open_kind(pty, kind, "place a4 b6 c8 d2 e7 g3 h5");
        pty_type(pty, "\033[C\033[C\033OC\033OCl\r");
        user_see(pty, "Solved");
        user_see(pty, "f1: a queen");
        cr_expect_eq(has_colour(pty), kind->colours != NO_COLOURS, "%s", kind->environment);
        pty_type(pty, "\t\033[F");
        user_see(pty, "6 moves");
        pty_type(pty, "?");
        user_see(pty, "Move the cursor");
        pty_type(pty, "\033");
        user_see(pty, "6 moves");
        g_free(user_quit(pty));
        user_see(pty, "queenside --resume");
        cr_expect_null(strstr(pty_text(pty), "quit"), "the board stayed:\n%s", pty_text(pty));
        g_autofree char *output = g_strndup(pty_output(pty)->str, pty_output(pty)->len);
        cr_expect_eq(g_str_is_ascii(output), kind->ascii, "%s", kind->environment);
    }
}

Test(kinds, rows_with_none_one_or_two_pieces_line_up)
{
    static const char *const QUEENS[] = {"a2", "h2", "b4", "g5", "h5", "h7"};
    g_autoptr(Pty) pty = pty_create(80, 24);
    for (const Kind *kind = KINDS; kind < KINDS + G_N_ELEMENTS(KINDS); kind++) {
        open_kind(pty, kind, "place a2 h2 b4 g5 h5 h7");
        for (size_t i = 0; i < G_N_ELEMENTS(QUEENS); i++) {
            const Place place = user_locate(pty, QUEENS[i]);
            cr_expect_eq(pty_cell(pty, place.x, place.y).glyph, queen_of(kind), "%s, %s:\n%s",
                         kind->environment, QUEENS[i], pty_text(pty));
        }
    }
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

static void expect_legible(Pty *pty, const Kind *kind)
{
    /* The first eight colours are whatever the user has made them. */
    const double least = kind->colours == FEW_COLOURS ? 1.1 : 2.0;
    for (int i = 0; i < 80 * 24; i++) {
        const PtyCell cell = pty_cell(pty, i % 80, i / 80);
        const bool writing = g_ascii_isgraph(MIN(cell.glyph, 127)) || cell.glyph == U'♛';
        cr_assert(!writing || MIN(contrast(cell, true), contrast(cell, false)) >= least,
                  "%s, %s: %06x on %06x at %d,%d:\n%s", kind->environment, kind->theme, cell.colour,
                  cell.ground, i % 80, i / 80, pty_text(pty));
    }
}

/* What is written across a square, which is five cells wide at 80×24. */
static char *writing_on(Pty *pty, const char *square)
{
    const Place place = user_locate(pty, square);
    GString *text = g_string_new(NULL);
    for (int x = place.x - 2; x <= place.x + 2; x++) {
        const gunichar glyph = pty_cell(pty, x, place.y).glyph;
        g_string_append_unichar(text, g_unichar_isdigit(glyph) ? '0' : glyph);
    }
    return g_string_free(text, FALSE);
}

static int32_t ground_of(Pty *pty, const char *square)
{
    const Place place = user_locate(pty, square);
    return pty_cell(pty, place.x, place.y).ground;
}

typedef struct {
    const char *name;
    const char *commands;
    const char *squares[2]; /* a dark one and a light one */
} State;

static const State STATES[] = {
    {"empty", "cursor h8", {"c3", "d3"}},
    {"queen", "place c3 e4; cursor h1", {"c3", "e4"}},
    {"conflict", "place c3 d3; cursor h1", {"c3", "d3"}},
    {"cursor", "cursor c3", {"c3", NULL}},
    {"cursor", "cursor d3", {NULL, "d3"}},
    {"frontier", "view knight; step 2", {"d4", "c2"}},
    {"visited", "view knight; step 30; cursor h8", {"d4", "c2"}},
    {"path", "view knight; goal c5; step end; cursor h8", {NULL, "b3"}},
    {"path", "view knight; start b1; goal b5; step end; cursor h8", {"c3", NULL}},
};

static void expect_distinct_states(Pty *pty, const Kind *kind)
{
    g_autoptr(GHashTable) meanings = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    open_kind(pty, kind, "");
    cr_expect_neq(ground_of(pty, "c3"), ground_of(pty, "d3"), "%s", kind->environment);
    for (const State *state = STATES; state < STATES + G_N_ELEMENTS(STATES); state++) {
        user_command(pty, "reset");
        user_command(pty, state->commands);
        user_catch_up(pty);
        /* A terminal with no marks around its frames may be in the middle of one. */
        user_catch_up(pty);
        expect_legible(pty, kind);
        for (size_t shade = 0; shade < 2; shade++) {
            if (state->squares[shade] != NULL) {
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

Test(kinds, states_differ_without_colour_and_read_on_any_background)
{
    g_autoptr(Pty) pty = pty_create(80, 24);
    for (size_t i = 0; i < G_N_ELEMENTS(KINDS); i++) {
        expect_distinct_states(pty, &KINDS[i]);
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
