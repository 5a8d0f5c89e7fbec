/* The reader's regular expressions, each compiled when it is first needed. */
#pragma once

#include "scan.h"

typedef enum {
    PATTERN_TIMESTAMP,
    PATTERN_NUMPY_SCALAR,
    PATTERN_DOTTED_PAIR,
    PATTERN_SUBSCRIPTS,
    PATTERN_ELEMENT,
    PATTERN_BOXED_CELL,
    PATTERN_ESCAPED_NEWLINE,
    PATTERN_ROW_THEN_COLUMN,
    PATTERN_COLUMN_THEN_ROW,
    PATTERN_ASSIGNMENT,
    PATTERN_SIZE,
    PATTERN_ASIDE,
    PATTERN_PIECE,
    PATTERN_HEADINGS,
    PATTERN_KINDS,
} Pattern;

/* Zeroed memory is a fresh one. */
typedef struct {
    GRegex *compiled[PATTERN_KINDS];
} Patterns;

void patterns_finish(Patterns *patterns);

/* The first match, or NULL. Text of megabytes is bulk data, and matches nothing. */
GMatchInfo *patterns_match(Patterns *patterns, Pattern pattern, Span text);
bool patterns_find(Patterns *patterns, Pattern pattern, Span text);
void patterns_replace(Patterns *patterns, Pattern pattern, const char *replacement, GString *text);

/* What a group of the match holds, which must be at most nine digits. */
int32_t match_number(const GMatchInfo *match, int group);
