/* Every piece, rule and kind of board, against a list of all the subsets of a small board. */
#include "engine/count/completion_map.h"
#include "engine/count/count.h"
#include "engine/count/general_count.h"
#include "engine/solve/general/backtrack.h"
#include "engine/solve/general/general.h"
#include "engine/solve/general/sweep.h"
#include "engine/solve/greedy.h"
#include "engine/solve/hint.h"
#include "engine/solve/optimum.h"
#include "engine/words.h"

#include <criterion/criterion.h>

TestSuite(general, .timeout = SUITE_TIMEOUT);

enum { MOST_SQUARES = 16, ROUNDS = 500 };

/* A set of squares, a bit for each. */
typedef uint32_t Set;

typedef struct {
    Board *given;
    const Rule *rule;
    uint32_t target;
    Set given_set;
    GArray *placements; /* of Set: all that keep the rule and hold the given pieces */
    char *name;
} Puzzle;

static void puzzle_clear(Puzzle *puzzle)
{
    board_destroy(puzzle->given);
    g_array_unref(puzzle->placements);
    g_free(puzzle->name);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Puzzle, puzzle_clear)

static Set set_of_square(BoardSize size, Square square)
{
    return 1U << square_index(square, size);
}

static Set set_of(BoardSize size, const Squares *squares)
{
    Set set = 0;
    for (guint i = 0; squares != NULL && i < squares->len; i++) {
        set |= set_of_square(size, squares_at(squares, i));
    }
    return set;
}

static Set set_image(BoardSize size, Symmetry symmetry, Set set)
{
    Set image = 0;
    for (; set != 0; set &= set - 1) {
        const Square square = square_at_index(word_first(set), size);
        image |= set_of_square(size, symmetry_apply(symmetry, square, size));
    }
    return image;
}

static Set walk_moves(const Board *board, Square from)
{
    const Piece *piece = board_piece(board);
    const BoardSize size = board->size;
    Set seen = 0;
    for (uint32_t i = 0; i < piece->move_count; i++) {
        for (int32_t times = 1; times <= (piece->rides ? MOST_SQUARES : 1); times++) {
            Square to = {from.file + times * piece->moves[i].file,
                         from.rank + times * piece->moves[i].rank};
            if (board->torus) {
                to = (Square){(to.file + 100 * size.width) % size.width,
                              (to.rank + 100 * size.height) % size.height};
            }
            seen |= square_on_board(to, size) ? set_of_square(size, to) : 0;
        }
    }
    return seen & ~set_of_square(size, from);
}

/* Lists the placements, and finds the target. */
static void try_every_subset(Puzzle *puzzle)
{
    const Board *board = puzzle->given;
    const Rule *rule = puzzle->rule;
    const uint32_t area = (uint32_t)size_area(board->size);
    const Set open = ((1U << area) - 1) & ~set_of(board->size, board->blocked);
    Set neighbours[MOST_SQUARES];
    for (uint32_t i = 0; i < area; i++) {
        neighbours[i] = walk_moves(board, square_at_index(i, board->size));
    }
    uint32_t fewest = area;
    uint32_t most = 0;
    for (Set set = 0; set < 1U << area; set++) {
        Set covered = set;
        bool keeps_rule = (set & ~open) == 0;
        for (Set rest = set; keeps_rule && rest != 0; rest &= rest - 1) {
            covered |= neighbours[word_first(rest)];
            keeps_rule = word_count(neighbours[word_first(rest)] & set) <= rule->threats_allowed;
        }
        if (keeps_rule && (!rule->covers || (open & ~covered) == 0)) {
            fewest = MIN(fewest, word_count(set));
            most = MAX(most, word_count(set));
            if ((puzzle->given_set & ~set) == 0) {
                g_array_append_val(puzzle->placements, set);
            }
        }
    }
    const uint32_t targets[] = {[AIM_SHORTER_SIDE] = (uint32_t)size_shorter_side(board->size),
                                [AIM_MOST] = most,
                                [AIM_FEWEST] = fewest,
                                [AIM_EXACTLY] = rule->exactly};
    puzzle->target = targets[rule->aim];
}

static uint32_t below(GRand *random, uint32_t bound)
{
    return (uint32_t)g_rand_int_range(random, 0, (int32_t)bound);
}

