/* Sizes the board for its part of the window, scrolls it, and draws it. */
#include "board_area.h"

#include "board_view.h"
#include "state.h"

/* Steps a second. Any faster, and scrolling along with a search would be a blur. */
enum { FOLLOWED_SPEED = 16 };

static void scroll(Ui *ui, const Scene *scene, Square origin)
{
    const Settings *settings = &ui->explorer->settings;
    const bool racing =
        ui->explorer->players[scene->view].playing && settings->speed > FOLLOWED_SPEED;
    if (racing) {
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

Rect board_area_draw(Ui *ui, const Scene *scene, Rect body, int32_t beside)
{
    Margins margins = axes_margins(scene);
    const Square origin = ui->viewport.origin;
    Viewport *viewport = &ui->viewport;
    *viewport = fit(ui, scene, body.width - beside, body.height, margins);
    /* The files' names give up their row if that makes the difference between dots and squares. */
    if (viewport->level == -1 && margins.top == 0) {
        const Viewport taller = fit(ui, scene, body.width - beside, body.height + 1, margins);
        if (taller.level >= 0) {
            *viewport = taller;
            margins.bottom = 0;
        }
    }
    Rect whole = {.width = margins.left + viewport->cells.width + margins.right,
                  .height =
                      margins.top + viewport->seamed + viewport->cells.height + margins.bottom};
    whole.x = body.x + (body.width - beside - whole.width) / 2;
    whole.y = body.y + (body.height - whole.height + 1) / 2;
    viewport->cells.x = whole.x + margins.left;
    viewport->cells.y = whole.y + margins.top + viewport->seamed;
    scroll(ui, scene, origin);
    board_draw(&ui->canvas, scene, viewport, &ui->sprites);
    axes_draw(&ui->canvas, scene, viewport, margins);
    return whole;
}

bool board_area_scrolls(const Ui *ui, const Scene *scene)
{
    return scene->size.width > 0 && !viewport_shows_all(&ui->viewport);
}

void board_area_draw_map(Ui *ui, const Scene *scene, Rect area)
{
    const int32_t dots = 2 * area.height;
    Viewport map = viewport_of_dots(scene->size, dots, area.height);
    map.cells.x = area.x;
    map.cells.y = area.y;
    dots_draw(&ui->canvas, scene, &map, &ui->viewport);
    canvas_text(&ui->canvas, area.x + dots + 2, area.y + map.cells.height - 1,
                area.width - dots - 2, "Z zooms out", style_on_paper(INK_FAINT, false));
}
