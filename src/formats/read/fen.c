/* Reads the placement field of FEN, on a board of any size. */
#include "reading.h"

/* Returns the number of squares in the rank, or -1 after refusing it. */
static int64_t read_rank(Reader *reader, Span text, int32_t rank)
{
    int64_t file = 0;
    int64_t gap = 0;
    for (const char *at = text.at; at < text.end; at++) {
        if (g_ascii_isdigit(*at)) {
            gap = MIN(gap * 10 + *at - '0', CELL_LARGEST_NUMBER);
        } else if (char_in(*at, "Qq")) {
            file = MIN(file + gap, CELL_LARGEST_NUMBER);
            gap = 0;
            squares_append(reader->sketch.squares, (Square){(int32_t)file++, rank});
        } else {
            settle_refusal(reader, reader->line, "the FEN has '%c', a piece other than a queen",
                           *at);
            return -1;
        }
    }
    return file + gap;
}

void fen_read(Reader *reader, Span placement)
{
    Sketch *sketch = sketch_restart(&reader->sketch, FORM_FEN, reader->line);
    placement = span_trim(placement, "/");
    sketch->size = (int32_t)span_count(placement, '/') + 1;
    Span text;
    for (int32_t rank = sketch->size - 1; span_next_field(&placement, "/", &text); rank--) {
        const int64_t squares = read_rank(reader, text, rank);
        if (squares < 0) {
            return;
        }
        if (squares != sketch->size) {
            settle_refusal(reader, reader->line, "the FEN has %d ranks, but rank %d has %d squares",
                           sketch->size, rank + 1, (int)squares);
            return;
        }
    }
    settle_sketch(reader, sketch);
}
