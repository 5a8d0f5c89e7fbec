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
    Depth depth;       /* what the terminal can do: DEPTH_256 means that many colours or more */
    bool true_colour;  /* it takes any 24-bit colour */
    bool light_paper;  /* its own background is known to be light */
    bool no_colour;    /* NO_COLOR is set, which only the auto theme obeys */
    bool ascii;        /* everything is drawn in ASCII */
    bool unicode_text; /* even so, text keeps the characters whose width is certain */
} Theme;

/* The depth that is in use. */
static inline Depth theme_depth(const Theme *theme)
{
    const bool mono = theme->kind == THEME_MONO || (theme->kind == THEME_AUTO && theme->no_colour);
    return mono ? DEPTH_NONE : theme->depth;
}

/* The mono theme has no colours of its own, so an image of its board borrows those of print. */
static inline Palette theme_palette(const Theme *theme)
{
    if (theme->kind == THEME_AUTO && theme->light_paper) {
        return PALETTE_LIGHT;
    }
    return theme->kind == THEME_MONO ? PALETTE_PRINT : (Palette)theme->kind;
}

/* Whether the background and the text keep the terminal's own colours. */
static inline bool theme_keeps_paper(const Theme *theme)
{
    return theme->kind == THEME_AUTO || theme->kind == THEME_COLOUR_BLIND;
}

enum { COLOUR_DEFAULT = -1, COLOUR_REVERSE = 7 };

/* COLOUR_DEFAULT, or else a 24-bit colour if the terminal takes one, or else an index into xterm's
 * palette. With no colour, a ground is COLOUR_DEFAULT or COLOUR_REVERSE, and whatever is written on
 * it takes the opposite. */
int32_t theme_colour(const Theme *theme, Ink ink);

/* INK_ON_LIGHT or INK_ON_DARK, whichever reads better on that square. */
Ink theme_ink_on(const Theme *theme, Ink ground);
