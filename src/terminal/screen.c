#include "screen.h"

#include "engine/error.h"

#include <curses.h>
#include <stdlib.h>
#include <string.h>

#define PASTE_MODE "\033[?2004"

enum { DIRECT_COLOURS = 1 << 24 };

struct Screen {
    SCREEN *curses;
    Canvas shown;
    int pairs[INK_KINDS][INK_KINDS]; /* by ink and ground; 0 until needed */
    bool caret_shown;
};

static bool has_capability(const char *name)
{
    /* A name of the wrong type would give -1, and these are all strings. */
    return tigetstr(name) != NULL;
}

static void set_paste_mode(bool on)
{
    /* The terminals that report the mouse are the ones that mark a paste. */
    if (has_capability("kmous")) {
        fputs(on ? PASTE_MODE "h" : PASTE_MODE "l", stdout);
        fflush(stdout);
    }
}

static Depth find_depth(void)
{
    const char *no_colour = g_getenv("NO_COLOR");
    if ((no_colour != NULL && *no_colour != '\0') || !has_colors() || start_color() == ERR ||
        use_default_colors() == ERR) {
        return DEPTH_NONE;
    }
    return COLORS >= 256 ? DEPTH_256 : DEPTH_8;
}

Screen *screen_open(FILE *input, Look *look, GError **error)
{
    const char *name = g_getenv("TERM");
    SCREEN *curses = newterm(NULL, stdout, input);
    if (curses == NULL || !has_capability("cup")) {
        if (curses != NULL) {
            endwin();
            delscreen(curses);
        }
        error_set(error, "TERM is '%.40s', which is %s: try TERM=xterm-256color",
                  name == NULL ? "" : name,
                  curses == NULL ? "not a known terminal" : "too simple to draw a board on");
        return NULL;
    }
    cbreak();
    noecho();
    nonl();
    keypad(stdscr, TRUE);
    nodelay(stdscr, TRUE);
    typeahead(-1);
    set_escdelay(25);
    mouseinterval(0);
    mousemask(BUTTON1_PRESSED | BUTTON3_PRESSED | BUTTON4_PRESSED | BUTTON5_PRESSED, NULL);
    curs_set(0);
    set_paste_mode(true);

    look->depth = find_depth();
    /* The console's font has no chess pieces and few blocks, whatever the locale says. */
    look->ascii = look->ascii || g_str_has_prefix(termname(), "linux");
    Screen *screen = g_new0(Screen, 1);
    screen->curses = curses;
    return screen;
}

void screen_release(void)
{
    if (!isendwin()) {
        set_paste_mode(false);
        endwin();
    }
}

void screen_close(Screen *screen)
{
    screen_release();
    delscreen(screen->curses);
    canvas_finish(&screen->shown);
    g_free(screen);
}

void screen_forget(Screen *screen)
{
    screen->shown.width = 0;
    clearok(curscr, TRUE);
}

void screen_size(int32_t *width, int32_t *height)
{
    *width = COLS;
    *height = LINES;
}

/* A direct-colour terminal takes red, green and blue in place of xterm's palette. */
static int terminal_colour(int16_t index)
{
    enum { CUBE = 16, GREYS = 232 };
    static const int LEVELS[] = {0, 95, 135, 175, 215, 255};
    if (COLORS < DIRECT_COLOURS || index < CUBE) {
        return index;
    }
    if (index >= GREYS) {
        return (8 + 10 * (index - GREYS)) * 0x010101;
    }
    const int place = index - CUBE;
    /* Black would be read as the first colour of the palette, which a theme may have changed. */
    return MAX(0x010101, LEVELS[place / 36] << 16 | LEVELS[place / 6 % 6] << 8 | LEVELS[place % 6]);
}

static void set_style(Screen *screen, const Look *look, const Cell *cell)
{
    const int16_t ink = look_colour(look, cell->ink);
    const int16_t ground = look_colour(look, cell->ground);
    attr_t attributes = cell->bold ? A_BOLD : A_NORMAL;
    int pair = 0;
    if (look_depth(look) == DEPTH_NONE) {
        attributes |= ground == COLOUR_REVERSE ? A_REVERSE : A_NORMAL;
    } else {
        /* The terminal's own background can be written with only in reverse. */
        const bool reverse = cell->ink == INK_PAPER && ink == COLOUR_DEFAULT;
        int *known = &screen->pairs[cell->ink][cell->ground];
        if (*known <= 0) {
            *known = alloc_pair(terminal_colour(reverse ? ground : ink),
                                terminal_colour(reverse ? ink : ground));
        }
        pair = MAX(*known, 0);
        attributes |= reverse ? A_REVERSE : A_NORMAL;
    }
    attr_set(attributes, 0, &pair);
}

static bool same_cell(const Cell *a, const Cell *b)
{
    return a->glyph == b->glyph && a->ink == b->ink && a->ground == b->ground && a->bold == b->bold;
}

/* Starts afresh after a change of size or theme. Returns whether it did. */
static bool match_canvas(Screen *screen, const Canvas *canvas)
{
    Canvas *shown = &screen->shown;
    if (shown->look.theme != canvas->look.theme) {
        memset(screen->pairs, 0, sizeof screen->pairs);
        reset_color_pairs();
        screen_forget(screen);
    }
    if (shown->width == canvas->width && shown->height == canvas->height) {
        return false;
    }
    canvas_reset(shown, canvas->width, canvas->height, canvas->look);
    return true;
}

void screen_show(Screen *screen, const Canvas *canvas)
{
    if (isendwin()) {
        set_paste_mode(true);
    }
    const bool fresh = match_canvas(screen, canvas);
    for (int32_t y = 0; y < canvas->height; y++) {
        for (int32_t x = 0; x < canvas->width; x++) {
            const Cell *cell = canvas_cell(canvas, x, y);
            Cell *old = canvas_cell(&screen->shown, x, y);
            if ((fresh || !same_cell(cell, old)) && cell->glyph != 0) {
                const wchar_t glyph = (wchar_t)cell->glyph;
                set_style(screen, &canvas->look, cell);
                mvaddnwstr(y, x, &glyph, 1);
            }
            *old = *cell;
        }
    }
    const bool typing = canvas->caret_x >= 0;
    leaveok(stdscr, !typing);
    if (typing) {
        move(canvas->caret_y, canvas->caret_x);
    }
    if (typing != screen->caret_shown) {
        curs_set(typing);
        screen->caret_shown = typing;
    }
    refresh();
}
