/* Every piece, rule and kind of board, against definitions that are written out slowly. */
#include "engine/puzzle/attacks.h"
#include "engine/puzzle/graph.h"
#include "support/oracle.h"

#include <criterion/criterion.h>

TestSuite(placements, .timeout = SUITE_TIMEOUT);

static bool walks_to(const Board *board, Square from, Square to)
{
    const Piece *piece = board_piece(board);
    const BoardSize size = board->size;
    const int32_t flat_reach = size_longer_side(size);
    const int32_t reach = board->torus ? size.width * size.height : flat_reach;
    for (uint32_t move = 0; move < piece->move_count; move++) {
        for (int32_t step = 1; step <= (piece->rides ? reach : 1); step++) {
            const int32_t across = from.file + step * piece->moves[move].file - to.file;
            const int32_t up = from.rank + step * piece->moves[move].rank - to.rank;
            if (board->torus ? across % size.width == 0 && up % size.height == 0
                             : across == 0 && up == 0) {
                return !square_equal(from, to);
            }
        }
    }
    return false;
}

static Square square_numbered(const Board *board, uint32_t number)
{
    return (Square){(int32_t)number % board->size.width, (int32_t)number / board->size.width};
}

static uint32_t count_neighbours(const Board *board, Square square)
{
    uint32_t count = 0;
    for (guint i = 0; i < board->pieces->len; i++) {
        count += walks_to(board, squares_at(board->pieces, i), square);
    }
    return count;
}

static bool is_broken(const Board *board, const Rule *rule)
{
    for (guint i = 0; i < board->pieces->len; i++) {
        const Square square = squares_at(board->pieces, i);
        if (board_is_blocked(board, square) ||
            count_neighbours(board, square) > rule->threats_allowed) {
            return true;
        }
    }
    return false;
}

static bool is_uncovered(const Board *board, Square square)
{
    return !oracle_occupied(board, square) && !board_is_blocked(board, square) &&
           count_neighbours(board, square) == 0;
}

static bool is_free(const Board *board, const Rule *rule, Square square)
{
    g_autoptr(Board) extended = board_copy(board);
    squares_append(extended->pieces, square);
    return !oracle_occupied(board, square) && !is_broken(extended, rule);
}

static const Piece *random_piece(GRand *random)
{
    int32_t named = 0;
    while (NAMED_PIECES[named] != NULL) {
        named++;
    }
    const int32_t drawn = g_rand_int_range(random, 0, named + 1);
    const int32_t shorter_leg = g_rand_int_range(random, 0, 3);
    return drawn < named ? NAMED_PIECES[drawn]
                         : piece_leaper(shorter_leg, g_rand_int_range(random, 1, 5));
}

static void add_random_squares(const Board *board, Squares *squares, int32_t most, GRand *random)
{
    for (int32_t left = g_rand_int_range(random, 0, most + 1); left > 0; left--) {
        const int32_t area = (int32_t)size_area(board->size);
        squares_append(squares,
                       square_numbered(board, (uint32_t)g_rand_int_range(random, 0, area)));
        g_array_set_size(squares, squares_find_repeat(squares));
    }
}

/* Now and then it is wider than a word of 64 bits. */
static Board *random_board(GRand *random)
{
    const bool wide = g_rand_int_range(random, 0, 100) == 0;
    const int32_t width = g_rand_int_range(random, 1, 8) + (wide ? 61 : 0);
    Board *board = board_create((BoardSize){width, g_rand_int_range(random, 1, wide ? 4 : 8)});
    board->piece = random_piece(random);
    board->torus = g_rand_boolean(random);
    g_autoptr(Squares) blocked = squares_new();
    add_random_squares(board, blocked, g_rand_boolean(random) ? 4 : 0, random);
    board_set_blocked(board, blocked);
    add_random_squares(board, board->pieces, 5, random);
    return board;
}

Test(placements, the_graph_has_the_squares_that_a_piece_walks_to)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(Squares) neighbours = squares_new();
    for (int round = 0; round < 1500; round++) {
        g_autoptr(Board) board = random_board(random);
        const uint32_t area = (uint32_t)size_area(board->size);
        const Square from = square_numbered(board, g_rand_int(random) % area);
        graph_neighbours(board, from, neighbours);
        const Board listed = board_with(board, neighbours);
        uint32_t count = 0;
        bool agrees = true;
        for (uint32_t i = 0; i < area; i++) {
            const Square to = square_numbered(board, i);
            const bool expected = walks_to(board, from, to);
            agrees = agrees && graph_adjacent(board, from, to) == expected &&
                     oracle_occupied(&listed, to) == expected;
            count += expected;
        }
        cr_assert(agrees && neighbours->len == count, "round %d", round);
    }
}

static bool blames_truly(const Board *board, const Verdict *verdict)
{
    const Square culprit = squares_at(board->pieces, verdict->culprit);
    if (verdict->victim_count == 0) {
        return board_is_blocked(board, culprit);
    }
    bool truly = verdict->victim_count == 1 || verdict->victims[0] != verdict->victims[1];
    for (uint32_t i = 0; i < verdict->victim_count; i++) {
        truly = truly && walks_to(board, culprit, squares_at(board->pieces, verdict->victims[i]));
    }
    return truly && verdict->victim_count == verdict->rule->threats_allowed + 1;
}

