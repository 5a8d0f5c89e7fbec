/* What a square holds, as one row of glyphs. */
#pragma once

#include "ui/canvas.h"

static inline bool spot_has_piece(const Spot *spot)
{
    return spot->icon != ICON_NONE && spot->icon != ICON_WALL;
}

/* Whether its colour is close to that of the paper. */
static inline bool spot_recedes(const Spot *spot)
{
    return spot->tint == TINT_ATTACKED || spot->tint == TINT_UNREACHED;
}

static inline bool spot_has_faint_mark(const Spot *spot)
{
    return spot->mark == MARK_ATTACKED || spot->mark == MARK_UNREACHED;
}

/* The ramps and walls have no chequer, and equal inks save work. */
static inline Ink spot_ground(const Spot *spot)
{
    return ink_of_square(spot->tint, spot->dark && spot->tint < TINT_WALL);
}

Style style_of_spot(const Theme *theme, const Spot *spot);

/* The label in at most `width` cells, as 14k if need be. Empty if even that is too long. */
Word spot_label(const Spot *spot, int32_t width);

/* Centres the piece, label or mark in a row of the square, over what is there. */
void spot_write(Canvas *canvas, int32_t x, int32_t y, int32_t width, const Spot *spot, Style style);
