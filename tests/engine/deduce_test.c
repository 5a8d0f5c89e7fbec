/* Puzzles against brute force, and played from their hints alone. */
#include "engine/deduce/generator.h"
#include "engine/puzzle/graph.h"
#include "engine/words.h"
#include "support/textbook_knight.h"

#include <criterion/criterion.h>

TestSuite(deduce, .timeout = SUITE_TIMEOUT);

static uint32_t count_neighbours(const Board *board, Square square)
{
    uint32_t count = 0;
    for (guint i = 0; i < board->pieces->len; i++) {
        count += graph_adjacent(board, square, squares_at(board->pieces, i));
    }
    return count;
}

static bool holds(const Squares *squares, Square square)
{
    for (guint i = 0; i < squares->len; i++) {
        if (square_equal(squares_at(squares, i), square)) {
            return true;
        }
    }
    return false;
}

/* The ways to add pieces on the squares from that index on, until there are `target`. */
static uint32_t count_answers(Board *board, const Rule *rule, uint32_t target, int32_t from)
{
    const int32_t width = board->size.width;
    const int32_t area = width * board->size.height;
    for (guint i = 0; i < board->pieces->len; i++) {
        if (count_neighbours(board, squares_at(board->pieces, i)) > rule->threats_allowed) {
            return 0;
        }
    }
    const bool full = board->pieces->len == target;
    uint32_t count = full;
    for (int32_t i = full ? 0 : from; i < area; i++) {
        const Square square = {i % width, i / width};
        if (holds(board->pieces, square) || board_is_blocked(board, square)) {
            continue;
        }
        if (full && rule->covers && count_neighbours(board, square) == 0) {
            return 0;
        }
        if (!full) {
            squares_append(board->pieces, square);
            count += count_answers(board, rule, target, i + 1);
            g_array_set_size(board->pieces, board->pieces->len - 1);
        }
    }
    return count;
}

/* Follows the hints to the end, and returns the level of the hardest. */
static Level play(const PlacementPuzzle *puzzle, const Rule *rule)
{
    g_autoptr(Board) board = board_copy(puzzle->given);
    g_autoptr(Squares) crosses = squares_new();
    Level hardest = LEVEL_EASY;
    while (board->pieces->len < puzzle->answer->len) {
        g_autoptr(Deduction) deduction =
            deduce_placement(board, crosses, rule, puzzle->answer->len);
        cr_assert_not_null(deduction);
        cr_assert(deduction->squares->len > 0 && deduction->region->len > 0);
        hardest = MAX(hardest, deduction->level);
        for (guint i = 0; i < deduction->squares->len; i++) {
            const Square square = squares_at(deduction->squares, i);
            cr_assert_eq(squares_set_contains(puzzle->answer, square), deduction->places, "%s",
                         deduction->why);
            squares_append(deduction->places ? board->pieces : crosses, square);
        }
    }
    return hardest;
}

Test(deduce, a_placement_puzzle_has_one_answer_which_its_hints_find)
{
    static const struct {
        const char *piece;
        const char *rule;
        BoardSize size;
        bool torus;
        bool graded_by_deduction;
    } KINDS[] = {
        {"queen", "queens", {8, 8}, false, true},
        {"queen", "queens", {9, 7}, false, true},
        {"queen", "one-threat", {7, 7}, false, true},
        {"queen", "one-threat", {8, 8}, false, true},
        {"rook", "independent", {6, 6}, false, false},
        {"rook", "independent", {7, 4}, false, false},
        {"rook", "one-threat", {6, 6}, false, false},
        {"rook", "dominate", {4, 4}, false, false},
        {"queen", "dominate", {6, 6}, false, false},
        {"king", "dominate", {6, 5}, false, false},
        {"knight", "dominate", {5, 5}, false, false},
        {"bishop", "dominate", {4, 4}, true, false},
        {"king", "independent", {5, 6}, false, false},
        {"bishop", "independent", {5, 5}, false, false},
        {"knight", "independent", {4, 4}, false, false},
        {"king", "one-threat", {5, 4}, true, false},
        {"queen", "independent-dominate", {6, 6}, false, false},
        {"knight", "independent-dominate", {5, 5}, false, false},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(KINDS); i++) {
        g_autoptr(Board) shape = board_create(KINDS[i].size);
        const Rule *rule = NULL;
        shape->torus = KINDS[i].torus;
        cr_assert(piece_parse(KINDS[i].piece, "", &shape->piece, NULL) &&
                  rule_parse(KINDS[i].rule, "", &rule, NULL));
        for (uint32_t seed = 0; seed < 2 * LEVEL_KINDS; seed++) {
            const Level level = seed % LEVEL_KINDS;
            g_autoptr(PlacementPuzzle) puzzle =
                placement_puzzle_create(shape, rule, level, seed, NULL, NULL);
            cr_assert_not_null(puzzle, "kind %zu, seed %u", i, seed);
            cr_assert_eq(count_answers(puzzle->given, rule, puzzle->answer->len, 0), 1,
                         "kind %zu, seed %u", i, seed);
            const Level needed = play(puzzle, rule);
            cr_assert(needed == level || !KINDS[i].graded_by_deduction, "kind %zu, seed %u", i,
                      seed);
        }
    }
}

Test(deduce, a_route_puzzle_has_one_shortest_route_which_its_hints_find)
{
    static const Leaper LEAPERS[] = {{1, 2}, {0, 1}, {2, 3}};
    for (uint32_t seed = 0; seed < 27; seed++) {
        const Level level = seed % LEVEL_KINDS;
        const Leaper leaper = LEAPERS[seed / LEVEL_KINDS % G_N_ELEMENTS(LEAPERS)];
        const BoardSize size = {10, 8 + (int32_t)seed % 4};
        g_autoptr(RoutePuzzle) puzzle = route_puzzle_create(size, leaper, level, seed, NULL, NULL);
        cr_assert_not_null(puzzle, "seed %u", seed);
        const Squares *route = puzzle->answer;
        const Journey journey = {size, leaper, squares_at(route, 0),
                                 squares_at(route, route->len - 1), puzzle->walls};
        g_autoptr(Textbook) textbook = textbook_search(&journey);
        cr_assert_eq(mpz_cmp_ui(textbook_at(textbook, journey.goal)->paths, 1), 0, "seed %u", seed);
        cr_assert_eq(textbook_at(textbook, journey.goal)->moves, (int32_t)route->len - 1);
        Level hardest = LEVEL_EASY;
        for (guint i = 1; i < route->len; i++) {
            g_autoptr(Deduction) deduction = deduce_hop(&journey, squares_at(route, i - 1));
            cr_assert(deduction != NULL &&
                      square_equal(squares_at(deduction->squares, 0), squares_at(route, i)));
            hardest = MAX(hardest, deduction->level);
        }
        cr_assert_eq(hardest, level, "seed %u", seed);
    }
}

Test(deduce, a_request_that_cannot_be_met_fails)
{
    g_autoptr(Board) tiny = board_create(square_size(3));
    g_autoptr(GError) error = NULL;
    cr_expect_null(placement_puzzle_create(tiny, &RULE_QUEENS, LEVEL_EASY, 1, NULL, &error));
    cr_expect_not_null(strstr(error->message, "no solution"));
    cr_expect_null(route_puzzle_create(square_size(3), (Leaper){2, 2}, LEVEL_HARD, 1, NULL, NULL));
}
