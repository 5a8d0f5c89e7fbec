#include "engine/search/step.h"
#include "support/oracle.h"
#include "support/puzzle.h"

#include <criterion/criterion.h>

TestSuite(search_queens, .timeout = SUITE_TIMEOUT);

static bool stays_valid(Board *board, Square square, const Rule *rule)
{
    if (oracle_occupied(board, square)) {
        return false;
    }
    squares_append(board->pieces, square);
    const bool valid = oracle_valid(board, rule);
    g_array_set_size(board->pieces, board->pieces->len - 1);
    return valid;
}

/* Appends every finished board in reading order, with no pruning but the rule. */
static void brute_force(Board *board, const Rule *rule, int32_t from, Squares *solutions)
{
    if (board->pieces->len == rule_target(rule, board->size)) {
        g_array_append_vals(solutions, board->pieces->data, board->pieces->len);
        return;
    }
    for (int32_t i = from; i < board->size.width * board->size.width; i++) {
        if (stays_valid(board, puzzle_square(i, board->size.width), rule)) {
            squares_append(board->pieces, puzzle_square(i, board->size.width));
            brute_force(board, rule, i + 1, solutions);
            g_array_set_size(board->pieces, board->pieces->len - 1);
        }
    }
}

static Squares *all_solutions(Search *search)
{
    Squares *solutions = squares_new();
    for (;; run_to_end(search)) {
        const Squares *queens = search_board(search)->pieces;
        if (search_status(search) == SEARCH_FOUND) {
            g_array_append_vals(solutions, queens->data, queens->len);
        }
        if (!search_can_step(search)) {
            return solutions;
        }
    }
}

Test(search_queens, backtracking_and_forward_checking_list_what_brute_force_does)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(5);
    for (int32_t round = 0; round < 315; round++) {
        const SearchKind *kind = round % 3 == 0 ? &SEARCH_FORWARD : &SEARCH_BACKTRACK;
        g_autoptr(Puzzle) puzzle = puzzle_random(random, kind, 1 + round / 3 % 7);
        const Rule *rule = puzzle->problem.rule;
        if (rule == &RULE_ONE_THREAT &&
            puzzle->given->size.width > 4 + (int)puzzle->given->pieces->len) {
            continue;
        }
        g_autoptr(Search) search = search_create(&puzzle->problem);
        g_autoptr(Squares) found = all_solutions(search);
        g_autoptr(Squares) expected = squares_new();
        if (oracle_valid(puzzle->given, rule)) {
            brute_force(puzzle->given, rule, 0, expected);
        }
        cr_assert(squares_equal(found, expected), "round %d", round);
    }
}

Test(search_queens, the_one_threat_search_finds_every_maximum_board)
{
    const uint64_t published[] = {1, 6, 8, 52, 306, 4, 32, 524, 8};
    for (int32_t size = 1; size <= 9; size++) {
        g_autoptr(Puzzle) puzzle = puzzle_create(&SEARCH_BACKTRACK, size, &RULE_ONE_THREAT);
        g_autoptr(Search) search = search_create(&puzzle->problem);
        take_steps(search, GRAIN_SQUARE, INT64_MAX);
        cr_assert_eq(search_counters(search).solutions, published[size - 1]);
        cr_assert_eq(search_status(search), SEARCH_EXHAUSTED);
    }
}

Test(search_queens, the_line_budget_loses_no_completion_of_a_maximum_board)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(6);
    g_autoptr(Puzzle) empty = puzzle_create(&SEARCH_BACKTRACK, 8, &RULE_ONE_THREAT);
    g_autoptr(Search) whole = search_create(&empty->problem);
    g_autoptr(Squares) boards = all_solutions(whole);
    for (guint first = 0; first < boards->len; first += 50) {
        g_autoptr(Puzzle) puzzle = puzzle_create(&SEARCH_BACKTRACK, 8, &RULE_ONE_THREAT);
        for (guint i = 0; i < 10; i++) {
            if (g_rand_int_range(random, 0, 3) == 0) {
                squares_append(puzzle->given->pieces, squares_at(boards, first + i));
            }
        }
        uint64_t expected = 0;
        for (guint i = 0, shared = 0; i < boards->len; i++) {
            shared =
                (i % 10 == 0 ? 0 : shared) + oracle_occupied(puzzle->given, squares_at(boards, i));
            expected += i % 10 == 9 && shared == puzzle->given->pieces->len;
        }
        g_autoptr(Search) search = search_create(&puzzle->problem);
        take_steps(search, GRAIN_MOVE, INT64_MAX);
        cr_assert_eq(search_counters(search).solutions, expected);
    }
}

static bool rejection_is_true(const Search *search, Board *board, const Rule *rule)
{
    const SearchStep *step = search_step(search);
    const SearchFocus focus = step->focus;
    const Square second = step->event == EVENT_PAIRED ? focus.blocker : focus.tried;
    return !stays_valid(board, focus.tried, rule) &&
           oracle_sees(board, focus.tried, focus.blocker) &&
           (rule == &RULE_QUEENS ||
            (oracle_sees(board, second, step->other) && !square_equal(step->other, focus.blocker)));
}

