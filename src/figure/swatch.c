/* The samples that a legend shows. */
#include "figure/note_drawing.h"

#include "links.h"
#include "tile.h"

/* In heights of the swatch: the sides of the squares whose label or mark, and badge, it shows. */
static const double MARKED_SIDE = 1.35, BADGED_SIDE = 2.5;

/* In pixels: the side of a square that shows every detail. */
static const double DETAILED_SIDE = 30.5;

static bool is_bare(const Spot *spot)
{
    return spot->icon == ICON_NONE && !spot->labelled && spot->mark == MARK_NONE;
}

void swatch_paint_ground(Pen *pen, Box box, const Note *key, Palette palette)
{
    const Spot *sample = &key->sample;
    pen_box(pen, box, brush_fill(palette_colour(palette, ink_of_square(sample->tint, false))));
    if (is_bare(sample)) {
        /* Both colours of the chequer mean the same. */
        pen_box(pen, (Box){box.x + box.width / 2, box.y, box.width / 2, box.height},
                brush_fill(palette_colour(palette, ink_of_square(sample->tint, true))));
    } else if (sample->mark == MARK_RANK) {
        const double y = box.y + box.height / 2;
        Brush brush = link_brush(palette, key->link, box.width);
        brush.width = MAX(brush.width, 0.05 * box.width);
        pen_line(pen, (Point){box.x + 0.12 * box.width, y}, (Point){box.x + 0.88 * box.width, y},
                 brush);
    }
}

static void draw_tile(Pen *pen, Point centre, Spot spot, double side, Palette palette)
{
    const bool detailed =
        spot.icon == ICON_WALL || (spot.icon == ICON_NONE && spot.badge != BADGE_NONE);
    const double pixel = detailed ? MIN(pen->pixel, side / DETAILED_SIDE) : pen->pixel;
    tile_draw(pen, centre, &(Tile){spot, outline_of(&spot), side, pixel, palette, 1});
}

void swatch_paint(Pen *pen, Box box, const Note *key, Palette palette)
{
    swatch_paint_ground(pen, box, key, palette);
    Spot spot = tile_drop_needless_ring(key->sample, palette);
    Point centre = {box.x + box.width / 2, box.y + box.height / 2};
    if (spot.badge == BADGE_CONFLICT || spot.badge == BADGE_LOCKED ||
        spot.badge == BADGE_REJECTED) {
        const double side = BADGED_SIDE * box.height;
        const double offset = TILE_BADGE_OFFSET * side;
        draw_tile(pen, (Point){box.x + 0.77 * box.width - offset, centre.y - offset},
                  (Spot){.badge = spot.badge}, side, palette);
        spot.badge = BADGE_NONE;
        centre.x = box.x + 0.28 * box.width;
    }
    if (spot.icon != ICON_NONE && spot.icon != ICON_WALL) {
        spot.labelled = false;
        draw_tile(pen, centre, spot, box.height, palette);
    } else {
        draw_tile(pen, centre, spot, MARKED_SIDE * box.height, palette);
    }
}

void ramp_paint(Pen *pen, Box box, Palette palette)
{
    Colour colours[HEAT_LEVELS];
    for (uint32_t level = 0; level < HEAT_LEVELS; level++) {
        colours[level] = palette_colour(palette, ink_of_square((Tint)(TINT_HEAT + level), false));
    }
    pen_mosaic(pen, box, &(Mosaic){HEAT_LEVELS, 1, colours});
}