/* Up to `most` random squares, often with their images under some symmetry. */
static Squares *random_squares(GRand *random, BoardSize size, uint32_t most)
{
    Squares *squares = squares_new();
    const Symmetry symmetry = below(random, SYMMETRY_KINDS);
    for (uint32_t left = below(random, 2) * below(random, most + 1); left > 0; left--) {
        const Square square = square_at_index(below(random, (uint32_t)size_area(size)), size);
        squares_append(squares, square);
        if (symmetry_keeps_size(symmetry, size)) {
            squares_append(squares, symmetry_apply(symmetry, square, size));
        }
    }
    squares_make_set(squares);
    return squares;
}

static Board *random_board(GRand *random, BoardSize size)
{
    Board *board = board_create(size);
    const uint32_t kind = below(random, g_strv_length((char **)NAMED_PIECES) + 1);
    board->piece = NAMED_PIECES[kind] != NULL ? NAMED_PIECES[kind]
                                              : piece_leaper(g_rand_int_range(random, 0, 3),
                                                             g_rand_int_range(random, 1, 4));
    board->torus = below(random, 3) == 0;
    g_autoptr(Squares) blocked = random_squares(random, size, 4);
    g_autoptr(Squares) pieces = random_squares(random, size, 2);
    board_set_blocked(board, blocked);
    g_array_append_vals(board->pieces, pieces->data, pieces->len);
    return board;
}

static const Rule *random_rule(GRand *random, const Board *board)
{
    return rule_for_piece(RULES[below(random, g_strv_length((char **)RULES))], board->piece);
}

static char *describe(const Board *board, const Rule *rule)
{
    g_autofree char *pieces = squares_names(board->pieces);
    g_autofree char *blocked = board->blocked != NULL ? squares_names(board->blocked) : NULL;
    return g_strdup_printf("%s %s %s, torus %d, blocked '%s', given '%s', exactly %u",
                           size_argument(board->size).text, board->piece->name, rule->name,
                           board->torus, blocked != NULL ? blocked : "", pieces, rule->exactly);
}

static Puzzle random_puzzle(GRand *random)
{
    static const BoardSize SIZES[] = {{1, 1}, {2, 2}, {3, 3}, {3, 3}, {4, 4}, {1, 7}, {2, 3},
                                      {4, 2}, {2, 6}, {3, 4}, {4, 3}, {5, 3}, {7, 2}};
    Board *board = random_board(random, SIZES[below(random, G_N_ELEMENTS(SIZES))]);
    const Rule *rule = random_rule(random, board);
    if (below(random, 3) == 0) {
        rule = rule_exactly(rule, below(random, 7));
    }
    Puzzle puzzle = {board, rule, .given_set = set_of(board->size, board->pieces),
                     .placements = g_array_new(FALSE, FALSE, sizeof(Set)),
                     .name = describe(board, rule)};
    try_every_subset(&puzzle);
    return puzzle;
}

static bool is_first_of_class(const Puzzle *puzzle, Set set)
{
    const BoardSize size = puzzle->given->size;
    const Set blocked = set_of(size, puzzle->given->blocked);
    for (Symmetry symmetry = 0; symmetry < SYMMETRY_KINDS; symmetry++) {
        if (symmetry_keeps_size(symmetry, size) && set_image(size, symmetry, blocked) == blocked) {
            const Set image = set_image(size, symmetry, set);
            if (image < set && (puzzle->given_set & ~image) == 0) {
                return false;
            }
        }
    }
    return true;
}

/* The placements of that many pieces that hold the squares of `through`. */
static uint64_t count_listed(const Puzzle *puzzle, uint32_t pieces, Set through, bool unique)
{
    uint64_t count = 0;
    for (guint i = 0; i < puzzle->placements->len; i++) {
        const Set set = g_array_index(puzzle->placements, Set, i);
        count += word_count(set) == pieces && (through & ~set) == 0 &&
                 (!unique || is_first_of_class(puzzle, set));
    }
    return count;
}

static bool note_solution(const Board *solution, void *context)
{
    return g_hash_table_add(context, GUINT_TO_POINTER(set_of(solution->size, solution->pieces)));
}

