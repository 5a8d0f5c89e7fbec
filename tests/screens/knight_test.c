#include "stage.h"

#include <criterion/criterion.h>

TestSuite(knight_screens, .timeout = 120);

Test(knight_screens, back_and_forward_again_gives_the_identical_screen)
{
    static const char *const SEARCHES[] = {"bfs",       "dfs",     "astar",        "bidirectional",
                                           "backtrack", "forward", "min-conflicts"};
    static const char *const EXCURSIONS[] = {", .", ". ,", ". . . , , ,", ", , , . . ."};
    for (size_t i = 0; i < 2 * G_N_ELEMENTS(SEARCHES); i++) {
        g_auto(Stage) stage = stage_open(80, 24);
        g_autofree char *start =
            g_strdup_printf("size %d; search %s; step 4", i % 2 == 0 ? 9 : 40, SEARCHES[i / 2]);
        stage_command(&stage, start);
        g_autofree char *screen = stage_screen(&stage);
        for (size_t j = 0; j < G_N_ELEMENTS(EXCURSIONS); j++) {
            stage_press(&stage, EXCURSIONS[j]);
            stage_expect(&stage, screen);
        }
    }
}

/* clang-format off */

Test(knight_screens, the_search_shows_its_distances_and_its_queue)
{
    g_auto(Stage) stage = stage_open(80, 24);
    stage_press(&stage, "Tab . .");
    stage_expect(&stage, "@");
}

Test(knight_screens, the_end_shows_the_path_the_map_and_the_route_to_the_cursor)
{
    g_auto(Stage) stage = stage_open(80, 24);
    stage_press(&stage, "Tab End l k");
    stage_expect(&stage, "@");
}

Test(knight_screens, no_path_is_an_ordinary_outcome)
{
    g_auto(Stage) stage = stage_open(70, 14);
    stage_press(&stage, "Tab [ [ [ a a b End");
    stage_expect(&stage, "@");
}

Test(knight_screens, the_table_is_hackerranks)
{
    g_auto(Stage) stage = stage_open(70, 14);
    stage_press(&stage, "[ [ [ Tab Tab l l");
    stage_expect(&stage, "@");
}
