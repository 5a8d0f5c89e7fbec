/* A board is drawn in layers: the squares' colours as one mosaic, the links, each square's contents
 * as a tile, the annotations, the coordinates, the cursor, and last any piece that is moving. */
#include "figure/diagram.h"

#include "annotation_drawing.h"
#include "coordinates.h"
#include "overview.h"
#include "squares.h"

#include <math.h>

/* In pixels: the least sides of a square that has lines around it, and of the cursor. */
static const double LEAST_RULED = 14, LEAST_CURSOR = 11;

static double ease_out(double progress)
{
    return 1 - (1 - progress) * (1 - progress);
}

static double ease_in_and_out(double progress)
{
    return progress * progress * (3 - 2 * progress);
}

static void draw_moving_piece(Pen *pen, const Diagram *diagram, const Effect *effect)
{
    Tile tile = diagram_tile(pen, diagram, diagram_spot(diagram, effect->square));
    const Point from = diagram_centre(diagram, effect->from);
    const Point to = diagram_centre(diagram, effect->square);
    const double part = ease_in_and_out(effect->progress);
    Point centre = point_between(from, to, part);
    if (effect->kind == EFFECT_HOP) {
        const Point legs = {fabs(to.x - from.x), fabs(to.y - from.y)};
        const Point bend = legs.x > legs.y ? (Point){to.x, from.y} : (Point){from.x, to.y};
        const double at_bend = MAX(legs.x, legs.y) / (legs.x + legs.y);
        centre = part <= at_bend ? point_between(from, bend, part / at_bend)
                                 : point_between(bend, to, (part - at_bend) / (1 - at_bend));
        tile.side *= 1 + 0.16 * sin(G_PI * part);
    } else if (effect->kind == EFFECT_LAND) {
        const double height = 1 - ease_out(effect->progress);
        centre = (Point){to.x, to.y - 0.1 * height * tile.side};
        tile.side *= 1 + 0.22 * height;
    }
    if (effect->kind != EFFECT_LAND) {
        tile_draw_halo(pen, centre, &tile);
    }
    tile_draw_piece(pen, centre, &tile);
}

static void draw_light(Pen *pen, const Diagram *diagram, const Effect *effect)
{
    const Spot spot = diagram_spot(diagram, effect->square);
    const double part = ease_out(effect->progress);
    const Box box =
        box_around(diagram_centre(diagram, effect->square), (0.55 + 0.45 * part) * diagram->side);
    g_autoptr(Shape) shape = shape_new();
    shape_add_rounded_box(shape, box, (1 - part) * box.width / 2);
    pen_shape(pen, shape, brush_fill(diagram_colour(diagram, ink_of_square(spot.tint, spot.dark))));
}

/* Squares are numbered in reading order. */
static Square square_at(const Diagram *diagram, int32_t index)
{
    return (Square){diagram->origin.file + index % diagram->shown.width,
                    diagram->origin.rank + diagram->shown.height - 1 -
                        index / diagram->shown.width};
}

static int32_t index_of(const Diagram *diagram, Square square)
{
    return (diagram->origin.rank + diagram->shown.height - 1 - square.rank) * diagram->shown.width +
           square.file - diagram->origin.file;
}

static uint32_t digits_of(int64_t number)
{
    uint32_t digits = number < 0 ? 2 : 1;
    while ((number /= 10) != 0) {
        digits++;
    }
    return digits;
}

/* The tile with the longest label, which is found without the cost of writing each. */
static Tile find_widest_tile(const Pen *pen, const Diagram *diagram, const Spot *spots,
                             int32_t count)
{
    Spot widest = {0};
    uint32_t longest = 0;
    for (const Spot *spot = spots; spot < spots + count; spot++) {
        if (!spot->labelled) {
            continue;
        }
        const uint32_t after = spot->estimate > 0 ? 1 + digits_of(spot->estimate) : spot->primed;
        const uint32_t length = digits_of(spot->label) + after;
        if (length > longest) {
            longest = length;
            widest = *spot;
        }
    }
    Tile tile = diagram_tile(pen, diagram, widest);
    tile.digits = MAX(longest, 1);
    return tile;
}

