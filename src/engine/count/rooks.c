/* Rooks on an open board are counted by choosing their ranks, their files, and how to pair them.
 * Inclusion and exclusion then allows for blocked squares, and Burnside's lemma for symmetry. */
#include "rooks.h"

#include "engine/bits.h"
#include "engine/limits.h"
#include "general_count.h"

/* These keep a formula to a few seconds, and its numbers to a few megabytes. */
enum { MOST_ROOKS = 100000, MOST_WORK = 1 << 22 };

/* The placements of that many rooks on an open board. */
static void count_on_open_board(mpz_t count, uint32_t files, uint32_t ranks, uint32_t rooks)
{
    mpz_t choices;
    mpz_init(choices);
    mpz_fac_ui(count, rooks);
    mpz_bin_uiui(choices, files, rooks);
    mpz_mul(count, count, choices);
    mpz_bin_uiui(choices, ranks, rooks);
    mpz_mul(count, count, choices);
    mpz_clear(choices);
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
    g_autoptr(GHashTable) held_files = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) held_ranks = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < given->pieces->len; i++) {
        g_hash_table_add(held_files, GINT_TO_POINTER(squares_at(given->pieces, i).file));
        g_hash_table_add(held_ranks, GINT_TO_POINTER(squares_at(given->pieces, i).rank));
    }
    g_autoptr(GHashTable) files = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) ranks = g_hash_table_new(NULL, NULL);
    g_autoptr(Squares) open = squares_new();
    for (guint i = 0; i < board_blocked_count(given); i++) {
        const Square at = squares_at(given->blocked, i);
        if (!g_hash_table_contains(held_files, GINT_TO_POINTER(at.file)) &&
            !g_hash_table_contains(held_ranks, GINT_TO_POINTER(at.rank))) {
            squares_append(open, (Square){renumber(files, at.file), renumber(ranks, at.rank)});
        }
    }
    const BoardSize size = {(int32_t)MAX(1, g_hash_table_size(files)),
                            (int32_t)MAX(1, g_hash_table_size(ranks))};
    if (size_area(size) > LIMIT_SQUARES_TO_SEARCH) {
        return NULL;
    }
    g_autoptr(Squares) all = squares_new();
    for (size_t index = 0; index < size_area(size); index++) {
        squares_append(all, square_at_index(index, size));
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
    options.unique = false;
    g_autoptr(Board) blocked = board_of_blocked(given);
    g_autoptr(Histogram) on_blocked =
        histogram_create(0, (uint32_t)size_shorter_side(blocked->size));
    if (!general_count(blocked, options, progress, on_blocked)) {
        return false;
    }
    const uint32_t placed = given->pieces->len;
    const uint32_t files = (uint32_t)given->size.width - placed;
    const uint32_t ranks = (uint32_t)given->size.height - placed;
    mpz_t term;
    mpz_init(term);
    for (uint32_t pieces = counts->least; pieces <= counts->most; pieces++) {
        const uint32_t rooks = pieces - placed;
        for (uint32_t j = 0; j <= MIN(rooks, on_blocked->most) && !progress_cancelled(progress);
             j++) {
            count_on_open_board(term, files - j, ranks - j, rooks - j);
            mpz_mul_si(term, term, j % 2 == 0 ? 1 : -1);
            mpz_addmul(histogram_at(counts, pieces), term, histogram_at(on_blocked, j));
        }
    }
    mpz_clear(term);
    return !progress_cancelled(progress);
}

/* The ways to pair off some of that many things and leave the rest single (OEIS A000085). Each term
 * of the sum has one pair more than the last. */
static void count_involutions(mpz_t count, uint32_t things, const Progress *progress)
{
    mpz_t term;
    mpz_init_set_ui(term, 1);
    mpz_set_ui(count, 1);
    for (uint64_t pairs = 1; 2 * pairs <= things && !progress_cancelled(progress); pairs++) {
        const uint64_t single = things - 2 * (pairs - 1);
        mpz_mul_ui(term, term, single * (single - 1) / 2);
        mpz_divexact_ui(term, term, pairs);
        mpz_add(count, count, term);
    }
    mpz_clear(term);
}

