/* Regular expressions that are compiled when first needed, and then kept. They ignore case. Every
 * repeat in one is bounded or anchored, so that matching takes linear time. */
#pragma once

#include "scan.h"

#define NUMBER "(\\d{1,9})(?!\\d|\\.\\d)"
#define ROW_WORD "(?:row|rank|fila|zeile|ligne|linha|riga)"
#define COLUMN_WORD "(?:col|columna?|file|spalte|colonn[ae]|coluna)"

typedef struct {
    const char *source;
    gsize compiled;
} Pattern;

/* The first match, or NULL. Text of megabytes is bulk data, and matches nothing. */
GMatchInfo *pattern_match(Pattern *pattern, Span text);
bool pattern_find(Pattern *pattern, Span text);
void pattern_replace(Pattern *pattern, const char *replacement, GString *text);

/* What a group of the match holds, which must be at most nine digits. */
int32_t match_number(const GMatchInfo *match, int group);
