#include "token.h"

#include "engine/words.h"
#include "ui/keys.h"

#include <stdlib.h>
#include <string.h>

enum { ESCAPE = '\033' };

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
    {"Alt-Up", {"\033[1;3A"}},
    {"Alt-Down", {"\033[1;3B"}},
    {"Alt-Right", {"\033[1;3C"}},
    {"Alt-Left", {"\033[1;3D"}},
    {"Alt-Delete", {"\033[3;3~"}},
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
    Token token = {.kind = TOKEN_OTHER, .length = length};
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
    token.kind = character < ' ' || character_is_printable(character) ? TOKEN_KEY : TOKEN_OTHER;
    return token;
}

/* The column and row count from 1. */
static Token mouse_report(long code, long column, long row, size_t length)
{
    enum { BUTTON = 3, SHIFT = 4, CONTROL = 16, MOTION = 32, WHEEL = 64, EXTRA_BUTTONS = 128 };
    enum { LEFT, MIDDLE, RIGHT, NO_BUTTON };
    static const int32_t NOTCHES[][2] = {{0, -1}, {0, 1}, {-1, 0}, {1, 0}};
    const Token ignored = {.kind = TOKEN_OTHER, .length = length};
    if (code < 0 || code >= EXTRA_BUTTONS || MIN(column, row) < 1 ||
        MAX(column, row) > UINT16_MAX) {
        return ignored;
    }
    const long button = code & BUTTON;
    Event event = {.x = (int32_t)column - 1,
                   .y = (int32_t)row - 1,
                   .shift = (code & SHIFT) != 0,
                   .control = (code & CONTROL) != 0};
    if ((code & WHEEL) != 0) {
        event.kind = EVENT_WHEEL;
        event.scroll_x = NOTCHES[button][0];
        event.scroll_y = NOTCHES[button][1];
    } else if (button == LEFT || button == RIGHT) {
        event.kind = (code & MOTION) != 0 ? EVENT_DRAG : EVENT_PRESS;
        event.button = button == LEFT ? MOUSE_LEFT : MOUSE_RIGHT;
    } else if (button == NO_BUTTON && (code & MOTION) == 0) {
        event.kind = EVENT_RELEASE;
    } else {
        return ignored;
    }
    return (Token){.kind = TOKEN_MOUSE, .length = length, .mouse = event};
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
    return mouse_report(numbers[0] - ' ', exact ? numbers[1] - ' ' : 0, numbers[2] - ' ', LENGTH);
}

/* ESC [ < button ; column ; row, and then m for a release or M for anything else. */
static Token read_mouse(const char *bytes, size_t length)
{
    const bool released = bytes[length - 1] == 'm';
    const char *ends = released ? ";;m" : ";;M";
    long numbers[3];
    const char *at = bytes + 3;
    for (size_t i = 0; i < G_N_ELEMENTS(numbers); i++) {
        char *end = NULL;
        numbers[i] = strtol(at, &end, 10);
        if (end == at || *end != ends[i]) {
            return (Token){.kind = TOKEN_OTHER, .length = length};
        }
        at = end + 1;
    }
    Token token = mouse_report(numbers[0], numbers[1], numbers[2], length);
    if (released && token.kind == TOKEN_MOUSE) {
        token.kind = token.mouse.kind == EVENT_WHEEL ? TOKEN_OTHER : TOKEN_MOUSE;
        token.mouse.kind = EVENT_RELEASE;
    }
    return token;
}

/* After ESC [ or ESC O come parameters, and then one final byte. */
static Token read_sequence(const char *bytes, size_t length)
{
    if (g_str_has_prefix(bytes, "\033[M")) {
        return read_old_mouse(bytes, length);
    }
    size_t end = g_str_has_prefix(bytes, "\033[[") ? 3 : 2;
    /* Against the standard, rxvt ends a shifted key with a number and a dollar sign. */
    const size_t digits = strspn(bytes + end, "0123456789");
    if (digits > 0 && bytes[end + digits] == '$') {
        return named_key(bytes, end + digits + 1);
    }
    while (bytes[end] >= ' ' && bytes[end] < '@') {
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

/* An APC, DCS, OSC, PM or SOS string ends with ESC \ or a bell. Another sequence, or Ctrl-C, cuts
 * it short and is not part of it. */
static Token read_string(const char *bytes, size_t length)
{
    for (size_t at = 2; at < length; at++) {
        if (bytes[at] == '\a') {
            return (Token){.kind = TOKEN_OTHER, .length = at + 1};
        }
        if (bytes[at] == ESCAPE && bytes[at + 1] == '\\') {
            return (Token){.kind = TOKEN_OTHER, .length = at + 2};
        }
        if (bytes[at] == '\003' || (bytes[at] == ESCAPE && at + 1 < length)) {
            return (Token){.kind = TOKEN_OTHER, .length = at};
        }
    }
    return (Token){.kind = TOKEN_UNFINISHED};
}

/* The token again, with the ESC that a terminal puts before a key when Alt is held. */
static Token with_alt(Token token)
{
    if (token.kind == TOKEN_KEY) {
        g_autofree char *name = keys_name_with_alt(token.key);
        g_strlcpy(token.key, name, sizeof token.key);
    }
    token.length += token.kind != TOKEN_UNFINISHED;
    return token;
}

/* ESC and at least one more byte. */
static Token read_escaped(const char *bytes, size_t length)
{
    if (bytes[1] == '[' || bytes[1] == 'O') {
        return read_sequence(bytes, length);
    }
    if (bytes[1] != '\0' && strchr("_P]^X", bytes[1]) != NULL) {
        return read_string(bytes, length);
    }
    if (bytes[1] != ESCAPE) {
        return with_alt(read_character(bytes + 1, length - 1));
    }
    /* This is Alt with a key such as Up, as rxvt sends it, or else Esc before something new. */
    if (length == 2) {
        return (Token){.kind = TOKEN_UNFINISHED};
    }
    if (bytes[2] == '[' || bytes[2] == 'O') {
        const Token next = read_sequence(bytes + 1, length - 1);
        if (next.kind == TOKEN_KEY || next.kind == TOKEN_UNFINISHED) {
            return with_alt(next);
        }
    }
    return named_key(bytes, 1);
}

Token token_read(const char *bytes, size_t length, bool last)
{
    Token token = {.kind = TOKEN_UNFINISHED};
    if (bytes[0] != ESCAPE) {
        token = read_character(bytes, length);
    } else if (length > 1) {
        token = read_escaped(bytes, length);
    }
    if (token.kind != TOKEN_UNFINISHED || !last) {
        return token;
    }
    /* Nothing followed, so this is Esc, or Alt with a key that could have begun a sequence. */
    if (bytes[0] == ESCAPE && (length == 1 || bytes[1] == ESCAPE)) {
        return named_key(bytes, 1);
    }
    if (bytes[0] == ESCAPE && length == 2 && g_ascii_isgraph(bytes[1])) {
        return with_alt(read_character(bytes + 1, 1));
    }
    return (Token){.kind = TOKEN_OTHER, .length = length};
}
