/* The colours of the text around a board in a figure. */
#pragma once

#include "views/palette.h"

static inline Colour print_colour(Ink ink)
{
    return palette_colour(PALETTE_PRINT, ink);
}
