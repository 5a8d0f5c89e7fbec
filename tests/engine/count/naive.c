#include "naive.h"

#include "engine/solve/solve.h"
#include "support/oracle.h"

static bool sees_no_queen(const Board *board, Square square)
{
    for (guint i = 0; i < board->pieces->len; i++) {
        const Square queen = squares_at(board->pieces, i);
        if (square_equal(queen, square) || line_between(queen, square) != LINE_KINDS) {
            return false;
        }
    }
    return true;
}

static bool may_add(const Board *board, const Rule *rule, Square square)
{
    if (rule == &RULE_QUEENS) {
        return sees_no_queen(board, square);
    }
    g_autoptr(Board) larger = board_copy(board);
    squares_append(larger->pieces, square);
    return !oracle_occupied(board, square) && oracle_valid(larger, rule);
}

static bool rank_is_empty(const Board *board, int32_t rank)
{
    for (guint i = 0; i < board->pieces->len; i++) {
        if (squares_at(board->pieces, i).rank == rank) {
            return false;
        }
    }
    return true;
}

/* Tries every one of the `candidates` from `first` on as the next queen. */
static void collect(Board *board, const Rule *rule, const Squares *candidates, guint first,
                    GPtrArray *found)
{
    if (board->pieces->len == rule_target(rule, board->size)) {
        g_ptr_array_add(found, board_copy(board));
        return;
    }
    for (guint i = first; i < candidates->len; i++) {
        const Square square = squares_at(candidates, i);
        const int32_t passed = i == 0 ? square.rank : squares_at(candidates, i - 1).rank;
        if (rule == &RULE_QUEENS && passed < square.rank && rank_is_empty(board, passed)) {
            return;
        }
        if (may_add(board, rule, square)) {
            squares_append(board->pieces, square);
            collect(board, rule, candidates, i + 1, found);
            g_array_set_size(board->pieces, board->pieces->len - 1);
        }
    }
}

GPtrArray *naive_completions(const Board *given, const Rule *rule)
{
    GPtrArray *found = g_ptr_array_new_with_free_func((GDestroyNotify)board_destroy);
    if (!oracle_valid(given, rule)) {
        return found;
    }
    g_autoptr(Squares) candidates = squares_new();
    for (int32_t i = 0; i < given->size.width * given->size.width; i++) {
        const Square square = {i % given->size.width, i / given->size.width};
        if (may_add(given, rule, square)) {
            squares_append(candidates, square);
        }
    }
    g_autoptr(Board) board = board_copy(given);
    collect(board, rule, candidates, 0, found);
    return found;
}

static GBytes *image_bytes(const Board *board, Symmetry symmetry)
{
    g_autoptr(Squares) image = symmetry_apply_all(symmetry, board->pieces, board->size);
    squares_make_set(image);
    return g_bytes_new(image->data, image->len * sizeof(Square));
}

uint64_t naive_classes(const GPtrArray *boards)
{
    g_autoptr(GHashTable) seen =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
    uint64_t classes = 0;
    for (guint i = 0; i < boards->len; i++) {
        classes += g_hash_table_add(seen, image_bytes(boards->pdata[i], SYMMETRY_IDENTITY));
        for (Symmetry symmetry = 1; symmetry < SYMMETRY_KINDS; symmetry++) {
            g_hash_table_add(seen, image_bytes(boards->pdata[i], symmetry));
        }
    }
    return classes;
}

Board *naive_symmetric_board(GRand *random, int32_t size, const Rule *rule, Symmetry symmetry,
                             int32_t orbits)
{
    Board *board = board_create(square_size(size));
    for (int32_t tries = 0; tries < 100 && orbits > 0; tries++) {
        const guint before = board->pieces->len;
        Square square = {g_rand_int_range(random, 0, size), g_rand_int_range(random, 0, size)};
        while (!oracle_occupied(board, square)) {
            squares_append(board->pieces, square);
            square = symmetry_apply(symmetry, square, square_size(size));
        }
        if (oracle_valid(board, rule)) {
            orbits--;
        } else {
            g_array_set_size(board->pieces, before);
        }
    }
    return board;
}

Board *naive_nearly_solved_board(GRand *random, int32_t size, const Rule *rule, uint32_t left)
{
    g_autoptr(Board) empty = board_create(square_size(size));
    const SolveOptions options = {.rule = rule, .seeded = true, .seed = g_rand_int(random)};
    Board *board = NULL;
    const Outcome outcome = solve_board(empty, options, NULL, &board);
    g_assert(outcome == OUTCOME_FOUND);
    for (uint32_t i = 0; i < left; i++) {
        g_array_remove_index_fast(board->pieces, g_rand_int(random) % board->pieces->len);
    }
    return board;
}
