/* A sixel image is cut into bands of six rows. Each band is drawn once for every colour in it, with
 * a character for each column whose bits say which of the six pixels have that colour. */
#include "encoders.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

enum { BAND_ROWS = 6, BLANK = '?' };

/* A colour with fewer pixels than this is only the smoothing of an edge. It is replaced by one that
 * is already chosen, if the square of the distance between them is at most CLOSE_ENOUGH. */
enum { FLAT_PIXELS = 24, CLOSE_ENOUGH = 3 * 10 * 10 };

typedef struct {
    uint32_t colour;
    uint32_t pixels;
    uint32_t shown_as; /* an index into the palette */
} Shade;

/* Pixels of one shade, side by side in a row. */
typedef struct {
    uint32_t shade;
    int32_t length;
} Run;

typedef struct {
    Run *runs; /* row by row */
    Shade *shades;
    uint32_t shade_count;
    uint32_t palette[SIXEL_MOST_COLOURS];
    uint32_t colour_count;
} Image;

static void find_runs(Image *image, Patch patch)
{
    /* Remembers the shade last seen with each hash. A colour that is forgotten becomes a second
     * shade, and the palette joins the two again. */
    enum { HASH_BITS = 12 };
    uint32_t recent[1 << HASH_BITS] = {0};
    Run *run = image->runs;
    for (int32_t y = 0; y < patch.height; y++) {
        const uint32_t *row = patch.pixels + (ptrdiff_t)y * patch.stride;
        for (int32_t x = 0, end = 0; x < patch.width; x = end) {
            while (end < patch.width && row[end] == row[x]) {
                end++;
            }
            const uint32_t colour = row[x] & 0xFFFFFF;
            uint32_t *shade = &recent[colour * 0x9E3779B1U >> (32 - HASH_BITS)];
            if (*shade >= image->shade_count || image->shades[*shade].colour != colour) {
                *shade = image->shade_count++;
                image->shades[*shade] = (Shade){.colour = colour};
            }
            image->shades[*shade].pixels += (uint32_t)(end - x);
            *run++ = (Run){*shade, end - x};
        }
    }
}

static int32_t squared_distance(uint32_t a, uint32_t b)
{
    const int32_t red = (int32_t)(a >> 16) - (int32_t)(b >> 16);
    const int32_t green = (int32_t)(a >> 8 & 0xFF) - (int32_t)(b >> 8 & 0xFF);
    const int32_t blue = (int32_t)(a & 0xFF) - (int32_t)(b & 0xFF);
    return red * red + green * green + blue * blue;
}

/* Gives the shade the nearest colour of the palette, or its own if none is within the tolerance. */
static void choose_colour(Image *image, Shade *shade, int32_t tolerance, uint32_t most_colours)
{
    int32_t least = INT32_MAX;
    for (uint32_t i = 0; i < image->colour_count; i++) {
        const int32_t distance = squared_distance(shade->colour, image->palette[i]);
        if (distance < least) {
            least = distance;
            shade->shown_as = i;
        }
    }
    if (least > tolerance && image->colour_count < most_colours) {
        shade->shown_as = image->colour_count++;
        image->palette[shade->shown_as] = shade->colour;
    }
}

static int commoner_first(const void *first, const void *second)
{
    const Shade *a = *(Shade *const *)first;
    const Shade *b = *(Shade *const *)second;
    return (a->pixels < b->pixels) - (a->pixels > b->pixels);
}

static void choose_palette(Image *image, uint32_t most_colours)
{
    g_autoptr(GPtrArray) flat = g_ptr_array_new();
    for (uint32_t i = 0; i < image->shade_count; i++) {
        if (image->shades[i].pixels >= FLAT_PIXELS) {
            g_ptr_array_add(flat, &image->shades[i]);
        }
    }
    g_ptr_array_sort(flat, commoner_first);
    for (guint i = 0; i < flat->len; i++) {
        choose_colour(image, flat->pdata[i], 0, most_colours);
    }
    /* A small palette has to spread its colours further apart. */
    const int32_t tolerance = CLOSE_ENOUGH * (most_colours < SIXEL_MOST_COLOURS / 4 ? 6 : 1);
    for (uint32_t i = 0; i < image->shade_count; i++) {
        if (image->shades[i].pixels < FLAT_PIXELS) {
            choose_colour(image, &image->shades[i], tolerance, most_colours);
        }
    }
}

