#include "ui/theme.h"

const char *const THEME_NAMES[THEME_KINDS + 1] = {"auto",         "dark", "light",
                                                  "colour-blind", "mono", NULL};

enum { OWN = COLOUR_DEFAULT, BLACK = 0, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE };

/* clang-format off */
static const struct {
    int16_t rich[THEME_MONO]; /* auto, dark, light, colour-blind */
    int16_t basic;
} INKS[INK_SQUARE] = {
    [INK_PAPER]                = {{OWN, 234, 231, OWN}, OWN},
    [INK_TEXT]                 = {{OWN, 253, 235, OWN}, OWN},
    [INK_FAINT]                = {{245, 246, 242, 245}, OWN},
    [INK_ACCENT]               = {{ 32,  75,  25,  32}, CYAN},
    [INK_GOOD]                 = {{ 35,  78,  28,  32}, GREEN},
    [INK_BAD]                  = {{167, 210, 160, 166}, RED},
    [INK_ON_CHIP]              = {{231, 231, 231, 231}, WHITE},
    [INK_CHIP + TONE_PLAIN]    = {{ 24,  24,  24, 240}, BLUE},
    [INK_CHIP + TONE_GOOD]     = {{ 28,  28,  28,  26}, GREEN},
    [INK_CHIP + TONE_BAD]      = {{160, 160, 160, 130}, RED},
    [INK_PIECE]                = {{ 16,  16,  16,  16}, BLACK},
    [INK_TOKEN]                = {{236, 236, 236, 236}, BLACK},
    [INK_FINE_CHEQUER]         = {{187, 187, 187, 252}, CYAN},
    [INK_LABEL]                = {{234, 234, 234, 234}, BLACK},
    [INK_MARK]                 = {{237, 237, 237, 237}, BLACK},
    [INK_ON_WALL]              = {{245, 245, 245, 245}, WHITE},
    [INK_CURSOR]               = {{ 19,  19,  19,  19}, BLUE},
    [INK_LINK + LINK_CONFLICT] = {{124, 124, 124,  94}, BLACK},
    [INK_LINK + LINK_PAIR]     = {{ 25,  25,  25,  25}, BLUE},
    [INK_LINK + LINK_PATH]     = {{166, 166, 166, 130}, RED},
    [INK_LINK + LINK_ROUTE]    = {{ 97,  97,  97,  60}, MAGENTA},
    [INK_LINK + LINK_MOVE]     = {{ 25,  25,  25,  25}, BLUE},
};

/* With eight colours, only a tint that covers few squares may hide the chequer. */
static const struct {
    int16_t usual[2]; /* on a light square, and on a dark one */
    int16_t colour_blind[2];
    int16_t basic; /* or OWN, to keep the chequer */
    int16_t dot;
    bool stands_out; /* zoomed out and with no colour, it is worth a dot */
} TINTS[TINT_KINDS] = {
    [TINT_PLAIN]     = {{230, 108}, {255, 249}, OWN,     WHITE,   false},
    [TINT_ATTACKED]  = {{224, 181}, {153, 110}, OWN,     WHITE,   false},
    [TINT_SIGHT]     = {{222, 179}, {229, 185}, OWN,     MAGENTA, false},
    [TINT_CONFLICT]  = {{210, 167}, {214, 208}, RED,     RED,     false},
    [TINT_PAIR]      = {{153, 110}, {230, 187}, GREEN,   GREEN,   false},
    [TINT_SOLVED]    = {{221, 178}, {221, 178}, GREEN,   GREEN,   false},
    [TINT_BLOCK]     = {{189, 146}, {189, 146}, OWN,     CYAN,    false},
    [TINT_HINT]      = {{ 87,  44}, { 87,  44}, GREEN,   GREEN,   true},
    [TINT_FRONTIER]  = {{222, 179}, {229, 185}, OWN,     GREEN,   true},
    [TINT_VISITED]   = {{153, 110}, {153, 110}, OWN,     CYAN,    false},
    [TINT_BACKWARD_FRONTIER] =
                       {{225, 182}, {225, 182}, OWN,     GREEN,   true},
    [TINT_BACKWARD]  = {{177, 134}, {177, 134}, OWN,     MAGENTA, false},
    [TINT_CURRENT]   = {{215, 208}, { 75,  33}, YELLOW,  YELLOW,  true},
    [TINT_PATH]      = {{221, 214}, {214, 208}, YELLOW,  RED,     true},
    [TINT_UNREACHED] = {{252, 248}, {249, 246}, OWN,     WHITE,   false},
    [TINT_WALL]      = {{238, 236}, {238, 236}, BLACK,   BLACK,   true},
    [TINT_HEAT + 0]  = {{230, 187}, {230, 187}, OWN,     YELLOW,  false},
    [TINT_HEAT + 1]  = {{194, 151}, {195, 152}, OWN,     YELLOW,  false},
    [TINT_HEAT + 2]  = {{158, 115}, {159, 116}, OWN,     GREEN,   false},
    [TINT_HEAT + 3]  = {{153, 110}, {153, 110}, OWN,     CYAN,    false},
    [TINT_HEAT + 4]  = {{117,  74}, {117,  74}, OWN,     CYAN,    true},
    [TINT_HEAT + 5]  = {{111,  68}, {111,  68}, OWN,     BLUE,    true},
    [TINT_HEAT + 6]  = {{141,  98}, { 69,  62}, OWN,     MAGENTA, true},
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

/* One of the eight colours, unless it is a green that might be taken for red. */
static int16_t unless_green(const Theme *theme, int16_t colour, int16_t instead)
{
    return (int16_t)(theme->kind == THEME_COLOUR_BLIND && colour == GREEN ? instead : colour);
}

static int16_t plain_colour(const Theme *theme, Ink ink)
{
    const bool chip = ink >= INK_CHIP && ink < INK_PIECE;
    switch (theme_depth(theme)) {
    case DEPTH_256:
        return INKS[ink].rich[theme->kind];
    case DEPTH_8:
        if (ink <= INK_FAINT && (theme->kind == THEME_DARK || theme->kind == THEME_LIGHT)) {
            return (ink == INK_PAPER) == (theme->kind == THEME_DARK) ? BLACK : WHITE;
        }
        return unless_green(theme, INKS[ink].basic, MAGENTA);
    default:
        return chip || ink == INK_CURSOR || ink == INK_PIECE ? COLOUR_REVERSE : COLOUR_DEFAULT;
    }
}

static int16_t square_colour(const Theme *theme, Tint tint, bool dark)
{
    switch (theme_depth(theme)) {
    case DEPTH_256:
        return (theme->kind == THEME_COLOUR_BLIND ? TINTS[tint].colour_blind
                                                  : TINTS[tint].usual)[dark];
    case DEPTH_8:
        if (TINTS[tint].basic != OWN) {
            return unless_green(theme, TINTS[tint].basic, YELLOW);
        }
        return dark ? CYAN : WHITE;
    default:
        return dark ? COLOUR_DEFAULT : COLOUR_REVERSE;
    }
}

int16_t theme_colour(const Theme *theme, Ink ink)
{
    if (ink < INK_SQUARE) {
        return plain_colour(theme, ink);
    }
    if (ink < INK_DOT) {
        return square_colour(theme, (ink - INK_SQUARE) / 2, (ink - INK_SQUARE) % 2);
    }
    if (theme_depth(theme) == DEPTH_NONE) {
        return TINTS[ink - INK_DOT].stands_out ? COLOUR_REVERSE : COLOUR_DEFAULT;
    }
    return unless_green(theme, TINTS[ink - INK_DOT].dot, YELLOW);
}
