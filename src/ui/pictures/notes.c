#include "notes.h"

#include "../state.h"
#include "figure/note_drawing.h"
#include "picture.h"
#include "views/chips.h"

#include <math.h>

/* A row of cells, less a margin that parts it from the rows above and below. */
static Box strip_of(const Ui *ui, Rect cells)
{
    const Box box = picture_box(ui, cells);
    const double margin = ceil(box.height / 20);
    return (Box){0, margin, box.width, box.height - 2 * margin};
}

void note_picture_swatch(Ui *ui, Rect cells, const Note *key)
{
    g_autoptr(Pen) pen = picture_open(ui, cells);
    if (pen != NULL) {
        swatch_paint(pen, strip_of(ui, cells), key, theme_palette(&ui->theme));
    }
}

void note_picture_ramp(Ui *ui, Rect cells)
{
    g_autoptr(Pen) pen = picture_open(ui, cells);
    if (pen != NULL) {
        ramp_paint(pen, strip_of(ui, cells), theme_palette(&ui->theme));
    }
}

bool note_picture_chips(Ui *ui, Rect cells, const GArray *chips)
{
    /* A chip overhangs its cells at both sides, and so the picture takes a cell more at each. */
    g_autoptr(Pen) pen =
        picture_open(ui, (Rect){cells.x - 1, cells.y, cells.width + 2, cells.height});
    if (pen == NULL) {
        return false;
    }
    const double width = ui->pictures.cell_width;
    const double height = ui->pictures.cell_height;
    const Point overhang = {floor(0.35 * width), -ceil(height / 20)};
    for (guint i = 0; i < chips->len; i++) {
        const Chip *chip = &g_array_index(chips, Chip, i);
        const Box box = {(chip->column + 1) * width - overhang.x, chip->row * height - overhang.y,
                         chip->width * width + 2 * overhang.x, height + 2 * overhang.y};
        if (chip->filled) {
            chip_paint(pen, box, 0.85 * height, chip->tint, chip->text.text,
                       theme_palette(&ui->theme));
        }
    }
    return true;
}

bool note_picture_tree(Ui *ui, Rect cells, const Scene *scene)
{
    g_autoptr(Pen) pen = picture_open(ui, cells);
    if (pen == NULL) {
        return false;
    }
    /* The outermost nodes overhang the tree's box. */
    const double size = 0.7 * ui->pictures.cell_height;
    const Box all = picture_box(ui, cells);
    const Box box = {0.3 * size, 0, all.width - 0.6 * size, all.height - 0.4 * size};
    tree_paint(pen, box, size, scene, theme_palette(&ui->theme));
    return true;
}
