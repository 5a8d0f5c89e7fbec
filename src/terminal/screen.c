/* Keeps a copy of the canvas that is on show, and gives curses only the cells that differ from it.
 * Images are written after the text, inside the same synchronized update. */
#include "screen.h"

#include "engine/error.h"
#include "true_colour.h"

#include <curses.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

/* The modes for mouse reports in the SGR form, bracketed paste and synchronized output. Those for
 * focus and pixel reports are turned on in queries.c. A terminal ignores any that it does not know.
 */
#define REPORTS_ON "\033[?1006h\033[?1000h\033[?1002h\033[?2004h"
#define REPORTS_OFF "\033[?2004l\033[?1004l\033[?1016l\033[?1002l\033[?1000l\033[?1006l"
#define FRAME_START "\033[?2026h"
#define FRAME_END "\033[?2026l"

struct Screen {
    SCREEN *curses;
    Canvas shown;
    int pairs[INK_KINDS][INK_KINDS]; /* by ink and ground; 0 until needed */
};

static bool has_capability(const char *name)
{
    /* A name of the wrong type would give -1, and these are all strings. */
    return tigetstr(name) != NULL;
}

/* Terminfo seldom lists these modes, but a terminal with a mouse is recent enough to be asked.
 * Returns whether it was. */
static bool set_modes(const char *modes)
{
    return has_capability("kmous") && write(STDOUT_FILENO, modes, strlen(modes)) > 0;
}

static Depth find_depth(void)
{
    if (!has_colors() || start_color() == ERR || use_default_colors() == ERR) {
        return DEPTH_NONE;
    }
    return COLORS >= 256 ? DEPTH_256 : DEPTH_8;
}

static SCREEN *start_curses(void)
{
    g_autofree char *terminfo = true_colour_terminfo();
    if (terminfo != NULL) {
        g_setenv("TERMINFO", terminfo, TRUE);
    }
    return newterm(NULL, stdout, stdin);
}

Screen *screen_open(Theme *theme, GError **error)
{
    const char *name = g_getenv("TERM");
    SCREEN *curses = start_curses();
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
    raw();
    noecho();
    nonl();
    typeahead(-1);
    /* Inserting and deleting characters would shift an image, and xterm is slow to show it. */
    idcok(stdscr, FALSE);
    /* Curses flushes its output at every move of the cursor, until endwin has been called once. */
    endwin();
    refresh();
    set_modes(REPORTS_ON);

    const char *no_colour = g_getenv("NO_COLOR");
    theme->no_colour = no_colour != NULL && *no_colour != '\0';
    theme->depth = find_depth();
    theme->true_colour = COLORS >= TRUE_COLOURS;
    /* The console's font has no chess pieces and few blocks, whatever the locale says. */
    theme->ascii = theme->ascii || g_str_has_prefix(termname(), "linux");
    Screen *screen = g_new0(Screen, 1);
    screen->curses = curses;
    return screen;
}

void screen_abandon(void)
{
    if (!isendwin()) {
        set_modes(REPORTS_OFF);
        endwin();
    }
}

void screen_release(Screen *screen)
{
    /* With no second screen to go back to, the shell would write over the board. */
    if (!isendwin() && !has_capability("rmcup")) {
        erase();
        refresh();
    }
    screen_abandon();
    screen_forget(screen);
}

void screen_close(Screen *screen)
{
    screen_release(screen);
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
    /* The terminal's own size overrules LINES and COLUMNS. A serial line has none. */
    struct winsize size = {0};
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 && size.ws_row > 0 &&
        is_term_resized(size.ws_row, size.ws_col)) {
        resize_term(size.ws_row, size.ws_col);
    }
    *width = COLS;
    *height = LINES;
}

/* Some entries for 24-bit colour take small numbers for indices, so a trace of red is added. */
static int terminal_colour(int32_t colour)
{
    return COLORS >= TRUE_COLOURS && colour >= 0 && colour < 256 ? colour | 0x010000 : colour;
}

