/* Draws an answer, adds clues until the deductions of the level find it, and then takes back every
 * clue that they can do without. Deductions are sound, so the answer is the only one. */
#include "engine/deduce/generator.h"

#include "engine/error.h"
#include "engine/random.h"
#include "engine/solve/optimum.h"
#include "engine/solve/solve.h"
#include "engine/words.h"
#include "reasoner.h"

enum {
    ATTEMPTS = 60,       /* each with another answer */
    FEWEST_TO_PLACE = 2, /* the pieces that a puzzle leaves to its solver */
};

typedef struct {
    const Reasoner *reasoner;
    Level hardest;
    GRand *random;
    const Progress *progress;
    Squares *given;
    Squares *blocked;
} Clues;

bool placement_has_levels(const Board *shape, const Rule *rule)
{
    const Piece *piece = board_piece(shape);
    return !rule->covers && lines_contain(piece_lines(piece), LINE_RANK) &&
           lines_contain(piece_lines(piece), LINE_FILE);
}

/* Rooks that have one way to stand always leave some line with a single square, so no harder
 * deduction is ever needed. Their levels differ in how few such lines there are to find. */
static bool needs_only_easy_deductions(const Board *shape, const Rule *rule)
{
    return placement_has_levels(shape, rule) && rule->threats_allowed == 0 &&
           !lines_contain(piece_lines(board_piece(shape)), LINE_RISING);
}

const char *placement_level_about(const Board *shape, const Rule *rule, Level level)
{
    static const char *const DEDUCTIONS[LEVEL_KINDS] = {"Find a line with one square left",
                                                        "Rule out squares that would empty a line",
                                                        "Follow up to three forced moves"};
    static const char *const OPENNESS[LEVEL_KINDS] = {
        "Few squares are open", "More squares are open", "As open as one answer allows"};
    return needs_only_easy_deductions(shape, rule) ? OPENNESS[level] : DEDUCTIONS[level];
}

static bool is_solved_by_deduction(const Clues *clues, Knowledge *known, Level *needed)
{
    *known = reasoner_start(clues->reasoner, clues->given, clues->blocked);
    *needed = reasoner_solve(clues->reasoner, known, clues->hardest);
    return known->count == clues->reasoner->target;
}

/* Where the deductions stop, gives a piece of the answer or blocks a square that is not in it. */
static void add_clues(Clues *clues, const Squares *answer, guint most_pieces)
{
    const Reasoner *reasoner = clues->reasoner;
    Knowledge known;
    Level needed;
    while (!is_solved_by_deduction(clues, &known, &needed) &&
           !progress_cancelled(clues->progress)) {
        g_autoptr(Squares) open = reasoner_list(reasoner, &known.open);
        g_autoptr(Squares) wrong = squares_without(open, answer);
        g_autoptr(Squares) right = squares_without(open, wrong);
        const bool gives = clues->given->len < most_pieces || wrong->len == 0;
        const Squares *choices = gives ? right : wrong;
        squares_append(gives ? clues->given : clues->blocked,
                       squares_at(choices, random_below(clues->random, choices->len)));
    }
}

/* Takes back, in a random order, up to so many of the clues that are not needed. */
static void remove_clues(Clues *clues, Squares *squares, guint most)
{
    random_shuffle(clues->random, squares->data, squares->len, sizeof(Square), NULL);
    for (guint i = squares->len; i-- > 0 && most > 0 && !progress_cancelled(clues->progress);) {
        const Square clue = squares_at(squares, i);
        g_array_remove_index(squares, i);
        Knowledge known;
        Level needed;
        if (is_solved_by_deduction(clues, &known, &needed)) {
            most--;
        } else {
            g_array_insert_val(squares, i, clue);
        }
    }
}

/* Blocks every square but the answer, and then opens more of them the higher the level is. */
static void open_board_by_level(Clues *clues, const Squares *answer, Level level)
{
    const Knowledge blank = reasoner_start(clues->reasoner, clues->given, NULL);
    g_autoptr(Squares) all = reasoner_list(clues->reasoner, &blank.open);
    g_autoptr(Squares) others = squares_without(all, answer);
    g_array_append_vals(clues->blocked, others->data, others->len);
    const guint pieces = answer->len;
    const guint most_opened[LEVEL_KINDS] = {pieces, pieces * (pieces + 2) / 5, others->len};
    remove_clues(clues, clues->blocked, most_opened[level]);
}

