/* Counts the free and the uncovered squares of a whole board. It goes rank by rank, and takes 64
 * squares at a time from the bit sets of the lines. */
#include "attacks_private.h"
#include "engine/path/leaper.h"
#include "engine/puzzle/graph.h"

#include <string.h>

/* What bears on the squares of one rank. Each set has a bit for each file. */
typedef struct {
    size_t words;
    Bits *restrict taken;  /* occupied, blocked or beyond the last file */
    Bits *restrict once;   /* attacked */
    Bits *restrict twice;  /* attacked by two moves or along two lines */
    Bits *restrict closed; /* attacked by a spent piece */
} RankScan;

static RankScan rank_scan_create(BoardSize size)
{
    const size_t words = bits_words((uint32_t)size.width);
    Bits *sets = g_new(Bits, 4 * words);
    return (RankScan){words, sets, sets + words, sets + 2 * words, sets + 3 * words};
}

static void rank_scan_finish(RankScan *scan)
{
    g_free(scan->taken);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RankScan, rank_scan_finish)

HOT_INLINE void add_attacks(RankScan scan, size_t word, uint64_t squares, uint64_t closed)
{
    scan.twice[word] |= scan.once[word] & squares;
    scan.once[word] |= squares;
    scan.closed[word] |= closed;
}

/* The 64 bits that start at any index. The set has a word to spare at its end. */
HOT_INLINE uint64_t bits_from(const Bits *bits, uint32_t index)
{
    const Bits *word = &bits[index / WORD_BITS];
    return word[0] >> (index % WORD_BITS) | (word[1] << 1) << (WORD_BITS - 1 - index % WORD_BITS);
}

/* Adds the attacks of the leapers that can land on the rank. */
static void scan_leaps(const Attacks *attacks, int32_t rank, RankScan scan)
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
                const uint64_t square = UINT64_C(1) << (to.file % WORD_BITS);
                add_attacks(scan, (size_t)to.file / WORD_BITS, square,
                            bits_have(attacks->spent, i) ? square : 0);
            }
        }
    }
}

/* Starts the scan afresh, with the attacks of the riders. The lines through the squares of a rank
 * have consecutive indices, so each word of the scan reads one word further into their sets. */
HOT_INLINE void scan_lines(const Attacks *attacks, int32_t rank, RankScan scan)
{
    const BoardSize size = attacks->board->size;
    const Bits *held = attacks->held;
    const Bits *closed = attacks->closed;
    const uint64_t rank_held = -(uint64_t)bits_have(held, (uint32_t)rank);
    const uint64_t rank_closed = -(uint64_t)bits_have(closed, (uint32_t)rank);
    for (size_t word = 0; word < scan.words; word++) {
        scan.taken[word] = 0;
        scan.once[word] = rank_held;
        scan.twice[word] = 0;
        scan.closed[word] = rank_closed;
    }
    for (Line line = LINE_FILE; line < LINE_KINDS; line++) {
        const uint32_t first = line_index(line, (Square){0, rank}, size);
        for (size_t word = 0; word < scan.words; word++) {
            add_attacks(scan, word, bits_from(held + word, first), bits_from(closed + word, first));
        }
    }
    scan.taken[scan.words - 1] = ~(UINT64_MAX >> (scan.words * WORD_BITS - (size_t)size.width));
}

HOT_INLINE void scan_rank(const Attacks *attacks, int32_t rank, RankScan scan)
{
    scan_lines(attacks, rank, scan);
    if (attacks->ridden == 0) {
        scan_leaps(attacks, rank, scan);
    }
    for (uint32_t i = attacks->starts[rank]; i < attacks->starts[rank + 1]; i++) {
        bits_add(scan.taken, (uint32_t)attacks->members[i].file);
    }
    const uint32_t count = board_blocked_count(attacks->board);
    const Square *blocked = count > 0 ? squares_data(attacks->board->blocked) : NULL;
    for (uint32_t i = lower_bound(blocked, 0, count, (Square){0, rank});
         i < count && blocked[i].rank == rank; i++) {
        bits_add(scan.taken, (uint32_t)blocked[i].file);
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
    g_auto(RankScan) scan = rank_scan_create(size);
    uint64_t count = 0;
    for (int32_t rank = 0; rank < size.height; rank++) {
        if (bits_have(attacks->closed, (uint32_t)rank)) {
            continue;
        }
        scan_rank(attacks, rank, scan);
        for (size_t word = 0; word < scan.words; word++) {
            const uint64_t overattacked = unlimited ? 0 : scan.twice[word];
            count += word_count(~(scan.taken[word] | scan.closed[word] | overattacked));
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
    g_auto(RankScan) scan = rank_scan_create(size);
    *first = SQUARE_NONE;
    uint64_t count = 0;
    for (int32_t rank = 0; rank < size.height; rank++) {
        if (bits_have(attacks->held, (uint32_t)rank)) {
            continue;
        }
        scan_rank(attacks, rank, scan);
        for (size_t word = 0; word < scan.words; word++) {
            const uint64_t uncovered = ~(scan.taken[word] | scan.once[word]);
            if (count == 0 && uncovered != 0) {
                *first = (Square){(int32_t)(word * WORD_BITS + word_first(uncovered)), rank};
            }
            count += word_count(uncovered);
        }
    }
    return count;
}
