/* How a search shows its workings, as a user meets them. */
#include "classroom/lessons/presenter.h"
#include "explorer/saved.h"
#include "stage.h"

#include <criterion/criterion.h>

TestSuite(search_screens, .timeout = SUITE_TIMEOUT);

Test(search_screens, the_board_labels_only_what_the_search_has_seen)
{
    g_auto(Stage) stage = stage_open(80, 24);
    stage_command(&stage, "size 4; search bfs; step end");
    stage_expect_text(&stage, "Seen 4 of 16");
    g_autoptr(Scene) scene = scene_create(stage.explorer, false);
    int32_t labelled = 0;
    for (int32_t i = 0; i < 16; i++) {
        labelled += scene_spot(scene, (Square){i % 4, i / 4}).labelled;
    }
    cr_expect_eq(labelled, 4);
}

static uint32_t count_links(const Stage *stage, LinkKind kind)
{
    g_autoptr(Scene) scene = scene_create(stage->explorer, true);
    g_autoptr(GArray) links = scene_links(scene);
    uint32_t count = 0;
    for (guint i = 0; i < links->len; i++) {
        count += g_array_index(links, Link, i).kind == kind;
    }
    return count;
}

Test(search_screens, lines_show_who_found_whom)
{
    g_auto(Stage) stage = stage_open(80, 24);
    stage_command(&stage, "search bfs; step 3; cursor d4");
    stage_expect_text(&stage, "d4: 2 moves, by a1 b3 d4");
    cr_expect_eq(count_links(&stage, LINK_MOVE), 4);
    cr_expect_eq(count_links(&stage, LINK_REFUSED), 2);
    cr_expect_eq(count_links(&stage, LINK_TREE), 7);
    cr_expect_eq(count_links(&stage, LINK_ROUTE), 2);
    stage_command(&stage, "toggle tree");
    cr_expect_eq(count_links(&stage, LINK_TREE), 0);
}

Test(search_screens, a_long_queue_shows_both_ends_of_both_layers)
{
    for (int32_t size = 100; size <= 10000; size *= 10) {
        g_auto(Stage) stage = stage_open(80, 24);
        g_autofree char *start =
            g_strdup_printf("size %d; search bfs; step 40 layer; step 300", size);
        stage_command(&stage, start);
        const Agenda queue = search_agenda(explorer_search(stage.explorer), false);
        for (uint32_t i = 0; i < queue.listed; i++) {
            const AgendaItem *item = &queue.items[i];
            if (i == 0 || i + 1 == queue.listed || item->key != item[-1].key ||
                item->key != item[1].key) {
                stage_expect_text(&stage, square_name(item->square).text);
            }
        }
        cr_expect_eq(queue.items[queue.listed - 1].place + 1, queue.length);
        cr_expect_neq(queue.items[0].key, queue.items[queue.listed - 1].key);
    }
}

Test(search_screens, each_line_of_the_pseudocode_is_a_step_of_its_own)
{
    static const char *const LINES[][2] = {
        {"▸  u ← take from the front", "Seen 1 of 64, tried 0"},
        {"▸  for each move from u to v", "Seen 1 of 64, tried 1"},
        {"▸    if v is new", "empty"},
        {"▸      v.parent ← u; add at back", "1 move  b3"},
        {"▸      if v is the goal: stop", "b3 is not the goal."},
        {"▸  for each move from u to v", "The next move from a1 goes to c2."},
    };
    g_auto(Stage) stage = stage_open(80, 24);
    stage_command(&stage, "search bfs; grain line");
    for (size_t i = 0; i < 2 * G_N_ELEMENTS(LINES) - 1; i++) {
        const bool back = i >= G_N_ELEMENTS(LINES);
        const size_t line = back ? 2 * G_N_ELEMENTS(LINES) - 2 - i : i;
        stage_press(&stage, back ? "," : ".");
        stage_expect_text(&stage, LINES[line][0]);
        stage_expect_text(&stage, LINES[line][1]);
    }
}

Test(search_screens, the_path_is_traced_back_a_step_at_a_time)
{
    g_auto(Stage) stage = stage_open(80, 24);
    stage_command(&stage, "size 5; search bfs; step 13");
    stage_press(&stage, ".");
    stage_expect_text(&stage, "▸      if v is the goal: stop");
    cr_expect_eq(count_links(&stage, LINK_PATH), 0);
    stage_press(&stage, ". .");
    stage_expect_text(&stage, "▸trace parents back from the goal");
    stage_expect_text(&stage, "d3 was reached from c5.");
    cr_expect_eq(count_links(&stage, LINK_PATH), 2);
    stage_press(&stage, ",");
    stage_expect_text(&stage, "e5 was reached from d3.");
}

Test(search_screens, paths_add_up_as_the_search_runs)
{
    g_auto(Stage) stage = stage_open(80, 24);
    stage_command(&stage, "search bfs; show paths");
    stage_expect_text(&stage, "h8 has 108 shortest paths: 54 by g6 + 54 by f7.");
    stage_command(&stage, "step 2; cursor d4");
    stage_expect_text(&stage, "d4 has 1 shortest path so far: 1 by b3.");
    stage_command(&stage, "step; cursor d4");
    stage_expect_text(&stage, "d4 has 2 shortest paths: 1 by c2 + 1 by b3.");
}

Test(search_screens, a_star_shows_moves_plus_estimate_and_dfs_explains_its_length)
{
    g_auto(Stage) stage = stage_open(80, 24);
    stage_command(&stage, "search astar; step");
    stage_expect_text(&stage, "(1+5)");
    stage_command(&stage, "search dfs; step end");
    stage_expect_text(&stage, "DFS keeps the first path");
    stage_command(&stage, "search bfs; step end; show comparison");
    stage_expect_text(&stage, "DFS keeps the first path");
}

