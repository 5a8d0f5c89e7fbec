/* Counts the free and the uncovered squares of a whole board. It goes rank by rank, and takes 64
 * squares at a time from the bit sets of the lines. */
#include "attacks_private.h"
#include "engine/path/leaper.h"
#include "engine/puzzle/graph.h"

#include <string.h>

/* What bears on 64 squares of a rank, with a bit for each. */
typedef struct {
    uint64_t taken;  /* occupied or blocked */
    uint64_t once;   /* attacked */
    uint64_t twice;  /* attacked by two moves or along two lines */
    uint64_t closed; /* attacked by a spent piece */
} Span;

static void span_attack(Span *span, uint64_t squares, uint64_t closed)
{
    span->twice |= span->once & squares;
    span->once |= squares;
    span->closed |= closed;
}

static uint64_t file_bit(int32_t file)
{
    return UINT64_C(1) << (file % 64);
}

/* The 64 bits that start at any index. The set has a word to spare at its end. */
static uint64_t bits_from(const Bits *bits, uint32_t index)
{
    const Bits *word = &bits[index / WORD_BITS];
    return word[0] >> (index % WORD_BITS) | (word[1] << 1) << (WORD_BITS - 1 - index % WORD_BITS);
}

/* Adds the attacks of the leapers that can land on the rank. */
static void scan_leaps(const Attacks *attacks, int32_t rank, Span *spans)
{
    const Piece *piece = board_piece(attacks->board);
    Square moves[PIECE_MOST_MOVES];
    uint32_t move_count = piece->move_count;
    memcpy(moves, piece->moves, move_count * sizeof *moves);
    if (attacks->board->torus) {
        /* Moves that wrap round to the same square are one attack. */
        move_count = graph_landings(attacks->board, (Square){0, 0}, moves);
    }
    for (uint32_t move = 0; move < move_count; move++) {
        /* Every move has an opposite, so the ranks that attack this one are those it attacks. */
        const Square out = moves[move];
        const int32_t source = graph_land(attacks->board, (Square){0, rank}, out).rank;
        if (source < 0 || source >= attacks->board->size.height) {
            continue;
        }
        for (uint32_t i = attacks->starts[source]; i < attacks->starts[source + 1]; i++) {
            const Square to =
                graph_land(attacks->board, attacks->members[i], (Square){-out.file, -out.rank});
            if (square_on_board(to, attacks->board->size)) {
                span_attack(&spans[to.file / 64], file_bit(to.file),
                            bits_have(attacks->spent, i) ? file_bit(to.file) : 0);
            }
        }
    }
}

/* Fills in a span for every 64 files. */
static void scan_rank(const Attacks *attacks, int32_t rank, Span *spans)
{
    const BoardSize size = attacks->board->size;
    const uint64_t rank_held = -(uint64_t)bits_have(attacks->held, (uint32_t)rank);
    const uint64_t rank_closed = -(uint64_t)bits_have(attacks->closed, (uint32_t)rank);
    for (int32_t file = 0; file < size.width; file += 64) {
        const uint64_t on_board = UINT64_MAX >> MAX(0, file + 64 - size.width);
        Span span = {.taken = ~on_board, .once = rank_held, .closed = rank_closed};
#pragma GCC unroll 3
        for (Line line = LINE_FILE; line < LINE_KINDS; line++) {
            const uint32_t index = line_index(line, (Square){file, rank}, size);
            span_attack(&span, bits_from(attacks->held, index), bits_from(attacks->closed, index));
        }
        spans[file / 64] = span;
    }
    if (attacks->ridden == 0) {
        scan_leaps(attacks, rank, spans);
    }
    for (uint32_t i = attacks->starts[rank]; i < attacks->starts[rank + 1]; i++) {
        spans[attacks->members[i].file / 64].taken |= file_bit(attacks->members[i].file);
    }
    const uint32_t count = board_blocked_count(attacks->board);
    const Square *blocked = count > 0 ? squares_data(attacks->board->blocked) : NULL;
    for (uint32_t i = lower_bound(blocked, 0, count, (Square){0, rank});
         i < count && blocked[i].rank == rank; i++) {
        spans[blocked[i].file / 64].taken |= file_bit(blocked[i].file);
    }
}

