#include "cursor.h"

#include "blocks.h"
#include "lines.h"

/* A large frame is drawn only this far from its corners, so that moving it sends little. A smaller
 * one is whole, since a short gap would look like a fault. */
enum { ARM_ROWS = 2, LARGE_ROWS = 3 * ARM_ROWS };

/* Whether the cell shows only a ground, or something that the cursor may cover. */
static bool is_vacant(const Canvas *canvas, int32_t x, int32_t y)
{
    if (!canvas_contains(canvas, x, y)) {
        return false;
    }
    const Cell *cell = canvas_cell(canvas, x, y);
    const bool ground = cell->ground == INK_PAPER || cell->ground == INK_FINE_CHEQUER ||
                        cell->ground == INK_PIECE_DOT || cell->ground >= INK_SQUARE;
    const bool braille = cell->glyph >= U'⠀' && cell->glyph <= U'⣿';
    const bool texture = cell->ink == INK_MARK || cell->ink == INK_TEXT || braille ||
                         cell->ground == ink_of_square(TINT_WALL, false);
    return ground && (cell->glyph == ' ' || (texture && cell->ground != INK_PAPER));
}

static bool is_on_ramp(const Canvas *canvas, Rect square)
{
    return canvas_cell(canvas, square.x, square.y)->ground >= ink_of_square(TINT_HEAT, false);
}

static void draw_edge(Canvas *canvas, int32_t x, int32_t y, BlockGlyph block, Ink ink)
{
    if (is_vacant(canvas, x, y)) {
        block_put(canvas, x, y, block, (Style){ink, canvas_cell(canvas, x, y)->ground, false});
    }
}

static bool is_row_vacant(const Canvas *canvas, Rect square, int32_t y)
{
    for (int32_t x = square.x; x < square.x + square.width; x++) {
        if (!is_vacant(canvas, x, y)) {
            return false;
        }
    }
    return true;
}

/* The frame lies just outside the square, which leaves all of that to the piece. Its bottom edge
 * moves inside if the square below has a number in the way. */
static void draw_frame(Canvas *canvas, Rect square)
{
    /* The cursor's own colour would be lost on a ramp. */
    const Ink ink = is_on_ramp(canvas, square) ? INK_LINK + LINK_ROUTE : INK_CURSOR;
    const bool whole = square.height < LARGE_ROWS;
    const int32_t below = square.y + square.height;
    const bool tucked_in =
        !is_row_vacant(canvas, square, below) && is_row_vacant(canvas, square, below - 1);
    for (int32_t i = 0; i < square.width; i++) {
        if (whole || MIN(i, square.width - 1 - i) < 2 * ARM_ROWS) {
            draw_edge(canvas, square.x + i, square.y - 1, (BlockGlyph){U'▂', false}, ink);
            draw_edge(canvas, square.x + i, below - tucked_in,
                      tucked_in ? (BlockGlyph){U'▂', false} : (BlockGlyph){U'▆', true}, ink);
        }
    }
    for (int32_t i = 0; i < square.height; i++) {
        if (whole || MIN(i, square.height - 1 - i) < ARM_ROWS) {
            draw_edge(canvas, square.x - 1, square.y + i, (BlockGlyph){U'▐', false}, ink);
            draw_edge(canvas, square.x + square.width, square.y + i, (BlockGlyph){U'▌', false},
                      ink);
        }
    }
}

/* Goes inside the square if there is room, and otherwise one cell further out. */
static void draw_bracket(Canvas *canvas, int32_t x, int32_t y, int32_t outwards, gunichar glyph)
{
    x += is_vacant(canvas, x, y) || cell_holds_line(canvas_cell(canvas, x, y)) ? 0 : outwards;
    if (canvas_contains(canvas, x, y)) {
        const Ink ground = canvas_cell(canvas, x, y)->ground;
        const Ink contrast = ground < INK_SQUARE ? INK_TEXT : theme_ink_on(&canvas->theme, ground);
        canvas_put(canvas, x, y, glyph,
                   (Style){contrast, ground, theme_depth(&canvas->theme) != DEPTH_8});
    }
}

/* Gives a square of one row the cursor's colour, and brackets if both of its ends are free. */
static void recolour(Canvas *canvas, Rect square)
{
    const int32_t right = square.x + square.width - 1;
    const bool bracketed =
        is_vacant(canvas, square.x, square.y) && is_vacant(canvas, right, square.y);
    for (int32_t x = square.x; x <= right; x++) {
        const Cell *cell = canvas_cell(canvas, x, square.y);
        const bool drawn = cell->ink == INK_TEXT || cell_holds_line(cell);
        gunichar glyph = drawn ? ' ' : cell->glyph;
        if (bracketed && (x == square.x || x == right)) {
            glyph = x == right ? ']' : '[';
        }
        canvas_put(canvas, x, square.y, glyph, (Style){INK_ON_CHIP, INK_CURSOR, true});
    }
}

void cursor_draw(Canvas *canvas, const Viewport *viewport, Square square)
{
    const Rect inside = viewport_inside(viewport, square);
    const int32_t right = inside.x + inside.width - 1;
    if (viewport->scale.height < TWO_ROWS) {
        recolour(canvas, inside);
        /* A square of a row and a half also has half of the row above or below. */
        const int32_t top = viewport_top_pixel(viewport, square);
        for (int32_t x = inside.x; x <= right && viewport->scale.height == ROW_AND_A_HALF; x++) {
            canvas_paint_half(canvas, x, top % 2 == 0 ? top + 2 : top, INK_CURSOR);
        }
    } else if (canvas->theme.ascii) {
        draw_bracket(canvas, inside.x, rect_text_row(inside), -1, '[');
        draw_bracket(canvas, right, rect_text_row(inside), 1, ']');
    } else {
        draw_frame(canvas, inside);
    }
}
