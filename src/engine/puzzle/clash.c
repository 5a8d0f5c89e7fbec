#include "clash.h"

#include "engine/bits.h"

/* Numbers the lines through a board's pieces. If the pieces are very few for its size, only those
 * lines get a number. */
typedef struct {
    const Square *pieces;
    uint32_t count;
    BoardSize size;
    uint32_t ridden; /* the kinds of line that the piece rides along */
    uint32_t total;
    uint32_t *numbers; /* LINE_KINDS for each piece, or NULL to number every line */
} Numbering;

static inline uint32_t line_number(const Numbering *lines, uint32_t piece, Line line)
{
    return lines->numbers != NULL ? lines->numbers[piece * LINE_KINDS + line]
                                  : line_index(line, lines->pieces[piece], lines->size);
}

static Numbering number_lines(const Board *board)
{
    Numbering lines = {
        .pieces = squares_data(board->pieces),
        .count = board->pieces->len,
        .size = board->size,
        .ridden = piece_lines(board_piece(board)),
        .total = line_total(board->size),
    };
    if (lines.count >= (uint32_t)size_longer_side(board->size) / SPARSE_RANKS_PER_SQUARE) {
        return lines;
    }
    lines.total = lines.count * LINE_KINDS;
    lines.numbers = g_new0(uint32_t, lines.total + 1);
    g_autoptr(GHashTable) first_seen = g_hash_table_new(NULL, NULL);
    for (uint32_t i = 0; i < lines.total; i++) {
        void *key =
            GUINT_TO_POINTER(line_index(i % LINE_KINDS, lines.pieces[i / LINE_KINDS], lines.size));
        if (!g_hash_table_contains(first_seen, key)) {
            g_hash_table_insert(first_seen, key, GUINT_TO_POINTER(i));
        }
        lines.numbers[i] = GPOINTER_TO_UINT(g_hash_table_lookup(first_seen, key));
    }
    return lines;
}

/* Adds a line to a set, and returns whether it was there already. */
static inline bool test_and_add(Bits *set, uint32_t line)
{
    const bool had = bits_have(set, line);
    bits_add(set, line);
    return had;
}

/* Marks the lines that hold a piece and those that hold two. Stops at, and returns, the first piece
 * on a line that has more than are allowed. */
static uint32_t mark_lines(Numbering lines, bool pairs_allowed, Bits *held, Bits *doubled)
{
    for (uint32_t i = 0; i < lines.count; i++) {
#pragma GCC unroll 4
        for (Line line = 0; line < LINE_KINDS; line++) {
            const uint32_t index = line_number(&lines, i, line);
            if (test_and_add(held, index) && lines_contain(lines.ridden, line) &&
                (!pairs_allowed || test_and_add(doubled, index))) {
                return i;
            }
        }
    }
    return NOBODY;
}

/* Counts the doubled lines. Stops at, and returns, the first piece that stands on two. */
static uint32_t count_pairs(Numbering lines, const Bits *doubled, uint32_t *pairs)
{
    uint32_t paired = 0;
    for (uint32_t i = 0; i < lines.count; i++) {
        uint32_t threats = 0;
        for (Line line = 0; line < LINE_KINDS; line++) {
            threats += bits_have(doubled, line_number(&lines, i, line));
        }
        if (threats > 1) {
            return i;
        }
        paired += threats;
    }
    *pairs = paired / 2;
    return NOBODY;
}

uint32_t clash_find(const Board *board, uint32_t threats_allowed, uint32_t *pairs)
{
    const Numbering lines = number_lines(board);
    const size_t words = lines.total / 64 + 1;
    g_autofree Bits *held = g_new0(Bits, 2 * words);
    Bits *doubled = held + words;
    uint32_t suspect = mark_lines(lines, threats_allowed > 0, held, doubled);
    if (suspect == NOBODY && threats_allowed > 0) {
        suspect = count_pairs(lines, doubled, pairs);
    }
    g_free(lines.numbers);
    return suspect;
}