Test(search_screens, the_tree_of_four_queens_is_whole_at_80_by_24)
{
    g_auto(Stage) stage = stage_open(80, 24);
    stage_command(&stage, "size 4; search backtrack; step 31");
    stage_expect_text(&stage, "lift the queen");
    stage_expect_text(&stage, "×××× ×b×× a××× ×××d ××c× ××××");
}

Test(search_screens, versus_keeps_two_searches_at_the_same_moves_and_is_saved)
{
    g_auto(Stage) stage = stage_open(80, 24);
    stage_command(&stage, "versus astar bfs; step 3");
    stage_expect_text(&stage, "Each search has tried 14 moves.");
    stage_command(&stage, "step 9");
    stage_expect_text(&stage,
                      "A* search ended after trying 31 moves. Breadth-first search goes on.");
    g_autofree char *screen = stage_screen(&stage);
    stage_press(&stage, ". . . , , ,");
    stage_expect(&stage, screen);
    g_autofree char *saved = saved_write(stage.explorer);
    stage_press(&stage, "End");
    stage_expect_text(&stage, "A* search tried 31 moves. Breadth-first search tried 300.");
    stage_command(&stage, g_strdelimit(strstr(saved, "versus"), "\n", ';'));
    stage_expect(&stage, screen);

    stage_command(&stage, "versus backtrack forward; step end");
    stage_expect_text(&stage, "Forward checking tried 88 squares. Backtracking tried 876.");
}

Test(search_screens, the_screen_says_how_to_end_a_race)
{
    g_auto(Stage) stage = stage_open(80, 24);
    stage_command(&stage, "versus astar bfs");
    stage_expect_text(&stage, "V end race");
    stage_press(&stage, "V");
    stage_expect_text(&stage, "Legend");
    stage_command(&stage, "versus astar bfs");
    stage_press(&stage, "C");
    stage_expect_text(&stage, "DFS");
}

Test(search_screens, low_squares_show_the_tree_only_when_it_is_asked_for)
{
    g_auto(Stage) stage = stage_open(80, 24);
    stage_press(&stage, "Tab . . . .");
    stage_expect_no_text(&stage, "from a parent");
    stage_press(&stage, "T");
    stage_expect_text(&stage, "from a parent");
}

static void turn_to(Stage *stage, const char *title)
{
    for (int32_t page = 0; page < 100 && g_strcmp0(stage->explorer->slide.title, title) != 0;
         page++) {
        stage_press(stage, "PageDown");
    }
}

Test(search_screens, the_lessons_have_room_for_what_they_point_to)
{
    g_auto(Stage) stage = stage_open(80, 24);
    G_GNUC_UNUSED g_autoptr(Presenter) presenter = presenter_create(stage.explorer);
    stage_command(&stage, "lesson queens");
    turn_to(&stage, "The tree");
    stage_expect_text(&stage, "×××× ×b×× a");
    turn_to(&stage, "As a program");
    stage_expect_text(&stage, "lift the queen");
    stage_command(&stage, "lesson knight");
    turn_to(&stage, "As a program");
    stage_press(&stage, "/");
    stage_expect_text(&stage, "▸  u ← take from the front");
    stage_press(&stage, "PageDown PageDown PageDown");
    stage_expect_text(&stage, "▸    if v is new");
    stage_press(&stage, "PageUp");
    stage_expect_text(&stage, "▸  for each move from u to v");
    turn_to(&stage, "A race");
    stage_press(&stage, "PageDown PageDown");
    stage_expect_text(&stage, "Seen 64 of 64, tried 300");
}

Test(search_screens, two_boards_and_a_tree_can_be_drawn_in_any_window)
{
    static const char *const SCRIPTS[] = {"versus dfs bidirectional; step 9",
                                          "size 7x3; versus forward min-conflicts; step 2",
                                          "size 60; search backtrack; show tree; step 900",
                                          "size 2; search backtrack; show tree; step 3"};
    for (int32_t i = 0; i < 120; i++) {
        g_auto(Stage) stage = stage_open(24 + i * 7 % 73, 7 + i / 4);
        stage_command(&stage, SCRIPTS[i % 4]);
        g_autofree char *before = stage_screen(&stage);
        stage_press(&stage, ", .");
        stage_expect(&stage, before);
    }
}

Test(search_screens, a_race_whose_coordinates_leave_no_room_draws_no_boards)
{
    g_auto(Stage) stage = stage_open(24, 12);
    stage_command(&stage, "size 10000; show proof; versus backtrack forward");
    stage_expect_text(&stage, "╮╭");
}

Test(search_screens, either_board_of_a_race_takes_clicks)
{
    g_auto(Stage) stage = stage_open(80, 24);
    stage_command(&stage, "versus bfs astar");
    const Square *goal = &stage.explorer->position.goal;
    stage_send(&stage, (Event){.kind = EVENT_PRESS, .x = 20, .y = 10});
    const Square on_the_left = *goal;
    stage_press(&stage, "u");
    cr_assert_not(square_equal(*goal, on_the_left));
    stage_send(&stage, (Event){.kind = EVENT_PRESS, .x = 60, .y = 10});
    cr_expect(square_equal(*goal, on_the_left));
}

Test(search_screens, only_the_front_of_the_queue_and_its_newcomers_are_coloured)
{
    g_auto(Stage) stage = stage_open(80, 24);
    stage_command(&stage, "search bfs; step 9");
    cr_expect_neq(stage_cell_of(&stage, "e1 a3")->ground, INK_PAPER);
    cr_expect_eq(stage_cell_of(&stage, "a3 b4")->ground, INK_PAPER);
    cr_expect_eq(stage_cell_of(&stage, "d1 d5")->ground, ink_of_square(TINT_HINT, false));
}
