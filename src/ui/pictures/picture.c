#include "picture.h"

#include "../state.h"

bool pictures_shown(const Ui *ui)
{
    return ui->pictures.cell_width > 0;
}

Colour picture_paper(const Ui *ui)
{
    if (!theme_keeps_paper(&ui->theme)) {
        return palette_colour(theme_palette(&ui->theme), INK_PAPER);
    }
    const Colour background = ui->pictures.background;
    return background != COLOUR_NONE ? background : palette_colour(PALETTE_DARK, INK_PAPER);
}

Box picture_box(const Ui *ui, Rect cells)
{
    return (Box){0, 0, cells.width * ui->pictures.cell_width,
                 cells.height * ui->pictures.cell_height};
}

Pen *picture_open(Ui *ui, Rect cells)
{
    Canvas *canvas = &ui->canvas;
    Pictures *pictures = &ui->pictures;
    /* A sixel image on the last row would scroll the screen. */
    const Rect allowed = {0, 0, canvas->width, canvas->height - 1};
    if (!pictures_shown(ui) || MIN(cells.width, cells.height) < 1 ||
        !rect_contains(allowed, cells.x, cells.y) ||
        !rect_contains(allowed, cells.x + cells.width - 1, cells.y + cells.height - 1)) {
        return NULL;
    }
    for (int32_t y = cells.y; y < cells.y + cells.height; y++) {
        for (int32_t x = cells.x; x < cells.x + cells.width; x++) {
            *canvas_cell(canvas, x, y) =
                (Cell){.glyph = PICTURE_GLYPH, .ink = INK_TEXT, .ground = INK_PAPER};
        }
    }
    raster_resize(&pictures->raster, canvas->width * pictures->cell_width,
                  canvas->height * pictures->cell_height);
    const Box box = picture_box(ui, cells);
    Pen *pen = raster_pen(&pictures->raster,
                          (Box){cells.x * pictures->cell_width, cells.y * pictures->cell_height,
                                box.width, box.height});
    pen_box(pen, box, brush_fill(picture_paper(ui)));
    return pen;
}

void pictures_dim(Ui *ui)
{
    Raster *raster = &ui->pictures.raster;
    if (pictures_shown(ui) && raster->width > 0) {
        const Box all = {0, 0, raster->width, raster->height};
        g_autoptr(Pen) pen = raster_pen(raster, all);
        Brush veil = brush_fill(picture_paper(ui));
        veil.transparency = 0.4;
        pen_box(pen, all, veil);
    }
}
