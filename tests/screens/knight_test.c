#include "stage.h"

#include <criterion/criterion.h>

TestSuite(knight_screens, .timeout = SUITE_TIMEOUT);

Test(knight_screens, back_and_forward_again_gives_the_identical_screen)
{
    static const char *const SEARCHES[] = {"bfs",       "dfs",     "astar",        "bidirectional",
                                           "backtrack", "forward", "min-conflicts"};
    static const char *const EXCURSIONS[] = {", .", ". ,", ". . . , , ,", ", , , . . ."};
    for (size_t i = 0; i < 2 * G_N_ELEMENTS(SEARCHES); i++) {
        g_auto(Stage) stage = stage_open(80, 24);
        g_autofree char *start =
            g_strdup_printf("size %d; search %s; step 4", i % 2 == 0 ? 15 : 40, SEARCHES[i / 2]);
        stage_command(&stage, start);
        g_autofree char *screen = stage_screen(&stage);
        for (size_t j = 0; j < G_N_ELEMENTS(EXCURSIONS); j++) {
            stage_press(&stage, EXCURSIONS[j]);
            stage_expect(&stage, screen);
        }
    }
}

Test(knight_screens, the_comparison_has_a_row_for_each_search)
{
    g_auto(Stage) stage = stage_open(80, 24);
    stage_press(&stage, "Tab C");
    stage_expect_text(&stage, "BFS                  64        6");
    stage_expect_text(&stage, "DFS                  13       12");
    stage_expect_text(&stage, "A*                   26        6");
    stage_expect_text(&stage, "Bidirectional        44        6");
}

Test(knight_screens, a_route_by_hand_is_legal_and_is_compared_with_the_shortest)
{
    g_auto(Stage) stage = stage_open(80, 24);
    stage_command(&stage, "knight 1 2; goal d4; mode hand; cursor b2");
    stage_press(&stage, "Enter");
    stage_expect_text(&stage, "cannot move from a1 to b2");
    stage_command(&stage, "hop b3 c5 e6 d4");
    stage_expect_text(&stage, "4 moves");
    stage_expect_text(&stage, "That is 2 more than the");
    stage_press(&stage, "u");
    stage_command(&stage, "hop c2 d4");
    stage_expect_text(&stage, "That is a shortest path.");
}

Test(knight_screens, each_size_of_a_layer_is_under_its_bar_or_is_summed_up)
{
    g_auto(Stage) stage = stage_open(80, 24);
    stage_command(&stage, "size 12; search bfs; step end; show distances");
    stage_expect_text(&stage, "▂▂ ▃▃ ██ ██ ██ ██ ██ ██ ");
    stage_expect_text(&stage, " 1  2  9 20 27 32 31 18  4");
    stage_command(&stage, "size 15; step end");
    stage_expect_text(&stage, "11 layers, up to 46");
}

Test(knight_screens, undo_returns_a_search_to_its_step)
{
    static const char *const SLIPS[][2] = {{"Tab . . . l", "Enter u"}, {"s . . . . .", "] u"}};
    for (size_t i = 0; i < G_N_ELEMENTS(SLIPS); i++) {
        g_auto(Stage) stage = stage_open(80, 24);
        stage_press(&stage, SLIPS[i][0]);
        g_autofree char *screen = stage_screen(&stage);
        stage_press(&stage, SLIPS[i][1]);
        stage_expect(&stage, screen);
    }
}

Test(knight_screens, a_narrow_window_still_asks_the_question)
{
    g_auto(Stage) stage = stage_open(60, 20);
    stage_press(&stage, "Tab Q");
    stage_expect_text(&stage, "Which square leaves the queue next?");
}

/* clang-format off */

Test(knight_screens, the_search_shows_its_distances_and_its_queue)
{
    g_auto(Stage) stage = stage_open(80, 24);
    stage_press(&stage, "Tab . .");
    stage_expect_text(&stage, "Breadth-first search");
    stage_expect_text(&stage, "▸  u ← take from the front");
    stage_expect_text(&stage, "1 move  c2 ");
    stage_expect_text(&stage, "2 moves c5 d4 d2 c1 a5");
    stage_expect_text(&stage, "Seen 8 of 64, tried 8");
    stage_expect_text(&stage, "(1) waiting");
    stage_expect_text(&stage, "b3 leaves the queue and finds 5 new squares, 1 seen.");
}

Test(knight_screens, the_end_shows_the_path_the_map_and_the_route_to_the_cursor)
{
    g_auto(Stage) stage = stage_open(80, 24);
    stage_press(&stage, "Tab End d l k");
    stage_expect_text(&stage, "Shortest     6 moves");
    stage_expect_text(&stage, "108 shortest paths");
    stage_expect_text(&stage, " 1  2  9 20 21 10  1");
    stage_expect_text(&stage, "b2: 4 moves, by a1 b3 c5 d3 b2");
}

Test(knight_screens, no_path_is_an_ordinary_outcome)
{
    g_auto(Stage) stage = stage_open(70, 14);
    stage_press(&stage, "Tab [ [ [ a a b End");
    stage_expect_text(&stage, "Goal         Unreachable");
    stage_expect_text(&stage, "(3,3) keeps to multiples of its");
    stage_expect_text(&stage, "The queue is empty after 2 squares: there is no path to e5.");
}

Test(knight_screens, the_table_is_hackerranks)
{
    g_auto(Stage) stage = stage_open(70, 14);
    stage_press(&stage, "[ [ [ Tab Tab l l");
    stage_expect_text(&stage, "This cell    8 moves");
    stage_expect_text(&stage, "-1  no path");
    stage_expect_text(&stage, "KnightL(1,4) takes 8 moves from a1 to e5.");
}

Test(knight_screens, numbers_are_raised_and_lowered_in_squares_of_a_row_and_a_half)
{
    g_auto(Stage) stage = stage_open(80, 24);
    stage_command(&stage, "size 13; view table");
    stage_expect_text(&stage, "2  ⁸  ⁶  ⁶  ⁴ ¹⁰");
    stage_expect_text(&stage, "   ₆  ₆  ₄  ₈  ₆");
}

Test(knight_screens, the_table_is_summed_up)
{
    g_auto(Stage) stage = stage_open(80, 24);
    stage_command(&stage, "size 5; view table");
    stage_expect_text(&stage, "With a path  13 of 16");
    stage_expect_text(&stage, "Slowest      KnightL(1,4)");
}
