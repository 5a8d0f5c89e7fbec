/* Boards that are too large to check by listing, where a pattern, a formula or a matching answers.
 */
#include "engine/count/completion_map.h"
#include "engine/count/count.h"
#include "engine/count/general_count.h"
#include "engine/solve/optimum.h"
#include "engine/solve/solve.h"
#include "engine/words.h"

#include <criterion/criterion.h>

TestSuite(large_boards, .timeout = SUITE_TIMEOUT);

static Board *board_for(const char *piece, int32_t width, int32_t height)
{
    Board *board = board_create((BoardSize){width, height});
    cr_assert(piece_parse(piece, "piece", &board->piece, NULL));
    return board;
}

static const Rule *rule_named(const char *name)
{
    const Rule *rule = NULL;
    cr_assert(rule_parse(name, "rule", &rule, NULL));
    return rule;
}

static void block_diagonal(Board *board, int32_t length)
{
    g_autoptr(Squares) blocked = squares_new();
    for (int32_t i = 0; i < length; i++) {
        squares_append(blocked, (Square){i, i});
    }
    board_set_blocked(board, blocked);
}

static void expect_optimum(const Board *board, const Rule *rule, uint32_t pieces)
{
    g_autoptr(Board) solution = NULL;
    cr_assert_eq(solve_board(board, (SolveOptions){.rule = rule}, NULL, &solution), OUTCOME_FOUND,
                 "%s %s on %s", board->piece->name, rule->name, size_name(board->size).text);
    const Verdict verdict = verdict_judge(solution, rule);
    cr_expect(verdict_keeps_rule(&verdict) && board_is_like(solution, board));
    cr_expect_eq(solution->pieces->len, pieces, "%s %s", board->piece->name, rule->name);
}

Test(large_boards, patterns_reach_the_optima_that_theorems_give)
{
    static const struct {
        const char *piece;
        const char *rule;
        BoardSize size;
        uint32_t pieces;
    } CASES[] = {
        {"queen", "queens", {200, 301}, 200},
        {"queen", "independent", {9000, 3}, 3},
        {"rook", "independent", {301, 200}, 200},
        {"rook", "dominate", {200, 301}, 200},
        {"rook", "one-threat", {200, 301}, 334},
        {"rook", "one-threat", {500, 200}, 400},
        {"bishop", "independent", {200, 200}, 398},
        {"bishop", "dominate", {201, 201}, 201},
        {"king", "independent", {200, 301}, 15100},
        {"king", "dominate", {200, 301}, 6767},
        {"knight", "independent", {151, 151}, 11401},
        {"knight", "independent", {2, 9001}, 9002},
        {"king", "independent-dominate", {301, 200}, 6767},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autoptr(Board) board =
            board_for(CASES[i].piece, CASES[i].size.width, CASES[i].size.height);
        expect_optimum(board, rule_named(CASES[i].rule), CASES[i].pieces);
    }
}

Test(large_boards, a_few_blocked_squares_or_given_pieces_need_no_graph)
{
    g_autoptr(Board) queens = board_for("queen", 300, 300);
    g_autoptr(Board) rooks = board_for("rook", 300, 300);
    block_diagonal(queens, 100);
    block_diagonal(rooks, 100);
    squares_append(queens->pieces, (Square){7, 3});
    squares_append(rooks->pieces, (Square){7, 3});
    expect_optimum(queens, &RULE_INDEPENDENT, 300);
    expect_optimum(rooks, &RULE_INDEPENDENT, 300);
}

Test(large_boards, the_torus_has_n_queens_only_if_n_is_prime_to_six)
{
    g_autoptr(Board) board = board_for("queen", 1001, 1001);
    board->torus = true;
    expect_optimum(board, &RULE_INDEPENDENT, 1001);
    board->size = square_size(1000);
    g_autoptr(Board) none = NULL;
    cr_expect_eq(solve_board(board, (SolveOptions){.rule = &RULE_QUEENS}, NULL, &none),
                 OUTCOME_IMPOSSIBLE);
}

/* Blocking squares of one colour leaves the other whole, and it is still the most. */
Test(large_boards, a_matching_proves_the_most_knights_among_blocked_squares)
{
    g_autoptr(Board) board = board_for("knight", 31, 31);
    block_diagonal(board, 31);
    expect_optimum(board, &RULE_INDEPENDENT, 31 * 31 / 2);
}

Test(large_boards, a_search_that_cannot_finish_gives_up)
{
    g_autoptr(Board) board = board_for("queen", 300, 300);
    const Rule *rule = rule_named("dominate");
    g_autoptr(Board) none = NULL;
    cr_expect_eq(solve_board(board, (SolveOptions){.rule = rule}, NULL, &none), OUTCOME_GAVE_UP);
    cr_expect_not(count_check_limit(board, (CountOptions){.rule = rule}, NULL));
    board->size = square_size(20);
    cr_expect_neq(target_find(board, rule, 2, &(Progress){.cancelled = true}).certainty,
                  CERTAINTY_FULL);
}

