/* Backtracking for every piece, rule and board, against trying every set of squares; and its tree.
 */
#include "engine/puzzle/graph.h"
#include "engine/search/narration.h"
#include "engine/search/quiz.h"
#include "engine/search/tree.h"
#include "engine/words.h"
#include "support/puzzle.h"

#include <criterion/criterion.h>

TestSuite(search_pieces, .timeout = SUITE_TIMEOUT);

enum { MOST_SQUARES = 12 };

static Square square_of(const Board *board, uint32_t index)
{
    return puzzle_square((int32_t)index, board->size.width);
}

static uint32_t set_of(const Board *board, const Squares *squares)
{
    uint32_t set = 0;
    for (guint i = 0; squares != NULL && i < squares->len; i++) {
        set |=
            1U << (squares_at(squares, i).rank * board->size.width + squares_at(squares, i).file);
    }
    return set;
}

/* Counts, by their number of pieces, the placements that keep the rule and hold the given ones. */
static void count_by_number(const Board *given, const Rule *rule, uint64_t counts[MOST_SQUARES + 2])
{
    const uint32_t area = (uint32_t)size_area(given->size);
    uint32_t neighbours[MOST_SQUARES] = {0};
    for (uint32_t i = 0; i < area * area; i++) {
        const bool adjacent =
            graph_adjacent(given, square_of(given, i / area), square_of(given, i % area));
        neighbours[i / area] |= (uint32_t)adjacent << i % area;
    }
    const uint32_t blocked = set_of(given, given->blocked);
    const uint32_t fixed = set_of(given, given->pieces);
    for (uint32_t set = 0; set < 1U << area; set++) {
        bool kept = (set & blocked) == 0 && (set & fixed) == fixed;
        for (uint32_t i = 0; kept && i < area; i++) {
            const uint32_t attackers = (uint32_t)__builtin_popcount(neighbours[i] & set);
            kept = (set >> i & 1) != 0 ? attackers <= rule->threats_allowed
                                       : !rule->covers || attackers > 0 || (blocked >> i & 1) != 0;
        }
        counts[__builtin_popcount(set)] += kept;
    }
}

static uint64_t expected_solutions(const Board *given, const Rule *rule)
{
    uint64_t counts[MOST_SQUARES + 2] = {0};
    count_by_number(given, rule, counts);
    const RuleTarget target = rule_known_target(rule, given);
    if (target.certainty == CERTAINTY_FULL) {
        return counts[target.pieces];
    }
    for (uint32_t i = 0; i <= MOST_SQUARES; i++) {
        const uint64_t count = counts[rule->aim == AIM_FEWEST ? i : MOST_SQUARES - i];
        if (count > 0) {
            return count;
        }
    }
    return 0;
}

static Board *random_board(GRand *random)
{
    const int32_t width = g_rand_int_range(random, 1, 6);
    Board *board = board_create((BoardSize){width, g_rand_int_range(random, 1, 12 / width + 1)});
    const int32_t named = (int32_t)g_strv_length((char **)(uintptr_t)NAMED_PIECES);
    const int32_t piece = g_rand_int_range(random, 0, named + 1);
    board->piece = piece < named ? NAMED_PIECES[piece] : piece_leaper(0, 2);
    board->torus = g_rand_int_range(random, 0, 3) == 0;
    g_autoptr(Squares) blocked = squares_new();
    const bool bare = g_rand_boolean(random);
    for (uint32_t i = 0; !bare && i < size_area(board->size); i++) {
        const int32_t draw = g_rand_int_range(random, 0, 12);
        if (draw < 3) {
            squares_append(draw == 0 ? board->pieces : blocked, square_of(board, i));
        }
    }
    board_set_blocked(board, blocked);
    return board;
}

static bool is_short(char *sentence)
{
    g_autofree char *text = sentence;
    return g_utf8_strlen(text, -1) <= NARRATION_SENTENCE_WIDTH;
}

