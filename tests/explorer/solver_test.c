#include "support/drive.h"

#include <criterion/criterion.h>
#include <string.h>

TestSuite(solver, .timeout = SUITE_TIMEOUT);

static const char *completions(const Explorer *explorer)
{
    return analysis_result(&explorer->analyses[ANALYSIS_COUNT])->completions;
}

Test(solver, completions_are_hidden_until_asked_for_and_then_follow_each_move)
{
    g_autoptr(Explorer) explorer = drive_new("place a1");
    cr_expect_null(analysis_result(&explorer->analyses[ANALYSIS_COUNT]));
    drive(explorer, "show completions");
    cr_expect_str_eq(completions(explorer), "4");
    cr_expect_eq(completion_map_at(analysis_result(&explorer->analyses[ANALYSIS_HEAT])->heat,
                                   square_named("e2")),
                 1);
    drive(explorer, "place c2");
    cr_expect_str_eq(completions(explorer), "0");
    drive(explorer, "clear; size 6; rule one-threat");
    cr_expect_str_eq(completions(explorer), "4");
}

Test(solver, a_cancelled_count_gives_no_number)
{
    g_autoptr(Explorer) explorer = drive_new("size 26");
    cr_assert(explorer_run(explorer, &(Script){.text = "show completions"}, NULL));
    drive(explorer, "cancel");
    cr_expect_eq(explorer->analyses[ANALYSIS_COUNT].state, ANALYSIS_CANCELLED);
    drive(explorer, "size 8");
    cr_expect_str_eq(completions(explorer), "92");
}

Test(solver, following_hints_finishes_any_board)
{
    g_autoptr(Explorer) explorer = drive_new("lock b4; place a1 c2 c7");
    for (int32_t i = 0;
         i < 20 &&
         verdict_judge(explorer->board_status.board, &RULE_QUEENS).standing != STANDING_FINISHED;
         i++) {
        drive(explorer, "hint");
        cr_assert(square_exists(explorer->hint));
        drive(explorer, "pick");
    }
    cr_expect_eq(verdict_judge(explorer->board_status.board, &RULE_QUEENS).standing,
                 STANDING_FINISHED);
}

Test(solver, an_impossible_board_is_an_answer_and_is_left_alone)
{
    g_autoptr(Explorer) explorer = drive_new("place a1 c2; solve");
    cr_expect(g_str_has_prefix(explorer->message, "Impossible"));
    expect_squares(explorer->position.board.pieces, "a1 c2");
}

Test(solver, the_browser_has_one_board_of_each_class_however_far_it_is_paged)
{
    g_autoptr(Explorer) explorer = drive_new("solve; browse; page +20");
    cr_expect(explorer->position.page == 11 && !explorer->position.board_list->partial);
    drive(explorer, "clear; size 11; browse; page +1000");
    cr_expect_eq(explorer->position.page + 1, 341);
}

Test(solver, the_product_needs_a_block_that_works_on_a_torus)
{
    g_autoptr(Explorer) explorer = drive_new("product 5");
    cr_expect_eq(explorer->position.board.pieces->len, 5);
    drive(explorer, "page 8");
    cr_expect_eq(verdict_judge(explorer->board_status.board, &RULE_ONE_THREAT).standing,
                 STANDING_FINISHED);
    drive(explorer, "product 4; page 8");
    cr_expect_eq(verdict_judge(explorer->board_status.board, &RULE_ONE_THREAT).standing,
                 STANDING_BROKEN);
}

Test(solver, a_finished_board_is_left_as_it_is)
{
    g_autoptr(Explorer) explorer = drive_new("browse; page 3; solve");
    cr_expect_str_eq(explorer->message, "The board is finished already.");
    cr_expect_eq(explorer->position.page, 2);
}

Test(solver, paging_outlasts_a_turn_but_not_a_new_board)
{
    static const char *const OPENINGS[] = {"browse; page 2", "product; page 2"};
    static const char *const ENDINGS[] = {"clear", "size 9"};
    for (size_t i = 0; i < G_N_ELEMENTS(OPENINGS); i++) {
        for (size_t j = 0; j < G_N_ELEMENTS(ENDINGS); j++) {
            g_autoptr(Explorer) explorer = drive_new(OPENINGS[i]);
            drive(explorer, "rotate; flip; page +1");
            cr_expect_eq(explorer->position.page, 2);
            drive(explorer, ENDINGS[j]);
            drive_expect_refusal(explorer, "page +1", "only one board");
            drive(explorer, "undo; page +1");
            cr_expect_eq(explorer->position.page, 3);
        }
    }
}

Test(solver, solving_a_part_of_the_product_leaves_it)
{
    g_autoptr(Explorer) explorer = drive_new("product; page 4; solve");
    cr_expect_eq(verdict_judge(explorer->board_status.board, &RULE_ONE_THREAT).standing,
                 STANDING_FINISHED);
    cr_expect_null(explorer->position.board_list);
}

Test(solver, cancelling_the_browser_leaves_the_page)
{
    g_autoptr(Explorer) explorer = drive_new("size 30; rule one-threat; browse");
    cr_assert(explorer_run(explorer, &(Script){.text = "page 100000"}, NULL));
    drive(explorer, "cancel");
    cr_expect(strstr(explorer->message, "cancelled") != NULL);
    cr_expect(explorer->position.page == 0 && explorer->position.board_list->partial);
}

Test(solver, a_lesson_solves_without_a_message_unless_that_fails)
{
    static const char *const SCRIPTS[] = {"solve", "task tour; solve", "size 3; solve"};
    for (size_t i = 0; i < G_N_ELEMENTS(SCRIPTS); i++) {
        g_autoptr(Explorer) explorer = drive_new("");
        cr_assert(explorer_run(explorer, &(Script){SCRIPTS[i], .origin = ORIGIN_LESSON}, NULL));
        cr_assert(explorer_settle(explorer, NULL));
        const Position *position = &explorer->position;
        const bool solved = position->board.pieces->len + position->route->len > 0;
        cr_expect(solved == (i < 2) && solved == (explorer->message == NULL), "%s", SCRIPTS[i]);
    }
}
