#include "palette.h"

/* A pen has an Ink of its own. */
#define Ink InkRole
#include "views/palette.h"
#undef Ink

Colour palette_tint(Tint tint, bool dark)
{
    return palette_colour(PALETTE_PRINT, ink_of_square(tint, dark));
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
