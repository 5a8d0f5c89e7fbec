/* The one table of characters for pieces, marks and badges, and their spellings in ASCII. The
 * screen, text figures and the shell all use it. */
#pragma once

#include "views/scene.h"

/* Each of these gives 0 if there is nothing to write. */
gunichar glyph_of_icon(const Spot *spot, bool ascii);
gunichar glyph_of_mark(Mark mark, bool ascii);
gunichar glyph_before_badged(Badge badge, bool ascii);
gunichar glyph_after_badged(Badge badge, bool ascii);

/* The nearest single ASCII character. */
gunichar glyph_in_ascii(gunichar glyph);

/* A new copy of the text in ASCII, in which → is "->". Accents are dropped. */
char *text_in_ascii(const char *text);

/* The same, but only the characters that some terminals draw one cell wide and others two are
 * spelled in ASCII. */
char *text_without_ambiguous_widths(const char *text);
