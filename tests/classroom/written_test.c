/* Worksheets by level, and those about breadth-first search, from their making to their marks. */
#include "classroom/grading/marking.h"
#include "classroom/worksheets/worksheet.h"
#include "engine/words.h"
#include "support/scratch.h"
#include "support/textbook_knight.h"

#include <criterion/criterion.h>
#include <string.h>

TestSuite(written, .timeout = SUITE_TIMEOUT, .init = scratch_enter, .fini = scratch_leave);

static Worksheet *make(Task task)
{
    const WorksheetPlan plan = {task, {7, 6}, {1, 2}, .count = 20, .seed = 1};
    Worksheet *worksheet = worksheet_create(plan, NULL, NULL);
    cr_assert_not_null(worksheet);
    return worksheet;
}

static void expect_grade(const Exercise *exercise, const char *answer, Grade grade)
{
    const Question question = {.position = exercise->position};
    g_autofree char *text = g_strconcat("Sheet 3\n", answer, NULL);
    g_auto(Marking) marking = question_mark(
        &question, &(SourceText){.source = "3.txt", .text = text, .length = strlen(text)});
    cr_expect_eq(marking.grade, grade, "%s\n%s", text, marking.reason);
}

/* The textbook's distances, with `extra` added to the goal's. */
static char *write_distances(const Position *position, int32_t extra)
{
    const Journey journey = position_journey(position);
    g_autoptr(Textbook) textbook = textbook_search(&journey);
    GString *text = g_string_new(NULL);
    for (int32_t rank = journey.size.height; rank-- > 0; g_string_append_c(text, '\n')) {
        for (Square square = {0, rank}; square.file < journey.size.width; square.file++) {
            const int32_t moves = textbook_at(textbook, square)->moves;
            if (moves < 0) {
                g_string_append(text, "- ");
            } else {
                g_string_append_printf(text, "%d ",
                                       moves + (square_equal(square, journey.goal) ? extra : 0));
            }
        }
    }
    return g_string_free(text, FALSE);
}

Test(written, a_grid_of_distances_is_marked)
{
    g_autoptr(Worksheet) worksheet = make(TASK_DISTANCES);
    for (uint32_t i = 0; i < worksheet->plan.count; i++) {
        const Exercise *exercise = worksheet_exercise(worksheet, i);
        g_autofree char *right = write_distances(&exercise->position, 0);
        g_autofree char *wrong = write_distances(&exercise->position, 2);
        expect_grade(exercise, right, GRADE_CORRECT);
        expect_grade(exercise, wrong, GRADE_WRONG);
        g_autofree char *two_layers = g_strdelimit(g_strdup(right), "3456789", '-');
        expect_grade(exercise, two_layers, GRADE_PARTIAL);
        expect_grade(exercise, "a1 b3", GRADE_UNREADABLE);
    }
}

Test(written, the_order_of_a_queue_is_marked)
{
    g_autoptr(Worksheet) worksheet = make(TASK_QUEUE);
    for (uint32_t i = 0; i < worksheet->plan.count; i++) {
        const Exercise *exercise = worksheet_exercise(worksheet, i);
        g_autoptr(Squares) queue = squares_copy(exercise->answer);
        g_autofree char *right = squares_names(queue);
        g_autofree char *short_one = squares_names(g_array_set_size(queue, 2));
        g_autofree char *wrong = squares_names(g_array_remove_index(queue, 0));
        expect_grade(exercise, right, GRADE_CORRECT);
        expect_grade(exercise, short_one, GRADE_PARTIAL);
        expect_grade(exercise, wrong, GRADE_WRONG);
    }
}

Test(written, a_mistyped_square_in_a_queue_is_given_its_line)
{
    g_autoptr(Worksheet) worksheet = make(TASK_QUEUE);
    const Question question = {.position = worksheet_exercise(worksheet, 0)->position};
    const char *text = "Sheet 1\na1\nb3\n1c\n";
    g_auto(Marking) marking = question_mark(
        &question, &(SourceText){.source = "1.txt", .text = text, .length = strlen(text)});
    cr_expect_eq(marking.grade, GRADE_UNREADABLE);
    cr_expect(g_str_has_prefix(marking.reason, "line 4: "), "%s", marking.reason);
}

Test(written, sheets_with_a_level_are_puzzles_of_that_level)
{
    const WorksheetPlan plan = {TASK_PLACE,   {8, 8},       {1, 2}, 20,        1,
                                &RULE_QUEENS, &PIECE_QUEEN, true,   LEVEL_HARD};
    g_autoptr(Worksheet) worksheet = worksheet_create(plan, NULL, NULL);
    cr_assert_not_null(worksheet);
    for (uint32_t i = 0; i < plan.count; i++) {
        g_autoptr(Board) board = board_copy(&worksheet_exercise(worksheet, i)->position.board);
        g_autoptr(Squares) crosses = squares_new();
        Level hardest = LEVEL_EASY;
        while (board->pieces->len < 8) {
            g_autoptr(Deduction) step = deduce_placement(board, crosses, &RULE_QUEENS, 8);
            cr_assert_not_null(step);
            hardest = MAX(hardest, step->level);
            g_array_append_vals(step->places ? board->pieces : crosses, step->squares->data,
                                step->squares->len);
        }
        cr_expect_eq(hardest, LEVEL_HARD);
    }
}

Test(written, a_level_that_the_board_lacks_is_refused)
{
    scratch_expect("queenside worksheet 4 --level hard -o week", 2,
                   "queenside: found no hard puzzle on 4×4: try another size or level\n");
}
