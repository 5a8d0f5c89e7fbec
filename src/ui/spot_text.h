/* What a square holds, as one row of glyphs. */
#pragma once

#include "ui/canvas.h"

static inline Style spot_style(const Spot *spot)
{
    const Ink ground = ink_of_square(spot->tint, spot->dark);
    if (spot->icon != ICON_NONE) {
        return (Style){palette_ink_on(PALETTE_AUTO, ground), ground, false};
    }
    if (spot->labelled) {
        return (Style){palette_ink_on(PALETTE_AUTO, ground), ground, false};
    }
    const bool faint = spot->mark == MARK_ATTACKED || spot->mark == MARK_UNREACHED;
    return (Style){faint && spot->tint != TINT_PLAIN ? INK_MARK
                                                     : palette_ink_on(PALETTE_AUTO, ground),
                   ground, false};
}

/* The label in at most `width` cells, as 14k if need be. Empty if even that is too long. */
Word spot_label(const Spot *spot, int32_t width);

/* The glyphs either side of a label that bears the badge, or 0. */
gunichar badge_before(Badge badge);
gunichar badge_after(Badge badge);

gunichar piece_glyph(Icon piece);

/* Centres the piece, label or mark in a row of the square, over what is there. */
void spot_write(Canvas *canvas, int32_t x, int32_t y, int32_t width, const Spot *spot);
