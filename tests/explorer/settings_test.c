/* Whatever puts another position on the board, the cursors and the searches are valid for it. */
#include "explorer/load.h"
#include "support/drive.h"
#include "support/scratch.h"

#include <criterion/criterion.h>
#include <string.h>

TestSuite(settings, .init = scratch_enter, .fini = scratch_leave, .timeout = SUITE_TIMEOUT);

#define MAZE "#####\n#S..#\n#.#.#\n#..E#\n#####\n"

Test(settings, the_next_command_finds_the_cursor_on_a_smaller_board_that_was_loaded)
{
    scratch_write("four.txt", "2 4 1 3\n");
    scratch_write("maze.txt", MAZE);
    g_autoptr(Explorer) explorer = drive_new("cursor h8; load four.txt; cross");
    expect_squares(explorer->position.crosses, "d4");
    drive(explorer, "reset; view knight; cursor h8; load maze.txt; wall");
    cr_expect(square_equal(explorer->settings.cursors[VIEW_KNIGHT], square_named("e5")));
    cr_expect_not(squares_set_contains(explorer->position.walls, square_named("e5")));
}

Test(settings, the_cursor_of_the_table_stays_on_its_knight)
{
    static const char *const RESIZES[] = {"size 5", "size 20", "size 20; undo", "load four.txt",
                                          "size 5; seed 1; new"};
    scratch_write("four.txt", "2 4 1 3\n");
    for (size_t i = 0; i < G_N_ELEMENTS(RESIZES); i++) {
        g_autoptr(Explorer) explorer = drive_new(RESIZES[i]);
        drive(explorer, "view table; pick");
        const Leaper leaper = explorer->position.leaper;
        cr_expect(leaper.a == 1 && leaper.b == 2, "%s: %d,%d", RESIZES[i], leaper.a, leaper.b);
    }
}

Test(settings, a_board_that_drops_the_trace_ends_its_replay)
{
    static const char *const BOARDS[] = {"2 4 1 3\n", MAZE};
    for (size_t i = 0; i < G_N_ELEMENTS(BOARDS); i++) {
        scratch_write("board.txt", BOARDS[i]);
        /* With a path chosen, the knight's search is opened along with the board. */
        g_autoptr(Explorer) explorer = drive_new("trace a1 b3 c2; path 2");
        drive(explorer, "load board.txt; view knight");
        cr_expect_eq(search_kind(explorer_search(explorer)), &SEARCH_BFS);
        cr_expect_eq(explorer->settings.path, 0);
    }
}

Test(settings, a_pasted_tour_ends_a_race_and_can_be_saved)
{
    static const char TOUR[] = "1 4 7 10\n12 9 2 5\n3 6 11 8\n";
    g_autoptr(Explorer) explorer = drive_new("versus bfs astar");
    cr_assert(load_paste(explorer, TOUR, strlen(TOUR), NULL) && explorer_settle(explorer, NULL));
    cr_expect_null(explorer->settings.rivals[VIEW_KNIGHT]);
    drive(explorer, "save tour.board; reset; load tour.board");
    cr_expect(explorer_task_done(explorer));
}

Test(settings, a_refused_overlay_leaves_the_others_as_they_were)
{
    g_autoptr(Explorer) explorer = drive_new("");
    drive_expect_refusal(explorer, "show proof nonsense", "an overlay");
}