Test(general, solving_and_listing_agree_with_every_subset)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (uint32_t round = 0; round < ROUNDS; round++) {
        g_auto(Puzzle) puzzle = random_puzzle(random);
        const RuleTarget target = target_find(puzzle.given, puzzle.rule, 1, NULL);
        cr_assert(target.certainty == CERTAINTY_FULL && target.pieces == puzzle.target, "%s",
                  puzzle.name);
        const bool exists = count_listed(&puzzle, puzzle.target, 0, false) > 0;
        const Outcome expected = exists ? OUTCOME_FOUND : OUTCOME_IMPOSSIBLE;
        g_autoptr(Board) solution = NULL;
        const SolveOptions options = {puzzle.rule, round % 2, round, .threads = 2};
        cr_assert_eq(solve_board(puzzle.given, options, NULL, &solution), expected, "%s",
                     puzzle.name);
        if (exists) {
            const Set set = set_of(solution->size, solution->pieces);
            cr_assert_eq(count_listed(&puzzle, puzzle.target, set, false), 1, "%s", puzzle.name);
        }
        const bool unique = round % 3 == 0;
        g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
        cr_assert_eq(solve_all(puzzle.given, puzzle.rule, unique, note_solution, seen, NULL),
                     expected, "%s", puzzle.name);
        cr_assert_eq(g_hash_table_size(seen), count_listed(&puzzle, puzzle.target, 0, unique), "%s",
                     puzzle.name);
    }
}

Test(general, a_greedy_placement_keeps_the_rule_and_leaves_no_room)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(6);
    for (uint32_t round = 0; round < ROUNDS; round++) {
        g_auto(Puzzle) puzzle = random_puzzle(random);
        if (puzzle.placements->len == 0) {
            continue;
        }
        greedy_fill(puzzle.given, puzzle.rule, UINT32_MAX, NULL);
        const Set set = set_of(puzzle.given->size, puzzle.given->pieces);
        const uint32_t pieces = puzzle.given->pieces->len;
        cr_assert_eq(count_listed(&puzzle, pieces, set, false), 1, "%s", puzzle.name);
        cr_assert(puzzle.rule->covers || count_listed(&puzzle, pieces + 1, set, false) == 0, "%s",
                  puzzle.name);
    }
}

Test(general, counts_agree_with_every_subset)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    for (uint32_t round = 0; round < ROUNDS; round++) {
        g_auto(Puzzle) puzzle = random_puzzle(random);
        CountOptions options = {puzzle.rule, .unique = round % 3 == 0, .threads = 1 + round % 7 / 6,
                                .shards = round % 2 == 0 ? 1 : 3};
        uint64_t sum = 0;
        uint64_t sums[MOST_SQUARES + 1] = {0};
        for (; options.shard < options.shards; options.shard++) {
            uint64_t count = 0;
            cr_assert(count_completions(puzzle.given, options, NULL, &count), "%s", puzzle.name);
            sum += count;
            g_autoptr(Histogram) counts = count_by_number(puzzle.given, options, NULL);
            for (uint32_t pieces = counts->least; pieces <= counts->most; pieces++) {
                sums[pieces] += mpz_get_ui(histogram_at(counts, pieces));
            }
        }
        cr_assert_eq(sum, count_listed(&puzzle, puzzle.target, 0, options.unique), "%s",
                     puzzle.name);
        for (uint32_t pieces = 0; pieces <= MOST_SQUARES; pieces++) {
            cr_assert_eq(sums[pieces], count_listed(&puzzle, pieces, 0, options.unique), "%u of %s",
                         pieces, puzzle.name);
        }
    }
}

Test(general, hints_and_the_map_agree_with_every_subset)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    g_autoptr(Squares) no_locks = squares_new();
    for (uint32_t round = 0; round < ROUNDS; round++) {
        g_auto(Puzzle) puzzle = random_puzzle(random);
        const BoardSize size = puzzle.given->size;
        g_autoptr(CompletionMap) map = completion_map_create(puzzle.given, puzzle.rule, NULL);
        for (uint32_t i = 0; i < size_area(size); i++) {
            const bool is_given = puzzle.given_set >> i & 1;
            cr_assert_eq(completion_map_at(map, square_at_index(i, size)),
                         is_given ? 0 : count_listed(&puzzle, puzzle.target, 1U << i, false), "%s",
                         puzzle.name);
        }
        const Hint hint = hint_find(puzzle.given, no_locks, puzzle.rule, NULL);
        if (count_listed(&puzzle, puzzle.target, 0, false) == 0) {
            cr_assert(hint.kind == HINT_LIFT || hint.kind == HINT_HOPELESS, "%s", puzzle.name);
        } else if (puzzle.given->pieces->len == puzzle.target) {
            cr_assert_eq(hint.kind, HINT_FINISHED, "%s", puzzle.name);
        } else {
            cr_assert(hint.kind == HINT_PLACE && completion_map_at(map, hint.square) > 0, "%s",
                      puzzle.name);
        }
    }
}

