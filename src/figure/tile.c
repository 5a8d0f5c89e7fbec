#include "tile.h"

#include "figure/lettering.h"

/* In pixels: the least sides of a square on which these can be made out, and the sizes of type. */
static const double LEAST_MARKED = 9, LEAST_SHAPED = 10, LEAST_BADGED = 24, LEAST_ENGRAVED = 30;
static const double LEAST_TYPE = 7, LARGEST_TYPE = 48;

/* In sizes of the type. */
static const double DIGIT_WIDTH = 0.66;

/* A square area to draw in: a tile, or the badge in its corner. */
typedef struct {
    Pen *pen;
    const Tile *tile;
    Point centre;
    double side;
} Area;

/* A point given in sides from the middle. */
static Point within(Area area, double x, double y)
{
    return (Point){area.centre.x + x * area.side, area.centre.y + y * area.side};
}

static Colour colour_of(Area area, Ink ink)
{
    return palette_colour(area.tile->palette, ink);
}

static Ink ground_of(const Tile *tile)
{
    return ink_of_square(tile->spot.tint, tile->spot.dark);
}

static Colour colour_on(Area area, Ink ground)
{
    return colour_of(area, palette_ink_on(area.tile->palette, ground));
}

static bool is_on_dark(const Tile *tile)
{
    return palette_ink_on(tile->palette, ground_of(tile)) == INK_ON_DARK;
}

static bool has_room(const Tile *tile, double pixels)
{
    return tile->side >= pixels * tile->pixel;
}

/* A line whose width is that part of the side, but at least a pixel. */
static Brush line_of(Area area, Colour colour, double width)
{
    return brush_line(colour, MAX(width * area.side, area.tile->pixel));
}

Spot tile_drop_needless_ring(Spot spot, Palette palette)
{
    const bool bright = spot.tint == TINT_FRONTIER || spot.tint == TINT_BACKWARD_FRONTIER;
    if (spot.badge == BADGE_FRONTIER && bright && palette != PALETTE_PRINT) {
        spot.badge = BADGE_NONE;
    }
    return spot;
}

Word tile_label(const Spot *spot)
{
    Word word;
    g_snprintf(word.text, sizeof word.text, "%" G_GINT64_FORMAT "%s", spot->label,
               spot->primed ? "'" : "");
    if (spot->estimate > 0) {
        g_snprintf(word.text, sizeof word.text, "%" G_GINT64_FORMAT "+%u", spot->label,
                   spot->estimate);
    }
    return word;
}

static Point on_outline(Area area, double x, double y)
{
    return within(area, x / OUTLINE_GRID - 0.5, y / OUTLINE_GRID - 0.5);
}

/* A cubic's control point lies two thirds of the way from its end to the quadratic's. */
static Point control_point(Area area, const Stroke *end, const Stroke *curve)
{
    return on_outline(area, (end->x + 2.0 * curve->bend_x) / 3, (end->y + 2.0 * curve->bend_y) / 3);
}

static Shape *trace(Area area, const Stroke *strokes)
{
    Shape *shape = shape_new();
    for (const Stroke *to = strokes; to->kind != STROKE_END; to++) {
        const Point end = on_outline(area, to->x, to->y);
        if (to->kind == STROKE_CURVE) {
            const Segment curve = {
                SEGMENT_CURVE, {control_point(area, to - 1, to), control_point(area, to, to), end}};
            g_array_append_val(shape, curve);
        } else {
            shape_add(shape, to->kind == STROKE_MOVE ? SEGMENT_MOVE : SEGMENT_LINE, end);
        }
    }
    return shape;
}

static void draw_silhouette(Area area, Brush brush)
{
    const Outline *outline = area.tile->outline;
    g_autoptr(Shape) body = trace(area, outline->body);
    pen_shape(area.pen, body, brush);
    for (const Bead *bead = outline->beads; bead->radius > 0; bead++) {
        pen_disc(area.pen, on_outline(area, bead->x, bead->y),
                 area.side * bead->radius / OUTLINE_GRID, brush);
    }
}

void tile_draw_halo(Pen *pen, Point centre, const Tile *tile)
{
    const Area area = {pen, tile, centre, 0.94 * tile->side};
    draw_silhouette(area, brush_line(colour_of(area, INK_ON_DARK), 0.07 * area.side));
}

