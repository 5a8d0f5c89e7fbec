#include "support/drive.h"

#include <criterion/criterion.h>
#include <string.h>

TestSuite(command, .timeout = SUITE_TIMEOUT);

Test(command, semicolons_new_lines_quotes_and_comments_part_a_script)
{
    g_autoptr(Explorer) explorer = drive_new(
        "SIZE 6; place a2 # not; a command\r\n\n title \"one; two # three\" ;; place 'b4, c6'");
    cr_expect_eq(explorer->position.board.size.width, 6);
    cr_expect_str_eq(explorer->position.title, "one; two # three");
    expect_squares(explorer->position.board.pieces, "a2 b4 c6");
}

Test(command, a_mistake_says_what_was_wrong_and_changes_nothing)
{
    static const char *const MISTAKES[][2] = {
        {"plcae a1", "did you mean 'place'?"},
        {"place a1; frobnicate", "there is no command 'frobnicate'"},
        {"place a1 z9", "z9 is off the 8×8 board"},
        {"size 5; place a1; place 11", "'11' is not a square"},
        {"size", "write size N"},
        {"clear all", "write clear alone"},
        {"size 10001", "from 1 to 10,000"},
        {"rule rooks", "queens, one-threat, "},
        {"knight 0 0", "only one of A and B can be 0"},
        {"knight 3 4; step soon", "a number, start or end"},
        {"step 2; wall a1", "a1 is the start"},
        {"wall c3; goal c3", "c3 is a wall"},
        {"hop b3 b4", "cannot move from b3 to b4"},
        {"remove c1", "no queen on c1"},
        {"lock d1; remove d1", "locked"},
        {"title it's", "quote"},
        {"rule one-threat; search forward", "needs the rule"},
        {"speed 0", "the speed must be"},
        {"page 2", "only one board"},
        {"view queens; step", "no search is open"},
    };
    g_autoptr(Explorer) explorer = drive_new("place b4; view knight; step 3");
    for (size_t i = 0; i < G_N_ELEMENTS(MISTAKES); i++) {
        drive_expect_refusal(explorer, MISTAKES[i][0], MISTAKES[i][1]);
    }
}

Test(command, no_file_may_read_write_or_quit)
{
    static const char *const FORBIDDEN[] = {"load x", "save x", "save! x", "quit", "undo", "pick"};
    static const Origin ORIGINS[] = {ORIGIN_BOARD, ORIGIN_LESSON, ORIGIN_CONFIG};
    g_autoptr(Explorer) explorer = explorer_create(TARGET_SCREEN);
    for (size_t i = 0; i < G_N_ELEMENTS(FORBIDDEN) * G_N_ELEMENTS(ORIGINS); i++) {
        g_autofree char *text = g_strconcat("size 5\n", FORBIDDEN[i / G_N_ELEMENTS(ORIGINS)], NULL);
        const Script script = {
            .text = text, .origin = ORIGINS[i % G_N_ELEMENTS(ORIGINS)], .name = "f"};
        g_autoptr(GError) error = NULL;
        cr_assert_not(explorer_run(explorer, &script, &error));
        cr_expect(g_str_has_prefix(error->message, "f:2: ") &&
                  strstr(error->message, "cannot use"));
        cr_expect_eq(explorer->position.board.size.width, 8);
    }
}

Test(command, resizing_keeps_what_fits_and_the_goal_in_the_corner)
{
    g_autoptr(Explorer) explorer = drive_new("place a1 h8 c2; wall e5 g2; size 5");
    const Position *position = &explorer->position;
    expect_squares(position->board.pieces, "a1 c2");
    expect_squares(position->walls, "");
    drive(explorer, "size +7");
    cr_expect(square_equal(position->goal, square_named("l12")));
    drive(explorer, "goal c4; size -20");
    cr_expect_eq(position->board.size.width, 1);
    cr_expect(square_equal(position->goal, square_named("a1")));
}

Test(command, locked_queens_outlast_clearing)
{
    g_autoptr(Explorer) explorer = drive_new("lock b4 d5; place a1; clear");
    expect_squares(explorer->position.board.pieces, "b4 d5");
}

Test(command, enter_does_what_the_view_and_the_mode_call_for)
{
    g_autoptr(Explorer) explorer = drive_new("cursor c2; pick; cursor d4; pick; pick");
    const Position *position = &explorer->position;
    expect_squares(position->board.pieces, "c2");
    drive(explorer,
          "view knight; cursor d4; pick; mode walls; cursor b3; pick; mode hand; cursor c2; pick");
    cr_expect(square_equal(position->goal, square_named("d4")));
    expect_squares(position->walls, "b3");
    expect_squares(position->route, "c2");
    drive(explorer, "view table; cursor down 2; pick");
    cr_expect(position->leaper.a == 3 && position->leaper.b == 2);
    cr_expect(square_equal(position->goal, square_named("h8")) && position->walls->len == 0);
    cr_expect(explorer->players[VIEW_KNIGHT].playing);
}

