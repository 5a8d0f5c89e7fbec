#include "stage.h"

#include "explorer/game.h"

#include <criterion/criterion.h>

TestSuite(game, .timeout = SUITE_TIMEOUT);

Test(game, a_puzzle_is_chosen_played_from_its_hints_and_followed_by_the_next)
{
    g_auto(Stage) stage = stage_open(80, 24);
    stage_command(&stage, "seed 7");
    stage_press(&stage, "0");
    stage_expect_text(&stage, "Find a line with one square left");
    stage_press(&stage, "Enter");
    stage_expect_text(&stage, "size 8; seed 7; new easy");
    const guint hints = 8 - stage.explorer->position.locks->len;
    for (guint i = 0; i < hints; i++) {
        stage_press(&stage, "i Left");
        stage_expect_text(&stage, "Look at");
        stage_press(&stage, "i i Enter");
    }
    g_autofree char *win = g_strdup_printf("with %u hints. Press D for the next puzzle.", hints);
    stage_expect_text(&stage, win);
    stage_press(&stage, "D");
    stage_expect_text(&stage, "seed 8; new easy");
}

Test(game, solving_by_one_key_asks_first)
{
    static const char *const DEALS[] = {"new", "view knight; new"};
    for (size_t i = 0; i < G_N_ELEMENTS(DEALS); i++) {
        g_auto(Stage) stage = stage_open(80, 24);
        stage_command(&stage, DEALS[i]);
        stage_press(&stage, "S");
        stage_expect_text(&stage, "Give up, and see the answer?");
        stage_press(&stage, "n");
        cr_expect_eq(game_state(stage.explorer), GAME_IN_PLAY);
        stage_press(&stage, "S y");
        stage_expect_text(&stage, "Solved, with the solver's help.");
    }
}

Test(game, a_key_or_a_right_click_pencils_a_cross)
{
    g_auto(Stage) stage = stage_open(80, 24);
    stage_press(&stage, "Right m");
    stage_expect_text(&stage, "b1: crossed out");
    stage_send(&stage, (Event){.kind = EVENT_PRESS, .button = MOUSE_RIGHT, .x = 14, .y = 15});
    stage_send(&stage, (Event){.kind = EVENT_RELEASE, .button = MOUSE_RIGHT, .x = 14, .y = 15});
    cr_expect_eq(stage.explorer->position.crosses->len, 2);
    stage_press(&stage, "m");
    cr_expect_eq(stage.explorer->position.crosses->len, 1);
    stage_press(&stage, "u u u");
    cr_expect_eq(stage.explorer->position.crosses->len, 0);
}

Test(game, the_key_for_a_tour_starts_one_while_a_queens_puzzle_is_open)
{
    g_auto(Stage) stage = stage_open(80, 24);
    stage_press(&stage, "D Tab e");
    cr_expect_eq(stage.explorer->position.task, TASK_TOUR);
    stage_press(&stage, "e");
    cr_expect_eq(stage.explorer->position.task, TASK_NONE);
}