void tile_draw_piece(Pen *pen, Point centre, const Tile *tile)
{
    const bool engraved = has_room(tile, LEAST_ENGRAVED);
    const Area area = {pen, tile, centre, (engraved ? 0.94 : 1.04) * tile->side};
    const Colour dark = colour_of(area, INK_PIECE);
    const Colour light = colour_of(area, INK_ON_DARK);
    if (!has_room(tile, LEAST_SHAPED)) {
        const bool conflict = tile->spot.badge == BADGE_CONFLICT;
        const Colour colour =
            conflict ? colour_of(area, INK_LINK + LINK_CONFLICT) : colour_on(area, ground_of(tile));
        pen_disc(pen, centre, 0.45 * tile->side, brush_fill(colour));
        return;
    }
    /* On a dark square the piece is a white one. */
    const bool white = is_on_dark(tile) && tile->spot.badge != BADGE_CONFLICT;
    const Colour body = white ? light : dark;
    if (!engraved) {
        draw_silhouette(area, brush_fill(body));
        return;
    }
    /* A shadow sets it on the board, and a lighter face inside a dark edge gives it depth. */
    Area below = area;
    below.centre = within(area, 0.012, 0.022);
    draw_silhouette(below, (Brush){.fill = COLOUR_NONE,
                                   .line = dark,
                                   .width = 0.04 * area.side,
                                   .transparency = 0.82});
    const Colour face = white ? light : colour_mix(dark, light, 0.15);
    draw_silhouette(area, (Brush){.fill = face, .line = dark, .width = 0.022 * area.side});
    g_autoptr(Shape) engraving = trace(area, tile->outline->engraving);
    pen_shape(pen, engraving, brush_line(white ? dark : light, 0.02 * area.side));
}

static void draw_cross(Area area, double reach, Brush brush)
{
    pen_cross(area.pen, area.centre, reach * area.side, brush);
}

static void draw_bricks(Area area)
{
    g_autoptr(Shape) mortar = shape_new();
    for (int course = 0; course < 3; course++) {
        /* The lines have round ends, which must stay inside the square. */
        const double top = course / 3.0 - 0.5;
        shape_add(mortar, SEGMENT_MOVE, within(area, -0.49, top + 0.32));
        shape_add(mortar, SEGMENT_LINE, within(area, 0.49, top + 0.32));
        for (int joint = -(course % 2); joint <= course % 2; joint += 2) {
            shape_add(mortar, SEGMENT_MOVE, within(area, joint / 4.0, MAX(top, -0.49)));
            shape_add(mortar, SEGMENT_LINE, within(area, joint / 4.0, top + 0.32));
        }
    }
    const Colour colour =
        colour_mix(colour_of(area, ground_of(area.tile)), colour_of(area, INK_PIECE), 0.45);
    pen_shape(area.pen, mortar, line_of(area, colour, 0.025));
}

static void draw_mark(Area area)
{
    const Spot *spot = &area.tile->spot;
    const Colour strong = colour_on(area, ground_of(area.tile));
    const Colour soft = colour_mix(colour_of(area, ground_of(area.tile)), strong, 0.55);
    const Colour quiet = colour_of(area, INK_MARK);
    /* A finished board is attacked all over, and is left undotted, even where it is highlighted. */
    const bool shaded = spot->tint != TINT_PLAIN && !tint_is_highlight(spot->tint);
    if (spot->mark == MARK_ATTACKED && shaded) {
        pen_disc(area.pen, area.centre, 0.05 * area.side, brush_fill(quiet));
    } else if (spot->tint == TINT_SIGHT) {
        const Colour ground = colour_of(area, ground_of(area.tile));
        pen_disc(area.pen, area.centre, 0.12 * area.side,
                 brush_fill(colour_mix(ground, strong, 0.38)));
    } else if (spot->mark == MARK_OPEN) {
        pen_disc(area.pen, area.centre, 0.11 * area.side, line_of(area, soft, 0.035));
    } else if (spot->mark == MARK_REJECTED) {
        draw_cross(area, 0.13, line_of(area, spot->tint == TINT_CONFLICT ? strong : soft, 0.055));
    } else if (spot->mark == MARK_CROSS) {
        draw_cross(area, 0.17, line_of(area, soft, 0.06));
    } else if (spot->mark == MARK_UNREACHED) {
        draw_cross(area, 0.07, line_of(area, quiet, 0.03));
    } else if (spot->mark == MARK_HINT) {
        pen_disc(area.pen, area.centre, 0.26 * area.side, line_of(area, strong, 0.045));
        pen_disc(area.pen, area.centre, 0.12 * area.side, brush_fill(strong));
    }
}

/* The size of a label's type, or 0 if it would be too small to read. */
static double label_size(const Tile *tile)
{
    /* Small squares give a larger part of themselves to their numbers. */
    const double wanted = CLAMP(
        13 * tile->pixel, MIN(0.36 * tile->side, LARGEST_TYPE * tile->pixel), 0.66 * tile->side);
    const double size = MIN(wanted, 0.84 * tile->side / (DIGIT_WIDTH * MAX(tile->digits, 1)));
    if (size < LEAST_TYPE * tile->pixel) {
        return 0;
    }
    /* A sum is wide, so it shrinks to leave room for an arrow between two neighbours. */
    return tile->spot.estimate > 0 ? MAX(0.7 * size, MIN(size, 11 * tile->pixel)) : size;
}

Point tile_label_reach(const Tile *tile)
{
    const Font font = {.size = label_size(tile), .bold = true};
    if (!tile->spot.labelled || font.size <= 0) {
        return (Point){0, 0};
    }
    return (Point){lettering_width(font, tile_label(&tile->spot).text) / 2, 0.4 * font.size};
}