typedef struct {
    const BitGraph *graph;
    Symmetry symmetry;
    uint64_t count;
    uint64_t symmetric;
} Census;

static bool count_placement(const Bits *placement, void *context)
{
    Census *census = context;
    bool is_symmetric = true;
    FOR_EACH_MEMBER (vertex, placement, census->graph->words) {
        is_symmetric &=
            bits_have(placement, bit_graph_image(census->graph, census->symmetry, vertex));
    }
    census->count++;
    census->symmetric += is_symmetric;
    return true;
}

static bool count_leaf(const Leaf *leaf, void *context)
{
    const Census *census = context;
    return leaf_expand(census->graph, leaf, count_placement, context);
}

static uint64_t count_by_sweep(const Problem *problem, Symmetry symmetry)
{
    g_autoptr(Bdd) bdd = sweep_run(problem, &(Sweep){symmetry, .width = SWEEP_WIDEST}, NULL);
    g_autoptr(Histogram) counts = histogram_create(problem->most, problem->most);
    cr_assert(bdd_count(bdd, problem->most, problem->most, counts->values, NULL));
    return mpz_get_ui(counts->values[0]);
}

/* On the boards above, backtracking nearly always finishes first, and its tree is too small to cut.
 */
Test(general, backtracking_in_shards_agrees_with_the_sweep)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(4);
    for (uint32_t round = 0; round < ROUNDS / 2; round++) {
        const BoardSize size = round % 2 == 0 ? square_size(5) : (BoardSize){4, 6};
        g_autoptr(Board) board = random_board(random, size);
        const Rule *rule = random_rule(random, board);
        if (verdict_judge(board, rule).standing == STANDING_BROKEN) {
            continue;
        }
        g_autofree char *name = describe(board, rule);
        g_autoptr(BitGraph) graph = bit_graph_create(board);
        g_autoptr(Problem) problem = problem_create(graph, rule, board->pieces);
        problem->least = problem->most = target_find(board, rule, 1, NULL).pieces;
        Census census = {graph, .symmetry = below(random, SYMMETRY_KINDS)};
        if (!symmetries_contain(board_shape_symmetries(board), census.symmetry)) {
            census.symmetry = SYMMETRY_IDENTITY;
        }
        for (Share share = {0, 3, NULL}; share.shard < share.shards; share.shard++) {
            StepLimit limit = {.left = STEP_LIMIT_UNLIMITED};
            TreeSearch search = {count_leaf, &census, &limit, .share = share};
            cr_assert(backtrack_search(problem, &search, round % 3 > 0));
        }
        cr_assert_eq(census.count, count_by_sweep(problem, SYMMETRY_IDENTITY), "%s", name);
        cr_assert_eq(census.symmetric, count_by_sweep(problem, census.symmetry), "%s", name);
    }
}

Test(general, the_fast_queens_code_agrees_with_the_general_code)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(5);
    for (uint32_t round = 0; round < ROUNDS / 4; round++) {
        const Rule *rule = round % 2 == 0 ? &RULE_QUEENS : &RULE_ONE_THREAT;
        const BoardSize size = square_size(g_rand_int_range(random, 4, round % 2 == 0 ? 11 : 8));
        g_autoptr(Squares) pieces = random_squares(random, size, 2);
        const Board board = {size, .pieces = pieces};
        const uint32_t target = rule_target(rule, size);
        if (verdict_judge(&board, rule).standing == STANDING_BROKEN) {
            continue;
        }
        const CountOptions options = {rule, .unique = round % 3 == 0, .threads = 2, .shards = 1};
        uint64_t fast = 0;
        g_autoptr(Histogram) general = histogram_create(target, target);
        cr_assert(count_completions(&board, options, NULL, &fast));
        cr_assert(general_count(&board, options, NULL, general));
        cr_assert_eq(mpz_get_ui(general->values[0]), fast, "round %u", round);
        g_autoptr(Board) solution = NULL;
        cr_assert_eq(general_solve(&board, target, (SolveOptions){.rule = rule},
                                   STEP_LIMIT_UNLIMITED, NULL, &solution),
                     fast > 0 ? OUTCOME_FOUND : OUTCOME_IMPOSSIBLE);
    }
}
