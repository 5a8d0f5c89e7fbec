/* Lays the screen out, and draws each part in its place. */
#include "board_view.h"
#include "panel.h"
#include "state.h"

enum {
    LEAST_WIDTH = 24,
    LEAST_HEIGHT = 7,
    KEY_BAR_HEIGHT = 15, /* a window needs these for each part */
    TIMELINE_HEIGHT = 18,
    ROOMY_HEIGHT = 30,
    PANEL_WINDOW_WIDTH = 64,
    PANEL_LEAST_WIDTH = SLIDE_COLUMNS + 1,
    PANEL_MOST_WIDTH = 50,
    PANEL_USUAL_HEIGHT = 20,
    MAP_ROWS = 6,
    FOLLOWED_SPEED = 16, /* steps a second; any faster, and scrolling along would be a blur */
};

static Rect take_top(Rect *area, int32_t rows)
{
    const Rect taken = {area->x, area->y, area->width, rows};
    area->y += rows;
    area->height -= rows;
    return taken;
}

static Rect take_bottom(Rect *area, int32_t rows)
{
    area->height -= rows;
    return (Rect){area->x, area->y + area->height, area->width, rows};
}

static Rect inset(Rect row)
{
    return (Rect){row.x + 1, row.y, row.width - 2, row.height};
}

static void scroll(Ui *ui, const Scene *scene, Square origin)
{
    const Settings *settings = &ui->explorer->settings;
    const bool racing =
        ui->explorer->players[scene->view].playing && settings->speed > FOLLOWED_SPEED;
    if (racing) {
        viewport_follow(&ui->viewport, assume_square(scene->size), origin, origin);
    } else if (square_equal(scene->focus, scene->cursor) && !settings->follows_search) {
        viewport_follow(&ui->viewport, assume_square(scene->size), origin, scene->cursor);
    } else {
        viewport_turn_to(&ui->viewport, assume_square(scene->size), scene->focus);
    }
}

/* Centres the board and whatever is beside it together. Returns the board, with its margins. */
static Rect draw_board(Ui *ui, const Scene *scene, Rect body, int32_t beside)
{
    const Margins margins = axes_margins(scene);
    const Square origin = ui->viewport.origin;
    Viewport *viewport = &ui->viewport;
    *viewport = viewport_fit(
        assume_square(scene->size), body.width - beside - margins.left - margins.right,
        body.height - margins.top - margins.bottom, ui->zoom, &ui->theme, scene->numbered);
    Rect whole = {.width = margins.left + viewport->cells.width + margins.right,
                  .height =
                      margins.top + viewport->seamed + viewport->cells.height + margins.bottom};
    whole.x = body.x + (body.width - beside - whole.width) / 2;
    whole.y = body.y + (body.height - whole.height + 1) / 2;
    viewport->cells.x = whole.x + margins.left;
    viewport->cells.y = whole.y + margins.top + viewport->seamed;
    scroll(ui, scene, origin);
    board_draw(&ui->canvas, scene, viewport, &ui->sprites);
    axes_draw(&ui->canvas, scene, viewport);
    ui->grid_size = assume_square(scene->size);
    return whole;
}

static void draw_map(Ui *ui, const Scene *scene, Rect area)
{
    const int32_t dots = 2 * area.height;
    const int32_t span = (assume_square(scene->size) + dots - 1) / dots;
    const int32_t side = (assume_square(scene->size) + span - 1) / span;
    const Viewport map = {.scale = {1, 1, span},
                          .columns = side,
                          .rows = side,
                          .cells = {area.x + 2, area.y, side, (side + 1) / 2}};
    dots_draw(&ui->canvas, scene, &map, &ui->viewport);
    canvas_text(&ui->canvas, area.x + dots + 4, area.y + map.cells.height - 1,
                area.width - dots - 4, "Z zooms out", style_on_paper(INK_FAINT, false));
}

