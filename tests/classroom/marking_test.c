#include "classroom/grading/marking.h"
#include "engine/solve/solve.h"
#include "engine/words.h"
#include "support/drive.h"
#include "support/oracle.h"

#include <criterion/criterion.h>
#include <string.h>

TestSuite(marking, .timeout = SUITE_TIMEOUT);

/* An answer, and the start of "GRADE: REASON". */
typedef const char *const Case[2];

static Question *pose(const char *commands)
{
    g_autoptr(Explorer) explorer = drive_new(commands);
    Question *question = question_create(explorer, NULL);
    cr_assert_not_null(question, "%s", commands);
    return question;
}

static Marking mark(const Question *question, const char *answer)
{
    return question_mark(
        question, &(SourceText){.text = answer, .length = strlen(answer), .source = "a.txt"});
}

static void expect_marks(const char *exercise, const Case *cases)
{
    g_autoptr(Question) question = pose(exercise);
    for (; (*cases)[0] != NULL; cases++) {
        g_auto(Marking) marking = mark(question, (*cases)[0]);
        g_autofree char *said = g_strconcat(GRADE_NAMES[marking.grade], ": ", marking.reason, NULL);
        cr_expect(g_str_has_prefix(said, (*cases)[1]), "%s\nis %s", (*cases)[0], said);
    }
}
#define EXPECT_MARKS(exercise, ...)                                                                \
    expect_marks(exercise, (const Case[]){__VA_ARGS__, {NULL, NULL}})

/* Its one answer is a4 b1 c5 d8 e2 f7 g3 h6. */
#define EIGHT "lock a4 f7 g3; task queens"
/* Its shortest paths have 4 moves, and would have 2 without the walls. */
#define JOURNEY "size 5; start b1; goal d5; wall c3; task path"

Test(marking, a_right_board_is_correct_in_every_form)
{
    EXPECT_MARKS("size 4; lock b1", {"b1 d2 a3 c4", "correct: 4 queens"},
                 {"C4, A3, D2, B1\r\n", "correct"}, {"3 1 4 2", "correct"},
                 {"[2, 0, 3, 1]", "correct"}, {"1\n4 3 1 4 2\n", "correct"},
                 {"(1,3) (2,1) (3,4) (4,2)", "correct"}, {"2Q1/Q3/3Q/1Q2", "correct"},
                 {"..Q.\nQ...\n...Q\n.Q..\n", "correct"}, {"0010\n1000\n0001\n0100\n", "correct"},
                 {"queenside 1\nsize 4\nplace b1 d2 a3 c4\n", "correct"},
                 {"queenside 1\rtitle Mine\rplace b1 d2 a3 c4\r", "correct"},
                 {"Sheet 12\nb1 d2 a3 c4", "correct"}, {"12\n3 1 4 2", "correct"});
}

Test(marking, all_the_pieces_that_leave_a_square_uncovered_are_wrong)
{
    EXPECT_MARKS("size 5; task dominate", {"a1 b1 c1", "wrong: "},
                 {"a1 b1", "partial: legal, but "}, {"b3 c3 c4", "correct"});
}

Test(marking, an_untouched_exercise_scores_nothing)
{
    g_autoptr(Question) queens = pose(EIGHT);
    g_autoptr(Question) journey = pose(JOURNEY);
    g_auto(Marking) untouched = mark(queens, "a4 f7 g3");
    g_auto(Marking) unmoved = mark(journey, "queenside 1\nstart b1\n");
    g_auto(Marking) begun = mark(queens, "a4 f7 g3 b1");
    cr_expect_float_eq(marking_score(&untouched), 0, 1e-9);
    cr_expect_float_eq(marking_score(&unmoved), 0, 1e-9);
    cr_expect_float_eq(marking_score(&begun), 0.5, 1e-9);
}

Test(marking, a_tour_may_be_squares_or_a_numbered_grid)
{
    EXPECT_MARKS("size 4x3; start a3; task tour", {"1 4 7 10\n12 9 2 5\n3 6 11 8\n", "correct"},
                 {"a3 c2 a1 b3 d2 b1 c3 d1 b2 d3 c1 a2", "correct"}, {"a3 c2 a1", "partial"},
                 {"a3 c2 a3", "wrong: move 2 returns to a3"});
}

Test(marking, squares_may_name_only_what_was_added)
{
    EXPECT_MARKS(EIGHT, {"b1 c5 d8 e2 h6", "correct"},
                 {"b1 c5", "partial: legal, but only 5 of 8 queens"},
                 {"b1 c5 d8 e2 h7", "wrong: f7 attacks h7"});
}

