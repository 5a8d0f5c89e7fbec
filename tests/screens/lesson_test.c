#include "stage.h"

#include "classroom/lessons/presenter.h"
#include "support/scratch.h"

#include <criterion/criterion.h>
#include <string.h>

TestSuite(lesson_screens, .timeout = SUITE_TIMEOUT, .init = scratch_enter, .fini = scratch_leave);

/* A line as wide as a slide, that the layout cannot break and leave whole. */
static char *full_line(int number)
{
    return g_strdup_printf("%02d %0*d", number, SLIDE_COLUMNS - 3, 0);
}

static void write_full_slide(const char *commands)
{
    g_autoptr(GString) markdown = g_string_new(NULL);
    g_string_printf(markdown, "# Title\n```queenside\n%s\n```\n", commands);
    for (int i = 2; i < SLIDE_LINES; i++) {
        g_autofree char *line = full_line(i);
        g_string_append_printf(markdown, "%s\\\n", line);
    }
    scratch_write("a.md", markdown->str);
}

Test(lesson_screens, a_slide_that_passes_the_check_shows_whole_at_80_by_24)
{
    static const char *const BOARDS[][2] = {
        {"size 3", "N-queens"},
        {"size 6; task queens", "Task"},
        {"size 9; rule one-threat; show proof", "One threat"},
        {"size 30; product 5", "One threat"},
        {"size 1000", "N-queens"},
        {"search backtrack; step 3; mode quiz", "Where is the next queen placed?"},
        {"size 6; view knight; step 2; mode quiz", "the queue next?"},
        {"size 25; view knight; step end", "16 moves"},
        {"size 12; view table", "This cell"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(BOARDS); i++) {
        write_full_slide(BOARDS[i][0]);
        g_auto(Stage) stage = stage_open(80, 24);
        G_GNUC_UNUSED g_autoptr(Presenter) presenter = presenter_create(stage.explorer);
        stage_command(&stage, "lesson a.md");
        for (int number = 2; number < SLIDE_LINES; number++) {
            g_autofree char *line = full_line(number);
            stage_expect_text(&stage, line);
        }
        stage_expect_text(&stage, BOARDS[i][1]);
    }
}

Test(lesson_screens, the_first_screen_offers_the_tour_and_a_clicker_turns_it)
{
    g_auto(Stage) stage = stage_open(80, 24);
    G_GNUC_UNUSED g_autoptr(Presenter) presenter = presenter_create(stage.explorer);
    stage_expect_text(&stage, "tour");
    stage_press(&stage, "t PageDown");
    g_autofree char *second = stage_screen(&stage);
    stage_expect_text(&stage, "2/14");
    stage_expect_text(&stage, "The tour");
    stage_press(&stage, "Enter Left Enter PageDown");
    stage_expect_text(&stage, "PageDown reveal");
    stage_press(&stage, "PageUp");
    stage_expect(&stage, second);
}

Test(lesson_screens, undo_brings_back_a_slide_together_with_its_board)
{
    scratch_write("a.md", "# A\n```queenside\nsize 4\n```\n# B\n```queenside\nsize 5\n```\n");
    g_auto(Stage) stage = stage_open(80, 24);
    Presenter *presenter = presenter_create(stage.explorer);
    stage_command(&stage, "place a1");
    stage_command(&stage, "lesson a.md");
    stage_press(&stage, "Enter PageDown u");
    cr_expect_eq(stage.explorer->slide.number, 1);
    stage_expect_text(&stage, "Safe, 1 of 4");
    stage_press(&stage, "L");
    stage_expect_text(&stage, "Safe, 1 of 8");
    stage_press(&stage, "u u u u");
    cr_expect_null(stage.explorer->slide.lesson);
    stage_expect_text(&stage, "Safe, 0 of 8");
    presenter_destroy(presenter);
}

Test(lesson_screens, a_slide_can_hide_its_panel_or_its_board_and_the_next_has_both)
{
    scratch_write("a.md", "# A\n```queenside\nhide panel\nreset\nview knight; step end\n```\n"
                          ". . .\n\nThink.\n\n. . .\n```queenside\nshow panel\n```\n"
                          "# B\nWords that are too many for the column beside a board.\n"
                          "```queenside\nreset; hide board\n```\n# C\n");
    g_auto(Stage) stage = stage_open(80, 24);
    G_GNUC_UNUSED g_autoptr(Presenter) presenter = presenter_create(stage.explorer);
    stage_command(&stage, "lesson a.md");
    stage_expect_no_text(&stage, "moves");
    stage_press(&stage, "PageDown");
    stage_expect_no_text(&stage, "moves");
    stage_press(&stage, "PageDown");
    stage_expect_text(&stage, "6 moves");
    stage_press(&stage, "PageDown");
    stage_expect_text(&stage, "Words that are too many for the column beside a board.");
    stage_expect_no_text(&stage, "Safe");
    stage_press(&stage, "PageDown");
    stage_expect_text(&stage, "Safe");
}

Test(lesson_screens, text_that_does_not_fit_scrolls_before_the_slide_turns)
{
    g_autoptr(GString) markdown = g_string_new("# Long\n");
    for (int i = 1; i <= 25; i++) {
        g_string_append_printf(markdown, "- item %02d\n", i);
    }
    scratch_write("a.md", g_string_append(markdown, "\n. . .\n\nThe answer\n\n# Next\n")->str);
    g_auto(Stage) stage = stage_open(80, 24);
    G_GNUC_UNUSED g_autoptr(Presenter) presenter = presenter_create(stage.explorer);
    stage_command(&stage, "lesson a.md");
    stage_expect_text(&stage, "↓ more");
    stage_expect_no_text(&stage, "item 25");
    stage_press(&stage, "PageDown");
    stage_expect_text(&stage, "item 25");
    stage_expect_text(&stage, "↑ more");
    stage_expect_no_text(&stage, "The answer");
    stage_press(&stage, "PageDown");
    stage_expect_text(&stage, "The answer");
    stage_press(&stage, "PageUp");
    stage_expect_text(&stage, "item 01");
    stage_press(&stage, "PageDown PageDown");
    stage_expect_text(&stage, "2/2");
}

Test(lesson_screens, a_clickers_keys_leave_the_board_alone_unless_the_slide_is_a_task)
{
    scratch_write("a.md", "# A\n```queenside\nview knight\n```\n# B\n```queenside\ntask path\n```\n"
                          "# C\n```queenside\nreset; view knight; clicker off\n```\n");
    g_auto(Stage) stage = stage_open(80, 24);
    G_GNUC_UNUSED g_autoptr(Presenter) presenter = presenter_create(stage.explorer);
    stage_command(&stage, "lesson a.md");
    g_autofree char *first = stage_screen(&stage);
    stage_press(&stage, "b");
    stage_expect_no_text(&stage, "1/3");
    stage_press(&stage, "b . Right");
    stage_expect(&stage, first);
    stage_press(&stage, "Right Right");
    cr_expect_eq(stage.explorer->slide.number, 2);
    cr_expect_eq(stage.explorer->settings.cursors[VIEW_KNIGHT].file, 1);
    stage_press(&stage, "PageDown b");
    cr_expect_eq(stage.explorer->position.leaper.b, 3);
    stage_press(&stage, "q");
    stage_expect_text(&stage, "End the lesson");
    stage_press(&stage, "q");
    cr_expect_not(stage.explorer->quitting);
    stage_press(&stage, "q y");
    cr_expect(stage.explorer->quitting);
}

Test(lesson_screens, a_hidden_panel_takes_the_counters_with_it)
{
    scratch_write("a.md", "# A\n```queenside\nhide panel\nversus astar bfs; step end\n```\n"
                          ". . .\n```queenside\nshow panel\n```\n");
    static const char *const ANSWERS[] = {"Step 55", "tried 300", "6 moves", "Heap"};
    g_auto(Stage) stage = stage_open(160, 40);
    G_GNUC_UNUSED g_autoptr(Presenter) presenter = presenter_create(stage.explorer);
    stage_command(&stage, "lesson a.md");
    for (size_t i = 0; i < G_N_ELEMENTS(ANSWERS); i++) {
        stage_expect_no_text(&stage, ANSWERS[i]);
    }
    stage_press(&stage, "PageDown");
    for (size_t i = 0; i < G_N_ELEMENTS(ANSWERS); i++) {
        stage_expect_text(&stage, ANSWERS[i]);
    }
}

Test(lesson_screens, a_long_title_gives_way_to_the_piece_and_the_rule)
{
    scratch_write("a.md", "# A title that is as long as a sentence\n"
                          "```queenside\npiece bishop; rule dominate\n```\n");
    g_auto(Stage) stage = stage_open(80, 24);
    G_GNUC_UNUSED g_autoptr(Presenter) presenter = presenter_create(stage.explorer);
    stage_command(&stage, "lesson a.md");
    stage_expect_text(&stage, "Bishop ▾  Dominate ▾");
}

Test(lesson_screens, no_list_of_keys_is_projected_beside_a_slide)
{
    scratch_write("a.md", "# A\n");
    g_auto(Stage) stage = stage_open(120, 35);
    G_GNUC_UNUSED g_autoptr(Presenter) presenter = presenter_create(stage.explorer);
    stage_expect_text(&stage, "╭ Keys");
    stage_command(&stage, "lesson a.md");
    stage_expect_no_text(&stage, "╭ Keys");
}