/* The placements on an open board that one of its symmetries leaves as they are. */
static void count_symmetric(mpz_t count, BoardSize size, Symmetry symmetry, uint32_t rooks,
                            const Progress *progress)
{
    const uint32_t files = (uint32_t)size.width;
    const uint32_t ranks = (uint32_t)size.height;
    const bool has_centre = files % 2 == 1 && ranks % 2 == 1;
    mpz_t factor;
    mpz_init(factor);
    switch (symmetry) {
    case SYMMETRY_IDENTITY:
        count_on_open_board(count, files, ranks, rooks);
        break;
    case SYMMETRY_HALF_TURN:
        /* Each two opposite rooks take two opposite files and ranks, in one of two ways. An odd
         * rook stands in the centre. */
        count_on_open_board(count, files / 2, ranks / 2, rooks / 2);
        mpz_mul_2exp(count, count, rooks / 2);
        mpz_mul_ui(count, count, rooks % 2 <= has_centre);
        break;
    case SYMMETRY_QUARTER_TURN:
    case SYMMETRY_THREE_QUARTER_TURN:
        /* Each four rooks lie at two distances from the centre, in one of two ways. So j fours take
         * 2j of the distances, and pair them in (2j)! / j! ways. */
        mpz_bin_uiui(count, files / 2, rooks / 2);
        for (uint32_t i = rooks / 4 + 1; i <= rooks / 2; i++) {
            mpz_mul_ui(count, count, i);
        }
        mpz_mul_ui(count, count, rooks % 4 <= has_centre);
        break;
    case SYMMETRY_MIRROR_FILES:
        /* A rook attacks its image unless it is on the axis, which has room for one. */
        count_on_open_board(count, files % 2, ranks, rooks);
        break;
    case SYMMETRY_MIRROR_RANKS:
        count_on_open_board(count, files, ranks % 2, rooks);
        break;
    default:
        /* The rooks' ranks mirror their files. Each is on the diagonal, or faces another. */
        count_involutions(count, rooks, progress);
        mpz_bin_uiui(factor, files, rooks);
        mpz_mul(count, count, factor);
    }
    mpz_clear(factor);
}

/* Burnside's lemma: the number of classes is the mean, over the symmetries, of the placements that
 * each leaves as they are. */
static bool count_rook_classes(const Board *empty, CountOptions options, Progress *progress,
                               Histogram *counts)
{
    if (options.shard > 0) {
        return true;
    }
    const Bits symmetries = board_shape_symmetries(empty);
    mpz_t symmetric;
    mpz_init(symmetric);
    for (uint32_t rooks = counts->least; rooks <= counts->most && !progress_cancelled(progress);
         rooks++) {
        mpz_ptr count = histogram_at(counts, rooks);
        FOR_EACH_MEMBER (symmetry, &symmetries, 1) {
            count_symmetric(symmetric, empty->size, symmetry, rooks, progress);
            mpz_add(count, count, symmetric);
        }
        mpz_tdiv_q_ui(count, count, word_count(symmetries));
    }
    mpz_clear(symmetric);
    return !progress_cancelled(progress);
}

Formula rooks_formula_for(const Board *given, bool unique, uint32_t least, uint32_t most)
{
    if (most > MOST_ROOKS || (uint64_t)(most - least + 1) * most > MOST_WORK ||
        board_blocked_count(given) > size_area(given->size) / 4) {
        return NULL;
    }
    /* Where the blocked squares leave no symmetry, every placement is a class of its own. */
    if (unique && word_count(board_shape_symmetries(given)) > 1) {
        const bool is_open = given->pieces->len == 0 && board_blocked_count(given) == 0;
        return is_open ? count_rook_classes : NULL;
    }
    g_autoptr(Board) blocked = board_of_blocked(given);
    return blocked != NULL ? count_rooks : NULL;
}