/* A label that would be too small to read gives way to the square's colour. */
static void draw_label(Area area)
{
    const Tile *tile = area.tile;
    const Badge badge = tile->spot.badge;
    const Word label = tile_label(&tile->spot);
    Font font = {label_size(tile), colour_on(area, ground_of(tile)), ALIGN_CENTRE,
                 .bold = badge == BADGE_PATH || badge == BADGE_ROUTE};
    if (font.size <= 0) {
        return;
    }
    if (tile->spot.tint == TINT_UNREACHED) {
        font.colour = colour_mix(colour_of(area, ground_of(tile)), font.colour, 0.5);
    }
    const bool ringed = tile->spot.estimate == 0 &&
                        (badge == BADGE_FRONTIER || badge == BADGE_ROUTE) &&
                        has_room(tile, LEAST_ENGRAVED);
    if (ringed) {
        Brush ring = line_of(area, font.colour, 0.022);
        ring.transparency = badge == BADGE_FRONTIER ? 0.68 : 0;
        pen_disc(area.pen, area.centre, TILE_LABEL_RADIUS * area.side, ring);
    }
    font = lettering_fit(font, label.text, (ringed ? 0.55 : 0.92) * area.side);
    lettering_line(area.pen, area.centre, font, label.text);
}

/* Draws a disc in the square's corner, and returns its area. */
static Area draw_badge_disc(Area area, Ink ink)
{
    const Area disc = {area.pen, area.tile, within(area, TILE_BADGE_OFFSET, TILE_BADGE_OFFSET),
                       0.28 * area.side};
    pen_disc(area.pen, disc.centre, disc.side / 2,
             (Brush){.fill = colour_of(area, ink),
                     .line = colour_on(area, ink),
                     .width = 0.06 * disc.side});
    return disc;
}

static void draw_badge_text(Area area, Ink ground, const char *text)
{
    const Font bold = {0.2 * area.side, colour_on(area, ground), ALIGN_CENTRE, .bold = true};
    const Font font = lettering_fit(bold, text, 0.23 * area.side);
    if (font.size >= LEAST_TYPE * area.tile->pixel) {
        lettering_line(area.pen, draw_badge_disc(area, ground).centre, font, text);
    }
}

static void draw_badge(Area area)
{
    const Spot *spot = &area.tile->spot;
    if (spot->badge == BADGE_CONFLICT) {
        draw_badge_text(area, INK_CHIP + TONE_BAD, "!");
    } else if (spot->badge == BADGE_REJECTED && has_room(area.tile, LEAST_ENGRAVED)) {
        const Area disc = draw_badge_disc(area, INK_ON_LIGHT);
        draw_cross(disc, 0.17, line_of(disc, colour_of(area, INK_ON_CHIP), 0.13));
    } else if (spot->badge == BADGE_LOCKED) {
        const Area disc = draw_badge_disc(area, INK_ON_DARK);
        const Colour colour = colour_of(area, INK_ON_LIGHT);
        const Point corner = within(disc, -0.25, -0.07);
        pen_disc(area.pen, within(disc, 0, -0.13), 0.15 * disc.side,
                 brush_line(colour, 0.08 * disc.side));
        pen_box(area.pen, (Box){corner.x, corner.y, 0.5 * disc.side, 0.36 * disc.side},
                brush_fill(colour));
    } else if (spot->icon != ICON_NONE && spot->labelled) {
        draw_badge_text(area, INK_ON_DARK, tile_label(spot).text);
    }
}

/* Draws the stamp whose key is a Tile. */
static void draw_contents(Pen *pen, Box box, const void *key)
{
    const Tile *tile = key;
    const Spot *spot = &tile->spot;
    const Area area = {pen, tile, {box.x + box.width / 2, box.y + box.height / 2}, tile->side};
    if (spot->mark == MARK_MOVE) {
        const Ink ring = is_on_dark(tile) ? INK_ON_DARK : INK_CURSOR;
        pen_disc(pen, area.centre, TILE_LABEL_RADIUS * area.side,
                 line_of(area, colour_of(area, ring), 0.05));
    }
    if (spot->icon == ICON_WALL) {
        if (has_room(tile, 2 * LEAST_MARKED)) {
            draw_bricks(area);
        }
    } else if (spot->icon != ICON_NONE) {
        tile_draw_piece(pen, area.centre, tile);
    } else if (spot->labelled && spot->mark != MARK_HINT) {
        draw_label(area);
    } else if (has_room(tile, LEAST_MARKED)) {
        draw_mark(area);
    }
    if (has_room(tile, LEAST_BADGED)) {
        draw_badge(area);
    }
}

void tile_draw(Pen *pen, Point centre, const Tile *tile)
{
    const Spot *spot = &tile->spot;
    if (spot->icon != ICON_NONE || spot->labelled || spot->mark != MARK_NONE ||
        spot->badge != BADGE_NONE || spot->tint == TINT_SIGHT) {
        pen_stamp(pen, box_around(centre, tile->side), &(Stamp){draw_contents, tile, sizeof *tile});
    }
}