Test(search_queens, a_rejected_square_is_attacked_by_the_queens_that_are_blamed)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(7);
    uint32_t rejections = 0;
    for (int32_t round = 0; round < 100; round++) {
        g_autoptr(Puzzle) puzzle = puzzle_random(random, &SEARCH_BACKTRACK, 4 + round % 5);
        g_autoptr(Search) search = search_create(&puzzle->problem);
        bool sound = true;
        for (int32_t i = 0; i < 500 && search_can_step(search); i++) {
            take_steps(search, GRAIN_MOVE, 1);
            g_autoptr(Board) board = board_copy(search_board(search));
            if (square_exists(search_focus(search).blocker)) {
                sound &= rejection_is_true(search, board, puzzle->problem.rule);
                rejections++;
            }
        }
        cr_assert(sound, "round %d", round);
    }
    cr_assert_gt(rejections, 1000);
}

/* Whether the marks are the safe squares of the open ranks, and it is stuck when one has none. */
static bool domains_are_true(const Search *search)
{
    const Board *board = search_board(search);
    bool wiped = false;
    for (int32_t rank = 0; rank < board->size.width; rank++) {
        bool filled = false;
        for (int32_t file = 0; file < board->size.width; file++) {
            filled |= oracle_occupied(board, (Square){file, rank});
        }
        for (int32_t file = 0; file < board->size.width; file++) {
            const Square square = {file, rank};
            const bool safe =
                !oracle_occupied(board, square) && oracle_attackers(board, square) == 0;
            filled |= safe;
            if (safe != (search_cell(search, square).visit != VISIT_NONE)) {
                return false;
            }
        }
        wiped |= !filled;
    }
    const SearchStep *step = search_step(search);
    return step->event == EVENT_LIFTED || wiped == (step->dead_end.kind == DEAD_END_WIPED);
}

Test(search_queens, forward_checking_shows_the_squares_that_remain)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(8);
    for (int32_t round = 0; round < 60; round++) {
        const int32_t size = round == 0 ? 35 : 2 + round % 9;
        g_autoptr(Puzzle) puzzle = puzzle_random(random, &SEARCH_FORWARD, size);
        g_autoptr(Search) search = search_create(&puzzle->problem);
        for (int32_t i = 0; i < 50 && search_can_step(search); i++) {
            cr_assert(domains_are_true(search), "round %d, step %d", round, i);
            take_steps(search, GRAIN_SQUARE, 1);
        }
    }
}

/* Whether the labels count the other ranks' attackers, and the queen has gone to a least one. */
static bool move_is_least(const Search *search)
{
    const Square queen = search_focus(search).current;
    g_autoptr(Board) others = board_create(search_board(search)->size);
    for (guint i = 0; i < search_board(search)->pieces->len; i++) {
        const Square other = squares_at(search_board(search)->pieces, i);
        if (other.rank != queen.rank) {
            squares_append(others->pieces, other);
        }
    }
    bool sound = !square_equal(queen, search_step(search)->other);
    for (Square square = {0, queen.rank}; square.file < others->size.width; square.file++) {
        const int32_t label = search_cell(search, square).label;
        sound &= square_equal(square, search_step(search)->other) ||
                 (label == (int32_t)oracle_attackers(others, square) &&
                  label >= search_cell(search, queen).label);
    }
    return sound;
}

Test(search_queens, min_conflicts_moves_to_a_least_attacked_square_and_keeps_the_given)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(9);
    for (int32_t round = 0; round < 100; round++) {
        g_autoptr(Puzzle) puzzle = puzzle_random(random, &SEARCH_MIN_CONFLICTS, 1 + round % 10);
        g_autoptr(Search) search = search_create(&puzzle->problem);
        bool sound = true;
        for (int32_t i = 0; i < 100 && search_can_step(search); i++) {
            take_steps(search, GRAIN_SQUARE, 1);
            sound &= move_is_least(search);
        }
        run_to_end(search);
        const Board *board = search_board(search);
        for (guint i = 0; i < puzzle->given->pieces->len; i++) {
            sound &= oracle_occupied(board, squares_at(puzzle->given->pieces, i));
        }
        cr_assert(sound, "round %d", round);
        const SearchStatus ending =
            oracle_valid(board, &RULE_QUEENS) ? SEARCH_FOUND : SEARCH_GAVE_UP;
        cr_assert_eq(search_status(search),
                     oracle_valid(puzzle->given, &RULE_QUEENS) ? ending : SEARCH_EXHAUSTED);
        cr_assert(search_status(search) == SEARCH_EXHAUSTED ||
                  board->pieces->len == (guint)board->size.width);
    }
}
