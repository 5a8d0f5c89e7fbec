#include "formulas.h"

#include "engine/limits.h"
#include "general_count.h"

#include <stdlib.h>

enum {
    RANKS_AND_FILES = 1 << LINE_RANK | 1 << LINE_FILE,
    DIAGONALS = 1 << LINE_RISING | 1 << LINE_FALLING,
    /* These keep a formula to a few seconds, and its numbers to a few megabytes. */
    MOST_ROOK_WORK = 1 << 22,
    MOST_ROOKS = 100000,
    MOST_BISHOP_SIDE = 1000,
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
    const Square still = {0, 0};
    for (uint32_t i = 0; counts->most == 2 && i < piece->move_count; i++) {
        const Square move = piece->moves[i];
        int64_t width = given->size.width - abs(move.file);
        int64_t height = given->size.height - abs(move.rank);
        for (bool goes_on = square_compare(&move, &still) > 0; goes_on && width > 0 && height > 0;
             goes_on = piece->rides) {
            mpz_sub_ui(histogram_at(counts, 2), histogram_at(counts, 2),
                       (uint64_t)(width * height));
            width -= abs(move.file);
            height -= abs(move.rank);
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

/* Numbers the ranks, or the files, in the order that they are first met. */
static int32_t renumber(GHashTable *numbers, int32_t line)
{
    if (!g_hash_table_contains(numbers, GINT_TO_POINTER(line))) {
        g_hash_table_insert(numbers, GINT_TO_POINTER(line),
                            GUINT_TO_POINTER(g_hash_table_size(numbers)));
    }
    return GPOINTER_TO_INT(g_hash_table_lookup(numbers, GINT_TO_POINTER(line)));
}

/* A board whose only open squares are the blocked ones that no given rook attacks, without the
 * ranks and files that have none. NULL if that is too large to search. */
static Board *board_of_blocked(const Board *given)
{
    g_autoptr(GHashTable) held = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < given->pieces->len; i++) {
        for (Line line = LINE_RANK; line <= LINE_FILE; line++) {
            const uint32_t index = line_index(line, squares_at(given->pieces, i), given->size);
            g_hash_table_add(held, GUINT_TO_POINTER(index));
        }
    }
    g_autoptr(GHashTable) files = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) ranks = g_hash_table_new(NULL, NULL);
    g_autoptr(Squares) open = squares_new();
    for (guint i = 0; i < board_blocked_count(given); i++) {
        const Square at = squares_at(given->blocked, i);
        if (!g_hash_table_contains(held,
                                   GUINT_TO_POINTER(line_index(LINE_RANK, at, given->size))) &&
            !g_hash_table_contains(held,
                                   GUINT_TO_POINTER(line_index(LINE_FILE, at, given->size)))) {
            squares_append(open, (Square){renumber(files, at.file), renumber(ranks, at.rank)});
        }
    }
    const BoardSize size = {(int32_t)MAX(1, g_hash_table_size(files)),
                            (int32_t)MAX(1, g_hash_table_size(ranks))};
    if (size_area(size) > LIMIT_SQUARES_TO_SEARCH) {
        return NULL;
    }
    g_autoptr(Squares) all = squares_new();
    for (int32_t i = 0; i < size.width * size.height; i++) {
        squares_append(all, (Square){i % size.width, i / size.width});
    }
    g_autoptr(Squares) blocked = squares_without(all, open);
    Board *board = board_create(size);
    board->piece = given->piece;
    board_set_blocked(board, blocked);
    return board;
}

/* Inclusion and exclusion: j rooks on blocked squares, and the rest anywhere on what they leave. */
static bool count_rooks(const Board *given, CountOptions options, Progress *progress,
                        Histogram *counts)
{
    if (options.shard > 0) {
        return true;
    }
    options.shards = 1;
    g_autoptr(Board) blocked = board_of_blocked(given);
    g_autoptr(Histogram) wrong = histogram_create(0, (uint32_t)size_shorter_side(blocked->size));
    if (!general_count(blocked, options, progress, wrong)) {
        return false;
    }
    const uint32_t placed = given->pieces->len;
    const uint32_t files = (uint32_t)given->size.width - placed;
    const uint32_t ranks = (uint32_t)given->size.height - placed;
    mpz_t term;
    mpz_t factor;
    mpz_inits(term, factor, NULL);
    for (uint32_t pieces = counts->least; pieces <= counts->most; pieces++) {
        const uint32_t rooks = pieces - placed;
        for (uint32_t j = 0; j <= MIN(rooks, wrong->most) && !progress_cancelled(progress); j++) {
            mpz_fac_ui(term, rooks - j);
            mpz_bin_uiui(factor, files - j, rooks - j);
            mpz_mul(term, term, factor);
            mpz_bin_uiui(factor, ranks - j, rooks - j);
            mpz_mul(term, term, factor);
            mpz_mul_si(term, term, j % 2 == 0 ? 1 : -1);
            mpz_addmul(histogram_at(counts, pieces), term, histogram_at(wrong, j));
        }
    }
    mpz_clears(term, factor, NULL);
    return !progress_cancelled(progress);
}

static bool suits_rooks(const Board *given, uint32_t least, uint32_t most)
{
    if (most > MOST_ROOKS || (uint64_t)(most - least + 1) * most > MOST_ROOK_WORK ||
        board_blocked_count(given) > size_area(given->size) / 4) {
        return false;
    }
    g_autoptr(Board) blocked = board_of_blocked(given);
    return blocked != NULL;
}

/* The slope `up / across` modulo the side, or `otherwise` if there is none. */
static int32_t divide(int32_t up, int32_t across, int32_t side, int32_t otherwise)
{
    for (int32_t slope = 0; slope < side; slope++) {
        if (slope * across % side == 1) {
            return slope * up % side;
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

Formula formula_for(const Board *given, const Rule *rule, uint32_t least, uint32_t most)
{
    if (rule->covers || rule->threats_allowed > 0) {
        return NULL;
    }
    const uint32_t lines = piece_lines(board_piece(given));
    if (lines == RANKS_AND_FILES) {
        return suits_rooks(given, least, most) ? count_rooks : NULL;
    }
    if (given->pieces->len > 0 || board_blocked_count(given) > 0) {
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
