#include "sprite.h"

#include "sprite_art.h"
#include "views/outline.h"

/* The part of one of the sprite's cells that the piece's outline covers. */
static Coverage trace_cell(const Sprite *sprite, const Spot *spot, int32_t x, int32_t y)
{
    /* The outline is kept square, in the middle of a sprite that may be wider. */
    const double side = MIN(sprite->width, 2 * sprite->height + 1);
    const double left = (sprite->width - side) / 2;
    Coverage coverage = 0;
    for (int32_t down = 0; down < COVERAGE_DOWN; down++) {
        for (int32_t across = 0; across < COVERAGE_ACROSS; across++) {
            const bool inside = outline_contains(
                outline_of(spot), (x + (across + 0.5) / COVERAGE_ACROSS - left) / side,
                (y + (down + 0.5) / COVERAGE_DOWN) / sprite->height);
            coverage |= (Coverage)inside << (down * COVERAGE_ACROSS + across);
        }
    }
    return coverage;
}

/* In the last row of a drawing, a block such as ▆ is moved to the top of its cell. */
static Coverage art_coverage(const Art *art, int32_t x, int32_t y)
{
    const gunichar glyph = art_at(art, x, y);
    const Coverage coverage = block_coverage(glyph);
    const bool hangs = y == art->height - 1 && glyph > U'▄' && glyph < U'█';
    return hangs ? coverage >> __builtin_ctz(coverage) : coverage;
}

/* Centring a drawing in an even width moves it by half a cell. */
static Coverage copy_cell(const Sprite *sprite, const Art *art, int32_t x, int32_t y)
{
    const int32_t spare = sprite->width - art->width;
    if (spare % 2 == 0) {
        return art_coverage(art, x - spare / 2, y);
    }
    const int32_t right = x - (spare - 1) / 2;
    const int half = COVERAGE_ACROSS / 2;
    return (art_coverage(art, right - 1, y) & block_coverage(U'▐')) >> half |
           (art_coverage(art, right, y) & block_coverage(U'▌')) << half;
}

static BlockGlyph ascii_cell(Coverage coverage)
{
    const bool mostly = 2 * __builtin_popcount(coverage) > COVERAGE_ACROSS * COVERAGE_DOWN;
    return (BlockGlyph){mostly ? '#' : ' ', false};
}

static void make_cells(Sprite *sprite, const Spot *spot)
{
    Art art;
    const bool drawn = sprite->height <= ART_MOST_ROWS &&
                       art_find(sprite->glyph, sprite->width, sprite->height, sprite->ascii, &art);
    BlockGlyph *cell = sprite->cells;
    for (int32_t y = 0; y < sprite->height; y++) {
        for (int32_t x = 0; x < sprite->width; x++, cell++) {
            if (!drawn) {
                const Coverage traced = trace_cell(sprite, spot, x, y);
                *cell = sprite->ascii ? ascii_cell(traced) : block_nearest(traced);
            } else if (sprite->ascii) {
                *cell = (BlockGlyph){art_at(&art, x - (sprite->width - art.width) / 2,
                                            y - (sprite->height - art.height) / 2),
                                     false};
            } else {
                *cell = block_nearest(copy_cell(sprite, &art, x, y));
            }
        }
    }
}

void sprites_finish(Sprites *sprites)
{
    for (Icon icon = 0; icon < ICON_KINDS; icon++) {
        g_clear_pointer(&sprites->of[icon].cells, g_free);
    }
}

bool sprite_fits(const Theme *theme, Rect square, const Spot *spot)
{
    Art art;
    return square.height > 2 ||
           (square.width > 3 &&
            art_find(glyph_of_icon(spot, false), square.width, square.height, theme->ascii, &art));
}

void sprite_draw(Sprites *sprites, Canvas *canvas, Rect square, const Spot *spot, Style style)
{
    Sprite *sprite = &sprites->of[spot->icon];
    const gunichar glyph = glyph_of_icon(spot, false);
    if (sprite->glyph != glyph || sprite->width != square.width ||
        sprite->height != square.height || sprite->ascii != canvas->theme.ascii) {
        const size_t count = (size_t)square.width * (size_t)square.height;
        *sprite = (Sprite){glyph, square.width, square.height, canvas->theme.ascii,
                           g_renew(BlockGlyph, sprite->cells, count)};
        make_cells(sprite, spot);
    }
    const BlockGlyph *cell = sprite->cells;
    for (int32_t y = 0; y < square.height; y++) {
        for (int32_t x = 0; x < square.width; x++, cell++) {
            if (cell->glyph != ' ' || cell->inverse) {
                block_put(canvas, square.x + x, square.y + y, *cell, style);
            }
        }
    }
}