Test(marking, an_answer_is_read_as_students_send_it)
{
    EXPECT_MARKS(
        EIGHT, {"a4 b1 c5 d8\ne2 f7 g3 h6\n", "correct"},
        {"Given: a4 f7 g3\nAdded: b1 c5 d8 e2 h6\n", "correct"},
        {"Given: a4 f7 g3\n\nAnswer: a4 b1 c5 d8 e2 f7 g3 h6\n", "correct"},
        {"a4b1c5d8e2f7g3h6", "correct"}, {"R\xE9ponse\nb1 c5 d8 e2 h6\n", "correct"},
        {"Group B2\nb1 c5 d8 e2 h6\n", "correct"},
        {"<p dir=\"ltr\">b1&nbsp;c5<br>d8 e2 h6</p>", "correct"},
        {"a4 b1 c5 d8\ne2 f7 g3 h5\n", "wrong: c5 attacks h5"},
        {"a4 b1 c5 d8 e2 f7 g3 h5\na4 b1 c5 d8 e2 f7 g3 h6\n", "unreadable: there are several"});
    EXPECT_MARKS(JOURNEY, {"b1 a3 c2\ne3 d5\n", "correct"}, {"b1 a3 c2\nc2 e3 d5\n", "correct"});
}

Test(marking, legal_but_unfinished_is_partial)
{
    EXPECT_MARKS(EIGHT, {"a4 f7 g3 b1", "partial: legal, but only 4 of 8 queens"},
                 {"a4 f7 g3", "partial: no queen has been added"});
    EXPECT_MARKS("size 6; lock b6 c6; task one-threat",
                 {"b6 c6 f5 f4 a3 a2 d1 e1", "correct: 8 queens, the most that fit"},
                 {"b6 c6 f5 f4 a3 a2 d1", "partial: legal, but only 7 of 8 queens"},
                 {"b6 c6 f6", "wrong: c6 attacks both"});
}

Test(marking, a_wrong_board_has_its_first_error_named)
{
    EXPECT_MARKS(EIGHT, {"a4 b1 c5 d8 e2 f7 g3 h5", "wrong: c5 attacks h5 on a rank"},
                 {"a4 b1 c5 d8 e2 f7 g3 i6", "wrong: i6 is off the 8×8 board"},
                 {"b1 d2 f3 h4 c5 a6 g7 e8", "wrong: the given queen on g3 has been moved"});
    EXPECT_MARKS("size 4; lock b1", {".Q..\n...Q\nQ...\n..Q.\n", "wrong: the given queen on b1"});
}

static bool expect_correct(const Board *solution, void *question)
{
    g_autofree char *answer = squares_names(solution->pieces);
    g_auto(Marking) marking = mark(question, answer);
    cr_expect_eq(marking.grade, GRADE_CORRECT, "%s: %s", answer, marking.reason);
    return true;
}

Test(marking, every_valid_answer_is_accepted)
{
    static const char *const EXERCISES[] = {"lock d1", "size 5; rule one-threat; lock c3"};
    for (size_t i = 0; i < G_N_ELEMENTS(EXERCISES); i++) {
        g_autoptr(Question) question = pose(EXERCISES[i]);
        const Position *given = &question->position;
        cr_expect_eq(solve_all(&given->board, given->rule, false, expect_correct, question, NULL),
                     OUTCOME_FOUND);
    }
}

Test(marking, random_boards_get_the_oracles_grade)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(Question) question = pose("size 4; rule one-threat; lock a1");
    uint32_t seen[GRADE_KINDS] = {0};
    for (int i = 0; i < 1000; i++) {
        g_autoptr(Board) board = oracle_random_board(random, 4, 5);
        g_autoptr(GString) answer = g_string_new("queenside 1\n");
        script_append_squares(answer, "place", board->pieces);
        const bool legal =
            oracle_occupied(board, square_named("a1")) && oracle_valid(board, &RULE_ONE_THREAT);
        const Grade grade = board->pieces->len == 4 ? GRADE_CORRECT : GRADE_PARTIAL;
        g_auto(Marking) marking = mark(question, answer->str);
        cr_assert_eq(marking.grade, legal ? grade : GRADE_WRONG, "%s", answer->str);
        seen[marking.grade]++;
    }
    cr_expect(seen[GRADE_CORRECT] > 0 && seen[GRADE_PARTIAL] > 0 && seen[GRADE_WRONG] > 0);
}

