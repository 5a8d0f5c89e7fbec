/* A stretch of text that need not end in a NUL. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <string.h>

#define SPACES " \t\n"
#define DIGITS "0123456789"
#define SMALL_LETTERS "abcdefghijklmnopqrstuvwxyz"
#define OPENERS "([{"
#define CLOSERS ")]}"

typedef struct {
    const char *at;
    const char *end;
} Span;

static inline size_t span_length(Span span)
{
    return (size_t)(span.end - span.at);
}

static inline Span span_of(const GString *text)
{
    return (Span){text->str, text->str + text->len};
}

static inline Span span_of_string(const char *text)
{
    return (Span){text, text + strlen(text)};
}

static inline bool char_in(char character, const char *set)
{
    return character != '\0' && strchr(set, character) != NULL;
}

Span span_trim(Span span, const char *set);
bool span_has(Span span, const char *text);
bool span_has_any(Span span, const char *set);
size_t span_count(Span span, char character);

static inline bool span_has_only(Span span, const char *set)
{
    return span_length(span_trim(span, set)) == 0;
}

/* Whether it is, in either case, one of the words of a list such as " row rank ". */
bool span_is(Span span, const char *words);

/* Searches the bytes for a regular expression, which must be a literal. `match` may be NULL. */
bool span_find(Span span, const char *pattern, Span *match);

/* Takes the text up to the next separator off `rest`, even if that is nothing. False at the end. */
bool span_next_field(Span *rest, const char *separators, Span *field);

/* The same, but passes over empty fields. */
bool span_next_word(Span *rest, const char *separators, Span *word);
