/* Any text as LaTeX that only prints it. */
#pragma once

#include <glib.h>

/* Defines \QueensideGlyph, which the text may use. */
extern const char TEX_DEFINITIONS[];

/* Appends ASCII that needs no package and suits any font encoding. The text is UTF-8. */
void tex_append_text(GString *tex, const char *text);
