#include "span.h"

Span span_trim(Span span, const char *set)
{
    while (span.at < span.end && char_in(*span.at, set)) {
        span.at++;
    }
    while (span.at < span.end && char_in(span.end[-1], set)) {
        span.end--;
    }
    return span;
}

bool span_has(Span span, const char *text)
{
    const char *first = memchr(span.at, *text, span_length(span));
    return first != NULL && g_strstr_len(first, span.end - first, text) != NULL;
}

bool span_has_any(Span span, const char *set)
{
    while (*set != '\0' && memchr(span.at, *set, span_length(span)) == NULL) {
        set++;
    }
    return *set != '\0';
}

size_t span_count(Span span, char character)
{
    size_t count = 0;
    for (; (span.at = memchr(span.at, character, span_length(span))) != NULL; span.at++) {
        count++;
    }
    return count;
}

bool span_is(Span span, const char *words)
{
    char padded[24] = " ";
    const size_t length = span_length(span);
    if (length == 0 || length + 3 > sizeof padded) {
        return false;
    }
    for (size_t i = 0; i < length; i++) {
        padded[i + 1] = g_ascii_tolower(span.at[i]);
    }
    padded[length + 1] = ' ';
    return strstr(words, padded) != NULL;
}

bool span_find(Span span, const char *pattern, Span *match)
{
    static GData *compiled;
    GRegex *regex = g_datalist_get_data(&compiled, pattern);
    if (regex == NULL) {
        regex = g_regex_new(pattern, G_REGEX_RAW, 0, NULL);
        g_datalist_set_data(&compiled, pattern, regex);
    }
    g_autoptr(GMatchInfo) found = NULL;
    const bool matches = g_regex_match_full(regex, span.at, span.end - span.at, 0, 0, &found, NULL);
    int start = 0;
    int end = 0;
    if (matches && match != NULL && g_match_info_fetch_pos(found, 0, &start, &end)) {
        *match = (Span){span.at + start, span.at + end};
    }
    return matches;
}

bool span_next_field(Span *rest, const char *separators, Span *field)
{
    if (rest->at == NULL) {
        return false;
    }
    const char *end = rest->at;
    while (end < rest->end && (g_ascii_isalnum(*end) || !char_in(*end, separators))) {
        end++;
    }
    *field = (Span){rest->at, end};
    rest->at = end < rest->end ? end + 1 : NULL;
    return true;
}

bool span_next_word(Span *rest, const char *separators, Span *word)
{
    while (rest->at != NULL && rest->at < rest->end && char_in(*rest->at, separators)) {
        rest->at++;
    }
    return span_next_field(rest, separators, word) && word->at < word->end;
}
