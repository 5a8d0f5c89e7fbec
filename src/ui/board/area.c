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

static void scroll(Ui *ui, const Scene *scene, Square origin)
{
    const Settings *settings = &ui->explorer->settings;
    const bool too_fast =
        ui->explorer->players[scene->view].playing && settings->speed > FOLLOWED_SPEED;
    if (too_fast) {
        viewport_follow(&ui->viewport, origin, origin);
    } else if (square_equal(scene->focus, scene->cursor) && !settings->follows_search) {
        viewport_follow(&ui->viewport, origin, scene->cursor);
    } else {
        viewport_turn_to(&ui->viewport, scene->focus);
    }
}

static Viewport fit(const Ui *ui, const Scene *scene, int32_t width, int32_t height,
                    Margins margins)
{
    return viewport_fit(scene->size, width - margins.left - margins.right,
                        height - margins.top - margins.bottom, ui->zoom, &ui->theme,
                        scene->numbered);
}

Rect board_area_draw(Ui *ui, const Scene *scene, Rect body, int32_t beside, int32_t spare)
{
    Margins margins = axes_margins(scene);
    const Square origin = ui->viewport.origin;
    Viewport *viewport = &ui->viewport;
    if (pictures_shown(ui)) {
        *viewport = board_picture_fit(ui, scene, body.width - beside, body.height);
        if (viewport->columns > 0) {
            viewport->cells.x = body.x + (body.width - beside - viewport->cells.width) / 2;
            viewport->cells.y = body.y + (body.height - viewport->cells.height + 1) / 2;
            scroll(ui, scene, origin);
            board_picture_draw(ui, scene, viewport, scene_has_rival(scene) ? NULL : &ui->motion);
            return viewport->cells;
        }
    }
    *viewport = fit(ui, scene, body.width - beside, body.height, margins);
    /* The files' names give up their row if that makes the difference between dots and squares. */
    if (viewport->level == -1 && margins.top == 0) {
        const Viewport taller = fit(ui, scene, body.width - beside, body.height + 1, margins);
        if (taller.level >= 0) {
            *viewport = taller;
            margins.bottom = 0;
        }
    }
    const Viewport roomy = fit(ui, scene, body.width - beside, body.height + spare, margins);
    if (roomy.level == viewport->level && roomy.rows == viewport->rows) {
        viewport->raised = roomy.raised;
    }
    Rect whole = {.width = margins.left + viewport->cells.width + margins.right,
                  .height =
                      margins.top + viewport->raised + viewport->cells.height + margins.bottom};
    whole.x = body.x + (body.width - beside - whole.width) / 2;
    whole.y = body.y + (body.height - whole.height + 1) / 2;
    if (whole.height == body.height) {
        whole.y += spare; /* to keep clear of the header */
    }
    viewport->cells.x = whole.x + margins.left;
    viewport->cells.y = whole.y + margins.top + viewport->raised;
    scroll(ui, scene, origin);
    squares_draw(&ui->canvas, scene, viewport, &ui->sprites);
    axes_draw(&ui->canvas, scene, viewport, margins);
    return whole;
}

Square board_area_square_at(const Ui *ui, const Event *event)
{
    if (ui->viewport.picture.side > 0) {
        return board_picture_square_at(ui, &ui->viewport, event);
    }
    return viewport_square_at(&ui->viewport, event->x, event->y);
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
