#include "stage.h"
#include "support/drive.h"
#include "support/scratch.h"

#include <criterion/criterion.h>
#include <string.h>

TestSuite(events, .timeout = SUITE_TIMEOUT);

Test(events, the_first_screen_states_the_goal_and_offers_the_tour)
{
    g_auto(Stage) stage = stage_open(80, 24);
    stage_expect_text(&stage, "Place 8 queens so that none attacks another. Press t for a tour.");
}

Test(events, the_prompt_completes_names_and_choices)
{
    g_auto(Stage) stage = stage_open(80, 24);
    stage_press(&stage, ": s e Tab");
    stage_expect_text(&stage, "seek    Jump to where K moves have been tried");
    stage_press(&stage, "a Tab b Tab");
    stage_expect_text(&stage, "bfs            Breadth-first search");
    stage_press(&stage, "i Tab Enter");
    cr_expect_eq(search_kind(explorer_search(stage.explorer)), &SEARCH_BIDIRECTIONAL);
}

Test(events, the_prompt_edits_and_recalls)
{
    g_auto(Stage) stage = stage_open(80, 24);
    stage_command(&stage, "place a1");
    stage_command(&stage, "place é9");
    stage_expect_text(&stage, "'é9' is not a square");
    stage_press(&stage, ": x Up Up Down Left Backspace c Delete 2 Enter");
    stage_press(&stage, ": Up Ctrl-W e 3 Esc");
    expect_squares(stage.explorer->position.board.pieces, "a1 c2");
}

Test(events, tabs_hints_and_the_timeline_can_be_clicked)
{
    g_auto(Stage) stage = stage_open(80, 24);
    stage_click_on(&stage, "Switch the rule");
    cr_expect_eq(stage.explorer->position.rule, &RULE_ONE_THREAT);
    stage_click_on(&stage, "Knight");
    stage_click_on(&stage, "─   ");
    stage_expect_text(&stage, "6 moves");
    stage_click_on(&stage, "━");
    stage_expect_text(&stage, "Seen 1 of 64");
}

Test(events, a_click_on_the_panel_or_the_help_touches_no_square)
{
    g_auto(Stage) stage = stage_open(80, 24);
    stage_click_on(&stage, "Free squares");
    stage_press(&stage, "?");
    stage_click_on(&stage, "Solve");
    expect_squares(stage.explorer->position.board.pieces, "");
    stage_click_on(&stage, "▂▂");
    expect_squares(stage.explorer->position.board.pieces, "a2");
}

Test(events, a_paste_is_data_and_never_keys)
{
    g_auto(Stage) stage = stage_open(80, 24);
    const char *const pastes[] = {"q\n:quit\n", ".Q..\n...Q\nQ...\n..Q.\n"};
    for (size_t i = 0; i < G_N_ELEMENTS(pastes); i++) {
        stage_send(&stage,
                   (Event){.kind = EVENT_PASTE, .text = pastes[i], .length = strlen(pastes[i])});
    }
    cr_expect_not(stage.explorer->quitting);
    stage_expect_text(&stage, "Solved");
}

Test(events, a_key_can_be_bound_to_commands)
{
    g_auto(Stage) stage = stage_open(80, 24);
    stage_command(&stage, "bind F5 'size 5; solve'");
    stage_command(&stage, "bind x slove");
    stage_expect_text(&stage, "did you mean 'solve'?");
    stage_press(&stage, "F5");
    stage_expect_text(&stage, "Optimal, 5 of 5");
}

Test(events, the_prompt_has_a_line_about_each_word)
{
    static const char *const CASES[][2] = {
        {"flip ", "Top for bottom"},
        {"hide ", "Map every distance"},
        {"versus ", "Depth-first search"},
        {"grain ", "Each layer"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_auto(Stage) stage = stage_open(80, 24);
        stage_press(&stage, ":");
        stage_type(&stage, CASES[i][0]);
        stage_expect_text(&stage, CASES[i][1]);
    }
}

Test(events, a_large_count_of_paths_has_separators)
{
    g_auto(Stage) stage = stage_open(80, 24);
    stage_command(&stage, "knight 0 1; size 12; step end");
    stage_expect_text(&stage, "705,432 shortest paths");
}

Test(events, the_prompt_edits_by_words)
{
    g_auto(Stage) stage = stage_open(80, 24);
    stage_press(&stage, ":");
    stage_type(&stage, "place a1 b3 h8");
    stage_press(&stage, "Alt-Backspace Alt-B Alt-B Alt-F Space c 5 Enter");
    expect_squares(stage.explorer->position.board.pieces, "a1 c5 b3");
}

Test(events, the_help_is_one_screen_about_the_present_view)
{
    g_auto(Stage) stage = stage_open(80, 24);
    stage_press(&stage, "Tab ?");
    stage_expect_text(&stage, "Play the search");
    stage_expect_text(&stage, "Move the start or goal");
    stage_expect_text(&stage, "Quit");
    stage_expect_text(&stage, "Race two searches");
    stage_expect_text(&stage, ":export FILE");
    stage_expect_text(&stage, "Compare the searches");
    stage_expect_no_text(&stage, "Place or lift");
}

Test(events, the_key_bar_shows_how_to_change_view_and_size_in_every_view)
{
    g_auto(Stage) stage = stage_open(80, 24);
    for (int view = 0; view < VIEW_KINDS; view++) {
        stage_expect_text(&stage, "Tab view  [ ] size  M menu  ? help  q quit");
        stage_press(&stage, "Tab");
    }
}

Test(events, a_key_that_replaces_the_board_says_how_to_go_back)
{
    static const char *const KEYS[] = {"P", "x", "R", "F"};
    for (size_t i = 0; i < G_N_ELEMENTS(KEYS); i++) {
        g_auto(Stage) stage = stage_open(80, 24);
        stage_command(&stage, "place a2 d1");
        stage_press(&stage, KEYS[i]);
        stage_expect_text(&stage, "That replaced your board: u brings it back.");
        stage_press(&stage, "u");
        expect_squares(stage.explorer->position.board.pieces, "a2 d1");
        stage_expect_no_text(&stage, "replaced");
    }
}

Test(events, a_large_board_scrolls_and_zooms_out_to_the_whole)
{
    g_auto(Stage) stage = stage_open(80, 24);
    stage_command(&stage, "size 1000; cursor alk1000");
    stage_press(&stage, "z z z z z z");
    stage_expect_text(&stage, "\n1000");
    stage_expect_text(&stage, "Z zooms out");
    stage_press(&stage, "Z Z Z Z Z Z");
    stage_expect_no_text(&stage, "Z zooms out");
}

Test(events, a_word_that_is_no_command_leads_to_the_key_that_does_it)
{
    g_auto(Stage) stage = stage_open(80, 24);
    stage_command(&stage, "compare");
    stage_expect_text(&stage,
                      "there is no command 'compare': press C, or type 'toggle comparison'");
    stage_command(&stage, "comp");
    stage_expect_no_text(&stage, "press");
}

Test(events, the_prompt_completes_a_path_with_spaces, .init = scratch_enter, .fini = scratch_leave)
{
    cr_assert_eq(g_mkdir_with_parents("my boards", 0700), 0);
    scratch_write("my boards/week one.txt", "a2 b4 c1 d3\n");
    scratch_write("my boards/week two.txt", "");
    g_auto(Stage) stage = stage_open(80, 24);
    stage_press(&stage, ": l o a d Space m Tab Tab o Tab Enter");
    expect_squares(stage.explorer->position.board.pieces, "a2 b4 c1 d3");
}
