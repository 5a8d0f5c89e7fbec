/* Recognises one stretch of tidy text as numbers, cells, names of squares or FEN. No scanner looks
 * beyond its stretch, and each takes linear time. */
#pragma once

#include "engine/puzzle/square.h"

#include <string.h>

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

static inline bool char_in(char character, const char *set)
{
    return character != '\0' && strchr(set, character) != NULL;
}

Span span_trim(Span span, const char *set);
bool span_has(Span span, const char *text);
bool span_has_any(Span span, const char *set);
bool span_has_only(Span span, const char *set);
size_t span_count(Span span, char character);
bool span_is(Span span, const char *word); /* in either case */

/* Takes the text up to the next separator off `rest`, even if that is nothing. False at the end. */
bool span_next_field(Span *rest, const char *separators, Span *field);

/* The same, but passes over empty fields. */
bool span_next_word(Span *rest, const char *separators, Span *word);

#define SPACES " \t\n"
#define DELIMITERS "|,;\t"
#define DIGITS "0123456789"

/* A number, or CELL_SYMBOL plus a character. */
typedef int32_t Cell;

enum {
    CELL_LARGEST_NUMBER = 999999999, /* and what any larger one is read as */
    CELL_SYMBOL = 1 << 30,
    CELL_BLANK = CELL_SYMBOL + ' ',
    CELL_QUEEN = CELL_SYMBOL + 'Q',
};

static inline bool cell_is_number(Cell cell)
{
    return cell < CELL_SYMBOL;
}

static inline bool cell_is_queen(Cell cell)
{
    return cell == CELL_QUEEN || cell == CELL_SYMBOL + 'q';
}

static inline bool cell_in(Cell cell, const char *set)
{
    return cell >= CELL_SYMBOL && cell < CELL_SYMBOL + 128 && char_in((char)(cell & 127), set);
}

/* What a scanner found. It is overwritten by the next one, whether that succeeds or not. */
typedef struct {
    GArray *cells;
    uint32_t group; /* the numbers come in groups of this many: all of them, if in one group */
    bool packed;    /* nothing stands between the cells */
    bool piped;     /* the first and last cells may be the space outside a frame */
} Scan;

static inline Cell *cells_data(const GArray *cells)
{
    return (Cell *)(void *)cells->data;
}

/* A whole number that fills the word, however it is spelled: 7, 07, 7., 7.0e+00. */
bool scan_number(Span word, Cell *number);

/* Numbers with one kind of separator, or with a second kind between equal groups. */
bool scan_numbers(Span text, Scan *scan);

/* A row of a grid, with any labels at its ends. */
bool scan_cells(Span text, Scan *scan);

/* A line that rules a grid or a table: +---+---+. */
bool scan_rule(Span text);

/* Appends the squares if the text is nothing but their names. `size` is the stated one, or 0. */
bool scan_names(Span text, int32_t size, bool knight, Squares *squares);

/* Finds the field of a FEN record that places the pieces. */
bool scan_fen(Span text, Span *placement);
