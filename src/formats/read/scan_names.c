#include "scan.h"

#include "engine/words.h"

#define NAME_SEPARATORS SPACES ",;|-<>/."

/* A word between names that says nothing: "a1 and b3", "1. Nb3". */
static bool is_filler(Span word, Span text)
{
    const bool ordinal = word.end < text.end && *word.end == '.' && span_has_only(word, DIGITS);
    return ordinal || span_is(word, "and") || span_is(word, "to") || span_is(word, "then");
}

static bool has_prefix(Span word, const char *prefixes)
{
    return span_length(word) > 2 && char_in(*word.at, prefixes) && g_ascii_isalpha(word.at[1]);
}

/* Whether every name starts with its piece, given that qb4 is also a square of a big board. */
static bool are_prefixed(Span text, int32_t size, bool knight)
{
    bool all_on_board = true;
    Span rest = text;
    Span word;
    while (span_next_word(&rest, NAME_SEPARATORS, &word)) {
        Square square;
        if (is_filler(word, text)) {
            continue;
        }
        if (!has_prefix(word, knight ? "NnKk" : "Qq")) {
            return false;
        }
        all_on_board &= square_parse(word.at, span_length(word), &square) &&
                        square_on_board(square, square_size(size));
    }
    return !all_on_board;
}

static bool read_names(Span text, int32_t size, bool knight, Squares *squares)
{
    const bool prefixed = are_prefixed(text, size, knight);
    Span rest = text;
    Span word;
    while (span_next_word(&rest, NAME_SEPARATORS, &word)) {
        /* Nobody writes a file as Qb, so that is a piece wherever it stands. */
        const bool piece = has_prefix(word, knight ? "NK" : "Q") && g_ascii_islower(word.at[1]);
        const size_t skipped = prefixed || piece;
        Square square;
        if (square_parse(word.at + skipped, span_length(word) - skipped, &square)) {
            squares_append(squares, square);
        } else if (!is_filler(word, text)) {
            return false;
        }
    }
    return true;
}

bool scan_names(Span text, int32_t size, bool knight, Squares *squares)
{
    const guint before = squares->len;
    if (!read_names(text, size, knight, squares) || span_has(text, "...")) {
        g_array_set_size(squares, before);
    }
    return squares->len > before;
}

/* 8/8/8/8 is FEN, where 2/4/1/3 is a list. */
static bool are_ranks_alike(Span word)
{
    Span first;
    Span rank;
    span_next_field(&word, "/", &first);
    while (span_next_field(&word, "/", &rank)) {
        if (span_length(rank) != span_length(first) ||
            memcmp(rank.at, first.at, span_length(rank)) != 0) {
            return false;
        }
    }
    return true;
}

static bool is_placement(Span word, Span rest)
{
    if (!span_has_only(word, DIGITS "/QqKkRrBbNnPp")) {
        return false;
    }
    const size_t ranks = span_count(word, '/') + 1;
    Span side;
    Span castling;
    const bool record =
        span_next_word(&rest, SPACES, &side) && (span_is(side, "w") || span_is(side, "b")) &&
        span_next_word(&rest, SPACES, &castling) && span_has_only(castling, "-KQkq");
    if (span_has_only(word, DIGITS "/")) {
        return record || (ranks >= 4 && are_ranks_alike(word));
    }
    return record || (span_has_any(word, DIGITS) && ranks >= (span_has_any(word, "Qq") ? 2 : 4));
}

bool scan_fen(Span text, Span *placement)
{
    if (!span_has(text, "/") && !span_has(text, " w - ")) {
        return false;
    }
    while (span_next_word(&text, SPACES ":=,", placement)) {
        if (is_placement(*placement, text)) {
            return true;
        }
    }
    return false;
}
