#include "engine/search/quiz.h"
#include "engine/search/step.h"
#include "support/oracle.h"
#include "support/puzzle.h"

#include <criterion/criterion.h>

TestSuite(quiz, .timeout = SUITE_TIMEOUT);

/* The square that the step which answers a question settles on. */
static Square subject_of(const Search *search)
{
    const SearchFocus focus = search_focus(search);
    return search_kind(search) == &SEARCH_DFS && focus.accepted ? focus.tried : focus.current;
}

static int32_t cost_of(const Search *search, Square square)
{
    return search_cell(search, square).label + MAX(search_estimate(search, square), 0);
}

static bool is_valid_for_knight(const Search *search, Square ours, Square answer)
{
    const SearchCell cell = search_cell(search, answer);
    if (search_kind(search) != &SEARCH_DFS) {
        return cell.visit == VISIT_FRONTIER && cost_of(search, answer) == cost_of(search, ours) &&
               cell.from_goal == search_cell(search, ours).from_goal;
    }
    if (search_cell(search, ours).visit != VISIT_NONE) {
        return square_equal(answer, ours);
    }
    const Journey *journey = &search_problem(search)->journey;
    return cell.visit == VISIT_NONE && !squares_set_contains(journey->walls, answer) &&
           leaper_reaches(journey->leaper, search_agenda(search, false).items[0].square, answer);
}

/* `after` has placed its queen. Any safe square to the right would have done as well. */
static bool is_valid_for_stack(const Search *after, Square ours, Square answer)
{
    g_autoptr(Board) board = board_copy(search_board(after));
    g_array_set_size(board->pieces, board->pieces->len - 1);
    if (answer.rank != ours.rank || answer.file < ours.file || oracle_occupied(board, answer)) {
        return false;
    }
    squares_append(board->pieces, answer);
    return oracle_valid(board, search_problem(after)->rule);
}

static bool is_valid_for_min_conflicts(const Search *search, Square ours, Square answer)
{
    const Board *board = search_board(search);
    g_autoptr(Board) others = board_create(board->size);
    Square own = SQUARE_NONE;
    for (guint i = 0; i < board->pieces->len; i++) {
        const Square queen = squares_at(board->pieces, i);
        if (queen.rank == answer.rank) {
            own = queen;
        } else {
            squares_append(others->pieces, queen);
        }
    }
    bool valid = board->pieces->len < (guint)board->size.width
                     ? answer.rank == ours.rank
                     : !square_equal(own, answer) && oracle_attackers(others, own) > 0 &&
                           !oracle_occupied(search_problem(search)->given, own);
    for (Square square = {0, answer.rank}; square.file < board->size.width; square.file++) {
        valid &= square.file == own.file ||
                 oracle_attackers(others, square) >= oracle_attackers(others, answer);
    }
    return valid;
}

static bool is_valid(const Search *before, const Search *after, Square answer)
{
    const Square ours = subject_of(after);
    if (search_kind(before)->moves_knight) {
        return is_valid_for_knight(before, ours, answer);
    }
    return search_kind(before) == &SEARCH_MIN_CONFLICTS
               ? is_valid_for_min_conflicts(before, ours, answer)
               : is_valid_for_stack(after, ours, answer);
}

/* Only min-conflicts draws at random, and so has more than one right answer. */
static AnswerGrade grade_of(const Search *before, const Search *after, Square answer)
{
    if (square_equal(answer, subject_of(after))) {
        return ANSWER_RIGHT;
    }
    if (!is_valid(before, after, answer)) {
        return ANSWER_WRONG;
    }
    return search_kind(before) == &SEARCH_MIN_CONFLICTS ? ANSWER_RIGHT : ANSWER_ALLOWED;
}

static void sit_quiz(const SearchProblem *problem, int32_t size)
{
    g_autoptr(Search) search = search_create(problem);
    g_autoptr(Search) ahead = search_create(problem);
    for (int32_t question = 0; question < 25 && quiz_has_question(search); question++) {
        quiz_aim_next(ahead);
        settle(ahead);
        bool fair = quiz_mark(search, SQUARE_NONE).grade == ANSWER_WRONG;
        for (int32_t i = 0; i < size * size; i++) {
            const Square answer = puzzle_square(i, size);
            fair &= quiz_mark(search, answer).grade == grade_of(search, ahead, answer);
        }
        cr_assert(fair, "%s, question %d", problem->kind->name, question);
        search_aim_mark(search, search_mark(ahead));
        settle(search);
    }
}

Test(quiz, only_the_square_taken_is_right_and_other_valid_choices_are_allowed)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(10);
    for (int32_t round = 0; round < 40 * PUZZLE_KINDS; round++) {
        const int32_t size = 1 + round % 8;
        g_autoptr(Puzzle) puzzle = puzzle_random(random, puzzle_kind(round), size);
        sit_quiz(&puzzle->problem, size);
    }
}

Test(quiz, in_the_middle_of_a_square_asks_about_the_one_after)
{
    g_autoptr(Puzzle) puzzle = puzzle_create(&SEARCH_BIDIRECTIONAL, 8, &RULE_QUEENS);
    g_autoptr(Search) search = search_create(&puzzle->problem);
    cr_assert_not(search_goal_half_is_next(search));
    take_steps(search, GRAIN_MOVE, 1);
    cr_assert(search_goal_half_is_next(search));
    cr_assert_eq(quiz_mark(search, (Square){0, 0}).grade, ANSWER_WRONG);
    cr_assert_str_eq(quiz_mark(search, (Square){1, 2}).sentence,
                     "No: b3 waits in the other queue. Next is h8.");
    cr_assert_eq(quiz_mark(search, (Square){7, 7}).grade, ANSWER_RIGHT);
    quiz_aim_next(search);
    settle(search);
    cr_assert_eq(search_counters(search).steps[GRAIN_SQUARE], 2);
}

Test(quiz, has_no_question_once_only_lifting_is_left)
{
    g_autoptr(Puzzle) puzzle = puzzle_create(&SEARCH_BACKTRACK, 4, &RULE_QUEENS);
    g_autoptr(Search) search = search_create(&puzzle->problem);
    uint32_t questions = 0;
    for (; quiz_has_question(search); questions++) {
        quiz_aim_next(search);
        settle(search);
    }
    cr_assert_eq(questions, 16);
    cr_assert(search_can_step(search));
    quiz_aim_next(search);
    settle(search);
    cr_assert_eq(search_status(search), SEARCH_EXHAUSTED);
}
