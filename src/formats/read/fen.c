/* Recognizes the placement of a FEN record, on a board of any size. */
#include "parse.h"

enum { FEWEST_SURE_RANKS = 4 };

/* 8/8/8/8 is FEN, where 2/4/1/3 is a list. */
static bool are_ranks_alike(Span word)
{
    Span first;
    span_next_field(&word, "/", &first);
    for (Span rank; span_next_field(&word, "/", &rank);) {
        if (span_length(rank) != span_length(first) ||
            memcmp(rank.at, first.at, span_length(rank)) != 0) {
            return false;
        }
    }
    return true;
}

static bool is_placement(Span word, Span rest, const char *letters)
{
    if (!span_has_only(word, DIGITS "/QqKkRrBbNnPp")) {
        return false;
    }
    const size_t ranks = span_count(word, '/') + 1;
    Span side;
    Span castling;
    if (span_next_word(&rest, SPACES, &side) && span_is(side, " w b ") &&
        span_next_word(&rest, SPACES, &castling) && span_has_only(castling, "-KQkq")) {
        return true;
    }
    if (span_has_only(word, DIGITS "/")) {
        return ranks >= FEWEST_SURE_RANKS && are_ranks_alike(word);
    }
    return span_has_any(word, DIGITS) &&
           ranks >= (span_has_any(word, letters) ? 2 : FEWEST_SURE_RANKS);
}

/* Returns the rank's width, or -1 with the letter of another piece in `stranger`. */
static int64_t read_rank(Span text, int32_t rank, const char *letters, Item *board, char *stranger)
{
    int64_t file = 0;
    while (text.at < text.end && file <= CELL_LARGEST_NUMBER) {
        if (g_ascii_isdigit(*text.at)) {
            char *end = NULL;
            const uint64_t gap = g_ascii_strtoull(text.at, &end, 10);
            file += (int64_t)MIN(gap, CELL_LARGEST_NUMBER);
            text.at = end;
        } else if (char_in(*text.at, letters)) {
            squares_append(board->squares, (Square){(int32_t)file++, rank});
            text.at++;
        } else {
            *stranger = *text.at;
            return -1;
        }
    }
    return file;
}

static void read_placement(Span text, uint32_t line, const Parser *parser, const char *letters,
                           Items *out)
{
    g_autoptr(Item) board = item_create(ITEM_BOARD, line);
    board->form = FORM_FEN;
    board->squares = squares_new();
    board->size = square_size((int32_t)span_count(text, '/') + 1);
    if (board->size.height == parser->stated.height) {
        board->size = parser->stated;
    }
    int32_t rank = board->size.height;
    for (Span field; span_next_field(&text, "/", &field); rank--) {
        char stranger = '\0';
        const int64_t width = read_rank(field, rank - 1, letters, board, &stranger);
        if (stranger != '\0') {
            items_add_doubt(
                out, line,
                "this FEN has '%c', and the piece here is '%c': remove it, or say --piece",
                stranger, parser->letter);
            return;
        }
        if (width != board->size.width) {
            items_add_doubt(out, line,
                            "this FEN has %d ranks, but rank %d has %d squares: if the board is "
                            "not square, give its size",
                            board->size.height, rank, (int32_t)width);
            return;
        }
    }
    g_ptr_array_add(out, g_steal_pointer(&board));
}

bool fen_read(Span text, uint32_t line, const Parser *parser, Items *out)
{
    if (!span_has(text, "/") && !span_has(text, " w - ")) {
        return false;
    }
    const char letters[] = {parser->letter, g_ascii_tolower(parser->letter), '\0'};
    const guint before = out->len;
    for (Span word; span_next_word(&text, SPACES ":=,[]", &word);) {
        if (is_placement(word, text, letters)) {
            read_placement(word, line, parser, letters, out);
        }
    }
    return out->len > before;
}
