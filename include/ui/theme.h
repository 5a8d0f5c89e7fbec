/* Turns an ink into a colour that this terminal can show. */
#pragma once

#include "views/palette.h"

typedef enum {
    THEME_AUTO = PALETTE_AUTO,
    THEME_DARK = PALETTE_DARK,
    THEME_LIGHT = PALETTE_LIGHT,
    THEME_COLOUR_BLIND = PALETTE_COLOUR_BLIND,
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

/* The mono theme has no colours of its own, so an image of its board borrows those of print. */
static inline Palette theme_palette(const Theme *theme)
{
    return theme->kind == THEME_MONO ? PALETTE_PRINT : (Palette)theme->kind;
}

enum { COLOUR_DEFAULT = -1, COLOUR_REVERSE = 7 };

/* An index into xterm's palette, or COLOUR_DEFAULT. With no colour, a ground is either that or
 * COLOUR_REVERSE, and whatever is written on it takes the opposite. */
int16_t theme_colour(const Theme *theme, Ink ink);
