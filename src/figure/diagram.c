#include "figure/diagram.h"

#include "coordinates.h"
#include "links.h"
#include "tile.h"

#include <math.h>
#include <string.h>

/* More landmarks than this are shown only as colours. */
enum { MOST_LANDMARKS = 2000 };

/* In pixels. */
static const double LEAST_TILE = 9, LEAST_CHEQUER = 3, LEAST_DOT = 5, LEAST_LONE_PIECE = 22;
static const double LEAST_CURSOR = 11, CORNER_RADIUS = 5;

static bool is_shown(const Diagram *diagram, Square square)
{
    const int32_t column = square.file - diagram->origin.file;
    const int32_t row = square.rank - diagram->origin.rank;
    return column >= 0 && column < diagram->shown.width && row >= 0 && row < diagram->shown.height;
}

static Spot spot_at(const Diagram *diagram, Square square)
{
    const Spot spot = scene_spot(diagram->scene, square);
    if (!diagram->plain) {
        return spot;
    }
    Spot bare = {.dark = spot.dark,
                 .icon = spot.icon,
                 .tint = spot.tint == TINT_WALL ? TINT_WALL : TINT_PLAIN};
    if (VIEW_TYPES[diagram->scene->view]->moves_knight && spot.icon != ICON_WALL) {
        const Position *position = &diagram->scene->explorer->position;
        bare.icon = square_equal(square, position->goal) ? ICON_GOAL : ICON_NONE;
        bare.icon = square_equal(square, position->start) ? ICON_KNIGHT : bare.icon;
    }
    return bare;
}

static Tile tile_of(const Pen *pen, const Diagram *diagram, Spot spot)
{
    return (Tile){spot, outline_of(spot.icon), diagram->side, pen->pixel, diagram->palette, 1};
}

static Colour colour_of(const Diagram *diagram, Ink ink)
{
    return palette_colour(diagram->palette, ink);
}

/* The colour of each ink of a square. A chequer too fine to see would only shimmer, so it is
 * replaced by its average. */
static void fill_colours(const Diagram *diagram, bool chequered, Colour colours[TINT_KINDS][2])
{
    for (Tint tint = 0; tint < TINT_KINDS; tint++) {
        const Colour light = colour_of(diagram, ink_of_square(tint, false));
        const Colour dark = colour_of(diagram, ink_of_square(tint, true));
        colours[tint][false] = chequered ? light : colour_mix(light, dark, 0.5);
        colours[tint][true] = chequered ? dark : colours[tint][false];
    }
}

/* Paints over what lies outside the squares, and gives them an edge. */
static void draw_edge(Pen *pen, const Diagram *diagram)
{
    const Box box = diagram_box(diagram);
    if (diagram->backdrop.width == 0) {
        pen_box(pen, box, brush_line(colour_of(diagram, INK_TEXT), 0.9));
        return;
    }
    const double radius = MIN(CORNER_RADIUS * pen->pixel, diagram->side / 4);
    g_autoptr(Shape) surround = shape_new();
    shape_add_rounded_box(surround, box, radius);
    shape_add_box(surround, diagram->backdrop);
    pen_shape(pen, surround, brush_fill(diagram->paper));

    /* Only a light paper is so like the squares that recede that they need a line around them. */
    if (colour_lightness(diagram->paper) > 0.5) {
        g_autoptr(Shape) edge = shape_new();
        shape_add_rounded_box(edge, (Box){box.x - 0.5, box.y - 0.5, box.width + 1, box.height + 1},
                              radius);
        pen_shape(pen, edge, brush_line(colour_of(diagram, INK_BORDER), pen->pixel));
    }
}

static double ease_out(double progress)
{
    return 1 - (1 - progress) * (1 - progress);
}

static Point between(Point from, Point to, double part)
{
    return (Point){from.x + (to.x - from.x) * part, from.y + (to.y - from.y) * part};
}

static void draw_moving_piece(Pen *pen, const Diagram *diagram, const Effect *effect)
{
    Tile tile = tile_of(pen, diagram, spot_at(diagram, effect->square));
    const Point from = diagram_centre(diagram, effect->from);
    const Point to = diagram_centre(diagram, effect->square);
    const double part = effect->progress * effect->progress * (3 - 2 * effect->progress);
    Point centre = between(from, to, part);
    if (effect->kind == EFFECT_HOP) {
        const Point legs = {fabs(to.x - from.x), fabs(to.y - from.y)};
        const Point bend = legs.x > legs.y ? (Point){to.x, from.y} : (Point){from.x, to.y};
        const double at_bend = MAX(legs.x, legs.y) / (legs.x + legs.y);
        centre = part <= at_bend ? between(from, bend, part / at_bend)
                                 : between(bend, to, (part - at_bend) / (1 - at_bend));
        tile.side *= 1 + 0.16 * sin(G_PI * part);
    } else if (effect->kind == EFFECT_LAND) {
        const double height = 1 - ease_out(effect->progress);
        centre = (Point){to.x, to.y - 0.1 * height * tile.side};
        tile.side *= 1 + 0.22 * height;
    }
    tile_draw_piece(pen, centre, &tile);
}

