#include "image_layer.h"

#include "encoders.h"

#include <string.h>

/* The size of a block, in cells. Smaller blocks would send fewer pixels that have not changed, but
 * each has a fixed cost. A cell's bit in a mask is row * BLOCK_WIDTH + column. */
enum { BLOCK_WIDTH = 8, BLOCK_HEIGHT = 4 };

static uint64_t bit_of(int32_t column, int32_t row)
{
    return UINT64_C(1) << (row * BLOCK_WIDTH + column);
}

static uint64_t find_mask(const Canvas *canvas, int32_t left, int32_t top)
{
    uint64_t mask = 0;
    for (int32_t row = 0; row < MIN(BLOCK_HEIGHT, canvas->height - top); row++) {
        for (int32_t column = 0; column < MIN(BLOCK_WIDTH, canvas->width - left); column++) {
            if (canvas_cell(canvas, left + column, top + row)->glyph == PICTURE_GLYPH) {
                mask |= bit_of(column, row);
            }
        }
    }
    return mask;
}

/* Takes the first rectangle of cells out of a mask that is not empty. A block has several only
 * where text covers a part of it. */
static Rect take_rectangle(uint64_t *mask, int32_t left, int32_t top)
{
    const int32_t first = __builtin_ctzll(*mask);
    Rect part = {first % BLOCK_WIDTH, first / BLOCK_WIDTH, 0, 0};
    uint64_t line = 0;
    while (part.x + part.width < BLOCK_WIDTH &&
           (*mask & bit_of(part.x + part.width, part.y)) != 0) {
        line |= bit_of(part.x + part.width++, part.y);
    }
    for (; part.y + part.height < BLOCK_HEIGHT && (*mask & line) == line; line <<= BLOCK_WIDTH) {
        *mask &= ~line;
        part.height++;
    }
    return (Rect){left + part.x, top + part.y, part.width, part.height};
}

/* A kitty image is known by its top left cell. */
static uint32_t id_of(Rect cells)
{
    return 1 + ((uint32_t)cells.y << 16 | (uint32_t)cells.x);
}

/* Text replaces a sixel image, but a kitty image stays on top of it. */
static void delete_block(const ImageLayer *layer, uint64_t mask, int32_t left, int32_t top,
                         GString *out)
{
    while (layer->protocol == GRAPHICS_KITTY && mask != 0) {
        kitty_append_deletion(out, id_of(take_rectangle(&mask, left, top)));
    }
}

static Patch patch_of(const Pictures *pictures, Rect cells)
{
    const int32_t stride = pictures->raster.width;
    const ptrdiff_t corner = (ptrdiff_t)cells.y * pictures->cell_height * stride +
                             (ptrdiff_t)cells.x * pictures->cell_width;
    return (Patch){pictures->raster.pixels + corner, cells.width * pictures->cell_width,
                   cells.height * pictures->cell_height, stride};
}

/* Copies the cells' pixels to those that are shown. Returns the least rectangle of cells that holds
 * every change, which has no width if there is none. */
static Rect copy_changes(ImageLayer *layer, const Pictures *pictures, Rect cells)
{
    const Patch patch = patch_of(pictures, cells);
    const size_t cell_bytes = (size_t)pictures->cell_width * sizeof *patch.pixels;
    int32_t left = cells.width;
    int32_t right = 0;
    int32_t top = cells.height;
    int32_t bottom = 0;
    for (int32_t y = 0; y < patch.height; y++) {
        const uint32_t *row = patch.pixels + (ptrdiff_t)y * patch.stride;
        uint32_t *shown = layer->shown.pixels + (row - pictures->raster.pixels);
        if (memcmp(shown, row, cell_bytes * (size_t)cells.width) == 0) {
            continue;
        }
        for (int32_t column = 0, x = 0; column < cells.width; column++, x += pictures->cell_width) {
            if ((column < left || column >= right) && memcmp(shown + x, row + x, cell_bytes) != 0) {
                left = MIN(left, column);
                right = MAX(right, column + 1);
            }
        }
        top = MIN(top, y / pictures->cell_height);
        bottom = y / pictures->cell_height + 1;
        memcpy(shown, row, cell_bytes * (size_t)cells.width);
    }
    return (Rect){cells.x + left, cells.y + top, MAX(right - left, 0), MAX(bottom - top, 0)};
}

/* Sends the cells if they are `fresh`, or if their pixels have changed. */
static void update_cells(ImageLayer *layer, const Pictures *pictures, Rect cells, bool fresh,
                         GString *out)
{
    const Rect changed = copy_changes(layer, pictures, cells);
    if (!fresh && changed.width == 0) {
        return;
    }
    /* A kitty image is replaced whole, but a sixel one can be painted over in part. */
    const Rect sent = fresh || layer->protocol == GRAPHICS_KITTY ? cells : changed;
    g_string_append_printf(out, "\033[%d;%dH", sent.y + 1, sent.x + 1);
    if (layer->protocol == GRAPHICS_KITTY) {
        kitty_append_image(out, patch_of(pictures, sent), id_of(sent), sent.width, sent.height);
    } else {
        sixel_append_image(out, patch_of(pictures, sent), layer->most_colours);
    }
}

void image_layer_clear(ImageLayer *layer, GString *out)
{
    for (int32_t i = 0; i < layer->columns * layer->rows; i++) {
        delete_block(layer, layer->masks[i], i % layer->columns * BLOCK_WIDTH,
                     i / layer->columns * BLOCK_HEIGHT, out);
        layer->masks[i] = 0;
    }
}

void image_layer_update(ImageLayer *layer, const Canvas *canvas, const Pictures *pictures,
                        GString *out)
{
    const Raster *raster = &pictures->raster;
    const int32_t columns = (canvas->width + BLOCK_WIDTH - 1) / BLOCK_WIDTH;
    const int32_t rows = (canvas->height + BLOCK_HEIGHT - 1) / BLOCK_HEIGHT;
    if (layer->columns != columns || layer->rows != rows || layer->shown.width != raster->width ||
        layer->shown.height != raster->height) {
        image_layer_clear(layer, out);
        g_free(layer->masks);
        layer->masks = g_new0(uint64_t, (gsize)columns * (gsize)rows);
        layer->columns = columns;
        layer->rows = rows;
        raster_resize(&layer->shown, raster->width, raster->height);
    }
    for (int32_t i = 0; i < columns * rows; i++) {
        const int32_t left = i % columns * BLOCK_WIDTH;
        const int32_t top = i / columns * BLOCK_HEIGHT;
        uint64_t mask = find_mask(canvas, left, top);
        const bool fresh = mask != layer->masks[i];
        if (fresh) {
            delete_block(layer, layer->masks[i], left, top, out);
            layer->masks[i] = mask;
        }
        while (mask != 0) {
            update_cells(layer, pictures, take_rectangle(&mask, left, top), fresh, out);
        }
    }
}

void image_layer_finish(ImageLayer *layer)
{
    raster_finish(&layer->shown);
    g_free(layer->masks);
}