Test(command, a_task_accepts_any_valid_answer_and_no_easier_problem)
{
    g_autoptr(Explorer) explorer = drive_new("size 4; task queens; place a2 b4 c1");
    cr_expect_not(explorer_task_done(explorer));
    drive(explorer, "place d3");
    cr_expect(explorer_task_done(explorer));
    drive(explorer, "flip");
    cr_expect(explorer_task_done(explorer));

    drive(explorer, "task path; hop b3 c1 a2 b4 c2 d4");
    cr_expect_not(explorer_task_done(explorer));
    drive(explorer, "clear; hop c2 d4");
    cr_expect(explorer_task_done(explorer));
    drive(explorer, "goal b3; hop b3");
    cr_expect_not(explorer_task_done(explorer));
}

Test(command, the_quiz_keeps_score)
{
    g_autoptr(Explorer) explorer = drive_new("view knight; step; mode quiz; answer b3; answer h1");
    cr_expect(explorer->score.asked == 2 && explorer->score.right == 1);
    cr_expect_eq(explorer->tone, TONE_BAD);
    cr_expect_eq(search_counters(explorer_search(explorer)).steps[GRAIN_SQUARE], 3);
}

Test(command, a_command_for_each_square_does_what_one_for_them_all_does)
{
    g_autoptr(GString) each = g_string_new("size 600");
    g_autoptr(GString) all = g_string_new("size 600; wall");
    for (int rank = 600; rank > 1; rank--) {
        g_string_append_printf(each, "\nwall c%d", rank);
        g_string_append_printf(all, " c%d", rank);
    }
    g_autoptr(Explorer) expected = drive_new(g_string_append(all, "; place b2")->str);
    g_autoptr(Explorer) explorer = drive_new(g_string_append(each, "\nplace b2")->str);
    cr_expect_eq(explorer->position.walls->len, 599);
    cr_expect(position_equal(&explorer->position, &expected->position));
}

Test(command, a_board_whose_sides_differ_grows_turns_and_mirrors)
{
    g_autoptr(Explorer) explorer = explorer_create(TARGET_NONE);
    const Position *position = &explorer->position;
    drive(explorer, "wall b1; place a1; size 4x5; size +1; place e2");
    cr_expect(size_equal(position->board.size, (BoardSize){5, 6}));
    cr_expect(square_equal(position->goal, square_named("e6")));
    drive(explorer, "flip");
    expect_squares(position->board.pieces, "e1 a2");
    expect_squares(position->walls, "b1");
    drive(explorer, "rotate");
    cr_expect(size_equal(position->board.size, (BoardSize){6, 5}));
    expect_squares(position->board.pieces, "a1 b5");
    expect_squares(position->walls, "a4");
    cr_expect(square_equal(position->goal, square_named("f1")));
}

Test(command, a_later_command_of_a_line_does_not_see_what_was_worked_out_for_the_last_line)
{
    /* There are 108 shortest paths on 8×8, and more on 20×20. */
    g_autoptr(Explorer) explorer = drive_new("view knight");
    drive(explorer, "size 20; path 109");
    cr_expect_eq(explorer->settings.path, 108);

    drive(explorer, "reset; size 4; task tour");
    drive(explorer, "size 40; start an40; cursor al39; pick");
    expect_squares(explorer->position.route, "al39");
    drive(explorer, "task none; clear; hint");
    cr_expect_eq(explorer->position.task, TASK_NONE);
}

static bool count_pieces(const Call *call, G_GNUC_UNUSED GError **error)
{
    *(guint *)call->context = call->explorer->position.board.pieces->len;
    return true;
}

/* Each time that edits are applied, their array is copied. */
Test(command, edits_are_applied_together_across_commands_that_need_no_squares)
{
    static const Command PROBE[] = {{"probe", "", "", count_pieces, 0, SCHEDULE_EDITS}, {0}};
    guint applied = 1;
    g_autoptr(Explorer) explorer = explorer_create(TARGET_NONE);
    command_table_add(explorer->commands, PROBE, &applied);
    drive(explorer, "place a1; view table; rule; exactly 3; piece king; torus on; title T; seed 2; "
                    "mode walls; place b3; probe");
    cr_expect_eq(applied, 0);
    expect_squares(explorer->position.board.pieces, "a1 b3");
}

Test(command, shortening_a_leg_never_lengthens_it)
{
    g_autoptr(Explorer) explorer = drive_new("knight 0 3; knight -2 -5");
    cr_expect(explorer->position.leaper.a == 0 && explorer->position.leaper.b == 1);
}
