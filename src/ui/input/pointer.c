#include "pointer.h"

#include "../board/area.h"
#include "../state.h"
#include "explorer/view.h"

#include <inttypes.h>

enum {
    WHEEL_PARTS = 6,    /* a notch scrolls by this part of what is on show */
    LEAST_TO_ZOOM = 17, /* the side of a board that the wheel alone zooms into */
};

/* The square under the pointer, or SQUARE_NONE if the board has changed since it was drawn. */
static Square square_under(const Ui *ui, const Event *event)
{
    const Explorer *explorer = ui->explorer;
    const bool current = ui->viewport.size.width > 0 &&
                         size_equal(ui->viewport.size, explorer_grid_size(explorer)) &&
                         ui->view == explorer->settings.view;
    return current ? board_area_square_at(ui, event) : SQUARE_NONE;
}

static void move_cursor(Ui *ui, Square square)
{
    ui_run(ui, "cursor %s", square_name(square).text);
}

/* Moves the cursor to the square, and runs the command there if there is one. A stray click must
 * not throw away a search that is being watched, so then only the cursor moves. */
static void click(Ui *ui, Square square, const char *command)
{
    if (command == NULL || explorer_is_mid_search(ui->explorer)) {
        move_cursor(ui, square);
    } else {
        ui_run(ui, "cursor %s; %s", square_name(square).text, command);
    }
}

static void press(Ui *ui, Square square, MouseButton button)
{
    const ViewType *view = explorer_view(ui->explorer);
    if (scale_is_dots(ui->viewport.scale)) {
        /* A cell holds two ranks or more, so the click cannot say which square it means. */
        move_cursor(ui, square);
        return;
    }
    if (button == MOUSE_RIGHT) {
        ui->drag = (Drag){.kind = DRAG_ARROW, .at = square};
        move_cursor(ui, square);
        return;
    }
    position_assign(&ui->before, &ui->explorer->position);
    ui->drag = (Drag){.kind = view->drag == NULL ? DRAG_NOTHING : DRAG_SQUARE,
                      .at = square,
                      .click_waits = view->holds != NULL && view->holds(ui->explorer, square)};
    click(ui, square, ui->drag.click_waits ? NULL : "pick");
    /* A pick that leads to another view has set that view up afresh. */
    ui->may_have_replaced_board = explorer_view(ui->explorer) != view;
}

/* Each move after the first amends the one before, so that a whole drag is one step of undo. */
static void drag_to(Ui *ui, Square square)
{
    const Explorer *explorer = ui->explorer;
    Drag *drag = &ui->drag;
    drag->click_waits = false;
    g_autofree char *text = explorer_view(explorer)->drag(explorer, drag->at, square);
    const Script script = {.text = text,
                           .amends = !position_equal(&ui->before, &explorer->position)};
    if (text != NULL && ui_run_script(ui, &script)) {
        drag->at = square;
        move_cursor(ui, square);
    }
}

/* Draws the arrow, or removes it if it is there already. */
static void toggle_arrow(Ui *ui, Square from, Square to)
{
    const Annotations *annotations = ui->explorer->position.annotations;
    const bool drawn = annotations_find(annotations, ANNOTATION_ARROW, from, to) != NULL;
    ui_run(ui, "cursor %s; %s %s %s", square_name(to).text, drawn ? "unarrow" : "arrow",
           square_name(from).text, square_name(to).text);
}

static void release(Ui *ui, Square square)
{
    const Drag drag = ui->drag;
    const bool stayed = square_equal(square, drag.at);
    ui->drag = (Drag){0};
    if (drag.kind == DRAG_ARROW && stayed) {
        click(ui, square, explorer_view(ui->explorer)->right_click);
    } else if (drag.kind == DRAG_ARROW && square_exists(square)) {
        toggle_arrow(ui, drag.at, square);
    } else if (drag.click_waits && stayed) {
        click(ui, square, "pick");
    }
}

/* Moves what is on show and the cursor together. */
static void scroll(Ui *ui, const Event *event)
{
    Viewport *viewport = &ui->viewport;
    const Settings *settings = &ui->explorer->settings;
    const int32_t across = event->shift ? event->scroll_y : event->scroll_x;
    const int32_t down = event->shift ? 0 : event->scroll_y;
    const int32_t span = viewport->scale.span;
    const Square step = {across * span * MAX(1, viewport->columns / WHEEL_PARTS),
                         -down * span * MAX(1, viewport->rows / WHEEL_PARTS)};
    const Square cursor = settings->cursors[settings->view];
    const Square middle = {viewport->origin.file + viewport->columns * span / 2,
                           viewport->origin.rank + viewport->rows * span / 2};
    const Square from = viewport_shows(viewport, cursor) ? cursor : middle;
    viewport->origin.file = MAX(0, viewport->origin.file + step.file);
    viewport->origin.rank = MAX(0, viewport->origin.rank + step.rank);
    move_cursor(
        ui, square_clamp((Square){from.file + step.file, from.rank + step.rank}, viewport->size));
}

/* A board that does not fit scrolls. With Ctrl, or if it is large and whole, the wheel zooms. */
bool pointer_turn_wheel(Ui *ui, const Event *event)
{
    const Square square = square_under(ui, event);
    const bool back = event->scroll_y < 0;
    if (rect_contains(ui->timeline, event->x, event->y) && event->scroll_y != 0) {
        ui_run(ui, back ? "step back" : "step");
        return true;
    }
    if (!square_exists(square)) {
        return false;
    }
    if (!viewport_shows_all(&ui->viewport) && !event->control) {
        scroll(ui, event);
        return true;
    }
    const bool large = size_longer_side(ui->viewport.size) >= LEAST_TO_ZOOM;
    if (event->scroll_y == 0 || !(large || event->control)) {
        return false;
    }
    move_cursor(ui, square);
    ui_run(ui, back ? "zoom in" : "zoom out");
    return true;
}

static void seek(Ui *ui, int32_t x)
{
    const Rect track = ui->timeline;
    if (track.width > 1 && explorer_search(ui->explorer) != NULL) {
        const double part = (double)CLAMP(x - track.x, 0, track.width - 1) / (track.width - 1);
        const double moves = part * (double)explorer_timeline_length(ui->explorer);
        ui_run(ui, "seek %" PRIu64, (uint64_t)(moves + 0.5));
    }
}

void pointer_handle(Ui *ui, const Event *event)
{
    Drag *drag = &ui->drag;
    const Square square = square_under(ui, event);
    if (event->kind == EVENT_PRESS && rect_contains(ui->timeline, event->x, event->y)) {
        drag->kind = DRAG_TIMELINE;
    }
    if (event->kind == EVENT_RELEASE) {
        release(ui, square);
    } else if (drag->kind == DRAG_TIMELINE) {
        seek(ui, event->x);
    } else if (!square_exists(square)) {
        return;
    } else if (event->kind == EVENT_PRESS) {
        press(ui, square, event->button);
    } else if (drag->kind == DRAG_SQUARE && !square_equal(square, drag->at)) {
        drag_to(ui, square);
    } else if (drag->kind == DRAG_ARROW) {
        move_cursor(ui, square);
    }
}
