#include "stage.h"

#include "support/drive.h"

#include <criterion/criterion.h>
#include <string.h>

TestSuite(pointer, .timeout = SUITE_TIMEOUT);

/* An event in the middle of a square of the 8×8 board at 80×24. */
static Event event_at(EventKind kind, const char *name)
{
    const Square square = square_named(name);
    return (Event){.kind = kind, .x = 4 + 5 * square.file, .y = 17 - 2 * square.rank};
}

/* Presses on the first square and moves through the others, without releasing the button. */
static void drag(const Stage *stage, const char *names)
{
    g_auto(GStrv) squares = g_strsplit(names, " ", -1);
    for (char **name = squares; *name != NULL; name++) {
        stage_send(stage, event_at(name == squares ? EVENT_PRESS : EVENT_DRAG, *name));
    }
}

Test(pointer, a_piece_is_dragged_past_others_as_one_step_of_undo)
{
    g_auto(Stage) stage = stage_open(80, 24);
    stage_command(&stage, "place a1 c2");
    drag(&stage, "a1 b1");
    stage_expect_text(&stage, "Conflict");
    stage_send(&stage, event_at(EVENT_DRAG, "c2"));
    stage_send(&stage, event_at(EVENT_DRAG, "d4"));
    stage_send(&stage, event_at(EVENT_RELEASE, "d4"));
    expect_squares(stage.explorer->position.board.pieces, "c2 d4");
    stage_press(&stage, "u");
    expect_squares(stage.explorer->position.board.pieces, "a1 c2");
    stage_press(&stage, "u");
    expect_squares(stage.explorer->position.board.pieces, "");
}

Test(pointer, a_piece_is_lifted_only_by_a_click_that_does_not_move)
{
    g_auto(Stage) stage = stage_open(80, 24);
    stage_command(&stage, "place a1");
    drag(&stage, "a1 b1 a1");
    stage_send(&stage, event_at(EVENT_RELEASE, "a1"));
    expect_squares(stage.explorer->position.board.pieces, "a1");
    drag(&stage, "a1 a1");
    stage_send(&stage, event_at(EVENT_RELEASE, "a1"));
    expect_squares(stage.explorer->position.board.pieces, "");
    stage_press(&stage, "u u");
    expect_squares(stage.explorer->position.board.pieces, "");
}

static void right_drag(const Stage *stage, const char *from, const char *to)
{
    Event events[] = {event_at(EVENT_PRESS, from), event_at(EVENT_DRAG, to),
                      event_at(EVENT_RELEASE, to)};
    for (size_t i = 0; i < G_N_ELEMENTS(events); i++) {
        events[i].button = MOUSE_RIGHT;
        stage_send(stage, events[i]);
    }
}

Test(pointer, a_right_drag_draws_or_removes_an_arrow_and_is_not_a_click)
{
    g_auto(Stage) stage = stage_open(80, 24);
    const Position *position = &stage.explorer->position;
    stage_command(&stage, "label b7 why");
    right_drag(&stage, "b2", "e5");
    const Event tip = event_at(EVENT_RELEASE, "e5");
    const Canvas *canvas = ui_draw(stage.ui, stage.width, stage.height);
    cr_expect_eq(canvas_cell(canvas, tip.x, tip.y)->ink, INK_LINK + LINK_ARROW);
    stage_expect_text(&stage, "why");
    cr_expect_eq(position->annotations->len, 2);
    right_drag(&stage, "b2", "e5");
    cr_expect_eq(position->annotations->len, 1);
    expect_squares(position->crosses, "");
    right_drag(&stage, "b2", "b2");
    expect_squares(position->crosses, "b2");
}

Test(pointer, a_given_piece_stays_and_a_key_ends_a_drag)
{
    g_auto(Stage) stage = stage_open(80, 24);
    stage_command(&stage, "lock a1");
    drag(&stage, "a1 b1");
    stage_expect_text(&stage, "locked in place");
    drag(&stage, "c3 c4");
    stage_press(&stage, "Esc");
    stage_send(&stage, event_at(EVENT_DRAG, "c5"));
    expect_squares(stage.explorer->position.board.pieces, "a1 c4");
}

Test(pointer, the_path_follows_the_goal_the_start_and_a_wall)
{
    g_auto(Stage) stage = stage_open(80, 24);
    stage_press(&stage, "Tab");
    drag(&stage, "h8 e5 d4");
    stage_expect_text(&stage, "2 moves");
    drag(&stage, "a1 b2 b3");
    stage_expect_text(&stage, "1 move ");
    stage_command(&stage, "wall h1");
    drag(&stage, "h1 d4 h3");
    expect_squares(stage.explorer->position.walls, "h3");
    stage_press(&stage, "u u u u");
    cr_expect(square_equal(stage.explorer->position.goal, (Square){7, 7}));
}

Test(pointer, a_quick_drag_paints_or_rubs_out_a_whole_line_of_walls)
{
    g_auto(Stage) stage = stage_open(80, 24);
    stage_press(&stage, "Tab W");
    drag(&stage, "b3 e3 e4");
    expect_squares(stage.explorer->position.walls, "b3 c3 d3 e3 e4");
    drag(&stage, "c3 d3");
    expect_squares(stage.explorer->position.walls, "b3 e3 e4");
    stage_press(&stage, "u u");
    expect_squares(stage.explorer->position.walls, "");
}

Test(pointer, the_timeline_can_be_dragged)
{
    g_auto(Stage) stage = stage_open(80, 24);
    stage_press(&stage, "Tab");
    stage_send(&stage, (Event){.kind = EVENT_PRESS, .x = 12, .y = 21});
    stage_send(&stage, (Event){.kind = EVENT_DRAG, .x = 79, .y = 10});
    stage_expect_text(&stage, "6 moves");
    stage_send(&stage, (Event){.kind = EVENT_DRAG, .x = 0, .y = 10});
    stage_expect_text(&stage, "Step 0,");
}

Test(pointer, a_click_in_the_middle_of_a_search_only_moves_the_cursor)
{
    g_auto(Stage) stage = stage_open(80, 24);
    stage_press(&stage, "Tab . .");
    drag(&stage, "e5 e6");
    stage_send(&stage, event_at(EVENT_RELEASE, "e6"));
    stage_expect_text(&stage, "Step 2,");
    cr_expect(square_equal(stage.explorer->settings.cursors[VIEW_KNIGHT], square_named("e5")));
}

Test(pointer, the_wheel_zooms_into_a_large_board_and_then_scrolls_it)
{
    g_auto(Stage) stage = stage_open(80, 24);
    stage_command(&stage, "size 100");
    Event wheel = {.kind = EVENT_WHEEL, .x = 20, .y = 10, .scroll_y = -1};
    stage_send(&stage, wheel);
    stage_expect_text(&stage, "Z zooms out");
    const Square *cursor = &stage.explorer->settings.cursors[VIEW_QUEENS];
    const Square before = *cursor;
    wheel.scroll_y = 1;
    stage_send(&stage, wheel);
    cr_expect(cursor->file == before.file && cursor->rank < before.rank);
    wheel.control = true;
    stage_send(&stage, wheel);
    stage_expect_no_text(&stage, "Z zooms out");
}
