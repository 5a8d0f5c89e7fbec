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
    const bool texture = cell->ink == INK_MARK || cell->ink == INK_TEXT ||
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

/* It lies just outside the square, which leaves all of that to the piece. The cursor's own colour
 * would be lost on a ramp. */
static void draw_frame(Canvas *canvas, Rect square)
{
    const Ink ink = is_on_ramp(canvas, square) ? INK_LINK + LINK_ROUTE : INK_CURSOR;
    const bool whole = square.height < LARGE_ROWS;
    for (int32_t i = 0; i < square.width; i++) {
        if (whole || MIN(i, square.width - 1 - i) < 2 * ARM_ROWS) {
            draw_edge(canvas, square.x + i, square.y - 1, (BlockGlyph){U'▂', false}, ink);
            draw_edge(canvas, square.x + i, square.y + square.height, (BlockGlyph){U'▆', true},
                      ink);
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

static bool takes_bracket(const Canvas *canvas, int32_t x, int32_t y)
{
    return is_vacant(canvas, x, y) ||
           (canvas_contains(canvas, x, y) && cell_holds_line(canvas_cell(canvas, x, y)));
}

/* Goes inside the square if there is room, and otherwise one cell further out. */
static void draw_bracket(Canvas *canvas, int32_t x, int32_t y, int32_t outwards, gunichar glyph)
{
    x += takes_bracket(canvas, x, y) ? 0 : outwards;
    if (canvas_contains(canvas, x, y)) {
        const Ink ground = canvas_cell(canvas, x, y)->ground;
        const Ink contrast = ground < INK_SQUARE ? INK_TEXT : theme_ink_on(&canvas->theme, ground);
        canvas_put(canvas, x, y, glyph,
                   (Style){contrast, ground, theme_depth(&canvas->theme) != DEPTH_8});
    }
}

/* Whether part of a sprite is in this row of a square, with room for a bracket on each side. */
static bool has_room_beside_sprite(const Canvas *canvas, Rect row)
{
    bool sprite = false;
    for (int32_t x = row.x; x < row.x + row.width; x++) {
        const Cell *cell = canvas_cell(canvas, x, row.y);
        sprite = sprite || (cell->glyph >= U'▀' && cell->glyph <= U'▟' && !cell_holds_line(cell));
    }
    return sprite && takes_bracket(canvas, row.x - 1, row.y) &&
           takes_bracket(canvas, row.x + row.width, row.y);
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
    const int32_t bottom = inside.y + inside.height - 1;
    if (viewport->scale.height <= ROW_AND_A_HALF) {
        recolour(canvas, inside);
        /* A square of a row and a half also has half of the row above or below. */
        const int32_t top = viewport_top_pixel(viewport, square);
        for (int32_t x = inside.x; x <= right && viewport->scale.height == ROW_AND_A_HALF; x++) {
            canvas_paint_half(canvas, x, top % 2 == 0 ? top + 2 : top, INK_CURSOR);
        }
    } else if (!viewport->raised && !canvas->theme.ascii) {
        draw_frame(canvas, inside);
    } else if (inside.height == 1 && has_room_beside_sprite(canvas, inside)) {
        draw_bracket(canvas, inside.x - 1, inside.y, 0, '[');
        draw_bracket(canvas, right + 1, inside.y, 0, ']');
    } else if (inside.height == 1 || canvas->theme.ascii) {
        draw_bracket(canvas, inside.x, rect_text_row(inside), -1, '[');
        draw_bracket(canvas, right, rect_text_row(inside), 1, ']');
    } else {
        draw_bracket(canvas, inside.x, inside.y, -1, U'▛');
        draw_bracket(canvas, right, inside.y, 1, U'▜');
        draw_bracket(canvas, inside.x, bottom, -1, U'▙');
        draw_bracket(canvas, right, bottom, 1, U'▟');
    }
}