static bool index_agrees(const Board *board, const Rule *rule, const Verdict *verdict)
{
    g_autoptr(Attacks) attacks = attacks_create(board, rule);
    uint64_t free_squares = 0;
    uint64_t uncovered = 0;
    Square first = SQUARE_NONE;
    for (uint32_t i = 0; i < size_area(board->size); i++) {
        const Square square = square_numbered(board, i);
        const bool vacant = is_free(board, rule, square);
        const bool bare = is_uncovered(board, square);
        const Sight sight = attacks_sight(attacks, square);
        const bool unseen =
            !sight.occupied && sight.attackers == 0 && !board_is_blocked(board, square);
        if (attacks_is_free(attacks, square) != vacant || unseen != bare) {
            return false;
        }
        first = bare && uncovered == 0 ? square : first;
        free_squares += vacant;
        uncovered += bare;
    }
    return attacks_count_free(attacks) == free_squares &&
           verdict->uncovered == (rule->covers ? uncovered : 0) &&
           (!rule->covers || square_equal(verdict->first_uncovered, first));
}

Test(placements, verdicts_and_attacks_follow_the_definitions)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    for (int round = 0; round < 1500; round++) {
        g_autoptr(Board) board = random_board(random);
        for (const Rule *const *rule = RULES; *rule != NULL; rule++) {
            const Verdict verdict = verdict_judge(board, *rule);
            const bool broken = is_broken(board, *rule);
            cr_assert(
                (verdict.standing == STANDING_BROKEN) == broken &&
                    (broken ? blames_truly(board, &verdict) : index_agrees(board, *rule, &verdict)),
                "round %d, %s", round, (*rule)->name);
        }
    }
}

/* Tries every set of squares. */
static uint32_t brute_force_optimum(const Board *board, const Rule *rule)
{
    const uint32_t area = (uint32_t)size_area(board->size);
    uint32_t neighbours[32] = {0};
    for (uint32_t i = 0; i < area * area; i++) {
        const bool adjacent =
            walks_to(board, square_numbered(board, i / area), square_numbered(board, i % area));
        neighbours[i / area] |= (uint32_t)adjacent << (i % area);
    }
    uint32_t best = rule->aim == AIM_MOST ? 0 : area;
    for (uint32_t set = 0; set < 1U << area; set++) {
        const uint32_t pieces = (uint32_t)__builtin_popcount(set);
        bool better = rule->aim == AIM_MOST ? pieces > best : pieces < best;
        for (uint32_t i = 0; better && i < area; i++) {
            const uint32_t threats = (uint32_t)__builtin_popcount(neighbours[i] & set);
            better =
                (set >> i) & 1 ? threats <= rule->threats_allowed : threats > 0 || !rule->covers;
        }
        best = better ? pieces : best;
    }
    return best;
}

Test(placements, every_theorem_holds_on_small_boards)
{
    static const BoardSize SIZES[] = {{1, 1}, {1, 2}, {1, 7}, {2, 2}, {3, 2}, {2, 4}, {5, 2},
                                      {2, 6}, {7, 2}, {3, 3}, {3, 4}, {5, 3}, {3, 6}, {4, 4}};
    uint32_t known = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(SIZES); i++) {
        for (const Piece *const *piece = NAMED_PIECES; *piece != NULL; piece++) {
            const Board board = {.size = SIZES[i], .piece = *piece};
            for (const Rule *const *rule = RULES; *rule != NULL; rule++) {
                const RuleTarget target = rule_known_target(*rule, &board);
                if (rule_seeks_optimum(*rule) && target.certainty == CERTAINTY_FULL) {
                    known++;
                    cr_expect_eq(target.pieces, brute_force_optimum(&board, *rule), "%s %s %dx%d",
                                 (*piece)->name, (*rule)->name, SIZES[i].width, SIZES[i].height);
                }
            }
        }
    }
    cr_expect_gt(known, 50);
}

Test(placements, only_a_proved_optimum_finishes_a_board)
{
    g_autoptr(Board) board = board_create(square_size(3));
    squares_append(board->pieces, (Square){1, 1});
    Verdict verdict = verdict_judge(board, &RULE_INDEPENDENT_DOMINATE);
    cr_expect(verdict_passes(&verdict) && verdict.standing == STANDING_VALID);
    verdict_set_target(&verdict, (RuleTarget){CERTAINTY_BEST_FOUND, 2});
    cr_expect(verdict.standing == STANDING_VALID && verdict.target == 1);
    verdict_set_target(&verdict, (RuleTarget){CERTAINTY_FULL, 1});
    cr_expect_eq(verdict.standing, STANDING_FINISHED);
}

Test(placements, symmetries_keep_the_shape_and_the_blocked_squares)
{
    g_autoptr(Board) board = board_create(square_size(4));
    cr_expect_eq(__builtin_popcount(board_symmetries(board)), 8);
    squares_append(board->pieces, (Square){0, 0});
    cr_expect_eq(board_symmetries(board), 1U << SYMMETRY_IDENTITY | 1U << SYMMETRY_MIRROR_RISING);
    board->size.height = 5;
    cr_expect_eq(__builtin_popcount(board_shape_symmetries(board)), 4);
    board_set_blocked(board, board->pieces);
    cr_expect_eq(board_shape_symmetries(board), 1U << SYMMETRY_IDENTITY);
}
