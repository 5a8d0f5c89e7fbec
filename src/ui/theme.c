#include "ui/theme.h"

const char *const THEME_NAMES[THEME_KINDS + 1] = {"auto",         "dark", "light",
                                                  "colour-blind", "mono", NULL};

enum { OWN = COLOUR_DEFAULT, BLACK = 0, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE };

/* With eight colours. */
/* clang-format off */
static const int8_t BASIC_INKS[INK_SQUARE] = {
    [INK_PAPER] = OWN, [INK_TEXT] = OWN, [INK_FAINT] = OWN, [INK_BORDER] = OWN,
    [INK_ACCENT] = CYAN, [INK_GOOD] = GREEN, [INK_BAD] = RED,
    [INK_SELECTED] = BLUE, [INK_ON_SELECTED] = WHITE, [INK_ON_CHIP] = WHITE,
    [INK_CHIP + TONE_PLAIN] = BLUE, [INK_CHIP + TONE_GOOD] = GREEN, [INK_CHIP + TONE_BAD] = RED,
    [INK_ON_LIGHT] = BLACK, [INK_ON_DARK] = WHITE, [INK_PIECE] = BLACK, [INK_PIECE_DOT] = YELLOW,
    [INK_FINE_CHEQUER] = CYAN, [INK_MARK] = CYAN, [INK_CURSOR] = MAGENTA,
    [INK_LINK + LINK_CONFLICT] = RED, [INK_LINK + LINK_PAIR] = YELLOW,
    [INK_LINK + LINK_PATH] = YELLOW, [INK_LINK + LINK_ROUTE] = WHITE,
    [INK_LINK + LINK_MOVE] = GREEN, [INK_LINK + LINK_TREE] = MAGENTA,
    [INK_LINK + LINK_TOUR] = YELLOW, [INK_LINK + LINK_ARROW] = MAGENTA,
};

static const int8_t BASIC_TINTS[TINT_HEAT] = {
    [TINT_PLAIN] = WHITE, [TINT_ATTACKED] = BLACK, [TINT_UNREACHED] = BLACK, [TINT_SIGHT] = BLACK,
    [TINT_CONFLICT] = RED, [TINT_PAIR] = YELLOW, [TINT_SOLVED] = GREEN, [TINT_BLOCK] = CYAN,
    [TINT_HINT] = GREEN, [TINT_FRONTIER] = WHITE, [TINT_BACKWARD_FRONTIER] = WHITE,
    [TINT_CURRENT] = GREEN, [TINT_PATH] = YELLOW, [TINT_WALL] = MAGENTA,
    [TINT_REGION] = YELLOW, [TINT_REASON] = CYAN,
    [TINT_HIGHLIGHT] = YELLOW, GREEN, BLUE, RED, YELLOW, MAGENTA,
    [TINT_HUE] = YELLOW, GREEN, BLUE, RED, CYAN, MAGENTA,
};

/* The nearest of 256 colours would not keep the ramps in order, so these are picked by hand. */
enum { RAMP_STEPS = 7 };
static const uint8_t INDEXED_RAMPS[][RAMP_STEPS] = {
    {18, 20, 26, 32, 38, 44, 116},
    {54, 55, 91, 97, 98, 134, 141},
};
/* clang-format on */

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

static Tint tint_of(Ink square)
{
    return (square - INK_SQUARE) / 2;
}

/* The nearest of xterm's 6×6×6 cube and its 24 greys. A dull colour becomes a grey, since the cube
 * would make it garish. */
static int32_t nearest_index(Colour colour)
{
    enum { CUBE = 16, GREYS = 232, GREY_COUNT = 24, DULL = 32 };
    int32_t index = 0;
    int32_t least = 255;
    int32_t most = 0;
    for (int shift = 16; shift >= 0; shift -= 8) {
        const int32_t part = (int32_t)(colour >> shift & 0xFF);
        index = 6 * index + (part < 48 ? 0 : MAX(1, (part - 35) / 40));
        least = MIN(least, part);
        most = MAX(most, part);
    }
    const int32_t grey = ((least + most) / 2 - 3) / 10;
    return most - least < DULL && grey < GREY_COUNT ? GREYS + grey : CUBE + index;
}

/* The nearest of 256 colours would turn the chequer teal, a wall mauve and a cream square peach. */
static int32_t indexed_colour(Palette palette, Ink ink)
{
    enum { BLUE_GREY = 110, BROWN = 94, DARK_CREAM = 187 };
    const bool light = palette == PALETTE_LIGHT;
    if (ink == ink_of_square(TINT_PLAIN, true) || (light && ink == INK_FINE_CHEQUER)) {
        return BLUE_GREY;
    }
    if (ink >= INK_SQUARE && tint_of(ink) == TINT_WALL) {
        return BROWN;
    }
    if (light && ink == ink_of_square(TINT_SIGHT, true)) {
        return DARK_CREAM;
    }
    return nearest_index(palette_colour(palette, ink));
}

static int32_t rich_colour(const Theme *theme, Ink ink)
{
    const Colour colour = palette_colour(theme_palette(theme), ink);
    if (ink <= INK_TEXT && theme_keeps_paper(theme)) {
        return COLOUR_DEFAULT;
    }
    if (theme->true_colour) {
        return (int32_t)colour;
    }
    if (ink >= ink_of_square(TINT_HEAT, false)) {
        const uint32_t level = tint_of(ink) - TINT_HEAT;
        return INDEXED_RAMPS[level / HEAT_LEVELS][level % HEAT_LEVELS * RAMP_STEPS / HEAT_LEVELS];
    }
    return indexed_colour(theme_palette(theme), ink);
}

static int32_t basic_colour(const Theme *theme, Ink ink)
{
    if (ink < INK_SQUARE && BASIC_INKS[ink] == OWN && !theme_keeps_paper(theme)) {
        return (ink == INK_PAPER) == (theme->kind == THEME_DARK) ? BLACK : WHITE;
    }
    if (ink < INK_SQUARE) {
        return BASIC_INKS[ink];
    }
    const Tint tint = tint_of(ink);
    if (tint >= TINT_BACKWARD_HEAT) {
        return MAGENTA;
    }
    if (tint >= TINT_HEAT) {
        return tint < TINT_HEAT + HEAT_LEVELS / 2 ? BLUE : CYAN;
    }
    return ink == ink_of_square(TINT_PLAIN, true) ? CYAN : BASIC_TINTS[tint];
}

int32_t theme_colour(const Theme *theme, Ink ink)
{
    if (theme_depth(theme) == DEPTH_256) {
        return rich_colour(theme, ink);
    }
    if (theme_depth(theme) == DEPTH_8) {
        const int32_t colour = basic_colour(theme, ink);
        if (colour == GREEN && theme->kind == THEME_COLOUR_BLIND) {
            return ink < INK_ON_LIGHT ? MAGENTA : YELLOW;
        }
        return colour;
    }
    /* With no colour every square is paper, and what is drawn on it is solid. */
    const bool solid =
        ink == INK_SELECTED || (ink >= INK_CHIP && ink < INK_SQUARE && ink != INK_FINE_CHEQUER);
    return solid ? COLOUR_REVERSE : COLOUR_DEFAULT;
}

Ink theme_ink_on(const Theme *theme, Ink ground)
{
    if (theme_depth(theme) != DEPTH_8) {
        return palette_ink_on(theme_palette(theme), ground);
    }
    const int32_t colour = theme_colour(theme, ground);
    return colour == BLACK || colour == BLUE || colour == MAGENTA ? INK_ON_DARK : INK_ON_LIGHT;
}