/* Draws thin lines between the squares. */
static void draw_grid(Pen *pen, const Diagram *diagram, Ink ink, double transparency)
{
    const Box box = diagram_box(diagram);
    g_autoptr(Shape) lines = shape_new();
    for (int32_t column = 1; column < diagram->shown.width; column++) {
        shape_add_box(lines, (Box){box.x + column * diagram->side, box.y, pen->pixel, box.height});
    }
    for (int32_t row = 1; row < diagram->shown.height; row++) {
        shape_add_box(lines, (Box){box.x, box.y + row * diagram->side, box.width, pen->pixel});
    }
    Brush brush = brush_fill(diagram_colour(diagram, ink));
    brush.transparency = transparency;
    pen_shape(pen, lines, brush);
}

static void draw_tiles(Pen *pen, const Diagram *diagram)
{
    const int32_t count = diagram->shown.width * diagram->shown.height;
    g_autofree Spot *spots = g_new0(Spot, (gsize)count);
    g_autofree Colour *cells = g_new0(Colour, (gsize)count);
    Colour colours[TINT_KINDS][2];
    diagram_tint_colours(diagram, diagram->side / pen->pixel, colours);
    for (int32_t i = 0; i < count; i++) {
        spots[i] = diagram_spot(diagram, square_at(diagram, i));
        cells[i] = colours[spots[i].tint][spots[i].dark];
    }
    const Tile widest = find_widest_tile(pen, diagram, spots, count);
    for (uint32_t i = 0; i < diagram->effect_count; i++) {
        const Effect *effect = &diagram->effects[i];
        const int32_t index = index_of(diagram, effect->square);
        if (effect->kind == EFFECT_LIGHT) {
            cells[index] = diagram_colour(diagram, effect->ground);
        } else {
            spots[index] = (Spot){0};
        }
    }
    pen_mosaic(pen, diagram_box(diagram),
               &(Mosaic){diagram->shown.width, diagram->shown.height, cells});
    for (uint32_t i = 0; i < diagram->effect_count; i++) {
        if (diagram->effects[i].kind == EFFECT_LIGHT) {
            draw_light(pen, diagram, &diagram->effects[i]);
        }
    }
    if (diagram->scene->numbered && !diagram->plain && diagram->side >= LEAST_RULED * pen->pixel) {
        /* Data has replaced the chequer, so squares of one colour must be kept apart. */
        draw_grid(pen, diagram, INK_ON_LIGHT, 0.86);
    }
    diagram_draw_lines(pen, diagram, tile_label_reach(&widest));
    for (int32_t i = 0; i < count; i++) {
        Tile tile = diagram_tile(pen, diagram, spots[i]);
        tile.digits = widest.digits;
        tile_draw(pen, diagram_centre(diagram, square_at(diagram, i)), &tile);
    }
    if (diagram->plain) {
        /* A student must be able to count the squares in a run of walls. */
        draw_grid(pen, diagram, INK_ON_DARK, 0.1);
    }
}

static void draw_cursor(Pen *pen, const Diagram *diagram)
{
    const double side = MAX(diagram->side, LEAST_CURSOR * pen->pixel);
    const double width = round(CLAMP(side / 16, 2, 6));
    const Point centre = diagram_centre(diagram, diagram->scene->cursor);
    /* On a small square the ring lies around the contents, and on a large one inside the edge. */
    const double across = side < 24 ? side + width : side - width - 2;
    g_autoptr(Shape) ring = shape_new();
    shape_add_rounded_box(ring, box_around(centre, across), width / 2);
    pen_shape(pen, ring, brush_line(diagram_colour(diagram, INK_ON_DARK), width + 2));
    pen_shape(pen, ring, brush_line(diagram_colour(diagram, INK_CURSOR), width));
}

void diagram_draw(Pen *pen, const Diagram *diagram)
{
    if (diagram_has_tiles(diagram, pen->pixel)) {
        draw_tiles(pen, diagram);
    } else {
        overview_draw(pen, diagram);
    }
    if (!diagram->plain) {
        annotations_draw(pen, diagram);
    }
    if (diagram->type_size > 0) {
        coordinates_draw(pen, diagram);
    }
    if (diagram->scene->cursor_shown && diagram_shows(diagram, diagram->scene->cursor)) {
        draw_cursor(pen, diagram);
    }
    for (uint32_t i = 0; i < diagram->effect_count; i++) {
        if (diagram->effects[i].kind != EFFECT_LIGHT) {
            draw_moving_piece(pen, diagram, &diagram->effects[i]);
        }
    }
}
