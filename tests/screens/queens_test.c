#include "stage.h"

#include <criterion/criterion.h>

TestSuite(queens_screens, .timeout = SUITE_TIMEOUT);

Test(queens_screens, unlocking_a_given_ends_the_task)
{
    g_auto(Stage) stage = stage_open(80, 24);
    stage_command(&stage, "lock a2 g1");
    stage_command(&stage, "task queens");
    stage_command(&stage, "unlock a2");
    stage_expect_text(&stage, "ended the task");
}

Test(queens_screens, two_verdicts_in_a_row_do_not_run_together)
{
    g_auto(Stage) stage = stage_open(80, 24);
    stage_command(&stage, "size 5; lock a1; task queens");
    cr_expect_neq(stage_cell_of(&stage, "Finish the board")->ground, INK_PAPER);
    cr_expect_eq(stage_cell_of(&stage, "Safe, 1 of 5")->ground, INK_PAPER);
}

/* clang-format off */

Test(queens_screens, a_conflict_is_drawn_and_explained)
{
    g_auto(Stage) stage = stage_open(80, 24);
    stage_press(&stage, "Enter l l l l k Space h h k Enter");
    stage_expect_text(&stage, "N-queens     Conflict");
    stage_expect_text(&stage, "a1 attacks c3 on a diagonal");
    stage_expect_text(&stage, "One threat   Valid, 3 of 10");
    stage_expect_text(&stage, "Free squares 17");
    stage_expect_text(&stage, "a conflict");
    stage_expect_text(&stage, "c3: a queen, attacked by a1");
}

Test(queens_screens, a_small_ascii_window_keeps_both_verdicts)
{
    g_auto(Stage) stage = stage_open(40, 12);
    ui_theme(stage.ui)->ascii = true;
    stage_command(&stage, "place a4 b6 c8 d2 e7 f1 g3 h5");
    stage_expect_text(&stage, " Solved  Valid, 8 of 10");
    stage_expect_text(&stage, " a1: attacked by f1 and a4");
}

Test(queens_screens, the_proof_counts_each_line)
{
    g_auto(Stage) stage = stage_open(80, 24);
    stage_command(&stage, "size 4; place a1 c1 d3");
    stage_press(&stage, "r ] ] ] ] p");
    stage_expect_text(&stage, "Ranks  x0=6    x1=1    x2=1");
    stage_expect_text(&stage, "Files  y0=5    y1=3    y2=0");
    stage_expect_text(&stage, "x1 + x2 ≤ N  2 ≤ 8");
    stage_expect_text(&stage, "2·x2 ≤ y1    2 ≤ 3");
    stage_expect_text(&stage, "so m ≤ 4N/3  3 ≤ 10");
    stage_expect_text(&stage, "Lines spent  5 of 16");
}

Test(queens_screens, backtracking_says_why_a_square_is_rejected)
{
    g_auto(Stage) stage = stage_open(80, 24);
    stage_press(&stage, "s g . . .");
    stage_expect_text(&stage, "▸    if it is attacked: skip it");
    stage_expect_text(&stage, " ×× ");
    stage_expect_text(&stage, "Tried 3, placed 1");
    stage_expect_text(&stage, "b2 is rejected: a1 attacks it on a diagonal.");
}

Test(queens_screens, a_window_can_be_too_small)
{
    g_auto(Stage) stage = stage_open(20, 3);
    stage_expect(&stage,
        "\n"
        "Window too small\n"
        "\n");
}
