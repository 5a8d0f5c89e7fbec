/* Sizes the board for its part of the window, scrolls it, and draws it. */
#include "area.h"

#include "../pictures/board.h"
#include "../pictures/picture.h"
#include "../state.h"
#include "axes.h"
#include "dots.h"
#include "squares.h"
#include "views/versus.h"

/* Steps a second. Any faster, and scrolling along with a search would be a blur. */
enum { FOLLOWED_SPEED = 16 };

/* Sets the origin of a new viewport, starting from that of the last frame. */
static void scroll(const Ui *ui, const Scene *scene, Viewport *viewport)
{
    const Square origin = ui->viewport.origin;
    const Settings *settings = &ui->explorer->settings;
    const bool too_fast =
        ui->explorer->players[scene->view].playing && settings->speed > FOLLOWED_SPEED;
    if (too_fast) {
        viewport_follow(viewport, origin, origin);
    } else if (square_equal(scene->focus, scene->cursor) && !settings->follows_search) {
        viewport_follow(viewport, origin, scene->cursor);
    } else {
        viewport_turn_to(viewport, scene->focus);
    }
}

static Viewport fit(const Ui *ui, const Scene *scene, Rect room, Margins margins)
{
    return viewport_fit(scene->size, room.width - margins.left - margins.right,
                        room.height - margins.top - margins.bottom, ui->zoom, &ui->theme,
                        scene->numbered);
}

/* Returns false if there is too little room for a picture. */
static bool draw_as_picture(Ui *ui, const Scene *scene, Rect room)
{
    Viewport viewport = board_picture_fit(ui, scene, room.width, room.height);
    if (viewport.columns == 0) {
        return false;
    }
    viewport.cells.x = room.x + (room.width - viewport.cells.width) / 2;
    viewport.cells.y = room.y + (room.height - viewport.cells.height + 1) / 2;
    scroll(ui, scene, &viewport);
    ui->viewport = viewport;
    board_picture_draw(ui, scene, &viewport, scene_has_rival(scene) ? NULL : &ui->motion);
    return true;
}

static Rect draw_in_cells(Ui *ui, const Scene *scene, Rect room, int32_t spare_rows)
{
    Margins margins = axes_margins(scene);
    if (room.width <= margins.left + margins.right || room.height <= margins.top + margins.bottom) {
        return room;
    }
    Viewport viewport = fit(ui, scene, room, margins);
    /* The files' names give up their row if that makes the difference between dots and squares. */
    if (viewport.level == -1 && margins.top == 0) {
        const Margins unnamed = {.left = margins.left, .right = margins.right};
        const Viewport taller = fit(ui, scene, room, unnamed);
        if (taller.level >= 0) {
            viewport = taller;
            margins = unnamed;
        }
    }
    Rect whole = {.width = margins.left + viewport.cells.width + margins.right,
                  .height = margins.top + viewport.cells.height + margins.bottom};
    whole.x = room.x + (room.width - whole.width) / 2;
    whole.y = room.y + (room.height - whole.height + 1) / 2;
    if (whole.height == room.height) {
        whole.y += spare_rows; /* to keep clear of the header */
    }
    viewport.cells.x = whole.x + margins.left;
    viewport.cells.y = whole.y + margins.top;
    scroll(ui, scene, &viewport);
    ui->viewport = viewport;
    squares_draw(&ui->canvas, scene, &ui->viewport, &ui->sprites);
    axes_draw(&ui->canvas, scene, &viewport, margins);
    return whole;
}

Rect board_area_draw(Ui *ui, const Scene *scene, Rect room, int32_t spare_rows)
{
    if (pictures_shown(ui) && draw_as_picture(ui, scene, room)) {
        return ui->viewport.cells;
    }
    return draw_in_cells(ui, scene, room, spare_rows);
}

static Square square_at(const Ui *ui, const Viewport *viewport, const Event *event)
{
    if (viewport->size.width == 0) {
        return SQUARE_NONE;
    }
    return viewport->picture.side > 0 ? board_picture_square_at(ui, viewport, event)
                                      : viewport_square_at(viewport, event->x, event->y);
}

Square board_area_square_at(const Ui *ui, const Event *event)
{
    const Square square = square_at(ui, &ui->viewport, event);
    return square_exists(square) ? square : square_at(ui, &ui->rival_viewport, event);
}

bool board_area_scrolls(const Ui *ui, const Scene *scene)
{
    return scene->size.width > 0 && !viewport_shows_all(&ui->viewport);
}

void board_area_draw_map(Ui *ui, const Scene *scene, Rect area)
{
    int32_t width = 2 * area.height;
    if (ui->viewport.picture.side > 0) {
        width = board_picture_draw_map(ui, scene, &ui->viewport, area);
    } else {
        Viewport map = viewport_of_dots(scene->size, width, area.height);
        map.cells.x = area.x;
        map.cells.y = area.y;
        dots_draw_map(&ui->canvas, scene, &map, &ui->viewport);
    }
    canvas_text(&ui->canvas, area.x + width + 2, area.y + area.height - 1, area.width - width - 2,
                "Z zooms out", style_on_paper(INK_FAINT, false));
}
