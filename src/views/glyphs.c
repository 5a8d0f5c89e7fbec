#include "views/glyphs.h"

/* In Unicode, then in ASCII. */
typedef gunichar Glyph[2];

static const Glyph ICONS[ICON_KINDS] = {
    [ICON_PIECE] = {U'♛', 'Q'},
    [ICON_KNIGHT] = {U'♞', 'N'},
    [ICON_GOAL] = {U'⚑', 'G'},
    [ICON_WALL] = {'#', '#'},
};

static const Glyph MARKS[MARK_KINDS] = {
    [MARK_RANK] = {U'─', '-'},     [MARK_FILE] = {U'│', '|'},     [MARK_RISING] = {U'╱', '/'},
    [MARK_FALLING] = {U'╲', '\\'}, [MARK_ATTACKED] = {U'·', '+'}, [MARK_OPEN] = {U'◦', 'o'},
    [MARK_MOVE] = {U'○', '*'},     [MARK_REJECTED] = {U'×', 'x'}, [MARK_HINT] = {U'◆', '?'},
    [MARK_CROSS] = {U'×', 'x'},    [MARK_UNREACHED] = {'-', '-'},
};

static const struct {
    Glyph before;
    Glyph after;
} BADGES[BADGE_KINDS] = {
    [BADGE_CONFLICT] = {.after = {'!', '!'}},    [BADGE_LOCKED] = {.after = {'*', '='}},
    [BADGE_FRONTIER] = {{'(', '('}, {')', ')'}}, [BADGE_PATH] = {{U'•', '['}, {U'•', ']'}},
    [BADGE_ROUTE] = {{U'·', '.'}, {U'·', '.'}},  [BADGE_REJECTED] = {.after = {U'×', 'x'}},
};

/* For text and for everything around the board. GLib spells what is not listed. */
static const struct {
    const char *characters;
    const char *spelling;
} SPELLINGS[] = {
    {"♛", "Q"},
    {"♜", "R"},
    {"♝", "B"},
    {"♚", "K"},
    {"♞", "N"},
    {"⚑", "G"},
    {"·∙▃░", "."},
    {"•✓", "*"},
    {"●○◦", "o"},
    {"◆", "?"},
    {"×", "x"},
    {"─", "-"},
    {"━≡", "="},
    {"│┃▆▇", "|"},
    {"╱", "/"},
    {"╲", "\\"},
    {"╭╮╰╯├┤┬┴┏┓┗┛", "+"},
    {"▸▶›", ">"},
    {"◂‹", "<"},
    {"↑", "^"},
    {"↓▾", "v"},
    {"■█▓", "#"},
    {"▁▂", "_"},
    {"▄▅▒", ":"},
    {"→", "->"},
    {"←", "<-"},
    {"≤", "<="},
    {"≥", ">="},
    {"…", "..."},
    {"⌊", "floor("},
    {"⌋", ")"},
};

gunichar glyph_of_icon(const Spot *spot, bool ascii)
{
    if (spot->piece != NULL) {
        return ascii ? (gunichar)spot->piece->letter : g_utf8_get_char(spot->piece->glyph);
    }
    return ICONS[spot->icon][ascii];
}

gunichar glyph_of_mark(Mark mark, bool ascii)
{
    return MARKS[mark][ascii];
}

gunichar glyph_before_badged(Badge badge, bool ascii)
{
    return BADGES[badge].before[ascii];
}

gunichar glyph_after_badged(Badge badge, bool ascii)
{
    return BADGES[badge].after[ascii];
}

static const char *find_spelling(gunichar glyph)
{
    for (size_t i = 0; i < G_N_ELEMENTS(SPELLINGS); i++) {
        if (g_utf8_strchr(SPELLINGS[i].characters, -1, glyph) != NULL) {
            return SPELLINGS[i].spelling;
        }
    }
    return NULL;
}

gunichar glyph_in_ascii(gunichar glyph)
{
    const char *spelling = find_spelling(glyph);
    return spelling != NULL ? (gunichar)spelling[0] : '?';
}

static char *respell(const char *text, bool only_ambiguous)
{
    GString *spelled = g_string_new(NULL);
    for (; *text != '\0'; text = g_utf8_offset_to_pointer(text, 1)) {
        const gunichar glyph = g_utf8_get_char(text);
        const bool ambiguous = g_unichar_iswide_cjk(glyph) && !g_unichar_iswide(glyph);
        if (glyph < 0x80 || (only_ambiguous && !ambiguous)) {
            g_string_append_unichar(spelled, glyph);
        } else if (find_spelling(glyph) != NULL) {
            g_string_append(spelled, find_spelling(glyph));
        } else {
            g_autofree char *character = g_utf8_substring(text, 0, 1);
            g_autofree char *spelling = g_str_to_ascii(character, "C");
            g_string_append(spelled, spelling);
        }
    }
    return g_string_free(spelled, FALSE);
}

char *text_in_ascii(const char *text)
{
    return respell(text, false);
}

char *text_without_ambiguous_widths(const char *text)
{
    return respell(text, true);
}
