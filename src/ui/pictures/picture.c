#include "picture.h"

#include "engine/error.h"
#include "../state.h"

const char *const GRAPHICS_NAMES[GRAPHICS_KINDS + 1] = {"auto", "kitty", "sixel", "off", NULL};

bool graphics_parse(const char *text, Graphics *graphics, GError **error)
{
    uint32_t choice = 0;
    if (!choice_parse(text, "the graphics", GRAPHICS_NAMES, &choice, error)) {
        return false;
    }
    if (choice != GRAPHICS_AUTO && choice != GRAPHICS_OFF && !raster_is_available()) {
        return error_set(error, "this build cannot draw images, as it was made without cairo");
    }
    *graphics = choice;
    return true;
}

Pictures *ui_pictures(Ui *ui)
{
    return &ui->pictures;
}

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

void picture_fade(const Ui *ui, Pen *pen, Rect cells)
{
    if (ui->helping || ui->chooser.topic != NULL) {
        Brush veil = brush_fill(picture_paper(ui));
        veil.transparency = 0.4;
        pen_box(pen, picture_box(ui, cells), veil);
    }
}

static bool set_graphics(const Call *call, GError **error)
{
    Ui *ui = call->context;
    return graphics_parse(call->words[0], &ui->pictures.wanted, error);
}

static bool set_motion(const Call *call, GError **error)
{
    static const char *const STATES[] = {"on", "off", NULL};
    Ui *ui = call->context;
    uint32_t state = 0;
    if (!choice_parse(call->words[0], "motion", STATES, &state, error)) {
        return false;
    }
    ui->pictures.still = state == 1;
    return true;
}

const Command GRAPHICS_COMMANDS[] = {
    {"graphics", "auto|kitty|sixel|off", "Draw the board as an image, or in characters",
     set_graphics, ORIGIN_CONFIG, SCHEDULE_ASIDE},
    {"motion", "on|off", "Let the pieces of an image glide, or jump", set_motion, ORIGIN_CONFIG,
     SCHEDULE_ASIDE},
    {0},
};
