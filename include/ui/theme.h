/* Drawing asks for an ink by its role, and the look turns that into a colour. */
#pragma once

#include "views/scene.h"

typedef enum {
    /* Around the board. */
    INK_PAPER,
    INK_TEXT,
    INK_FAINT,
    INK_ACCENT,
    INK_GOOD,
    INK_BAD,
    INK_ON_CHIP,
    INK_CHIP, /* the ground of a verdict: one for each Tone */

    /* On the squares. */
    INK_PIECE = INK_CHIP + TONE_BAD + 1,
    INK_TOKEN, /* the ground of a piece that is only a glyph, which would otherwise be lost */
    INK_FINE_CHEQUER, /* a dark square that is only a dot, where the usual one would dazzle */
    INK_LABEL,
    INK_MARK,
    INK_ON_WALL,
    INK_CURSOR,
    INK_LINK,                              /* one for each LinkKind */
    INK_SQUARE = INK_LINK + LINK_KINDS,    /* a light and a dark one for each Tint */
    INK_DOT = INK_SQUARE + 2 * TINT_KINDS, /* a zoomed-out square, where colours are few */
    INK_KINDS = INK_DOT + TINT_KINDS,
} Ink;

static inline Ink ink_of_square(Tint tint, bool dark)
{
    return INK_SQUARE + 2 * tint + dark;
}

/* The first keeps the terminal's own background, and reads well on a dark one or a light one. */
typedef enum {
    THEME_AUTO,
    THEME_DARK,
    THEME_LIGHT,
    THEME_COLOUR_BLIND,
    THEME_MONO,
    THEME_KINDS,
} ThemeKind;

extern const char *const THEME_NAMES[THEME_KINDS + 1];

/* Also takes the other spellings of a name. */
bool theme_parse(const char *text, ThemeKind *theme, GError **error);

typedef enum { DEPTH_NONE, DEPTH_8, DEPTH_256 } Depth;

typedef struct {
    ThemeKind kind;
    Depth depth; /* what the terminal can do */
    bool ascii;
} Theme;

/* What is in use, which the mono theme lowers to none. */
static inline Depth theme_depth(const Theme *theme)
{
    return theme->kind == THEME_MONO ? DEPTH_NONE : theme->depth;
}

enum { COLOUR_DEFAULT = -1, COLOUR_REVERSE = 7 };

/* An index into xterm's palette, or COLOUR_DEFAULT. With no colour, a ground is either that or
 * COLOUR_REVERSE, and whatever is written on it takes the opposite. */
int16_t theme_colour(const Theme *theme, Ink ink);
