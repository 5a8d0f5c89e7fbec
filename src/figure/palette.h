/* The colours of print. They differ in lightness too, so that a figure survives a grey printer. */
#pragma once

#include "pen.h"
#include "views/scene.h"

enum {
    COLOUR_PAPER = 0xFFFFFF,
    COLOUR_INK = 0x1D2330,
    COLOUR_QUIET = 0x565D6B,
    COLOUR_FAINT = 0x7C828E,
    COLOUR_RULE = 0xA9AEB8,
    COLOUR_HIGHLIGHT = 0xFCEBB6,
    COLOUR_GOOD = 0x17663A,
    COLOUR_BAD = 0xB0231C,
    COLOUR_PAIR = 0x1B5A99,
    COLOUR_PATH = 0x8A2A12,
};

Colour palette_tint(Tint tint, bool dark);
Colour palette_tone(Tone tone);

/* Ink or paper, whichever reads better on the background. */
Colour palette_contrast(Colour background);
