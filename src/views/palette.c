#include "views/palette.h"

#define OWN COLOUR_NONE

/* clang-format off */
static const Colour INKS[INK_SQUARE][PALETTE_KINDS] = {
    /*                            auto      dark      light     blind     print */
    [INK_PAPER]                = {OWN,      0x161A21, 0xFBFBFA, OWN,      0xFFFFFF},
    [INK_TEXT]                 = {OWN,      0xDDE2E9, 0x232A36, OWN,      0x1D2330},
    [INK_FAINT]                = {0x828B98, 0x8B95A3, 0x656E7C, 0x828B98, 0x656E7C},
    [INK_ACCENT]               = {0x2F8FDD, 0x66B2F5, 0x1463B0, 0x2F8FDD, 0x1B5A99},
    [INK_GOOD]                 = {0x2AA35F, 0x62D394, 0x177A41, 0x2F8FDD, 0x17663A},
    [INK_BAD]                  = {0xE0524D, 0xFF8580, 0xC0271F, 0xD96A0B, 0xB0231C},
    [INK_BORDER]               = {0x636C79, 0x414A58, 0xB9C0CA, 0x636C79, 0xA9AEB8},
    [INK_SELECTED]             = {0x24598C, 0x24466B, 0xD3E6FA, 0x24598C, 0xDCEBFA},
    [INK_ON_SELECTED]          = {0xFFFFFF, 0xFFFFFF, 0x10243C, 0xFFFFFF, 0x10243C},
    [INK_ON_CHIP]              = {0xFFFFFF, 0xFFFFFF, 0xFFFFFF, 0xFFFFFF, 0xFFFFFF},
    [INK_CHIP + TONE_PLAIN]    = {0x24598C, 0x24598C, 0x24598C, 0x515A68, 0x24598C},
    [INK_CHIP + TONE_GOOD]     = {0x1B7F47, 0x1B7F47, 0x1B7F47, 0x1767C4, 0x17663A},
    [INK_CHIP + TONE_BAD]      = {0xC22F2A, 0xC22F2A, 0xC22F2A, 0xB35400, 0xB0231C},
    [INK_ON_LIGHT]             = {0x161B24, 0x161B24, 0x161B24, 0x161B24, 0x1D2330},
    [INK_ON_DARK]              = {0xF4F7FA, 0xF4F7FA, 0xFFFFFF, 0xF4F7FA, 0xFFFFFF},
    [INK_PIECE]                = {0x12161D, 0x12161D, 0x12161D, 0x12161D, 0x1D2330},
    [INK_PIECE_DOT]            = {0xFFD75F, 0xFFD75F, 0x12161D, 0xFFD75F, 0x1D2330},
    [INK_FINE_CHEQUER]         = {0xC5CFD9, 0xC0CAD5, 0xAEC4D8, 0xC5CFD9, 0xB9CDDF},
    [INK_MARK]                 = {0x76828F, 0x6A7684, 0xA3ABB6, 0x76828F, 0x8A929E},
    [INK_CURSOR]               = {0x1479FF, 0x1479FF, 0x0B5FE0, 0x1479FF, 0x0B5FE0},
    [INK_LINK + LINK_CONFLICT] = {0xF0625B, 0xF0625B, 0xF0625B, 0xF07F2A, 0xB0231C},
    [INK_LINK + LINK_PAIR]     = {0x9575F0, 0x9575F0, 0x9575F0, 0x9575F0, 0x6B46C8},
    [INK_LINK + LINK_PATH]     = {0xFFB33B, 0xFFB33B, 0xFFB33B, 0xFFB33B, 0xE88A00},
    [INK_LINK + LINK_ROUTE]    = {0xFFFFFF, 0xFFFFFF, 0x161B24, 0xFFFFFF, 0x1D2330},
    [INK_LINK + LINK_MOVE]     = {0xE6E476, 0xE6E476, 0x7C8A0A, 0xF0E442, 0x7C8A0A},
    [INK_LINK + LINK_REFUSED]  = {0xC9CFD8, 0xC9CFD8, 0x5B6573, 0xC9CFD8, 0x4A5360},
    [INK_LINK + LINK_TREE]     = {0x9DB4CC, 0x9DB4CC, 0x9DB4CC, 0x9DB4CC, 0x9DB4CC},
    [INK_LINK + LINK_ARROW]    = {0xD9368F, 0xD9368F, 0xD9368F, 0xD9368F, 0xC42A7E},
    [INK_LINK + LINK_TOUR]     = {0xFFB33B, 0xFFB33B, 0xFFB33B, 0xFFB33B, 0xE88A00},
};

/* On a light square, then on a dark one. A square recedes by coming closer to the paper. */
#define FLAT(colour) {colour, colour}
#define EVERYWHERE(light, dark) \
    {{light, dark}, {light, dark}, {light, dark}, {light, dark}, {light, dark}}
#define RECEDING {{0x47515E, 0x3D4652}, {0x39424E, 0x303843}, {0xF1F2F3, 0xE4E7EA}, \
                  {0x47515E, 0x3D4652}, {0xF6F7F8, 0xE9EBEE}}