/* Of every `period`th rank or file, counting both ways from the one through `square`, those along
 * which no rider attacks except the one on `rider`. */
static uint64_t count_open_lines(const Attacks *attacks, Line line, Square square, int32_t period,
                                 Square rider)
{
    const BoardSize size = attacks->board->size;
    const int32_t lines = line == LINE_RANK ? size.height : size.width;
    uint64_t count = 0;
    for (int32_t i = (line == LINE_RANK ? square.rank : square.file) % period; i < lines;
         i += period) {
        const uint32_t index = line_index(line, (Square){i, i}, size);
        count += index == line_index(line, rider, size) || !bits_have(attacks->held, index);
    }
    return count;
}

/* On a torus, a rider's two diagonals cross again, at squares that are attacked along two lines or
 * more and yet by one piece. This counts those that are free.
 *
 * If the torus has d diagonals each way, the crossings are a multiple of d files and of d ranks
 * from the rider or, when d is even, from the square d/2 steps along its diagonal. */
static uint64_t count_free_crossings(const Attacks *attacks)
{
    const Board *board = attacks->board;
    const int32_t diagonals = leaper_factor((Leaper){board->size.width, board->size.height});
    uint64_t count = 0;
    for (uint32_t i = 0; i < attacks->count; i++) {
        if (bits_have(attacks->spent, i)) {
            continue;
        }
        const Square rider = attacks->members[i];
        for (int32_t halves = 0; halves < (diagonals % 2 == 0 ? 2 : 1); halves++) {
            const int32_t steps = halves * diagonals / 2;
            const Square crossing = {rider.file + steps, rider.rank + steps};
            count += count_open_lines(attacks, LINE_RANK, crossing, diagonals, rider) *
                     count_open_lines(attacks, LINE_FILE, crossing, diagonals, rider);
        }
        count--; /* the rider's own square */
    }
    for (uint32_t i = 0; i < board_blocked_count(board); i++) {
        const Sight sight = attacks_sight(attacks, squares_at(board->blocked, i));
        count -= !sight.occupied && sight.attackers == 1 &&
                 square_exists(sight.nearest[LINE_RISING][0]) &&
                 square_exists(sight.nearest[LINE_FALLING][0]) &&
                 !bits_have(attacks->spent, attacks_find_piece(attacks, sight.from[0]));
    }
    return count;
}

HOT_FUNCTION uint64_t attacks_count_free(const Attacks *attacks)
{
    const BoardSize size = attacks->board->size;
    if (attacks->count == 0) {
        return size_area(size) - board_blocked_count(attacks->board);
    }
    const bool unlimited = attacks->rule->threats_allowed == THREATS_UNLIMITED;
    g_autofree Span *spans = g_new0(Span, (size_t)size.width / 64 + 1);
    uint64_t count = 0;
    for (int32_t rank = 0; rank < size.height; rank++) {
        if (bits_have(attacks->closed, (uint32_t)rank)) {
            continue;
        }
        scan_rank(attacks, rank, spans);
        for (int32_t file = 0; file < size.width; file += 64) {
            const Span span = spans[file / 64];
            count += word_count(~(span.taken | span.closed | (unlimited ? 0 : span.twice)));
        }
    }
    if (!unlimited && attacks->board->torus && lines_contain(attacks->ridden, LINE_RISING)) {
        count += count_free_crossings(attacks);
    }
    return count;
}

HOT_FUNCTION uint64_t attacks_count_uncovered(const Attacks *attacks, Square *first)
{
    const BoardSize size = attacks->board->size;
    g_autofree Span *spans = g_new0(Span, (size_t)size.width / 64 + 1);
    *first = SQUARE_NONE;
    uint64_t count = 0;
    for (int32_t rank = 0; rank < size.height; rank++) {
        if (bits_have(attacks->held, (uint32_t)rank)) {
            continue;
        }
        scan_rank(attacks, rank, spans);
        for (int32_t file = 0; file < size.width; file += 64) {
            const uint64_t uncovered = ~(spans[file / 64].taken | spans[file / 64].once);
            if (count == 0 && uncovered != 0) {
                *first = (Square){file + (int32_t)word_first(uncovered), rank};
            }
            count += word_count(uncovered);
        }
    }
    return count;
}
