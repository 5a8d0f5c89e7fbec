/* Lays the screen out, and draws each part in its place. */
#include "bars/header.h"
#include "bars/key_hints.h"
#include "bars/message.h"
#include "bars/timeline.h"
#include "board/area.h"
#include "box.h"
#include "dialogs/help.h"
#include "dialogs/prompt_view.h"
#include "panels/panel.h"
#include "panels/race.h"
#include "panels/spare_room.h"
#include "pictures/picture.h"
#include "state.h"
#include "views/versus.h"

enum {
    LEAST_WIDTH = 24,
    LEAST_HEIGHT = 7,

    /* The size of window that each of these parts needs. */
    KEY_BAR_HEIGHT = 15,
    TIMELINE_HEIGHT = 18,
    COLUMN_WINDOW_WIDTH = 64,
    RACE_COLUMN_WINDOW_WIDTH = 110,

    /* The column of panels beside the board. */
    COLUMN_LEAST_WIDTH = NOTES_LEAST_WIDTH + BOX_COLUMNS,
    COLUMN_SLIDE_WIDTH = SLIDE_COLUMNS + BOX_COLUMNS,
    COLUMN_MOST_WIDTH = 72,
    MAP_ROWS = 6,
    KEYS_LEAST_ROWS = 3 + BOX_ROWS,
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

/* From the top: a lesson's slide, the notes, lists and keys if there is room,
 * and a map of a board that scrolls. */
static void draw_column(Ui *ui, const Scene *scene, Rect area)
{
    Canvas *canvas = &ui->canvas;
    const Slide *slide = &ui->explorer->slide;
    if (slide->lesson != NULL) {
        take_top(&area, slide_draw(canvas, area, slide, false, &ui->slide_scroll));
    }
    if (!slide_shows_panel(slide)) {
        return;
    }
    if (board_area_scrolls(ui, scene) && area.height >= 3 * MAP_ROWS) {
        const int32_t rows = area.height >= 6 * MAP_ROWS ? 2 * MAP_ROWS : MAP_ROWS;
        const Rect box = take_bottom(&area, rows + BOX_ROWS);
        board_area_draw_map(ui, scene, box_draw(canvas, box, "Whole board", INK_BORDER));
    }
    take_top(&area, panels_draw(ui, area, scene, KEYS_LEAST_ROWS));
    /* Beside a slide, lists and keys would only distract the class. */
    if (area.height > 0 && slide->lesson == NULL) {
        spare_room_draw(ui, area);
    }
}

static bool has_column(const Ui *ui, Rect body)
{
    const Slide *slide = &ui->explorer->slide;
    const bool wanted = !ui->alone && (slide->lesson != NULL || slide_shows_panel(slide));
    return wanted && body.width >= COLUMN_WINDOW_WIDTH && body.height >= LEAST_HEIGHT;
}

static void draw_text_alone(Ui *ui, Rect body)
{
    const int32_t width = MIN(body.width, SLIDE_WIDE_COLUMNS + BOX_COLUMNS);
    slide_draw(&ui->canvas, (Rect){body.x + (body.width - width) / 2, body.y, width, body.height},
               &ui->explorer->slide, true, &ui->slide_scroll);
}

/* Returns the room that is left for the two boards. In a narrow window they need all its width. */
static Rect draw_slide_of_race(Ui *ui, Rect body)
{
    const Slide *slide = &ui->explorer->slide;
    if (body.width < RACE_COLUMN_WINDOW_WIDTH) {
        const Rect above = {body.x, body.y, body.width, body.height / 2};
        take_top(&body, slide_draw(&ui->canvas, above, slide, false, &ui->slide_scroll));
    } else {
        body.width -= COLUMN_SLIDE_WIDTH;
        const Rect beside = {body.x + body.width, body.y, COLUMN_SLIDE_WIDTH, body.height};
        slide_draw(&ui->canvas, beside, slide, false, &ui->slide_scroll);
    }
    return body;
}

static void draw_body(Ui *ui, const Scene *scene, Rect body, int32_t spare)
{
    const bool has_board = scene->size.width > 0;
    if (ui->explorer->slide.options.hides_board && !ui->alone) {
        draw_text_alone(ui, body);
        return;
    }
    if (scene_has_rival(scene) && body.height >= LEAST_HEIGHT) {
        if (ui->explorer->slide.lesson != NULL && has_column(ui, body)) {
            body = draw_slide_of_race(ui, body);
        }
        race_draw(ui, scene, body);
        return;
    }
    if (!has_column(ui, body)) {
        if (slide_shows_panel(&ui->explorer->slide)) {
            panels_draw_summary(&ui->canvas, inset(take_bottom(&body, 1)), scene);
        }
        if (has_board) {
            board_area_draw(ui, scene, body, 0);
        }
        return;
    }
    /* The gap between the board and the column grows from one cell to four with the window. */
    const int32_t gap = 1 + CLAMP((body.width - 80) / 12, 0, 3);
    const int32_t least =
        ui->explorer->slide.lesson != NULL ? COLUMN_SLIDE_WIDTH : COLUMN_LEAST_WIDTH;
    const int32_t width = MAX(least, MIN(body.width / 3, COLUMN_MOST_WIDTH));
    Rect column = {body.x + (body.width - width) / 2, body.y, width, body.height};
    if (has_board) {
        /* The column also takes some of the width that the board leaves. */
        const Rect room = {body.x, body.y, body.width - gap - width, body.height};
        const Rect board = board_area_draw(ui, scene, room, spare);
        column.x = board.x + board.width + gap;
        column.width = CLAMP(body.x + body.width - gap - column.x, width, COLUMN_MOST_WIDTH);
    }
    draw_column(ui, scene, column);
}

static void draw_screen(Ui *ui, Rect area)
{
    g_autoptr(Scene) scene = scene_create(ui->explorer, true);
    const int32_t height = area.height;
    if (!ui->alone) {
        header_draw(ui, take_top(&area, 1), scene);
    }
    const bool has_bar = !ui->alone && height >= KEY_BAR_HEIGHT;
    const Rect bar = inset(take_bottom(&area, has_bar ? 1 : 0));
    const Rect message = inset(take_bottom(&area, 1));
    const Rect above = area;
    int32_t spare = 0;
    /* The row is kept with no search too, so that opening one does not resize the board. */
    if (!ui->alone && height >= TIMELINE_HEIGHT) {
        const Rect row = take_bottom(&area, 1);
        if (scene->search != NULL && !ui->explorer->slide.options.hides_board) {
            timeline_draw(ui, inset(row));
        } else {
            spare = row.height;
        }
    }
    draw_body(ui, scene, area, spare);
    /* The bar follows the slide, as it says whether PageDown will scroll that. */
    if (has_bar && ui->prompt.open) {
        prompt_draw_advice(ui, bar);
    } else if (has_bar) {
        key_hints_draw_bar(ui, bar);
    }
    if (ui->prompt.open) {
        prompt_draw_line(ui, message);
        prompt_draw_completions(ui, above);
    } else {
        message_draw(ui, message, scene,
                     has_column(ui, area) && slide_shows_panel(&ui->explorer->slide));
    }
}

/* Dims the words and pictures behind a chooser or the help. A board in cells keeps its colours. */
static void dim_screen(Ui *ui)
{
    Canvas *canvas = &ui->canvas;
    pictures_dim(ui);
    for (int32_t y = 0; y < canvas->height; y++) {
        for (int32_t x = 0; x < canvas->width; x++) {
            Cell *cell = canvas_cell(canvas, x, y);
            if (cell->ink < INK_ON_LIGHT && cell->ground < INK_ON_LIGHT) {
                cell->ink = INK_BORDER;
                cell->ground = INK_PAPER;
                cell->bold = false;
            }
        }
    }
}

const Canvas *ui_draw(Ui *ui, int32_t width, int32_t height)
{
    canvas_reset(&ui->canvas, width, height, ui->theme);
    g_array_set_size(ui->buttons, 0);
    ui->timeline = (Rect){0};
    ui->viewport.size = square_size(0);
    ui->rival_viewport.size = square_size(0);
    ui->view = ui->explorer->settings.view;
    ui->slide_scroll.area = (Rect){0};
    if (ui->blank) {
        return &ui->canvas;
    }
    if (width < LEAST_WIDTH || height < LEAST_HEIGHT) {
        canvas_text(&ui->canvas, 0, height / 2, width, "Window too small",
                    style_on_paper(INK_TEXT, true));
        return &ui->canvas;
    }
    draw_screen(ui, (Rect){0, 0, width, height});
    if (ui->chooser.topic != NULL) {
        dim_screen(ui);
        chooser_draw(ui);
    } else if (ui->help_open) {
        dim_screen(ui);
        help_draw(ui);
    }
    return &ui->canvas;
}
