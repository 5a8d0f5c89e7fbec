#include "pixels.h"

#include <stdlib.h>
#include <string.h>

enum { DIGIT_WIDTH = 3, DIGIT_HEIGHT = 5, MINUS = 10 };

/* One octal digit a row, from the top. */
static const uint16_t DIGITS[] = {075557, 026227, 071747, 071717, 055711, 074717,
                                  074757, 071111, 075757, 075717, 000700};

Pixels pixels_create(int32_t width, int32_t height)
{
    G_STATIC_ASSERT(INK_PAPER == 0 && INK_KINDS <= UINT8_MAX);
    return (Pixels){width, 2 * height, g_new0(uint8_t, 2 * (size_t)width * (size_t)height)};
}

void pixels_finish(Pixels *pixels)
{
    g_free(pixels->inks);
}

void pixels_fill(Pixels *pixels, Rect rect, Ink ink)
{
    const int32_t right = MIN(rect.x + rect.width, pixels->width);
    const int32_t bottom = MIN(rect.y + rect.height, pixels->height);
    for (int32_t y = MAX(rect.y, 0); y < bottom; y++) {
        for (int32_t x = MAX(rect.x, 0); x < right; x++) {
            pixels->inks[y * pixels->width + x] = (uint8_t)ink;
        }
    }
}

void pixels_join(Pixels *pixels, Rect from, Rect to, Ink ink)
{
    const int32_t x = from.x + from.width / 2;
    const int32_t y = from.y + from.height / 2;
    const int64_t across = to.x - from.x;
    const int64_t down = to.y - from.y;
    const bool steep = llabs(down) > llabs(across);
    const int64_t length = MAX(1, llabs(steep ? down : across));

    /* Only the stretch that can be on the picture is walked, as a link may cross a huge board. */
    const int64_t start = steep ? y : x;
    const int64_t limit = steep ? pixels->height : pixels->width;
    const int64_t first = (steep ? down : across) > 0 ? -start : start - limit;
    for (int64_t i = MAX(first, 0); i <= MIN(first + limit, length); i++) {
        const int64_t right = (2 * i * across + (across < 0 ? -length : length)) / (2 * length);
        const int64_t below = (2 * i * down + (down < 0 ? -length : length)) / (2 * length);
        pixels_fill(pixels, (Rect){x + (int32_t)right, y + (int32_t)below, 1, 1}, ink);
    }
}

static int32_t number_width(const char *text)
{
    return (int32_t)strlen(text) * (DIGIT_WIDTH + 1) - 1;
}

/* Pixels to a stroke: as many as leave the number about half of the box. */
static int32_t stroke_of(const char *text, Rect box)
{
    return MAX(1, MIN(box.height / (2 * DIGIT_HEIGHT - 1), box.width / (number_width(text) + 2)));
}

Rect pixels_measure_number(const char *text, Rect box)
{
    const int32_t stroke = stroke_of(text, box);
    const int32_t width = stroke * number_width(text);
    const int32_t height = stroke * DIGIT_HEIGHT;
    return (Rect){box.x + (box.width - width) / 2, box.y + (box.height - height + 1) / 2, width,
                  height};
}

void pixels_number(Pixels *pixels, Rect box, const char *text, Ink ink)
{
    const int32_t stroke = stroke_of(text, box);
    Rect place = pixels_measure_number(text, box);
    for (; *text != '\0'; text++, place.x += stroke * (DIGIT_WIDTH + 1)) {
        const uint16_t shape = DIGITS[*text == '-' ? MINUS : *text - '0'];
        for (int32_t i = 0; i < DIGIT_WIDTH * DIGIT_HEIGHT; i++) {
            if ((shape >> (DIGIT_WIDTH * DIGIT_HEIGHT - 1 - i)) & 1) {
                const Rect dot = {place.x + i % DIGIT_WIDTH * stroke,
                                  place.y + i / DIGIT_WIDTH * stroke, stroke, stroke};
                pixels_fill(pixels, dot, ink);
            }
        }
    }
}

void pixels_copy_out(const Pixels *pixels, Canvas *canvas, int32_t x, int32_t y)
{
    for (int32_t row = 0; row < pixels->height / 2; row++) {
        const uint8_t *upper = &pixels->inks[(ptrdiff_t)2 * row * pixels->width];
        const uint8_t *lower = upper + pixels->width;
        for (int32_t column = 0; column < pixels->width; column++) {
            canvas_split(canvas, x + column, y + row, U'▄', upper[column], lower[column]);
        }
    }
}
