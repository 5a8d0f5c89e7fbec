/* Recognizes the placement of a FEN record, on a board of any size. */
#include "parse.h"

enum { FEWEST_SURE_RANKS = 4 };

/* `rest` is the word and all that follows it. 8/8/8/8 is FEN, where 2/4/1/3 is a list. */
static bool is_placement(Span word, Span rest, const char *letters)
{
    const size_t fewest = span_has_any(word, letters) ? 2 : FEWEST_SURE_RANKS;
    return span_has_only(word, DIGITS "/QqKkRrBbNnPp") &&
           ((span_has_any(word, DIGITS) && !span_has_only(word, DIGITS "/") &&
             span_count(word, '/') + 1 >= fewest) ||
            span_find(rest, "^(?:(\\d++)(?:/\\1){3,}+(?![\\w/])|[\\w/]++ +[wb] +[-KQkq])", NULL));
}

static void read_placement(Parser *parser, Span text, const char *letters)
{
    g_autoptr(Item) board = item_create(ITEM_BOARD, &parser->here);
    const int32_t height = (int32_t)span_count(text, '/') + 1;
    board->form = FORM_FEN;
    board->squares = squares_new();
    board->size = height == board->stated.height ? board->stated : square_size(height);
    int32_t rank = height;
    for (Span field; span_next_field(&text, "/", &field); rank--) {
        int32_t file = 0;
        while (field.at < field.end && file <= CELL_LARGEST_NUMBER) {
            const Span digits = {field.at, field.at + strspn(field.at, DIGITS)};
            int32_t squares = 1;
            if (char_in(*field.at, letters)) {
                squares_append(board->squares, (Square){file, rank - 1});
            } else if (!text_to_number(digits, &squares)) {
                items_add_doubt(
                    parser->out, board->line,
                    "this FEN has '%c', and the piece here is '%c': remove it, or say --piece",
                    *field.at, *letters);
                return;
            }
            file += squares;
            field.at += MAX(span_length(digits), 1);
        }
        if (file != board->size.width) {
            items_add_doubt(parser->out, board->line,
                            "this FEN has %d ranks, but rank %d has %d squares: if the board is "
                            "not square, give its size",
                            height, rank, file);
            return;
        }
    }
    items_append(parser->out, board);
}

bool fen_read(Parser *parser, Span text)
{
    const char letter = piece_letter(parser->options);
    const char letters[] = {letter, g_ascii_tolower(letter), '\0'};
    const bool possible = span_has(text, "/") || (span_has(text, "-") && span_has(text, " w - "));
    for (Span word; possible && span_next_word(&text, SPACES ":=,[]", &word);) {
        if (is_placement(word, (Span){word.at, text.end}, letters)) {
            read_placement(parser, word, letters);
        }
    }
    return parser->out->len > 0;
}
