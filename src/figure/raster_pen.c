/* The pen for the screen. Shapes and text go through cairo, but a board is mostly a mosaic and
 * stamps, and those are copied straight into the pixels. */
#include "cairo_pen.h"
#include "figure/raster.h"

#include <math.h>
#include <string.h>

enum { MOST_STAMP_BYTES = 32 << 20 };
static const uint32_t OPAQUE = 0xFF000000;

typedef struct {
    CairoPen base;
    Raster *raster;
    uint32_t *corner; /* the top left pixel of its part of the raster */
    int32_t width;
    int32_t height;
} RasterPen;

/* The pixels from the left and top up to, but not including, the right and bottom. */
typedef struct {
    int32_t left, top, right, bottom;
} Bounds;

/* A stamp, drawn once. Its colours are already multiplied by their opacity. */
typedef struct {
    int32_t width;
    Bounds inked; /* the part that is not transparent */
    uint32_t pixels[];
} StampImage;

bool raster_is_available(void)
{
    return true;
}

static Bounds bounds_within(const RasterPen *self, Box box)
{
    return (Bounds){(int32_t)MAX(round(box.x), 0), (int32_t)MAX(round(box.y), 0),
                    (int32_t)MIN(round(box.x + box.width), self->width),
                    (int32_t)MIN(round(box.y + box.height), self->height)};
}

static uint32_t *row_of(const RasterPen *self, int32_t y)
{
    return self->corner + (ptrdiff_t)y * self->raster->width;
}

/* Which of so many equal parts of a length holds the middle of the pixel at this offset. */
static int32_t part_at(double offset, double length, int32_t parts)
{
    const int32_t part = (int32_t)((offset + 0.5) * parts / length);
    return CLAMP(part, 0, parts - 1);
}

static void draw_mosaic(Pen *pen, Box box, const Mosaic *mosaic)
{
    const RasterPen *self = (RasterPen *)pen;
    const Bounds bounds = bounds_within(self, box);
    if (bounds.right <= bounds.left) {
        return;
    }
    const size_t width = (size_t)(bounds.right - bounds.left);
    g_autofree int32_t *columns = g_new(int32_t, width);
    for (size_t x = 0; x < width; x++) {
        columns[x] = part_at(bounds.left + (double)x - box.x, box.width, mosaic->columns);
    }
    int32_t last_row = -1;
    for (int32_t y = bounds.top; y < bounds.bottom; y++) {
        uint32_t *pixels = row_of(self, y) + bounds.left;
        const int32_t row = part_at(y - box.y, box.height, mosaic->rows);
        const Colour *cells = mosaic->cells + (ptrdiff_t)row * mosaic->columns;
        if (row == last_row) {
            memcpy(pixels, pixels - self->raster->width, width * sizeof *pixels);
            continue;
        }
        for (size_t x = 0; x < width; x++) {
            pixels[x] = OPAQUE | cells[columns[x]];
        }
        last_row = row;
    }
}

static StampImage *render_stamp(Point size, const Stamp *stamp, size_t *bytes)
{
    const int32_t width = (int32_t)ceil(size.x);
    const int32_t height = (int32_t)ceil(size.y);
    const size_t length = sizeof(StampImage) + (size_t)width * (size_t)height * sizeof(uint32_t);
    StampImage *image = g_malloc0(length);
    *bytes += length;
    CairoPen pen = cairo_pen_on(cairo_image_surface_create_for_data(
        (void *)image->pixels, CAIRO_FORMAT_ARGB32, width, height, width * (int)sizeof(uint32_t)));
    stamp->draw(&pen.pen, (Box){0, 0, size.x, size.y}, stamp->key);
    cairo_destroy(pen.cairo);

    Bounds inked = {width, height, 0, 0};
    for (int32_t y = 0; y < height; y++) {
        for (int32_t x = 0; x < width; x++) {
            if (image->pixels[y * width + x] != 0) {
                inked =
                    (Bounds){MIN(inked.left, x), MIN(inked.top, y), MAX(inked.right, x + 1), y + 1};
            }
        }
    }
    image->width = width;
    image->inked = inked;
    return image;
}

