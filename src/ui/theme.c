#include "ui/theme.h"

const char *const THEME_NAMES[THEME_KINDS + 1] = {"auto",         "dark", "light",
                                                  "colour-blind", "mono", NULL};

enum { OWN = COLOUR_DEFAULT, BLACK = 0, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE };

/* With eight colours. */
static const int8_t BASIC_INKS[INK_SQUARE] = {
    [INK_PAPER] = OWN,
    [INK_TEXT] = OWN,
    [INK_FAINT] = OWN,
    [INK_ACCENT] = CYAN,
    [INK_GOOD] = GREEN,
    [INK_BAD] = RED,
    [INK_BORDER] = OWN,
    [INK_SELECTED] = BLUE,
    [INK_ON_SELECTED] = WHITE,
    [INK_ON_CHIP] = WHITE,
    [INK_CHIP + TONE_PLAIN] = BLUE,
    [INK_CHIP + TONE_GOOD] = GREEN,
    [INK_CHIP + TONE_BAD] = RED,
    [INK_ON_LIGHT] = BLACK,
    [INK_ON_DARK] = BLACK,
    [INK_PIECE] = BLACK,
    [INK_MARK] = BLACK,
    [INK_CURSOR] = BLUE,
    [INK_LINK + LINK_CONFLICT] = BLACK,
    [INK_LINK + LINK_PAIR] = BLUE,
    [INK_LINK + LINK_PATH] = RED,
    [INK_LINK + LINK_ROUTE] = MAGENTA,
    [INK_LINK + LINK_MOVE] = BLUE,
    [INK_LINK + LINK_TREE] = BLACK,
};

bool theme_parse(const char *text, ThemeKind *theme, GError **error)
{
    const bool blind = g_str_has_prefix(text, "colo") && g_str_has_suffix(text, "blind");
    const char *name = g_str_equal(text, "monochrome") ? THEME_NAMES[THEME_MONO] : text;
    uint32_t index = THEME_COLOUR_BLIND;
    if (!blind && !choice_parse(name, "the theme", THEME_NAMES, &index, error)) {
        return false;
    }
    *theme = index;
    return true;
}

/* One of the eight colours, unless it is a green that might be taken for red. */
static int16_t unless_green(const Theme *theme, int16_t colour, int16_t instead)
{
    return (int16_t)(theme->kind == THEME_COLOUR_BLIND && colour == GREEN ? instead : colour);
}

/* The nearest of xterm's 6×6×6 cube and its 24 greys. */
static int16_t nearest_index(Colour colour)
{
    int index = 0;
    int least = 255;
    int most = 0;
    for (int shift = 16; shift >= 0; shift -= 8) {
        const int part = (int)(colour >> shift & 0xFF);
        index = 6 * index + (part < 48 ? 0 : MAX(1, (part - 35) / 40));
        least = MIN(least, part);
        most = MAX(most, part);
    }
    const int grey = ((least + most) / 2 - 3) / 10;
    return (int16_t)(most - least < 28 && grey < 24 ? 232 + grey : 16 + index);
}

static int16_t basic_colour(const Theme *theme, Ink ink)
{
    if (ink <= INK_FAINT && (theme->kind == THEME_DARK || theme->kind == THEME_LIGHT)) {
        return (ink == INK_PAPER) == (theme->kind == THEME_DARK) ? BLACK : WHITE;
    }
    if (ink < INK_SQUARE) {
        return unless_green(theme, BASIC_INKS[ink], MAGENTA);
    }
    switch ((ink - INK_SQUARE) / 2) {
    case TINT_CONFLICT:
        return RED;
    case TINT_PAIR:
    case TINT_SOLVED:
    case TINT_HINT:
        return unless_green(theme, GREEN, YELLOW);
    case TINT_CURRENT:
    case TINT_PATH:
        return YELLOW;
    case TINT_WALL:
        return BLUE;
    default:
        return (ink - INK_SQUARE) % 2 == 1 ? CYAN : WHITE;
    }
}

int16_t theme_colour(const Theme *theme, Ink ink)
{
    if (theme_depth(theme) == DEPTH_8) {
        return basic_colour(theme, ink);
    }
    if (theme_depth(theme) == DEPTH_256) {
        const Colour colour = palette_colour(theme_palette(theme), ink);
        return (int16_t)(colour == COLOUR_NONE ? COLOUR_DEFAULT : nearest_index(colour));
    }
    const bool filled = (ink >= INK_CHIP && ink < INK_ON_LIGHT) || ink == INK_SELECTED ||
                        ink == INK_CURSOR || ink == INK_PIECE ||
                        (ink >= INK_SQUARE && (ink - INK_SQUARE) % 2 == 0);
    return filled ? COLOUR_REVERSE : COLOUR_DEFAULT;
}
