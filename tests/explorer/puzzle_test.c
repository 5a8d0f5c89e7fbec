/* The commands that choose the piece, the rule and the kind of board. */
#include "classroom/examples.h"
#include "explorer/saved.h"
#include "support/drive.h"

#include <criterion/criterion.h>

TestSuite(puzzle, .timeout = SUITE_TIMEOUT);

Test(puzzle, the_rule_follows_the_piece_unless_it_was_chosen)
{
    g_autoptr(Explorer) explorer = drive_new("piece rook");
    cr_expect_str_eq(explorer->position.rule->name, "independent");
    drive(explorer, "piece queen");
    cr_expect_str_eq(explorer->position.rule->name, "queens");
    drive(explorer, "rule dominate; exactly 3; piece 1,3");
    cr_expect_str_eq(explorer->position.rule->name, "dominate");
    cr_expect_eq(explorer->position.rule->exactly, 3);
}

Test(puzzle, a_task_gives_way_to_another_and_ends_when_the_board_changes)
{
    g_autoptr(Explorer) explorer = drive_new("task queens");
    drive(explorer, "task dominate");
    cr_expect_eq(explorer->position.task, TASK_PLACE);
    drive(explorer, "torus on");
    cr_expect_eq(explorer->position.task, TASK_NONE);
}

Test(puzzle, a_saved_board_keeps_the_whole_puzzle)
{
    g_autoptr(Explorer) explorer =
        drive_new("size 5x6; piece 1,3; exactly 7; torus on; block c3; lock a1; task dominate");
    g_autofree char *text = saved_write(explorer);
    g_auto(Position) position = {0};
    cr_assert(
        saved_read_position(&(SourceText){.text = text, .length = strlen(text)}, &position, NULL));
    cr_expect(position_equal(&position, &explorer->position), "%s", text);
    cr_expect(position.board.torus && board_is_blocked(&position.board, (Square){2, 2}));
}

Test(puzzle, every_piece_and_rule_is_solved_browsed_and_hinted_on_an_odd_board)
{
    for (const Piece *const *piece = NAMED_PIECES; *piece != NULL; piece++) {
        for (const Rule *const *rule = RULES; *rule != NULL; rule++) {
            if (!rule_seeks_optimum(*rule)) {
                continue;
            }
            g_autofree char *script =
                g_strdup_printf("size 4x5; piece %s; block b2; torus %s; task %s; show completions",
                                (*piece)->name, (rule - RULES) % 2 ? "on" : "off", (*rule)->name);
            g_autoptr(Explorer) explorer = drive_new(script);
            for (int hints = 0; hints < 20 && !explorer_task_done(explorer); hints++) {
                drive(explorer, "hint");
                drive(explorer, "pick");
            }
            cr_expect(explorer_task_done(explorer), "hints: %s", script);
            drive(explorer, "clear; solve");
            cr_expect(explorer_task_done(explorer), "solve: %s", script);
            drive(explorer, "clear; browse");
            cr_expect_eq(explorer->board_status.verdict.standing, STANDING_FINISHED, "%s", script);
        }
    }
}

Test(puzzle, an_example_keeps_its_title_only_while_it_is_that_example)
{
    static const char *const TITLES[][2] = {
        {"place a1; rule; page +1; page +1", "PAT 1128"},
        {"task tour", ""},
        {"size 12", ""},
        {"piece rook", ""},
        {"title Mine; task tour; size 12", "Mine"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(TITLES); i++) {
        g_autoptr(Explorer) explorer = explorer_create(TARGET_SCREEN);
        command_table_add(explorer->commands, EXAMPLE_COMMANDS, NULL);
        drive(explorer, "example pat-1128");
        drive(explorer, TITLES[i][0]);
        cr_expect_str_eq(explorer->position.title, TITLES[i][1], "%s", TITLES[i][0]);
        drive(explorer, "undo");
        cr_expect_str_eq(explorer->position.title, "PAT 1128");
    }
}

Test(puzzle, a_locked_piece_on_a_blocked_square_can_be_saved)
{
    static const char TEXT[] = "queenside 1\nblock a1\nplace a1\nlock a1\n";
    g_auto(Position) position = {0};
    cr_assert(
        saved_read_position(&(SourceText){.text = TEXT, .length = strlen(TEXT)}, &position, NULL));
    expect_squares(position.locks, "a1");
}

Test(puzzle, a_task_that_a_file_gives_to_another_piece_can_be_saved)
{
    g_autoptr(Explorer) explorer = drive_new("");
    const Script script = {"task queens; piece rook", .origin = ORIGIN_BOARD};
    cr_assert(explorer_run(explorer, &script, NULL));
    g_autofree char *text = saved_write(explorer);
    g_auto(Position) position = {0};
    cr_assert(
        saved_read_position(&(SourceText){.text = text, .length = strlen(text)}, &position, NULL));
    cr_expect_str_eq(task_name(position.task, position.task_rule), "independent");
}
