#include "patterns.h"

#include <stdlib.h>

enum { LONGEST_TEXT = 4 << 20 };

/* Every repeat is bounded, so that matching is linear. */
#define NUMBER "(\\d{1,9})(?!\\d|\\.\\d)"
#define IS "[\\s:=#]{0,4}"
#define ROW "\\b(?:row|rank|[ryi](?= ?[:=]))" IS NUMBER
#define COLUMN "\\b(?:col|column|file|[cxj](?= ?[:=]))" IS NUMBER
#define WORDS "\\D{1,40}?"
#define BOX "\\[( {0,2}(?:[^\\s\\[\\],]|[\\x80-\\xff]{2,4})? {0,2})\\]"

static const char *const SOURCES[PATTERN_KINDS] = {
    [PATTERN_TIMESTAMP] = "\\b(?:\\d{4}-\\d\\d-\\d\\d[ T])?\\d\\d?:\\d\\d:\\d\\d(?:[.,]\\d{1,9})?",
    [PATTERN_NUMPY_SCALAR] = "\\bnp\\.(?:u?int|float|str)\\w{0,3}\\(([^()]{1,24})\\)",
    [PATTERN_DOTTED_PAIR] = "\\(" NUMBER " \\. " NUMBER "\\)",
    [PATTERN_SUBSCRIPTS] =
        "(?<=[a-z:]|[a-z:] )\\[" NUMBER "\\] ?\\[" NUMBER "\\](?! ?\\[| ?= ?[{[])",
    [PATTERN_ELEMENT] = "\\b[a-z_]{1,16}\\[" NUMBER "\\] ?= ?" NUMBER "(?![ ,]{1,2}\\d)",
    [PATTERN_BOXED_CELL] = "(?|" BOX " ?(?=" BOX ")|(?<=\\]|\\] )" BOX ")",
    [PATTERN_ESCAPED_NEWLINE] = "\\\\n",
    [PATTERN_ROW_THEN_COLUMN] = ROW WORDS COLUMN,
    [PATTERN_COLUMN_THEN_ROW] = COLUMN WORDS ROW,
    [PATTERN_ASSIGNMENT] =
        "\\b(?:q|x|queen|row|col|column)[ _#]{0,2}" NUMBER "(?: ?(?:[:=]|[-=]>) {0,3}|" WORDS
        "\\b(?:row|col|column|position|queen at)" IS ")" NUMBER,
    [PATTERN_SIZE] =
        "(?:^|[^\\w-])(?:n|size|number of queens) {0,2}"
        "(?|(=) {0,2}" NUMBER "(?![ ,]{1,2}\\d)|(:) {0,2}" NUMBER "\\s{0,9}(?:$|,\\D))",
    [PATTERN_ASIDE] =
        ("\\b(?:start|goal|target|source|destination|from|size|shape|dimensions?|enter|"
         "range|walls?|knightl|knight(?=\\W{0,3}(?:\\d|$))|attack|conflict)"),
    [PATTERN_PIECE] = "\\b(?:q\\d{0,9}|queen|move|step|position|place|placed)\\b|queens ?[:=]",
    [PATTERN_HEADINGS] = "^\\W{0,9}(q|x|col|row|queen)[01]\\W{1,9}\\1[12]\\W{1,9}\\1[23]\\b",
};

static GRegex *compile(Patterns *patterns, Pattern pattern)
{
    if (patterns->compiled[pattern] == NULL) {
        patterns->compiled[pattern] =
            g_regex_new(SOURCES[pattern], G_REGEX_RAW | G_REGEX_CASELESS, 0, NULL);
        g_assert(patterns->compiled[pattern] != NULL);
    }
    return patterns->compiled[pattern];
}

void patterns_finish(Patterns *patterns)
{
    for (Pattern pattern = 0; pattern < PATTERN_KINDS; pattern++) {
        g_clear_pointer(&patterns->compiled[pattern], g_regex_unref);
    }
}

GMatchInfo *patterns_match(Patterns *patterns, Pattern pattern, Span text)
{
    g_autoptr(GMatchInfo) match = NULL;
    const bool found = text.at < text.end && span_length(text) <= LONGEST_TEXT &&
                       g_regex_match_full(compile(patterns, pattern), text.at,
                                          (gssize)span_length(text), 0, 0, &match, NULL);
    return found ? g_steal_pointer(&match) : NULL;
}

bool patterns_find(Patterns *patterns, Pattern pattern, Span text)
{
    g_autoptr(GMatchInfo) match = patterns_match(patterns, pattern, text);
    return match != NULL;
}

void patterns_replace(Patterns *patterns, Pattern pattern, const char *replacement, GString *text)
{
    if (patterns_find(patterns, pattern, span_of(text))) {
        g_autofree char *replaced = g_regex_replace(compile(patterns, pattern), text->str,
                                                    (gssize)text->len, 0, replacement, 0, NULL);
        g_string_assign(text, replaced != NULL ? replaced : "");
    }
}

int32_t match_number(const GMatchInfo *match, int group)
{
    g_autofree char *digits = g_match_info_fetch(match, group);
    return (int32_t)strtol(digits, NULL, 10);
}
