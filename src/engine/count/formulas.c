#include "formulas.h"

#include "engine/limits.h"
#include "general_count.h"
#include "rooks.h"

#include <stdlib.h>

enum {
    RANKS_AND_FILES = 1 << LINE_RANK | 1 << LINE_FILE,
    DIAGONALS = 1 << LINE_RISING | 1 << LINE_FALLING,
    MOST_BISHOP_SIDE = 1000, /* which keeps the formula to a few seconds */
};

/* Up to two pieces: every pair of squares, less the pairs of neighbours. */
static bool count_pairs(const Board *given, CountOptions options, G_GNUC_UNUSED Progress *progress,
                        Histogram *counts)
{
    if (options.shard > 0) {
        return true;
    }
    const Piece *piece = board_piece(given);
    for (uint32_t pieces = counts->least; pieces <= counts->most; pieces++) {
        mpz_bin_uiui(histogram_at(counts, pieces), size_area(given->size), pieces);
    }
    if (counts->most < 2) {
        return true;
    }
    mpz_ptr pairs = histogram_at(counts, 2);
    for (uint32_t i = 0; i < piece->move_count; i++) {
        /* A move and its reverse join the same pairs, so only the one that leads upwards counts. */
        const Square move = piece->moves[i];
        if (square_compare(&move, &(Square){0, 0}) < 0) {
            continue;
        }
        const int64_t longest_ride = piece->rides ? size_longer_side(given->size) : 1;
        for (int64_t times = 1; times <= longest_ride; times++) {
            const int64_t files = MAX(0, given->size.width - times * abs(move.file));
            const int64_t ranks = MAX(0, given->size.height - times * abs(move.rank));
            mpz_sub_ui(pairs, pairs, (uint64_t)(files * ranks));
        }
    }
    return true;
}

/* The rooks' places on one colour of an N×N board, turned so that its diagonals are rows. Each row
 * lies within the next, so a rook there has its length, less the rooks so far, to choose from. */
static Histogram *count_one_colour(uint32_t side, uint32_t first_length)
{
    Histogram *counts = histogram_create(0, side);
    mpz_set_ui(histogram_at(counts, 0), 1);
    for (uint32_t length = first_length; length <= side; length += 2) {
        for (uint32_t copies = length < side ? 2 : 1; copies > 0; copies--) {
            for (uint32_t rooks = length; rooks > 0; rooks--) {
                mpz_addmul_ui(histogram_at(counts, rooks), histogram_at(counts, rooks - 1),
                              length - rooks + 1);
            }
        }
    }
    return counts;
}

/* Bishops on different colours never meet, so each colour is counted alone. */
static bool count_bishops(const Board *given, CountOptions options, Progress *progress,
                          Histogram *counts)
{
    if (options.shard > 0) {
        return true;
    }
    const uint32_t side = (uint32_t)given->size.width;
    g_autoptr(Histogram) odd = count_one_colour(side, 1);
    g_autoptr(Histogram) even = count_one_colour(side, 2);
    for (uint32_t pieces = counts->least; pieces <= counts->most && !progress_cancelled(progress);
         pieces++) {
        for (uint32_t some = pieces - MIN(pieces, side); some <= MIN(pieces, side); some++) {
            mpz_addmul(histogram_at(counts, pieces), histogram_at(odd, some),
                       histogram_at(even, pieces - some));
        }
    }
    return !progress_cancelled(progress);
}

/* `up` divided by `across` modulo the side, or `otherwise` if `across` has no inverse. */
static int32_t divide(int32_t up, int32_t across, int32_t side, int32_t otherwise)
{
    for (int32_t inverse = 0; inverse < side; inverse++) {
        if (inverse * across % side == 1) {
            return inverse * up % side;
        }
    }
    return otherwise;
}

/* Marks the slopes that mirrors and turns lead to, and returns how many were new. */
static uint32_t mark_slopes(bool *marked, int32_t slope, int32_t side)
{
    if (marked[slope]) {
        return 0;
    }
    marked[slope] = true;
    return 1 + mark_slopes(marked, side - slope, side) +
           mark_slopes(marked, divide(1, slope, side, slope), side) +
           mark_slopes(marked, divide(slope + 1, slope - 1, side, slope), side);
}

/* N queens on an odd torus. Shifts put one on a1, and the next rank's gives a slope. Such a torus
 * can also be scaled, and turned by 45 degrees, so up to eight slopes have the same count. */
static bool count_torus_queens(const Board *given, CountOptions options, Progress *progress,
                               Histogram *counts)
{
    const int32_t side = given->size.width;
    g_autofree bool *marked = g_new0(bool, (size_t)side);
    g_autoptr(Board) board = board_create_like(given);
    squares_append(board->pieces, (Square){0, 0});
    squares_append(board->pieces, (Square){0, 1});
    for (int32_t slope = 2; slope < side - 1; slope++) {
        const uint32_t alike = mark_slopes(marked, slope, side);
        g_autoptr(Histogram) part = histogram_create(counts->least, counts->most);
        squares_data(board->pieces)[1].file = slope;
        if (alike > 0 && !general_count(board, options, progress, part)) {
            return false;
        }
        mpz_addmul_ui(counts->values[0], part->values[0], (uint64_t)alike * (uint64_t)side);
    }
    return true;
}

Formula formula_for(const Board *given, CountOptions options, uint32_t least, uint32_t most)
{
    if (options.rule->covers || options.rule->threats_allowed > 0) {
        return NULL;
    }
    const uint32_t lines = piece_lines(board_piece(given));
    if (lines == RANKS_AND_FILES) {
        return rooks_formula_for(given, options.unique, least, most);
    }
    if (options.unique || given->pieces->len > 0 || board_blocked_count(given) > 0) {
        return NULL;
    }
    const uint32_t side = size_is_square(given->size) ? (uint32_t)given->size.width : 0;
    if (given->torus) {
        const bool is_full = side % 2 == 1 && side > 3 && least == side && most == side;
        const bool suits = lines == (RANKS_AND_FILES | DIAGONALS) && side <= LIMIT_QUEENS_TO_COUNT;
        return is_full && suits ? count_torus_queens : NULL;
    }
    if (most <= 2) {
        return count_pairs;
    }
    return lines == DIAGONALS && side > 0 && side <= MOST_BISHOP_SIDE ? count_bishops : NULL;
}
