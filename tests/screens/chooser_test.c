#include "stage.h"

#include "classroom/examples.h"
#include "classroom/lessons/presenter.h"
#include "support/drive.h"
#include "ui/keys.h"

#include <criterion/criterion.h>
#include <string.h>

TestSuite(chooser, .timeout = SUITE_TIMEOUT);

Test(chooser, opens_on_what_is_in_use_and_picks_by_key)
{
    g_auto(Stage) stage = stage_open(80, 24);
    stage_press(&stage, "3");
    stage_expect_text(&stage, "• 8×8");
    stage_press(&stage, "Down Enter");
    cr_expect_eq(stage.explorer->position.board.size.width, 10);
    stage_press(&stage, "3 Up Esc");
    cr_expect_eq(stage.explorer->position.board.size.width, 10);
}

Test(chooser, takes_a_typed_value_and_refuses_a_bad_one)
{
    g_auto(Stage) stage = stage_open(80, 24);
    stage_press(&stage, "3 7 x 9 Enter 4 2 , 5 Enter 3 9 9 9 9 9 Enter");
    stage_expect_text(&stage, "Nothing matches.");
    const Position *position = &stage.explorer->position;
    cr_expect(position->board.size.width == 7 && position->board.size.height == 9);
    cr_expect(position->leaper.a == 2 && position->leaper.b == 5);
}

Test(chooser, opens_from_the_header_and_picks_by_click)
{
    g_auto(Stage) stage = stage_open(80, 24);
    stage_press(&stage, "Tab");
    stage_click_on(&stage, "KnightL(1,2) ▾");
    stage_click_on(&stage, "The zebra");
    stage_expect_text(&stage, "KnightL(2,3) ▾");
    stage_click_on(&stage, "BFS ▾");
    stage_click_on(&stage, "Depth-first");
    cr_expect_eq(search_kind(explorer_search(stage.explorer)), &SEARCH_DFS);
}

Test(chooser, a_click_outside_closes_it_and_touches_no_square)
{
    g_auto(Stage) stage = stage_open(120, 35);
    stage_press(&stage, "2");
    stage_send(&stage, (Event){.kind = EVENT_PRESS, .x = 15, .y = 6});
    expect_squares(stage.explorer->position.board.pieces, "");
    stage_send(&stage, (Event){.kind = EVENT_PRESS, .x = 15, .y = 6});
    cr_expect_eq(stage.explorer->position.board.pieces->len, 1);
}

Test(chooser, a_tall_window_shows_the_lists_as_panels)
{
    g_auto(Stage) stage = stage_open(200, 55);
    stage_click_on(&stage, "each attacking at most one");
    cr_expect_eq(stage.explorer->position.rule, &RULE_ONE_THREAT);
    stage_expect_text(&stage, "• One threat");
}

Test(chooser, offers_every_piece_and_only_the_rules_that_it_can_have)
{
    for (const Piece *const *piece = NAMED_PIECES; *piece != NULL; piece++) {
        g_auto(Stage) stage = stage_open(80, 24);
        stage_click_on(&stage, "Queen ▾");
        stage_type(&stage, (*piece)->name);
        stage_press(&stage, "Enter 2");
        cr_expect_eq(board_piece(&stage.explorer->position.board), *piece);
        g_autofree char *screen = stage_screen(&stage);
        cr_expect_eq(strstr(screen, RULE_QUEENS.about) != NULL, piece_is_default(*piece));
    }
}

Test(chooser, the_knight_shows_its_move)
{
    g_auto(Stage) stage = stage_open(80, 24);
    ui_theme(stage.ui)->ascii = true;
    stage_press(&stage, "4 0 , 2");
    stage_expect_text(&stage, "*   N   *");
}

Test(chooser, the_menu_finds_every_key_that_is_in_force)
{
    static const char *const SETUPS[] = {
        "browse",
        "search backtrack; play",
        "view knight; step end",
        "mode walls",
        "mode hand",
        "task tour",
        "new",
        "mode quiz",
        "versus bfs dfs; show tree",
        "view table",
        "lesson tour",
        "lesson tour; search backtrack",
    };
    g_autoptr(GString) screens = g_string_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(SETUPS); i++) {
        g_auto(Stage) stage = stage_open(80, 24);
        G_GNUC_UNUSED g_autoptr(Presenter) presenter = presenter_create(stage.explorer);
        stage_command(&stage, SETUPS[i]);
        stage_press(&stage, "M");
        for (int page = 0; page < 8; page++) {
            g_autofree char *screen = stage_screen(&stage);
            g_string_append(screens, screen);
            stage_press(&stage, "PageDown");
        }
    }
    for (const Binding *binding = BINDINGS; binding->label != NULL; binding++) {
        cr_expect_not_null(strstr(screens->str, binding->label), "%s", binding->label);
    }
}

Test(chooser, the_menu_runs_a_key_or_starts_a_command)
{
    g_auto(Stage) stage = stage_open(80, 24);
    stage_press(&stage, "M");
    stage_type(&stage, "solve");
    stage_press(&stage, "Enter");
    stage_expect_text(&stage, "Solved");
    stage_press(&stage, "M");
    stage_type(&stage, "unlock");
    stage_press(&stage, "Enter");
    stage_expect_text(&stage, "\n :unlock\n");
}

Test(chooser, every_example_opens_unbroken_and_is_one_step_of_undo)
{
    for (const Example *example = EXAMPLES; example->name != NULL; example++) {
        g_auto(Stage) stage = stage_open(80, 24);
        stage_press(&stage, "Enter 7");
        stage_click_on(&stage, example->title);
        stage_expect_text(&stage, example->title);
        cr_expect_gt(stage.explorer->position.board.pieces->len, 1, "%s", example->name);
        cr_expect_neq(stage.explorer->board_status.verdict.standing, STANDING_BROKEN);
        stage_press(&stage, "u");
        expect_squares(stage.explorer->position.board.pieces, "a1");
    }
}

Test(chooser, fits_any_window)
{
    static const char *const KEYS[] = {"M End", "4", "?", ": s"};
    for (size_t i = 0; i < G_N_ELEMENTS(KEYS); i++) {
        g_auto(Stage) stage = stage_open(80, 24);
        stage_press(&stage, KEYS[i]);
        for (stage.width = 24; stage.width < 90; stage.width += 5) {
            for (stage.height = 7; stage.height < 20; stage.height += 3) {
                stage_expect_text(&stage, "╯");
            }
        }
    }
}
