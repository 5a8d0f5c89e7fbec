#include "stage.h"

#include <criterion/criterion.h>

TestSuite(queens_screens, .timeout = 120);

/* clang-format off */

Test(queens_screens, a_conflict_is_drawn_and_explained)
{
    g_auto(Stage) stage = stage_open(80, 24);
    stage_press(&stage, "Enter l l l l k Space h h k Enter");
    stage_expect(&stage, "@");
}

Test(queens_screens, a_small_ascii_window_keeps_both_verdicts)
{
    g_auto(Stage) stage = stage_open(40, 12);
    ui_look(stage.ui)->ascii = true;
    stage_command(&stage, "place a4 b6 c8 d2 e7 f1 g3 h5");
    stage_expect(&stage, "@");
}

Test(queens_screens, the_proof_counts_each_line)
{
    g_auto(Stage) stage = stage_open(80, 24);
    stage_command(&stage, "size 4; place a1 c1 d3");
    stage_press(&stage, "r ] ] ] ] p");
    stage_expect(&stage, "@");
}

Test(queens_screens, backtracking_says_why_a_square_is_rejected)
{
    g_auto(Stage) stage = stage_open(80, 24);
    stage_press(&stage, "s g . . .");
    stage_expect(&stage, "@");
}

Test(queens_screens, pieces_become_block_art_on_large_squares)
{
    g_auto(Stage) stage = stage_open(30, 12);
    stage_command(&stage, "size 2; place b2; theme mono");
    stage_press(&stage, "f");
    stage_expect(&stage, "@");
}

Test(queens_screens, a_window_can_be_too_small)
{
    g_auto(Stage) stage = stage_open(20, 3);
    stage_expect(&stage, "@");
}