Test(marking, numbers_that_are_right_only_another_way_round_are_partial)
{
    EXPECT_MARKS(EIGHT, {"4 1 5 8 2 7 3 6", "correct"},
                 {"2 5 7 1 3 8 6 4", "partial: right only if the list is read row for column"},
                 {"5 8 4 1 7 2 6 3", "partial: right only if the list is read from the other side"},
                 {"(1,5) (2,8) (3,4) (4,1) (5,7) (6,2) (7,6) (8,3)",
                  "partial: right only if the pairs are read row for column"},
                 {"(4,1) (1,2) (5,3) (8,4) (2,5) (7,6) (3,7) (6,8)",
                  "partial: right only if the pairs are read from the other side"},
                 {"a2 b5 c7 d1 e3 f8 g6 h4", "wrong"}, {"1 5 8 6 3 7 2 4", "wrong"});
}

Test(marking, routes)
{
    EXPECT_MARKS(JOURNEY, {"b1 a3 c2 e3 d5", "correct: 4 moves, the fewest"},
                 {"b1 -> d2 -> c4 -> e3 -> d5", "correct"}, {"a3, c2, b4, d5", "correct"},
                 {"b1 a3 b1 a3 c2 e3 d5", "partial: legal, but 6 moves where 4 will do"},
                 {"b1 a3 c2", "partial: legal, but it ends on c2 and not on d5"},
                 {"b1 c3 d5", "wrong: move 1, b1 to c3, lands on a wall"},
                 {"b1 a3 b4 d5", "wrong: move 2, a3 to b4"},
                 {"a1 c2 e3 d5", "wrong: it starts on a1, not on b1"},
                 {"b1 a3 b5 c7 d5", "wrong: move 3, b5 to c7"});
}

Test(marking, a_saved_board_cannot_change_the_exercise)
{
    EXPECT_MARKS(
        JOURNEY, {"queenside 1\nstart b1\nhop a3 c2 e3 d5\n", "correct"},
        {"queenside 1\nstart b1\nhop c3 d5\n", "wrong: move 1, b1 to c3, lands on a wall"},
        {"queenside 1\nknight 2 4\nstart b1\nhop d5\n", "wrong: move 1"},
        {"queenside 1\nstart b4\nhop d5\n", "wrong: it starts on b4"},
        {"queenside 1\nstart b1\ngoal a3\nhop a3\n", "partial"},
        {"queenside 1\nstart b1\ngoal d5\nstep end\n", "partial: the knight has not moved"});
    EXPECT_MARKS("size 5; lock b1", {"queenside 1\nsize 4\nplace b1 d2 a3 c4\n", "partial"},
                 {"..Q.\nQ...\n...Q\n.Q..\n", "partial: legal, but only 4 of 5"},
                 {"queenside 1\nrule one-threat\nplace b1 b2\n", "wrong: b1 attacks b2"},
                 {"queenside 1\nsize 5\nplace b1\nsearch backtrack\nstep end\n",
                  "partial: no queen has been added"},
                 {"queenside 1\nsize 5\nplace b1\nsolve\n", "unreadable: line 4: "});
}

Test(marking, what_is_not_one_answer_is_unreadable)
{
    EXPECT_MARKS("size 4; lock b1", {"", "unreadable: there is no answer in it"},
                 {"Sheet 1\n\n", "unreadable: there is no answer in it"},
                 {"I could not do it.", "unreadable"}, {"b1 d2 \xFF\xFE", "unreadable"},
                 {"queenside 9\n", "unreadable: format version 9 needs a newer"},
                 {"3 1 4 2\n\n2 4 1 3\n",
                  "unreadable: there are several different answers, on lines 1 and 3"},
                 {"b1 d2 a3 c4\n\n..Q.\nQ...\n...Q\n.Q..\n", "correct"});
    EXPECT_MARKS(JOURNEY, {"b1 a3 c2 e3 d5\n\nb1 c3 d5\n", "unreadable: there are several"});
}

Test(marking, an_exercise_must_leave_something_possible_to_do)
{
    static const Case CASES[] = {{"place a1 b2", "has no answer"},
                                 {"size 4; place b1 d2 a3 c4", "is finished"},
                                 {"knight 1 3; goal h1", "h1 is out of reach"}};
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autoptr(Explorer) explorer = drive_new(CASES[i][0]);
        g_autoptr(GError) error = NULL;
        cr_assert_null(question_create(explorer, &error));
        cr_expect_not_null(strstr(error->message, CASES[i][1]), "%s", error->message);
    }
}