static void draw_panel(Ui *ui, const Scene *scene, Rect area)
{
    const Slide *slide = &ui->explorer->slide;
    const bool scrolls =
        ui->grid_size > 0 && !viewport_shows_all(&ui->viewport, assume_square(scene->size));
    if (slide->lesson != NULL) {
        const int32_t indent = area.width > PANEL_LEAST_WIDTH ? 2 : 1;
        const Rect text = {area.x + indent, area.y, area.width - indent, area.height};
        take_top(&area, MIN(slide_draw(&ui->canvas, text, slide) + 1, area.height));
    }
    if (scrolls && area.height >= 3 * MAP_ROWS) {
        draw_map(
            ui, scene,
            take_bottom(&area, area.height >= ROOMY_HEIGHT + MAP_ROWS ? 2 * MAP_ROWS : MAP_ROWS));
        take_bottom(&area, 1);
    }
    panel_draw(&ui->canvas, area, scene);
}

static bool has_panel(const Ui *ui, Rect body)
{
    return !ui->alone && body.width >= PANEL_WINDOW_WIDTH && body.height >= LEAST_HEIGHT;
}

static void draw_body(Ui *ui, const Scene *scene, Rect body)
{
    const int32_t gap = 1 + MIN(3, MAX(0, body.width - 80) / 12);
    const int32_t width = CLAMP(body.width * 3 / 10, PANEL_LEAST_WIDTH, PANEL_MOST_WIDTH);
    const bool panelled = has_panel(ui, body);
    if (!panelled) {
        panel_draw_summary(&ui->canvas, inset(take_bottom(&body, 1)), scene);
    }
    Rect board = {body.x + (body.width - width) / 2, body.y, 0, 0};
    if (assume_square(scene->size) > 0) {
        board = draw_board(ui, scene, body, panelled ? gap + width : 0);
    }
    if (panelled) {
        /* Level with the top of the board, unless that would leave it short of room. */
        const int32_t bottom = body.y + body.height;
        const int32_t needed =
            PANEL_USUAL_HEIGHT + (ui->explorer->slide.lesson != NULL ? SLIDE_LINES : 0);
        const int32_t top = MAX(body.y, MIN(board.y, bottom - needed));
        const bool spare_row = bottom - top >= PANEL_USUAL_HEIGHT && top == body.y && body.y == 1 &&
                               ui->explorer->slide.lesson == NULL;
        draw_panel(
            ui, scene,
            (Rect){board.x + board.width + gap, top + spare_row, width, bottom - top - spare_row});
    }
}

static void draw_screen(Ui *ui, Rect area)
{
    g_autoptr(Scene) scene = scene_create(ui->explorer, true);
    const int32_t height = area.height;
    if (!ui->alone) {
        header_draw(ui, take_top(&area, 1), scene);
    }
    if (!ui->alone && height >= KEY_BAR_HEIGHT) {
        key_bar_draw(ui, inset(take_bottom(&area, 1)));
    }
    const Rect message = inset(take_bottom(&area, 1));
    if (!ui->alone && height >= TIMELINE_HEIGHT) {
        const Rect row = take_bottom(&area, 1);
        if (scene->search != NULL) {
            timeline_draw(ui, inset(row));
        }
    }
    if (!ui->alone && height >= ROOMY_HEIGHT) {
        take_top(&area, 1);
    }
    message_draw(ui, message, scene, has_panel(ui, area));
    draw_body(ui, scene, area);
}

const Canvas *ui_draw(Ui *ui, int32_t width, int32_t height)
{
    canvas_reset(&ui->canvas, width, height, ui->theme);
    g_array_set_size(ui->buttons, 0);
    ui->grid_size = 0;
    ui->view = ui->explorer->settings.view;
    if (width < LEAST_WIDTH || height < LEAST_HEIGHT) {
        canvas_text(&ui->canvas, 0, height / 2, width, "Window too small",
                    style_on_paper(INK_TEXT, true));
    } else if (ui->helping) {
        help_draw(ui);
    } else {
        draw_screen(ui, (Rect){0, 0, width, height});
    }
    return &ui->canvas;
}