static void set_style(Screen *screen, const Theme *theme, const Cell *cell)
{
    const int32_t ink = theme_colour(theme, cell->ink);
    const int32_t ground = theme_colour(theme, cell->ground);
    attr_t attributes = cell->bold ? A_BOLD : A_NORMAL;
    int pair = 0;
    if (theme_depth(theme) == DEPTH_NONE) {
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
    return a->glyph == b->glyph && a->ink == b->ink && a->ground == b->ground &&
           a->bold == b->bold && memcmp(a->marks, b->marks, sizeof a->marks) == 0;
}

/* Starts afresh after a change of size or theme, with cells that match none that can be drawn. */
static void match_canvas(Screen *screen, const Canvas *canvas)
{
    Canvas *shown = &screen->shown;
    if (shown->theme.kind != canvas->theme.kind ||
        shown->theme.light_paper != canvas->theme.light_paper ||
        shown->theme.ascii != canvas->theme.ascii) {
        memset(screen->pairs, 0, sizeof screen->pairs);
        reset_color_pairs();
        screen_forget(screen);
    }
    if (shown->width != canvas->width || shown->height != canvas->height) {
        canvas_reset(shown, canvas->width, canvas->height, canvas->theme);
        memset(shown->cells, 0, sizeof(Cell) * (size_t)shown->width * (size_t)shown->height);
    }
}

/* A blank looks the same in any ink, so it takes the one that needs no change of colour. */
static Cell blend_in(Cell cell, Cell before)
{
    if (cell.glyph == ' ' && cell.ground == before.ground && before.ground != INK_PAPER &&
        before.ink != INK_PAPER) {
        cell.ink = before.ink;
        cell.bold = before.bold;
    }
    return cell;
}

/* Curses clears blanks wholesale, which would wipe out an image, so a picture's cells hold no-break
 * spaces. */
static wchar_t glyph_of(const Canvas *canvas, const Cell *cell)
{
    if (cell->glyph == PICTURE_GLYPH) {
        return canvas->theme.ascii && !canvas->theme.unicode_text ? L' ' : L'\u00A0';
    }
    return (wchar_t)cell->glyph;
}

/* Writes in the present style. The right half of a wide glyph needs no writing. */
static void put_glyph(const Canvas *canvas, const Cell *cell, int32_t x, int32_t y)
{
    wchar_t text[1 + CELL_MARKS + 1] = {glyph_of(canvas, cell)};
    for (size_t i = 0; i < CELL_MARKS; i++) {
        text[1 + i] = (wchar_t)cell->marks[i];
    }
    cchar_t complex;
    if (cell->glyph != 0 && setcchar(&complex, text, A_NORMAL, 0, NULL) == OK) {
        mvadd_wch(y, x, &complex);
    }
}

static bool is_spacing_mark(const Cell *cell)
{
    return cell->glyph > 0x7F && g_unichar_type(cell->glyph) == G_UNICODE_SPACING_MARK;
}

static bool has_spacing_mark(const Cell *row, int32_t width)
{
    for (int32_t x = 0; x < width; x++) {
        if (is_spacing_mark(&row[x])) {
            return true;
        }
    }
    return false;
}

typedef enum { ROW_SAME, ROW_CHANGED, ROW_CHANGED_WITH_SPACING_MARKS } RowChange;

static RowChange copy_row(Screen *screen, const Canvas *canvas, int32_t y)
{
    const Cell *row = canvas_cell(canvas, 0, y);
    Cell *shown = canvas_cell(&screen->shown, 0, y);
    Cell cell = {0};
    bool changed = false;
    bool lost_mark = false;
    for (int32_t x = 0; x < canvas->width; x++) {
        cell = blend_in(row[x], cell);
        if (!same_cell(&cell, &shown[x])) {
            set_style(screen, &canvas->theme, &cell);
            put_glyph(canvas, &cell, x, y);
            lost_mark |= is_spacing_mark(&shown[x]);
            shown[x] = cell;
            changed = true;
        }
    }
    if (!changed) {
        return ROW_SAME;
    }
    return lost_mark || has_spacing_mark(row, canvas->width) ? ROW_CHANGED_WITH_SPACING_MARKS
                                                             : ROW_CHANGED;
}

/* Curses gives a cell to a spacing mark, such as a Hindi vowel sign, and kitty does not. So that no
 * old text is left behind, the row is blanked and written again, and the cursor is placed afresh
 * after each word that has such a mark. */
static void rewrite_row(Screen *screen, int32_t y)
{
    const Canvas *shown = &screen->shown;
    const Cell *row = canvas_cell(shown, 0, y);
    for (int32_t x = 0; x < shown->width; x++) {
        if (row[x].glyph != PICTURE_GLYPH) {
            set_style(screen, &shown->theme, &row[x]);
            mvaddch(y, x, ' ');
        }
    }
    refresh();
    bool adrift = false;
    for (int32_t x = 0; x < shown->width; x++) {
        if (adrift && row[x].glyph == ' ') {
            refresh();
            mvcur(-1, -1, y, x);
            fflush(stdout); /* mvcur writes through stdio, unlike refresh */
            adrift = false;
        }
        set_style(screen, &shown->theme, &row[x]);
        put_glyph(shown, &row[x], x, y);
        adrift |= is_spacing_mark(&row[x]);
    }
}

static void start_frame(bool with_images)
{
    set_modes(FRAME_START);
    /* In xterm, a cursor that is seen on its way across an image leaves a hole in it. */
    if (with_images) {
        curs_set(0);
    }
}

/* Returns how many had changed, having started the frame if any had. */
static int32_t copy_rows(Screen *screen, const Canvas *canvas, bool with_images)
{
    /* Curses takes the corners of a large cursor for rows that have scrolled, and then repaints
     * all that it dragged along. It cannot if it learns of them one by one. An image would be
     * dragged along and not repainted, so beside one it learns of every row that way. */
    enum { TALL_WINDOW = 40, SINGLE_ROWS = 4 };
    int32_t single_rows = canvas->height >= TALL_WINDOW ? SINGLE_ROWS : 0;
    if (is_cleared(curscr)) {
        single_rows = 0;
    } else if (with_images) {
        single_rows = canvas->height;
    }
    int32_t changed = 0;
    for (int32_t y = 0; y < canvas->height; y++) {
        const RowChange change = copy_row(screen, canvas, y);
        if (change != ROW_SAME) {
            if (changed++ == 0) {
                start_frame(with_images);
            }
            if (change == ROW_CHANGED_WITH_SPACING_MARKS) {
                rewrite_row(screen, y);
            }
            if (changed <= single_rows) {
                refresh();
            }
        }
    }
    return changed;
}

void screen_show(Screen *screen, const Canvas *canvas, Images *images)
{
    Canvas *shown = &screen->shown;
    const bool typing = canvas->caret_x >= 0;
    if (isendwin()) {
        set_modes(REPORTS_ON);
    }
    match_canvas(screen, canvas);
    const bool with_images = images_in_use(images);
    const GString *image_bytes = images_encode(images, canvas, is_cleared(curscr));
    leaveok(stdscr, !typing && image_bytes->len == 0 && has_capability("civis"));
    if (copy_rows(screen, canvas, with_images) == 0) {
        if (image_bytes->len == 0 && shown->caret_x == canvas->caret_x &&
            shown->caret_y == canvas->caret_y) {
            return;
        }
        start_frame(with_images);
    }
    shown->caret_x = canvas->caret_x;
    shown->caret_y = canvas->caret_y;
    /* A cursor that cannot be hidden waits in the last cell, where it is not taken for a mark. */
    move(typing ? canvas->caret_y : LINES - 1, typing ? canvas->caret_x : COLS - 1);
    refresh();
    if (image_bytes->len > 0) {
        /* The cursor goes back to where curses left it. */
        printf("%s\033[%d;%dH", image_bytes->str, getcury(stdscr) + 1, getcurx(stdscr) + 1);
        fflush(stdout);
    }
    curs_set(typing);
    set_modes(FRAME_END);
}
