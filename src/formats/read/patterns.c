#include "patterns.h"

#include <stdlib.h>

enum { LONGEST_TEXT = 4 << 20 };

static GRegex *compile(Pattern *pattern)
{
    if (g_once_init_enter(&pattern->compiled)) {
        GRegex *regex = g_regex_new(pattern->source, G_REGEX_RAW | G_REGEX_CASELESS, 0, NULL);
        g_assert(regex != NULL);
        g_once_init_leave(&pattern->compiled, GPOINTER_TO_SIZE(regex));
    }
    return GSIZE_TO_POINTER(pattern->compiled);
}

GMatchInfo *pattern_match(Pattern *pattern, Span text)
{
    g_autoptr(GMatchInfo) match = NULL;
    const bool found = text.at < text.end && span_length(text) <= LONGEST_TEXT &&
                       g_regex_match_full(compile(pattern), text.at, (gssize)span_length(text), 0,
                                          0, &match, NULL);
    return found ? g_steal_pointer(&match) : NULL;
}

bool pattern_find(Pattern *pattern, Span text)
{
    g_autoptr(GMatchInfo) match = pattern_match(pattern, text);
    return match != NULL;
}

void pattern_replace(Pattern *pattern, const char *replacement, GString *text)
{
    if (!pattern_find(pattern, span_of(text))) {
        return;
    }
    g_autofree char *replaced =
        g_regex_replace(compile(pattern), text->str, (gssize)text->len, 0, replacement, 0, NULL);
    if (replaced != NULL) {
        g_string_assign(text, replaced);
    }
}

int32_t match_number(const GMatchInfo *match, int group)
{
    g_autofree char *digits = g_match_info_fetch(match, group);
    return (int32_t)strtol(digits, NULL, 10);
}
