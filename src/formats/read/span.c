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
    const size_t length = strlen(text);
    while (span_length(span) >= length) {
        const char *found = memchr(span.at, *text, span_length(span) - length + 1);
        if (found == NULL || memcmp(found, text, length) == 0) {
            return found != NULL;
        }
        span.at = found + 1;
    }
    return false;
}

bool span_has_any(Span span, const char *set)
{
    while (*set != '\0' && memchr(span.at, *set, span_length(span)) == NULL) {
        set++;
    }
    return *set != '\0';
}

bool span_has_only(Span span, const char *set)
{
    return span_length(span_trim(span, set)) == 0;
}

size_t span_count(Span span, char character)
{
    size_t count = 0;
    for (const char *at = span.at; at < span.end; at++) {
        count += *at == character;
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
    while (span_next_field(rest, separators, word)) {
        if (word->at < word->end) {
            return true;
        }
    }
    return false;
}