static void draw_light(Pen *pen, const Diagram *diagram, const Effect *effect)
{
    const Spot spot = spot_at(diagram, effect->square);
    const double part = ease_out(effect->progress);
    const Box box =
        box_around(diagram_centre(diagram, effect->square), (0.55 + 0.45 * part) * diagram->side);
    g_autoptr(Shape) shape = shape_new();
    shape_add_rounded_box(shape, box, (1 - part) * box.width / 2);
    pen_shape(pen, shape, brush_fill(colour_of(diagram, ink_of_square(spot.tint, spot.dark))));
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

/* The characters of the longest label. */
static uint32_t count_digits(const Spot *spots, int32_t count)
{
    uint32_t longest = 1;
    for (int32_t i = 0; i < count; i++) {
        uint32_t length = 1U + (spots[i].label < 0) + spots[i].primed;
        for (int64_t rest = spots[i].label / 10; rest != 0; rest /= 10) {
            length++;
        }
        longest = spots[i].labelled ? MAX(longest, length) : longest;
    }
    return longest;
}

static void draw_tiles(Pen *pen, const Diagram *diagram)
{
    const int32_t count = diagram->shown.width * diagram->shown.height;
    g_autofree Spot *spots = g_new0(Spot, (gsize)count);
    g_autofree Colour *cells = g_new0(Colour, (gsize)count);
    Colour colours[TINT_KINDS][2];
    fill_colours(diagram, true, colours);
    for (int32_t i = 0; i < count; i++) {
        spots[i] = spot_at(diagram, square_at(diagram, i));
        cells[i] = colours[spots[i].tint][spots[i].dark];
    }
    const uint32_t digits = count_digits(spots, count);
    for (uint32_t i = 0; i < diagram->effect_count; i++) {
        const Effect *effect = &diagram->effects[i];
        const int32_t index = index_of(diagram, effect->square);
        if (effect->kind == EFFECT_LIGHT) {
            cells[index] = colour_of(diagram, effect->ground);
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
    if (!diagram->plain) {
        links_draw(pen, diagram);
    }
    draw_edge(pen, diagram);
    for (int32_t i = 0; i < count; i++) {
        Tile tile = tile_of(pen, diagram, spots[i]);
        tile.digits = digits;
        tile_draw(pen, diagram_centre(diagram, square_at(diagram, i)), &tile);
    }
}

/* Which of so many samples stands for the line at this offset. */
static int32_t sample_of(int32_t offset, int32_t lines, int32_t samples)
{
    return (int32_t)((int64_t)offset * samples / lines);
}

/* Each cell takes the colour of the square in the middle of those that it stands for. With
 * `landmarks`, those take over their cells. */
static void paint_samples(Pen *pen, const Diagram *diagram, const Squares *landmarks)
{
    const BoardSize shown = diagram->shown;
    const int32_t most = diagram->most_samples > 0 ? diagram->most_samples : INT32_MAX;
    const int32_t longer = MAX(shown.width, shown.height);
    const int32_t span = longer <= most ? 1 : (longer + most - 1) / most;
    const int32_t columns = (shown.width + span - 1) / span;
    const int32_t rows = (shown.height + span - 1) / span;
    Colour colours[TINT_KINDS][2];
    fill_colours(diagram, span == 1 && diagram->side >= LEAST_CHEQUER * pen->pixel, colours);
    g_autofree Colour *cells = g_new(Colour, (gsize)columns * (gsize)rows);
    Colour *cell = cells;
    for (int32_t row = rows - 1; row >= 0; row--) {
        const int32_t rank = diagram->origin.rank + MIN(row * span + span / 2, shown.height - 1);
        for (int32_t column = 0; column < columns; column++) {
            const int32_t file =
                diagram->origin.file + MIN(column * span + span / 2, shown.width - 1);
            const Spot spot = spot_at(diagram, (Square){file, rank});
            *cell++ = colours[spot.tint][spot.dark];
        }
    }
    const Ink contrast = colour_lightness(cells[columns / 2]) < 0.5 ? INK_ON_DARK : INK_ON_LIGHT;
    for (guint i = 0; landmarks != NULL && i < landmarks->len; i++) {
        const Square square = squares_at(landmarks, i);
        if (is_shown(diagram, square)) {
            const Spot spot = spot_at(diagram, square);
            const int32_t column =
                sample_of(square.file - diagram->origin.file, shown.width, columns);
            const int32_t row = sample_of(square.rank - diagram->origin.rank, shown.height, rows);
            const bool piece = spot.icon != ICON_NONE && spot.badge != BADGE_CONFLICT;
            cells[(rows - 1 - row) * columns + column] =
                piece ? colour_of(diagram, contrast) : colours[spot.tint][false];
        }
    }
    pen_mosaic(pen, diagram_box(diagram), &(Mosaic){columns, rows, cells});
}

/* A piece is drawn larger than its square, if that is too small to find. The few that stand for a
 * journey get a disc of their square's colour. */
static void draw_landmark(Pen *pen, const Diagram *diagram, Square square, bool crowded)
{
    const Spot spot = spot_at(diagram, square);
    Tile tile =
        tile_of(pen, diagram, (Spot){.icon = spot.icon, .tint = spot.tint, .badge = spot.badge});
    Point centre = diagram_centre(diagram, square);
    if (spot.icon == ICON_QUEEN && !crowded) {
        /* Its own square is lost among the others, which are all that it is seen against. */
        const bool unshaded = spot.tint == TINT_SOLVED || diagram->plain;
        tile.spot.tint = unshaded ? TINT_PLAIN : TINT_ATTACKED;
        tile.side = MAX(tile.side, LEAST_DOT * pen->pixel);
        tile_draw(pen, centre, &tile);
    } else if (spot.icon == ICON_KNIGHT || spot.icon == ICON_GOAL) {
        const Box box = diagram_box(diagram);
        const double radius = 0.62 * MAX(tile.side, LEAST_LONE_PIECE * pen->pixel);
        if (diagram->backdrop.width > 0 && MIN(box.width, box.height) > 2 * radius) {
            centre.x = CLAMP(centre.x, box.x + radius, box.x + box.width - radius);
            centre.y = CLAMP(centre.y, box.y + radius, box.y + box.height - radius);
        }
        tile.spot.tint = spot.tint == TINT_PATH ? TINT_PATH : TINT_CURRENT;
        tile.side = 1.45 * radius;
        pen_disc(pen, centre, radius,
                 (Brush){.fill = colour_of(diagram, ink_of_square(tile.spot.tint, false)),
                         .line = colour_of(diagram, INK_PIECE),
                         .width = pen->pixel});
        tile_draw_piece(pen, centre, &tile);
    }
}

static void draw_zoomed_out(Pen *pen, const Diagram *diagram)
{
    const Scene *scene = diagram->scene;
    g_autoptr(Squares) landmarks = scene_landmarks(scene);
    const bool crowded = landmarks->len > MOST_LANDMARKS;
    paint_samples(pen, diagram, crowded ? landmarks : NULL);
    if (!diagram->plain) {
        links_draw(pen, diagram);
    } else if (VIEW_TYPES[scene->view]->moves_knight) {
        squares_append(landmarks, scene->explorer->position.start);
        squares_make_set(landmarks);
    }
    draw_edge(pen, diagram);
    for (guint i = crowded ? landmarks->len - 2 : 0; i < landmarks->len; i++) {
        if (is_shown(diagram, squares_at(landmarks, i))) {
            draw_landmark(pen, diagram, squares_at(landmarks, i), crowded);
        }
    }
}

static void draw_cursor(Pen *pen, const Diagram *diagram)
{
    const double side = MAX(diagram->side, LEAST_CURSOR * pen->pixel);
    const double width = round(CLAMP(side / 16, 2, 6));
    const Point centre = diagram_centre(diagram, diagram->scene->cursor);
    /* On a small square the ring lies around the contents, and on a large one inside the edge. */
    const double across = side < 24 ? side + width : side - width;
    g_autoptr(Shape) ring = shape_new();
    shape_add_rounded_box(ring, box_around(centre, across), 0.1 * side);
    Brush edge = brush_line(colour_of(diagram, INK_ON_DARK), width + 2);
    edge.transparency = 0.25;
    pen_shape(pen, ring, edge);
    pen_shape(pen, ring, brush_line(colour_of(diagram, INK_CURSOR), width));
}

bool diagram_has_tiles(const Diagram *diagram, double pixel)
{
    return diagram->side >= LEAST_TILE * pixel &&
           diagram->shown.width * diagram->shown.height <= diagram->most_tiles;
}

void diagram_draw(Pen *pen, const Diagram *diagram)
{
    if (diagram_has_tiles(diagram, pen->pixel)) {
        draw_tiles(pen, diagram);
    } else {
        draw_zoomed_out(pen, diagram);
    }
    if (diagram->type_size > 0) {
        coordinates_draw(pen, diagram);
    }
    if (diagram->scene->cursor_shown && is_shown(diagram, diagram->scene->cursor)) {
        draw_cursor(pen, diagram);
    }
    for (uint32_t i = 0; i < diagram->effect_count; i++) {
        if (diagram->effects[i].kind != EFFECT_LIGHT) {
            draw_moving_piece(pen, diagram, &diagram->effects[i]);
        }
    }
}
