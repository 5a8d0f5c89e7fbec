#include "token.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

enum { ESCAPE = '\033', LONGEST_SEQUENCE = 64 };

/* Terminals send what they like whatever TERM says, so every usual spelling is here. */
static const struct {
    const char *name;
    const char *spellings[4];
} KEYS[] = {
    {"Enter", {"\r", "\n", "\033OM"}},
    {"Backspace", {"\b", "\177"}},
    {"Tab", {"\t"}},
    {"Space", {" "}},
    {"Esc", {"\033"}},
    {"Shift-Tab", {"\033[Z"}},
    {"Delete", {"\033[3~"}},
    {"PageUp", {"\033[5~"}},
    {"PageDown", {"\033[6~"}},
    {"Home", {"\033[H", "\033OH", "\033[1~", "\033[7~"}},
    {"End", {"\033[F", "\033OF", "\033[4~", "\033[8~"}},
    {"Up", {"\033[A", "\033OA"}},
    {"Down", {"\033[B", "\033OB"}},
    {"Right", {"\033[C", "\033OC"}},
    {"Left", {"\033[D", "\033OD"}},
    {"Shift-Up", {"\033[1;2A", "\033[a"}},
    {"Shift-Down", {"\033[1;2B", "\033[b"}},
    {"Shift-Right", {"\033[1;2C", "\033[c"}},
    {"Shift-Left", {"\033[1;2D", "\033[d"}},
    {"F1", {"\033OP", "\033[11~", "\033[[A"}},
    {"F2", {"\033OQ", "\033[12~", "\033[[B"}},
    {"F3", {"\033OR", "\033[13~", "\033[[C"}},
    {"F4", {"\033OS", "\033[14~", "\033[[D"}},
    {"F5", {"\033[15~", "\033[[E"}},
    {"F6", {"\033[17~"}},
    {"F7", {"\033[18~"}},
    {"F8", {"\033[19~"}},
    {"F9", {"\033[20~"}},
    {"F10", {"\033[21~"}},
    {"F11", {"\033[23~"}},
    {"F12", {"\033[24~"}},
};

static bool spells(const char *bytes, size_t length, const char *spelling)
{
    return spelling != NULL && strlen(spelling) == length && memcmp(bytes, spelling, length) == 0;
}

static Token named_key(const char *bytes, size_t length)
{
    Token token = {.kind = TOKEN_UNKNOWN, .length = length};
    for (size_t i = 0; i < G_N_ELEMENTS(KEYS); i++) {
        for (size_t j = 0; j < G_N_ELEMENTS(KEYS[i].spellings); j++) {
            if (spells(bytes, length, KEYS[i].spellings[j])) {
                token.kind = TOKEN_KEY;
                g_strlcpy(token.key, KEYS[i].name, sizeof token.key);
            }
        }
    }
    return token;
}

static Token read_character(const char *bytes, size_t length)
{
    const gunichar partial = (gunichar)-2;
    const gunichar character = g_utf8_get_char_validated(bytes, (gssize)length);
    if (character == partial && length < 4 && strlen(bytes) == length) {
        return (Token){.kind = TOKEN_UNFINISHED};
    }
    Token token = named_key(bytes, 1);
    if (token.kind == TOKEN_KEY || !g_unichar_validate(character)) {
        return token;
    }
    token.length = (size_t)g_unichar_to_utf8(character, token.key);
    if (character < ' ') {
        g_snprintf(token.key, sizeof token.key, "Ctrl-%c", (char)('@' + character));
    }
    token.kind = character < ' ' || g_unichar_isprint(character) ? TOKEN_KEY : TOKEN_UNKNOWN;
    return token;
}

/* The column and row count from 1. */
static Token mouse_press(long button, long column, long row, size_t length)
{
    enum { LEFT = 0, RIGHT = 2, WHEEL_UP = 64, WHEEL_DOWN = 65, MODIFIERS = 4 | 8 | 16 };
    button &= ~MODIFIERS;
    if (button == WHEEL_UP) {
        return (Token){.kind = TOKEN_KEY, .length = length, .key = "Up"};
    }
    if (button == WHEEL_DOWN) {
        return (Token){.kind = TOKEN_KEY, .length = length, .key = "Down"};
    }
    if ((button != LEFT && button != RIGHT) || MIN(column, row) < 1 ||
        MAX(column, row) > UINT16_MAX) {
        return (Token){.kind = TOKEN_UNKNOWN, .length = length};
    }
    return (Token){.kind = button == LEFT ? TOKEN_CLICK : TOKEN_RIGHT_CLICK,
                   .length = length,
                   .x = (int32_t)column - 1,
                   .y = (int32_t)row - 1};
}

/* ESC [ M and a byte for each number. The greatest byte stands for every place from there on. */
static Token read_old_mouse(const char *bytes, size_t length)
{
    enum { LENGTH = 6 };
    if (length < LENGTH) {
        return (Token){.kind = TOKEN_UNFINISHED};
    }
    const uint8_t *numbers = (const uint8_t *)bytes + 3;
    const bool exact = MAX(numbers[1], numbers[2]) < UINT8_MAX;
    return mouse_press(numbers[0] - ' ', exact ? numbers[1] - ' ' : 0, numbers[2] - ' ', LENGTH);
}

/* ESC [ < button ; column ; row, and then M for a press. */
static Token read_mouse(const char *bytes, size_t length)
{
    static const char ENDS[] = ";;M";
    long numbers[3];
    const char *at = bytes + 3;
    for (size_t i = 0; i < G_N_ELEMENTS(numbers); i++) {
        char *end = NULL;
        numbers[i] = strtol(at, &end, 10);
        if (end == at || *end != ENDS[i]) {
            return (Token){.kind = TOKEN_UNKNOWN, .length = length};
        }
        at = end + 1;
    }
    return mouse_press(numbers[0], numbers[1], numbers[2], length);
}

/* After ESC [ or ESC O come parameters, and then one final byte. */
static Token read_sequence(const char *bytes, size_t length)
{
    if (g_str_has_prefix(bytes, "\033[M")) {
        return read_old_mouse(bytes, length);
    }
    size_t end = g_str_has_prefix(bytes, "\033[[") ? 3 : 2;
    while (end < LONGEST_SEQUENCE && bytes[end] >= ' ' && bytes[end] < '@') {
        end++;
    }
    if (end == length) {
        return (Token){.kind = TOKEN_UNFINISHED};
    }
    end += g_ascii_isgraph(bytes[end]);
    if (spells(bytes, end, "\033[200~")) {
        return (Token){.kind = TOKEN_PASTE_START, .length = end};
    }
    return bytes[2] == '<' ? read_mouse(bytes, end) : named_key(bytes, end);
}

Token token_read(const char *bytes, size_t length, bool last)
{
    Token token = {.kind = TOKEN_UNFINISHED};
    if (bytes[0] == ESCAPE && (bytes[1] == '[' || bytes[1] == 'O')) {
        token = read_sequence(bytes, length);
    } else if (bytes[0] != ESCAPE || length > 1) {
        token = read_character(bytes, length);
    }
    /* Esc alone, or with [ or O, was typed. Anything longer was cut short. */
    return token.kind == TOKEN_UNFINISHED && last ? named_key(bytes, length <= 2 ? 1 : length)
                                                  : token;
}