Test(large_boards, past_the_limit_for_a_search_every_piece_and_rule_has_a_fair_placement)
{
    static const struct {
        const char *piece;
        const char *rule;
        uint32_t least;
        uint32_t most;
    } CASES[] = {
        {"knight", "dominate", 22500 / 9, 22500 / 5},
        {"1,3", "independent-dominate", 22500 / 9, 22500 / 4},
        {"queen", "dominate", 75, 140},
        {"1,3", "independent", 22500 / 3, 22500 / 2},
        {"king", "one-threat", 22500 * 3 / 10, 22500 / 2},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autoptr(Board) board = board_for(CASES[i].piece, 150, 150);
        block_diagonal(board, 3);
        const RuleTarget target = target_find(board, rule_named(CASES[i].rule), 1, NULL);
        cr_expect_eq(target.certainty, CERTAINTY_BEST_FOUND, "case %zu", i);
        cr_expect(target.pieces >= CASES[i].least && target.pieces <= CASES[i].most, "case %zu: %u",
                  i, target.pieces);
    }
}

static void expect_count(const Board *board, const Rule *rule, const char *expected)
{
    mpz_t count;
    mpz_init(count);
    cr_assert(count_check_limit(board, (CountOptions){.rule = rule}, NULL));
    cr_assert(count_exact(board, (CountOptions){rule, .threads = 1, .shards = 1}, NULL, count));
    g_autofree char *digits = mpz_get_str(g_malloc(mpz_sizeinbase(count, 10) + 2), 10, count);
    cr_expect_str_eq(digits, expected);
    mpz_clear(count);
}

Test(large_boards, formulas_count_past_64_bits)
{
    /* The derangements of 23 things (OEIS A000166), and (n - 1)(n + 4)(n² - 3n + 4) / 2. */
    g_autoptr(Board) rooks = board_for("rook", 23, 23);
    block_diagonal(rooks, 23);
    expect_count(rooks, &RULE_INDEPENDENT, "9510425471055777937262");
    g_autoptr(Board) knights = board_for("knight", 10000, 10000);
    expect_count(knights, rule_exactly(&RULE_INDEPENDENT, 2), "4999999550119992");
    uint64_t count = 0;
    const CountOptions options = {&RULE_INDEPENDENT, .threads = 1, .shards = 1};
    cr_expect_not(count_completions(rooks, options, NULL, &count));
}

Test(large_boards, the_formula_for_classes_of_rooks_agrees_with_the_search)
{
    const CountOptions options = {&RULE_INDEPENDENT, .unique = true, .threads = 1, .shards = 1};
    for (int32_t width = 1; width <= 9; width++) {
        for (int32_t height = MAX(1, width - 2); height <= MIN(width + 2, 9); height++) {
            g_autoptr(Board) board = board_for("rook", width, height);
            g_autoptr(Histogram) formula = count_by_number(board, options, NULL);
            g_autoptr(Histogram) search = histogram_create(0, formula->most);
            cr_assert(general_count(board, options, NULL, search));
            for (uint32_t rooks = 0; rooks <= formula->most; rooks++) {
                cr_expect_eq(mpz_cmp(histogram_at(formula, rooks), histogram_at(search, rooks)), 0,
                             "%u on %dx%d", rooks, width, height);
            }
        }
    }
}

Test(large_boards, classes_past_the_limit_for_a_search_are_counted_or_refused)
{
    const CountOptions options = {&RULE_INDEPENDENT, .unique = true, .threads = 1, .shards = 1};
    g_autoptr(Board) rooks = board_for("rook", 300, 300);
    g_autoptr(Histogram) counts = count_by_number(rooks, options, NULL);
    cr_assert_not_null(counts);
    /* One rook has a class for each square of a triangle with 150 on a side. */
    cr_expect_eq(mpz_get_ui(histogram_at(counts, 1)), 150 * 151 / 2);
    block_diagonal(rooks, 1);
    cr_expect_not(count_check_limit(rooks, options, NULL));
    g_autoptr(Board) bishops = board_for("bishop", 300, 300);
    cr_expect_not(count_check_limit(bishops, options, NULL));
    cr_expect_not(count_by_number_check_limit(bishops, options, NULL));
}

Test(large_boards, the_slopes_of_a_torus_add_up_to_its_count)
{
    g_autoptr(Board) board = board_for("queen", 13, 13);
    board->torus = true;
    expect_count(board, &RULE_QUEENS, "4524");
    g_autoptr(Histogram) counts = histogram_create(13, 13);
    cr_assert(general_count(board, (CountOptions){&RULE_QUEENS, .threads = 2, .shards = 1}, NULL,
                            counts));
    cr_expect_eq(mpz_get_ui(counts->values[0]), 4524);
}

/* With so many completions, the map counts those through each square instead of listing them. */
Test(large_boards, each_square_has_its_share_of_the_rooks)
{
    g_autoptr(Board) board = board_for("rook", 10, 10);
    squares_append(board->pieces, (Square){2, 2});
    g_autoptr(CompletionMap) map = completion_map_create(board, &RULE_INDEPENDENT, NULL);
    for (int32_t i = 0; i < 100; i++) {
        const bool is_attacked = i % 10 == 2 || i / 10 == 2;
        cr_expect_eq(completion_map_at(map, (Square){i % 10, i / 10}), is_attacked ? 0 : 40320);
    }
}