/* The pieces to give before the clues become blocked squares. */
static guint most_given(const Rule *rule, bool graded, uint32_t target)
{
    if (rule->covers) {
        return target - MIN(target, FEWEST_TO_PLACE);
    }
    return graded && rule->threats_allowed == 0 ? target / 4 : target * 2 / 5;
}

/* Blocked squares need no covering, so they may let fewer pieces do. */
static bool keeps_target(const Board *given, const Rule *rule, uint32_t target, Progress *progress)
{
    if (rule->aim != AIM_FEWEST) {
        return true;
    }
    const RuleTarget found = target_find(given, rule, 1, progress);
    return found.certainty == CERTAINTY_FULL && found.pieces == target;
}

/* A puzzle with this answer. NULL if the clues that are drawn do not make one of that level. */
static PlacementPuzzle *try_answer(const Board *answer, const Rule *rule, Level level,
                                   GRand *random, Progress *progress)
{
    const uint32_t target = answer->pieces->len;
    const bool graded = placement_has_levels(answer, rule);
    g_autoptr(Reasoner) reasoner = reasoner_create(answer, rule, target);
    g_autoptr(Board) given = board_create_like(answer);
    g_autoptr(Squares) blocked = squares_new();
    Clues clues = {reasoner, graded ? level : LEVEL_HARD, random, progress, given->pieces, blocked};
    if (needs_only_easy_deductions(answer, rule)) {
        clues.hardest = LEVEL_EASY;
        open_board_by_level(&clues, answer->pieces, level);
    } else {
        add_clues(&clues, answer->pieces, most_given(rule, graded, target));
        remove_clues(&clues, blocked, G_MAXUINT);
        remove_clues(&clues, given->pieces, G_MAXUINT);
    }
    board_set_blocked(given, blocked);
    Knowledge known;
    Level needed;
    if (!is_solved_by_deduction(&clues, &known, &needed) || (graded && needed != clues.hardest) ||
        given->pieces->len + FEWEST_TO_PLACE > target ||
        !keeps_target(given, rule, target, progress)) {
        return NULL;
    }
    squares_make_set(given->pieces);
    PlacementPuzzle *puzzle = g_new(PlacementPuzzle, 1);
    *puzzle = (PlacementPuzzle){g_steal_pointer(&given), squares_copy(answer->pieces)};
    squares_make_set(puzzle->answer);
    return puzzle;
}

PlacementPuzzle *placement_puzzle_create(const Board *shape, const Rule *rule, Level level,
                                         uint32_t seed, Progress *progress, GError **error)
{
    const Word size = size_name(shape->size);
    if (!deduction_check_size(shape->size, error)) {
        return NULL;
    }
    g_autoptr(Board) empty = board_create_like(shape);
    board_set_blocked(empty, NULL);
    const Rule *aimed = rule_with_target(empty, rule, 1, progress);
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    for (uint32_t attempt = 0; attempt < ATTEMPTS && aimed != NULL && !progress_cancelled(progress);
         attempt++) {
        g_autoptr(Board) answer = NULL;
        const SolveOptions options = {.rule = aimed, .seeded = true, .seed = g_rand_int(random)};
        const Outcome outcome = solve_board(empty, options, progress, &answer);
        if (outcome == OUTCOME_IMPOSSIBLE) {
            error_set(error, "there is no puzzle on %s, since the empty board has no solution",
                      size.text);
            return NULL;
        }
        if (outcome == OUTCOME_GAVE_UP) {
            break;
        }
        PlacementPuzzle *puzzle = try_answer(answer, rule, level, random, progress);
        if (puzzle != NULL) {
            return puzzle;
        }
    }
    if (placement_has_levels(shape, rule)) {
        error_set(error, "found no %s puzzle on %s: try another size or level", LEVEL_NAMES[level],
                  size.text);
    } else {
        error_set(error, "found no puzzle on %s: try another size", size.text);
    }
    return NULL;
}

void placement_puzzle_destroy(PlacementPuzzle *puzzle)
{
    board_destroy(puzzle->given);
    g_array_unref(puzzle->answer);
    g_free(puzzle);
}
