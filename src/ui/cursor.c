/* The cursor: brackets in a small square, and the corners of a large one. */
#include "board_view.h"

static bool is_tinted(Ink ground, Tint tint)
{
    return ground == ink_of_square(tint, false) || ground == ink_of_square(tint, true);
}

/* With eight colours, bold would pale the blue. */
static Style style_on(const Theme *theme, Ink ground)
{
    const bool wall = is_tinted(ground, TINT_WALL);
    return (Style){wall ? INK_ON_CHIP : palette_ink_on(theme_palette(theme), ground), ground,
                   theme_depth(theme) != DEPTH_8};
}

static bool is_vacant(const Cell *cell)
{
    return cell->glyph == ' ' || cell->glyph == U'░' || cell->glyph == U'─' || cell->glyph == '-';
}

static void draw_bracket(Canvas *canvas, int32_t x, int32_t y, gunichar bracket)
{
    const Cell *cell = canvas_cell(canvas, x, y);
    const bool red =
        theme_depth(&canvas->theme) == DEPTH_8 && is_tinted(cell->ground, TINT_CONFLICT);
    /* What the square holds matters more, so a taken cell shows the cursor by its ground. So does
     * one where thin blue would be lost in plain red. */
    if ((is_vacant(cell) && cell->ground >= INK_SQUARE && !red) ||
        theme_depth(&canvas->theme) == DEPTH_NONE) {
        canvas_put(canvas, x, y, bracket, style_on(&canvas->theme, cell->ground));
    } else {
        canvas_put(canvas, x, y, is_vacant(cell) ? bracket : cell->glyph,
                   (Style){INK_ON_CHIP, INK_CURSOR, true});
    }
}

static void draw_corner(Canvas *canvas, Rect square, bool right, bool bottom, Ink ground)
{
    static const gunichar CORNERS[2][2] = {{U'▛', U'▜'}, {U'▙', U'▟'}};
    const Style style = {style_on(&canvas->theme, ground).ink, ground, false};
    const int32_t x = right ? square.x + square.width - 1 : square.x;
    const int32_t y = bottom ? square.y + square.height - 1 : square.y;
    const int32_t arm = right ? x - 1 : x + 1;
    canvas_put(canvas, x, y, CORNERS[bottom][right], style);
    if (square.height > 3 && is_vacant(canvas_cell(canvas, arm, y))) {
        canvas_put(canvas, arm, y, bottom ? U'▄' : U'▀', style);
    }
}

void cursor_draw(Canvas *canvas, Rect square, Ink ground)
{
    if (sprite_fits(square) && !canvas->theme.ascii) {
        for (int32_t corner = 0; corner < 4; corner++) {
            draw_corner(canvas, square, corner % 2 == 1, corner >= 2, ground);
        }
        return;
    }
    if (square.width > 2) {
        draw_bracket(canvas, square.x, text_row(square), '[');
    }
    draw_bracket(canvas, square.x + square.width - 1, text_row(square),
                 square.width > 2 ? ']' : U'◂');
}
