/* Everyday TeX formulas as Unicode text. */
#pragma once

#include <glib.h>

/* Appends the formula, given without its dollar signs: "n^2 \le 64" becomes "n² ≤ 64". A command
 * that it does not know is left as written, and the first such is returned as a new string. */
char *formula_append(GString *text, const char *tex);