/* In the order of HIGHLIGHT_NAMES. */
#define HUES EVERYWHERE(0xFFE45E, 0xF7D83F), EVERYWHERE(0x9BDE7E, 0x87D167), \
             EVERYWHERE(0x6FBAFF, 0x5AABF7), EVERYWHERE(0xFF9494, 0xF78181), \
             EVERYWHERE(0xFFB067, 0xF7A04F), EVERYWHERE(0xD3A4F7, 0xC793F0)
static const Colour TINTS[TINT_HEAT][PALETTE_KINDS][2] = {
    [TINT_PLAIN]     = {{0xDFE6EC, 0x99B0C1}, {0xDAE2E9, 0x98AEC0}, {0xC2D6EB, 0x8FABC1},
                        {0xDFE6EC, 0x99B0C1}, {0xC9DAE8, 0x9DB7CE}},
    [TINT_ATTACKED]  = RECEDING,
    [TINT_UNREACHED] = RECEDING,
    [TINT_SIGHT]     = {{0x4F6B8B, 0x45607F}, {0x445F7E, 0x3B5471}, {0xF5EED3, 0xEDE3BC},
                        {0x4F6B8B, 0x45607F}, {0xF5EED3, 0xEDE3BC}},
    [TINT_CONFLICT]  = {FLAT(0xF0625B), FLAT(0xF0625B), FLAT(0xF0625B), FLAT(0xF07F2A), FLAT(0xF4938C)},
    [TINT_PAIR]      = EVERYWHERE(0xB39DF7, 0xB39DF7),
    [TINT_SOLVED]    = {FLAT(0x72CF94), FLAT(0x72CF94), FLAT(0x72CF94), FLAT(0xF0E442), FLAT(0xA5E0B8)},
    [TINT_BLOCK]     = EVERYWHERE(0xF3E3BE, 0xE3CD9C),
    [TINT_HINT]      = {FLAT(0x5FE08F), FLAT(0x5FE08F), FLAT(0x5FE08F), FLAT(0x56D4F5), FLAT(0x8FE6B0)},
    [TINT_REGION]    = EVERYWHERE(0xF7EBB0, 0xEFDF94),
    [TINT_REASON]    = EVERYWHERE(0xC9A8FA, 0xC9A8FA),
    [TINT_FRONTIER]  = {FLAT(0xB4FAE0), FLAT(0xB4FAE0), FLAT(0x9CF7D8), FLAT(0xB4F2FF), FLAT(0xA8F5DA)},
    [TINT_BACKWARD_FRONTIER] =
                       {FLAT(0xF0E6FF), FLAT(0xF0E6FF), FLAT(0xE0CCFF), FLAT(0xF0E6FF), FLAT(0xE0CCFF)},
    [TINT_CURRENT]   = EVERYWHERE(0xE6E476, 0xE6E476),
    [TINT_PATH]      = EVERYWHERE(0xFFB33B, 0xFFB33B),
    [TINT_HIGHLIGHT] = HUES,
    [TINT_HUE]       = HUES,
    [TINT_WALL]      = EVERYWHERE(0x85725C, 0x85725C),
};
/* clang-format on */

/* Each ramp grows steadily lighter, so that its order survives colour blindness and a grey printer.
 * The second is for the search from the goal. */
enum { RAMP_STOPS = 4 };
static const Colour RAMPS[][RAMP_STOPS] = {
    {0x2C3A94, 0x2668B8, 0x2A9DBB, 0x62CCCC},
    {0x4B2A85, 0x6E43B0, 0x9468D4, 0xBD9BEE},
};

Colour colour_mix(Colour from, Colour to, double fraction)
{
    Colour mixed = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        const double part =
            (from >> shift & 0xFF) * (1 - fraction) + (to >> shift & 0xFF) * fraction;
        mixed |= (Colour)(part + 0.5) << shift;
    }
    return mixed;
}

double colour_lightness(Colour colour)
{
    return (0.299 * (colour >> 16) + 0.587 * (colour >> 8 & 0xFF) + 0.114 * (colour & 0xFF)) / 255;
}

static Colour ramp_colour(const Colour *stops, uint32_t level)
{
    const double place = (double)level * (RAMP_STOPS - 1) / (HEAT_LEVELS - 1);
    const int32_t stop = MIN((int32_t)place, RAMP_STOPS - 2);
    return colour_mix(stops[stop], stops[stop + 1], place - stop);
}

Colour palette_colour(Palette palette, Ink ink)
{
    if (ink < INK_SQUARE) {
        return INKS[ink][palette];
    }
    const Tint tint = (ink - INK_SQUARE) / 2;
    if (tint < TINT_HEAT) {
        return TINTS[tint][palette][(ink - INK_SQUARE) % 2];
    }
    return ramp_colour(RAMPS[(tint - TINT_HEAT) / HEAT_LEVELS], (tint - TINT_HEAT) % HEAT_LEVELS);
}

Ink palette_ink_on(Palette palette, Ink ground)
{
    const double darkest_for_dark_ink = 0.48;
    const double lightness = colour_lightness(palette_colour(palette, ground));
    return lightness < darkest_for_dark_ink ? INK_ON_DARK : INK_ON_LIGHT;
}
