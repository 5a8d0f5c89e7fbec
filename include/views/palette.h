/* The colours of everything. Drawing asks for an ink by its role, and a palette gives its colour,
 * for cells, images and figures alike. */
#pragma once

#include "views/scene.h"

typedef uint32_t Colour; /* 0xRRGGBB */

/* No colour at all. As an ink's colour, it means whatever the terminal uses by default. */
#define COLOUR_NONE UINT32_MAX

typedef enum {
    PALETTE_AUTO, /* keeps the terminal's own paper and text, and suits a dark or a light one */
    PALETTE_DARK,
    PALETTE_LIGHT,
    PALETTE_COLOUR_BLIND, /* as auto, with no green to be taken for red */
    PALETTE_PRINT,
    PALETTE_KINDS,
} Palette;

typedef enum {
    /* Around the board. */
    INK_PAPER,
    INK_TEXT,
    INK_FAINT,
    INK_ACCENT, /* keys, titles and whatever is active */
    INK_GOOD,
    INK_BAD,
    INK_BORDER,   /* of a panel */
    INK_SELECTED, /* the ground of the chosen row of a list, or the current line of code */
    INK_ON_SELECTED,
    INK_ON_CHIP,
    INK_CHIP, /* the ground of a verdict: one for each Tone */

    /* On the squares. palette_ink_on chooses between the first two. */
    INK_ON_LIGHT = INK_CHIP + TONE_BAD + 1,
    INK_ON_DARK,
    INK_PIECE,
    INK_PIECE_DOT,    /* a piece that is only a dot among receding squares */
    INK_FINE_CHEQUER, /* a dark square so small that the usual one would dazzle */
    INK_MARK,         /* what is meant to be overlooked, such as the dot on an attacked square */
    INK_CURSOR,
    INK_LINK,                           /* one for each LinkKind */
    INK_SQUARE = INK_LINK + LINK_KINDS, /* a light and a dark one for each Tint */
    INK_KINDS = INK_SQUARE + 2 * TINT_KINDS,
} Ink;

/* Data replaces the chequer, so most tints have the same colour on a light and a dark square. */
static inline Ink ink_of_square(Tint tint, bool dark)
{
    return INK_SQUARE + 2 * tint + dark;
}

static inline Ink ink_of_tone(Tone tone)
{
    static const Ink INKS[] = {
        [TONE_PLAIN] = INK_TEXT, [TONE_GOOD] = INK_GOOD, [TONE_BAD] = INK_BAD};
    return INKS[tone];
}

/* Only INK_PAPER and INK_TEXT can be COLOUR_NONE, and only in the auto and colour-blind palettes.
 */
Colour palette_colour(Palette palette, Ink ink);

/* INK_ON_LIGHT or INK_ON_DARK, whichever reads better on that ground. */
Ink palette_ink_on(Palette palette, Ink ground);

/* The colour that lies that fraction of the way from one to the other. */
Colour colour_mix(Colour from, Colour to, double fraction);

/* As the eye sees it, from 0 for black to 1 for white. */
double colour_lightness(Colour colour);