/* There are thousands of these in a frame, which printf would be too slow for. */
static void append_number(GString *out, char prefix, uint32_t number)
{
    uint32_t place = 1;
    while (number / place >= 10) {
        place *= 10;
    }
    g_string_append_c(out, prefix);
    for (; place > 0; place /= 10) {
        g_string_append_c(out, (char)('0' + number / place % 10));
    }
}

static void append_columns(GString *out, const uint8_t *columns, int32_t count)
{
    enum { LEAST_REPEAT = 4 };
    for (int32_t x = 0, end = 0; x < count; x = end) {
        while (end < count && columns[end] == columns[x]) {
            end++;
        }
        const bool repeat = end - x >= LEAST_REPEAT;
        if (repeat) {
            append_number(out, '!', (uint32_t)(end - x));
        }
        for (int32_t i = repeat ? end - 1 : x; i < end; i++) {
            g_string_append_c(out, (char)(BLANK + columns[x]));
        }
    }
}

/* `bits` has a zeroed row of columns for each colour, and is left so. Returns the next run. */
static const Run *append_band(GString *out, const Image *image, const Run *run, int32_t width,
                              int32_t rows, uint8_t *bits)
{
    int32_t ends[SIXEL_MOST_COLOURS] = {0};
    for (int32_t y = 0; y < rows; y++) {
        for (int32_t x = 0; x < width; run++) {
            const uint32_t colour = image->shades[run->shade].shown_as;
            uint8_t *columns = bits + (ptrdiff_t)colour * width;
            for (const int32_t end = x + run->length; x < end; x++) {
                columns[x] |= (uint8_t)(1 << y);
            }
            ends[colour] = MAX(ends[colour], x);
        }
    }
    for (uint32_t colour = 0; colour < image->colour_count; colour++) {
        uint8_t *columns = bits + (ptrdiff_t)colour * width;
        if (ends[colour] > 0) {
            append_number(out, '#', colour);
            append_columns(out, columns, ends[colour]);
            g_string_append_c(out, '$');
            memset(columns, 0, (size_t)ends[colour]);
        }
    }
    g_string_truncate(out, out->len - 1);
    return run;
}

void sixel_append_image(GString *out, Patch patch, uint32_t most_colours)
{
    const size_t area = (size_t)patch.width * (size_t)patch.height;
    g_autofree Run *runs = g_new(Run, area);
    g_autofree Shade *shades = g_new(Shade, area);
    Image image = {.runs = runs, .shades = shades};
    find_runs(&image, patch);
    choose_palette(&image, MIN(most_colours, SIXEL_MOST_COLOURS));

    /* Pixels are square, and those that the last band leaves over are not painted. */
    g_string_append_printf(out, "\033P0;1q\"1;1;%d;%d", patch.width, patch.height);
    for (uint32_t i = 0; i < image.colour_count; i++) {
        append_number(out, '#', i);
        g_string_append(out, ";2");
        for (int shift = 16; shift >= 0; shift -= 8) {
            append_number(out, ';', ((image.palette[i] >> shift & 0xFF) * 100 + 127) / 255);
        }
    }
    g_autofree uint8_t *bits = g_malloc0((size_t)image.colour_count * (size_t)patch.width);
    const Run *run = runs;
    for (int32_t top = 0; top < patch.height; top += BAND_ROWS) {
        g_string_append(out, top > 0 ? "-" : "");
        run = append_band(out, &image, run, patch.width, MIN(BAND_ROWS, patch.height - top), bits);
    }
    g_string_append(out, "\033\\");
}
