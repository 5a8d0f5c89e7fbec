/* The mouse on the board and the timeline: clicks, drags and the wheel. */
#include "../state.h"

#include "../board/area.h"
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

/* Moves the cursor to the square, and then runs the command, if there is one. */
static void run_at(Ui *ui, Square square, const char *command)
{
    g_autofree char *text =
        g_strdup_printf("cursor %s%s%s", square_name(square).text, command == NULL ? "" : "; ",
                        command == NULL ? "" : command);
    ui_run(ui, &(Script){.text = text});
}

/* A stray click must not throw away a search that is being watched. */
static void click(Ui *ui, Square square, const char *command)
{
    const Explorer *explorer = ui->explorer;
    const bool only_looks = explorer_is_mid_search(explorer);
    run_at(ui, square, only_looks ? NULL : command);
}

static void press(Ui *ui, Square square, MouseButton button)
{
    const ViewType *view = explorer_view(ui->explorer);
    Drag *drag = &ui->drag;
    if (scale_is_dots(ui->viewport.scale)) {
        /* A cell holds two ranks or more, so the click cannot say which square it means. */
        run_at(ui, square, NULL);
        return;
    }
    if (button == MOUSE_RIGHT) {
        *drag = (Drag){.at = square, .click_waits = true};
        run_at(ui, square, NULL);
        return;
    }
    position_assign(&ui->before, &ui->explorer->position);
    drag->kind = view->drag == NULL ? DRAG_NOTHING : DRAG_SQUARE;
    drag->at = square;
    drag->click_waits = view->holds != NULL && view->holds(ui->explorer, square);
    click(ui, square, drag->click_waits ? NULL : "pick");
    /* A pick that leads to another view has set that view up afresh. */
    ui->warns = explorer_view(ui->explorer) != view;
}

static void drag_to(Ui *ui, Square square)
{
    const Explorer *explorer = ui->explorer;
    Drag *drag = &ui->drag;
    drag->click_waits = false;
    g_autofree char *text = explorer_view(explorer)->drag(explorer, drag->at, square);
    const Script script = {.text = text,
                           .amends = !position_equal(&ui->before, &explorer->position)};
    if (text != NULL && ui_run(ui, &script)) {
        drag->at = square;
        run_at(ui, square, NULL);
    }
}

/* The right button drags nothing along, and its click always waits for the release. */
static bool holds_right_button(const Drag *drag)
{
    return drag->kind == DRAG_NOTHING && drag->click_waits;
}

/* On the square where it was pressed, this is a click. On another, it draws or removes an arrow. */
static void release_right(Ui *ui, Square square)
{
    const Square from = ui->drag.at;
    if (square_equal(square, from)) {
        click(ui, square, explorer_view(ui->explorer)->right_click);
    } else if (square_exists(square)) {
        const Annotations *annotations = ui->explorer->position.annotations;
        const bool drawn = annotations_find(annotations, ANNOTATION_ARROW, from, square) != NULL;
        g_autofree char *text = g_strdup_printf("%s %s %s", drawn ? "unarrow" : "arrow",
                                                square_name(from).text, square_name(square).text);
        run_at(ui, square, text);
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
    run_at(ui, square_clamp((Square){from.file + step.file, from.rank + step.rank}, viewport->size),
           NULL);
}

/* A board that does not fit scrolls. With Ctrl, or if it is large and whole, the wheel zooms. */
bool pointer_turn_wheel(Ui *ui, const Event *event)
{
    const Square square = square_under(ui, event);
    const bool back = event->scroll_y < 0;
    if (rect_contains(ui->track, event->x, event->y) && event->scroll_y != 0) {
        ui_run(ui, &(Script){.text = back ? "step back" : "step"});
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
    run_at(ui, square, NULL);
    ui_run(ui, &(Script){.text = back ? "zoom in" : "zoom out"});
    return true;
}

static void seek(Ui *ui, int32_t x)
{
    const Rect track = ui->track;
    if (track.width > 1 && explorer_search(ui->explorer) != NULL) {
        const double part = (double)CLAMP(x - track.x, 0, track.width - 1) / (track.width - 1);
        const double moves = part * (double)explorer_timeline_length(ui->explorer);
        g_autofree char *text = g_strdup_printf("seek %" PRIu64, (uint64_t)(moves + 0.5));
        ui_run(ui, &(Script){.text = text});
    }
}

void pointer_handle(Ui *ui, const Event *event)
{
    Drag *drag = &ui->drag;
    const Square square = square_under(ui, event);
    if (event->kind == EVENT_PRESS && rect_contains(ui->track, event->x, event->y)) {
        drag->kind = DRAG_TIMELINE;
    }
    if (event->kind == EVENT_RELEASE) {
        if (holds_right_button(drag)) {
            release_right(ui, square);
        } else if (drag->click_waits && square_equal(square, drag->at)) {
            click(ui, square, "pick");
        }
        *drag = (Drag){0};
    } else if (drag->kind == DRAG_TIMELINE) {
        seek(ui, event->x);
    } else if (!square_exists(square)) {
        return;
    } else if (event->kind == EVENT_PRESS) {
        press(ui, square, event->button);
    } else if (drag->kind == DRAG_SQUARE && !square_equal(square, drag->at)) {
        drag_to(ui, square);
    } else if (holds_right_button(drag)) {
        run_at(ui, square, NULL);
    }
}
