#include "board.h"

#include "../state.h"
#include "picture.h"

#include <math.h>

/* These keep the cost of a frame from growing with the board. */
enum {
    MOST_TILES = 110 * 110, /* squares that are drawn with their numbers and marks */
    MOST_UNSAMPLED = 200,   /* files or ranks; a larger board is sampled */
    SAMPLES = 170,          /* along a side of such a board */
    MAP_SAMPLES = 64,
};

/* In pixels. */
enum {
    LEAST_WHOLE_SIDE = 6,   /* from here up, a side is a whole number, which keeps squares sharp */
    LEAST_CLICKED_SIDE = 5, /* a smaller square is too hard to aim at */
    MAP_MARGIN = 2,
};

/* The side of a square at a level of zoom. Level 0 is as tall as a row of text. Above it the side
 * doubles every four levels, and below it the side halves at each. */
static double side_at(const Ui *ui, int32_t level)
{
    return ui->pictures.cell_height * pow(2, level < 0 ? level : level / 4.0);
}

/* The highest level of zoom whose squares would not look larger than these. */
static int32_t level_of(const Ui *ui, double side)
{
    const double unnoticed = 1.1 * side;
    int32_t level = 0;
    while (side_at(ui, level + 1) <= unnoticed) {
        level++;
    }
    while (side_at(ui, level) > unnoticed) {
        level--;
    }
    return level;
}

/* Rounds a side down, unless that would shrink the board by much. A terminal that reports only the
 * pointer's cell needs squares that end where rows of cells do. */
static double round_side(const Pictures *pictures, double side)
{
    const double in_rows = floor(side / pictures->cell_height) * pictures->cell_height;
    if (!pictures->reports_pixels && in_rows >= 0.8 * side) {
        return in_rows;
    }
    return side >= LEAST_WHOLE_SIDE || floor(side) >= 0.9 * side ? floor(side) : side;
}

Viewport board_picture_fit(const Ui *ui, const Scene *scene, int32_t width, int32_t height)
{
    const Pictures *pictures = &ui->pictures;
    const BoardSize size = scene->size;
    const Box all = picture_box(ui, (Rect){0, 0, width, height});
    /* The coordinates shrink with the squares, but stay a little smaller than the text. */
    const double type_size =
        round(CLAMP(0.8 * all.height / size.height, 0.55 * pictures->cell_height,
                    0.72 * pictures->cell_height));
    DiagramMargins margins = diagram_margins(scene, type_size);
    /* The squares start on a row of cells if clicks need that, and else stand clear of the text. */
    const double clearance = pictures->reports_pixels ? round(pictures->cell_height / 2.0) : 1;
    margins.top = clearance + (margins.top > 1 ? pictures->cell_height : 0);
    const Point room = {all.width - margins.left - margins.right,
                        all.height - margins.top - margins.bottom};
    Viewport viewport = {.size = size, .scale = {.width = 2, .height = 2, .span = 1}};
    if (MIN(room.x, room.y) < pictures->cell_height) {
        return viewport;
    }

    double side = round_side(pictures, MIN(room.x / size.width, room.y / size.height));
    viewport.least_level = level_of(ui, side);
    viewport.level = viewport.least_level;
    /* However far the user zooms in, two squares still fit each way. */
    while (ui->zoom.zoomed_in && viewport.level < ui->zoom.level &&
           side_at(ui, viewport.level + 1) <= MIN(room.x, room.y) / 2) {
        viewport.level++;
        side = fmax(side, round_side(pictures, side_at(ui, viewport.level)));
    }
    viewport.columns = (int32_t)MIN(size.width, room.x / side + 1e-6);
    viewport.rows = (int32_t)MIN(size.height, room.y / side + 1e-6);
    viewport.picture = (PictureScale){side, type_size, margins.left, margins.top};
    const double right = margins.left + side * viewport.columns + margins.right;
    const double bottom = margins.top + side * viewport.rows + margins.bottom;
    viewport.cells.width = (int32_t)MIN(width, ceil(right / pictures->cell_width));
    viewport.cells.height = (int32_t)MIN(height, ceil(bottom / pictures->cell_height));
    /* Squares too small to aim at count as dots, where a click only moves the cursor. */
    if (side < (pictures->reports_pixels ? LEAST_CLICKED_SIDE : pictures->cell_height)) {
        viewport.scale = (Scale){.width = 1, .height = 1, .span = 1};
    }
    return viewport;
}

