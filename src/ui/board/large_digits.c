#include "large_digits.h"

/* A digit has up to seven strokes, like that of a calculator. */
enum {
    TOP = 1,
    MIDDLE = 2,
    BOTTOM = 4,
    UPPER_LEFT = 8,
    LOWER_LEFT = 16,
    UPPER_RIGHT = 32,
    LOWER_RIGHT = 64,
    BARS = TOP | MIDDLE | BOTTOM,
    LEFT = UPPER_LEFT | LOWER_LEFT,
    RIGHT = UPPER_RIGHT | LOWER_RIGHT,
};

static const uint8_t DIGITS[] = {
    TOP | BOTTOM | LEFT | RIGHT,
    0, /* a 1 is drawn down the middle instead */
    BARS | UPPER_RIGHT | LOWER_LEFT,
    BARS | RIGHT,
    MIDDLE | UPPER_LEFT | RIGHT,
    BARS | UPPER_LEFT | LOWER_RIGHT,
    BARS | LEFT | LOWER_RIGHT,
    TOP | RIGHT,
    BARS | LEFT | RIGHT,
    BARS | UPPER_LEFT | RIGHT,
};

/* By the sides of the cell that lines leave from: 1 up, 2 down, 4 left and 8 right. */
static const gunichar JOINTS[] = U" ╹╻┃╸┛┓┫╺┗┏┣━┻┳╋";

/* A digit is a square of cells, which are numbered from 0 to `last` each way. These two say whether
 * a line joins the middle of a cell to that of the cell on its right, or below it. */
static bool has_line_right(char digit, int32_t x, int32_t y, int32_t last)
{
    if (x < 0 || x >= last) {
        return false;
    }
    if (digit == '1') {
        return y == last || (y == 0 && x == last / 2 - 1);
    }
    const uint8_t strokes = digit == '-' ? MIDDLE : DIGITS[digit - '0'];
    return (y == 0 && (strokes & TOP) != 0) || (2 * y == last && (strokes & MIDDLE) != 0) ||
           (y == last && (strokes & BOTTOM) != 0);
}

static bool has_line_down(char digit, int32_t x, int32_t y, int32_t last)
{
    if (y < 0 || y >= last || digit == '-') {
        return false;
    }
    if (digit == '1') {
        return x == last / 2;
    }
    const int32_t half = 2 * y < last ? UPPER_LEFT | UPPER_RIGHT : LOWER_LEFT | LOWER_RIGHT;
    const int32_t strokes = DIGITS[digit - '0'] & half;
    return (x == 0 && (strokes & LEFT) != 0) || (x == last && (strokes & RIGHT) != 0);
}

Rect large_digits_place(Rect square, int32_t length, int32_t longest)
{
    enum { LEAST_SIDE = 3, MARGINS = 2 };
    const int32_t most =
        MIN(MAX(square.height / 2, LEAST_SIDE), (square.width - MARGINS) / longest);
    const int32_t side = most - (most % 2 == 0);
    if (side < LEAST_SIDE || side >= square.height) {
        return (Rect){0};
    }
    return (Rect){square.x + (square.width - length * side) / 2,
                  square.y + (square.height - side) / 2, length * side, side};
}

void large_digits_draw(Canvas *canvas, Rect place, const char *text, Style style)
{
    const int32_t last = place.height - 1;
    for (int32_t y = 0; y < place.height; y++) {
        for (int32_t column = 0; column < place.width; column++) {
            const char digit = text[column / place.height];
            const int32_t x = column % place.height;
            const int joint =
                has_line_down(digit, x, y - 1, last) | has_line_down(digit, x, y, last) << 1 |
                has_line_right(digit, x - 1, y, last) << 2 | has_line_right(digit, x, y, last) << 3;
            canvas_put(canvas, place.x + column, place.y + y, JOINTS[joint], style);
        }
    }
}

void large_digits_bracket(Canvas *canvas, Rect place, Style style)
{
    for (int32_t y = 0; y < place.height; y++) {
        const gunichar *sides = y == 0 ? U"╭╮" : y == place.height - 1 ? U"╰╯" : U"││";
        canvas_put(canvas, place.x - 1, place.y + y, sides[0], style);
        canvas_put(canvas, place.x + place.width, place.y + y, sides[1], style);
    }
}