Test(search_pieces, backtracking_finds_every_best_placement_once)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(31);
    const int32_t rules = (int32_t)g_strv_length((char **)(uintptr_t)RULES);
    for (int32_t round = 0; round < 2500; round++) {
        g_autoptr(Board) given = random_board(random);
        const Rule *rule = rule_for_piece(RULES[round % rules], board_piece(given));
        if (round % 7 == 0) {
            rule = rule_exactly(rule, (uint32_t)g_rand_int_range(random, 1, 5));
        }
        const SearchProblem problem = {.kind = &SEARCH_BACKTRACK, .given = given, .rule = rule};
        g_autoptr(Search) search = search_create(&problem);
        bool sound = true;
        do {
            const Square next = quiz_mark(search, SQUARE_NONE).next;
            sound &= !square_exists(next) || quiz_mark(search, next).grade == ANSWER_RIGHT;
            take_steps(search, GRAIN_SQUARE, 1);
            const Verdict verdict = verdict_judge(search_board(search), rule);
            sound &= search_status(search) != SEARCH_FOUND || verdict_keeps_rule(&verdict);
            sound &= is_short(narration_sentence(search, GRAIN_SQUARE));
        } while (search_can_step(search));
        cr_assert(sound, "round %d", round);
        cr_assert_eq(search_counters(search).solutions, expected_solutions(given, rule),
                     "round %d: %s, %s", round, board_piece(given)->name, rule->name);
    }
}

/* The nodes in order. A run of refusals is written as its depth, x and its length. */
static char *tree_text(const Search *search)
{
    static const char *const SIGNS[] = {[NODE_CURRENT] = "",
                                        [NODE_PRUNED] = "/",
                                        [NODE_FAILED] = "-",
                                        [NODE_FRUITFUL] = "+",
                                        [NODE_SOLUTION] = "!"};
    g_autoptr(GArray) nodes = search_tree(search);
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < nodes->len; i++) {
        const TreeNode *node = &g_array_index(nodes, TreeNode, i);
        if (node->kind == NODE_REFUSED) {
            g_string_append_printf(text, "%ux%u ", node->depth, node->refused);
        } else {
            g_string_append_printf(text, "%s%s ", square_name(node->square).text,
                                   SIGNS[node->kind]);
        }
    }
    return g_strchomp(g_string_free(text, FALSE));
}

Test(search_pieces, the_tree_of_four_queens_is_the_textbook_one)
{
    g_autoptr(Puzzle) puzzle = puzzle_create(&SEARCH_BACKTRACK, 4, &RULE_QUEENS);
    g_autoptr(Search) search = search_create(&puzzle->problem);
    run_to_end(search);
    g_autofree char *first = tree_text(search);
    cr_expect_str_eq(first, "a1- 1x2 c2- 2x4 d2- 2x1 b3- 3x4 2x2 b1 1x3 d2 a3 3x2 c4!");
    take_steps(search, GRAIN_SQUARE, 5);
    g_autofree char *later = tree_text(search);
    cr_expect(g_str_has_suffix(later, "b1+ 1x3 d2+ a3+ 3x2 c4! 3x1 2x3 c1"), "%s", later);
}

Test(search_pieces, forward_checking_prunes_a_queen_that_wipes_out_a_rank)
{
    g_autoptr(Puzzle) puzzle = puzzle_create(&SEARCH_FORWARD, 4, &RULE_QUEENS);
    g_autoptr(Search) search = search_create(&puzzle->problem);
    run_to_end(search);
    g_autofree char *text = tree_text(search);
    cr_expect_str_eq(text, "a1- c2/ d2- b3/ b1 d2 a3 c4!");
}

Test(search_pieces, a_long_search_keeps_its_branch_and_its_newest_nodes)
{
    g_autoptr(Puzzle) puzzle = puzzle_create(&SEARCH_FORWARD, 14, &RULE_QUEENS);
    g_autoptr(Search) search = search_create(&puzzle->problem);
    for (int32_t round = 0; round < 300; round++) {
        take_steps(search, GRAIN_SQUARE, round % 3 == 2 ? -700 : 1001);
        g_autoptr(GArray) nodes = search_tree(search);
        g_autoptr(Squares) branch = squares_new();
        for (guint i = 0; i < nodes->len; i++) {
            const TreeNode *node = &g_array_index(nodes, TreeNode, i);
            const bool last = i + 1 == nodes->len && search_status(search) == SEARCH_FOUND;
            if (node->kind == NODE_CURRENT || last) {
                squares_append(branch, node->square);
            }
        }
        cr_assert_lt(nodes->len, 600);
        cr_assert(squares_equal(branch, search_board(search)->pieces));
    }
}