/* The table's keys are stamps that own a copy of their key. */
static guint hash_stamp(const void *data)
{
    const Stamp *stamp = data;
    uint64_t hash = 0;
    for (size_t at = 0; at + sizeof hash <= stamp->key_size; at += sizeof hash) {
        uint64_t word = 0;
        memcpy(&word, (const char *)stamp->key + at, sizeof word);
        hash = (hash ^ word ^ hash >> 32) * 0x9E3779B97F4A7C15;
    }
    return (guint)(hash >> 32);
}

static gboolean same_stamp(const void *first, const void *second)
{
    const Stamp *a = first;
    const Stamp *b = second;
    return a->draw == b->draw && memcmp(a->key, b->key, a->key_size) == 0;
}

static const StampImage *find_stamp_image(Raster *raster, Point size, const Stamp *stamp)
{
    if (raster->stamps == NULL) {
        raster->stamps = g_hash_table_new_full(hash_stamp, same_stamp, g_free, g_free);
    }
    StampImage *image = g_hash_table_lookup(raster->stamps, stamp);
    if (image != NULL) {
        return image;
    }
    if (raster->stamp_bytes > MOST_STAMP_BYTES) {
        g_hash_table_remove_all(raster->stamps);
        raster->stamp_bytes = 0;
    }
    Stamp *copy = g_malloc(sizeof *copy + stamp->key_size);
    *copy = (Stamp){stamp->draw, memcpy(copy + 1, stamp->key, stamp->key_size), stamp->key_size};
    image = render_stamp(size, stamp, &raster->stamp_bytes);
    g_hash_table_insert(raster->stamps, copy, image);
    return image;
}

/* Lays a premultiplied pixel over an opaque one. Red and blue are scaled by one multiplication. */
static uint32_t blend(uint32_t over, uint32_t under)
{
    const uint32_t opacity = over >> 24;
    const uint32_t kept = 256 - opacity - (opacity >> 7);
    return OPAQUE | (over + (((under & 0xFF00FF) * kept >> 8 & 0xFF00FF) |
                             ((under & 0x00FF00) * kept >> 8 & 0x00FF00)));
}

static void draw_stamp(Pen *pen, Box box, const Stamp *stamp)
{
    const RasterPen *self = (RasterPen *)pen;
    const StampImage *image = find_stamp_image(self->raster, (Point){box.width, box.height}, stamp);
    const int32_t left = (int32_t)floor(box.x + 0.5);
    const int32_t top = (int32_t)floor(box.y + 0.5);
    const Bounds inked = image->inked;
    const int32_t right = MIN(left + inked.right, self->width);
    const int32_t bottom = MIN(top + inked.bottom, self->height);
    for (int32_t y = MAX(top + inked.top, 0); y < bottom; y++) {
        const uint32_t *from = image->pixels + (ptrdiff_t)(y - top) * image->width;
        uint32_t *to = row_of(self, y);
        for (int32_t x = MAX(left + inked.left, 0); x < right; x++) {
            to[x] = blend(from[x - left], to[x]);
        }
    }
}

static GBytes *finish(Pen *pen, G_GNUC_UNUSED GError **error)
{
    cairo_destroy(((CairoPen *)pen)->cairo);
    g_free(pen);
    return NULL;
}

Pen *raster_pen(Raster *raster, Box box)
{
    g_assert(box.x >= 0 && box.x + box.width <= raster->width);
    g_assert(box.y >= 0 && box.y + box.height <= raster->height);
    RasterPen *self = g_new(RasterPen, 1);
    self->raster = raster;
    self->corner = raster->pixels + (ptrdiff_t)box.y * raster->width + (ptrdiff_t)box.x;
    self->width = (int32_t)box.width;
    self->height = (int32_t)box.height;
    self->base = cairo_pen_on(
        cairo_image_surface_create_for_data((void *)self->corner, CAIRO_FORMAT_RGB24, self->width,
                                            self->height, raster->width * (int)sizeof(uint32_t)));
    Pen *pen = &self->base.pen;
    pen->mosaic = draw_mosaic;
    pen->stamp = draw_stamp;
    pen->finish = finish;
    return pen;
}