void board_picture_draw(Ui *ui, const Scene *scene, const Viewport *viewport, Motion *motion)
{
    g_autoptr(Pen) pen = picture_open(ui, viewport->cells);
    if (pen == NULL) {
        return;
    }
    Diagram diagram = {
        .scene = scene,
        .palette = theme_palette(&ui->theme),
        .paper = picture_paper(ui),
        .origin = viewport->origin,
        .shown = {viewport->columns, viewport->rows},
        .corner = {viewport->picture.left, viewport->picture.top},
        .side = viewport->picture.side,
        .type_size = viewport->picture.type_size,
        .most_tiles = MOST_TILES,
        .backdrop = picture_box(ui, viewport->cells),
        .most_samples = MAX(viewport->columns, viewport->rows) > MOST_UNSAMPLED ? SAMPLES : 0,
    };
    if (motion != NULL && motion->now > 0 && !ui->pictures.still &&
        diagram_has_tiles(&diagram, pen->pixel)) {
        motion_animate(motion, &diagram);
    } else if (motion != NULL) {
        motion_reset(motion);
    }
    diagram_draw(pen, &diagram);
}

int32_t board_picture_draw_map(Ui *ui, const Scene *scene, const Viewport *viewport, Rect area)
{
    const BoardSize size = scene->size;
    const Box all = picture_box(ui, area);
    const double side = MIN((all.width / 2 - 2 * MAP_MARGIN) / size.width,
                            (all.height - 2 * MAP_MARGIN) / size.height);
    area.width = (int32_t)ceil((side * size.width + 2 * MAP_MARGIN) / ui->pictures.cell_width);
    g_autoptr(Pen) pen = side > 0 ? picture_open(ui, area) : NULL;
    if (pen == NULL) {
        return 0;
    }
    Scene without_cursor = *scene;
    without_cursor.cursor_shown = false;
    const Diagram map = {
        .scene = &without_cursor,
        .palette = theme_palette(&ui->theme),
        .paper = picture_paper(ui),
        .shown = size,
        .corner = {MAP_MARGIN, MAP_MARGIN},
        .side = side,
        .backdrop = picture_box(ui, area),
        .most_samples = MAP_SAMPLES,
    };
    diagram_draw(pen, &map);
    const Point middle = diagram_centre(&map, viewport->origin);
    const Box window = {middle.x - side / 2, middle.y + side / 2 - side * viewport->rows,
                        side * viewport->columns, side * viewport->rows};
    pen_box(pen, window, brush_line(palette_colour(map.palette, INK_ON_DARK), 4));
    pen_box(pen, window, brush_line(palette_colour(map.palette, INK_CURSOR), 2));
    return area.width;
}

Square board_picture_square_at(const Ui *ui, const Viewport *viewport, const Event *event)
{
    const PictureScale scale = viewport->picture;
    const double x =
        (event->x - viewport->cells.x + 0.5 + event->offset_x) * ui->pictures.cell_width;
    const double y =
        (event->y - viewport->cells.y + 0.5 + event->offset_y) * ui->pictures.cell_height;
    const double column = floor((x - scale.left) / scale.side);
    const double row = floor((y - scale.top) / scale.side);
    if (column < 0 || column >= viewport->columns || row < 0 || row >= viewport->rows) {
        return SQUARE_NONE;
    }
    return (Square){viewport->origin.file + (int32_t)column,
                    viewport->origin.rank + viewport->rows - 1 - (int32_t)row};
}
