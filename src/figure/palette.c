#include "palette.h"

/* On a light square and on a dark one. Heat darkens steadily, by more than the chequer does. */
static const Colour TINTS[TINT_KINDS][2] = {
    [TINT_PLAIN] = {0xF7F1E3, 0xDCCBA8},
    [TINT_ATTACKED] = {0xE7DFD3, 0xC9B99F},
    [TINT_SIGHT] = {0xFBE3B8, 0xEDC98B},
    [TINT_CONFLICT] = {0xF8C5BB, 0xEBA194},
    [TINT_PAIR] = {0xCDE2F4, 0xA6C5E3},
    [TINT_SOLVED] = {0xB9E0BC, 0x96CA9D},
    [TINT_BLOCK] = {0xD9CDEE, 0xB8A6DB},
    [TINT_HINT] = {0xC5EBC0, 0xA2D79D},
    [TINT_FRONTIER] = {0xD3EDE6, 0xAFD9CE},
    [TINT_VISITED] = {0xB4CBE6, 0x98B4D6},
    [TINT_BACKWARD_FRONTIER] = {0xF3DDF0, 0xE3C4DF},
    [TINT_BACKWARD] = {0xCB9FC8, 0xBA8AB7},
    [TINT_CURRENT] = {0xFFDD7A, 0xF5C94F},
    [TINT_PATH] = {0xFDC777, 0xF5B355},
    [TINT_UNREACHED] = {0xFFFFFF, 0xF2F2F4},
    [TINT_WALL] = {0x454B57, 0x454B57},
    [TINT_HEAT] = {0xF3F7C4, 0xECF0BC},
    [TINT_HEAT + 1] = {0xCDEAB4, 0xC5E3AC},
    [TINT_HEAT + 2] = {0x9AD7B9, 0x92CFB1},
    [TINT_HEAT + 3] = {0x64BCC2, 0x5DB4BA},
    [TINT_HEAT + 4] = {0x3F9AC2, 0x3992BA},
    [TINT_HEAT + 5] = {0x2B6BAB, 0x2764A3},
    [TINT_HEAT + 6] = {0x253F8A, 0x213882},
};
G_STATIC_ASSERT(HEAT_LEVELS == 7);

Colour palette_tint(Tint tint, bool dark)
{
    return TINTS[tint][dark];
}

Colour palette_tone(Tone tone)
{
    static const Colour TONES[] = {
        [TONE_PLAIN] = COLOUR_INK, [TONE_GOOD] = COLOUR_GOOD, [TONE_BAD] = COLOUR_BAD};
    return TONES[tone];
}

Colour palette_contrast(Colour background)
{
    const double lightness =
        0.299 * (background >> 16) + 0.587 * (background >> 8 & 0xFF) + 0.114 * (background & 0xFF);
    return lightness < 115 ? COLOUR_PAPER : COLOUR_INK;
}
