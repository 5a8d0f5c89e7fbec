#include "input.h"

#include "engine/limits.h"

#include <curses.h>
#include <string.h>

enum {
    KEY_PASTE_START = KEY_MAX + 1000,
    KEY_PASTE_END,
    ESCAPE = 27,
    DELETE = 127,
    MOST_CLICKS = 16,
    LAST_OLD_COLUMN = 221, /* from 0; the old mouse protocol reports every later one as 222 */
    KEYS_PER_FRAME = 64,
};

static const struct {
    bool special;
    wint_t code;
    const char *name;
} NAMES[] = {
    {false, '\r', "Enter"},     {false, '\n', "Enter"},          {true, KEY_ENTER, "Enter"},
    {false, '\b', "Backspace"}, {false, DELETE, "Backspace"},    {true, KEY_BACKSPACE, "Backspace"},
    {false, '\t', "Tab"},       {true, KEY_BTAB, "Shift-Tab"},   {false, ESCAPE, "Esc"},
    {false, ' ', "Space"},      {true, KEY_DC, "Delete"},        {true, KEY_HOME, "Home"},
    {true, KEY_END, "End"},     {true, KEY_PPAGE, "PageUp"},     {true, KEY_NPAGE, "PageDown"},
    {true, KEY_LEFT, "Left"},   {true, KEY_RIGHT, "Right"},      {true, KEY_UP, "Up"},
    {true, KEY_DOWN, "Down"},   {true, KEY_SLEFT, "Shift-Left"}, {true, KEY_SRIGHT, "Shift-Right"},
    {true, KEY_SR, "Shift-Up"}, {true, KEY_SF, "Shift-Down"},
};

/* Terminals send these whatever TERM claims, and unknown they would be taken for typing. */
static const struct {
    const char *sequence;
    int code;
} SEQUENCES[] = {
    {"\033[200~", KEY_PASTE_START},
    {"\033[201~", KEY_PASTE_END},
    {"\033[A", KEY_UP},
    {"\033[B", KEY_DOWN},
    {"\033[C", KEY_RIGHT},
    {"\033[D", KEY_LEFT},
    {"\033[H", KEY_HOME},
    {"\033[F", KEY_END},
    {"\033OH", KEY_HOME},
    {"\033OF", KEY_END},
    {"\033[1~", KEY_HOME},
    {"\033[4~", KEY_END},
    {"\033[5~", KEY_PPAGE},
    {"\033[6~", KEY_NPAGE},
};

void input_init(Input *input)
{
    *input = (Input){0};
    for (size_t i = 0; i < G_N_ELEMENTS(SEQUENCES); i++) {
        define_key(SEQUENCES[i].sequence, SEQUENCES[i].code);
    }
}

void input_finish(Input *input)
{
    if (input->paste != NULL) {
        g_string_free(g_steal_pointer(&input->paste), TRUE);
    }
}

static void press(Ui *ui, const char *name)
{
    ui_handle(ui, &(Event){.kind = EVENT_KEY, .text = name});
}

static void deliver_key(Ui *ui, bool special, wint_t code)
{
    char name[16] = "";
    for (size_t i = 0; i < G_N_ELEMENTS(NAMES); i++) {
        if (NAMES[i].special == special && NAMES[i].code == code) {
            press(ui, NAMES[i].name);
            return;
        }
    }
    if (special && code >= KEY_F(1) && code <= KEY_F(12)) {
        g_snprintf(name, sizeof name, "F%u", code - KEY_F0);
    } else if (!special && code >= 1 && code <= 'Z' - '@') {
        g_snprintf(name, sizeof name, "Ctrl-%c", (char)('@' + code));
    } else if (!special && g_unichar_isprint(code)) {
        g_unichar_to_utf8(code, name);
    }
    if (*name != '\0') {
        press(ui, name);
    }
}

static void deliver_click(Ui *ui, const MEVENT *click)
{
    const bool any_column = g_strcmp0(tigetstr("kmous"), "\033[<") == 0;
    if (click->bstate & (BUTTON4_PRESSED | BUTTON5_PRESSED)) {
        press(ui, click->bstate & BUTTON4_PRESSED ? "Up" : "Down");
    } else if ((click->bstate & (BUTTON1_PRESSED | BUTTON3_PRESSED)) &&
               (any_column || MAX(click->x, click->y) <= LAST_OLD_COLUMN)) {
        const EventKind kind = click->bstate & BUTTON1_PRESSED ? EVENT_CLICK : EVENT_RIGHT_CLICK;
        ui_handle(ui, &(Event){.kind = kind, .x = click->x, .y = click->y});
    }
}

/* Quick clicks come as one key, and the newest first. */
static void deliver_clicks(Ui *ui)
{
    MEVENT clicks[MOST_CLICKS];
    size_t count = 0;
    while (count < MOST_CLICKS && getmouse(&clicks[count]) == OK) {
        count++;
    }
    while (count > 0) {
        deliver_click(ui, &clicks[--count]);
    }
}

/* Skips the rest of a control sequence that curses does not know, so that it is not typed. */
static bool skip_unknown_sequence(void)
{
    int byte = getch();
    if (byte != '[') {
        if (byte != ERR) {
            ungetch(byte);
        }
        return false;
    }
    do {
        byte = getch();
    } while (byte >= ' ' && byte < '@');
    return true;
}

/* Read as bytes, since the locale may not be able to decode it. Returns whether any came. */
static bool collect_paste(Input *input, Ui *ui)
{
    enum { BYTES_PER_FRAME = 1 << 14 };
    for (int32_t count = 0; count < BYTES_PER_FRAME; count++) {
        const int byte = getch();
        if (byte == ERR) {
            return count > 0;
        }
        if (byte == KEY_PASTE_END) {
            g_string_replace(input->paste, "\r\n", "\n", 0);
            g_strdelimit(input->paste->str, "\r", '\n');
            ui_handle(ui, &(Event){.kind = EVENT_PASTE,
                                   .text = input->paste->str,
                                   .length = input->paste->len});
            input_finish(input);
            break;
        }
        if (byte <= UCHAR_MAX && input->paste->len <= LIMIT_INPUT_BYTES) {
            g_string_append_c(input->paste, (char)byte);
        }
    }
    return true;
}

bool input_deliver(Input *input, Ui *ui)
{
    for (int32_t count = 0; count < KEYS_PER_FRAME && !ui_explorer(ui)->quitting; count++) {
        if (input->paste != NULL) {
            return collect_paste(input, ui) || count > 0;
        }
        wint_t code = 0;
        const int kind = get_wch(&code);
        const bool special = kind == KEY_CODE_YES;
        if (kind == ERR) {
            return count > 0;
        }
        if (special && code == KEY_PASTE_START) {
            input->paste = g_string_new(NULL);
        } else if (special && code == KEY_MOUSE) {
            deliver_clicks(ui);
        } else if (special ? code == KEY_RESIZE : code == '\f') {
            input->wants_redraw = true;
            break;
        } else if (special || code != ESCAPE || !skip_unknown_sequence()) {
            deliver_key(ui, special, code);
        }
    }
    return true;
}
