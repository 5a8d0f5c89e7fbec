#include "diagram.h"

#include "lettering.h"
#include "palette.h"
#include "tile.h"

#include <math.h>
#include <string.h>

enum {
    LARGEST_CHEQUERED = 200, /* finer than this, a chequer only shimmers */
    MOST_LANDMARKS = 2000,   /* any more pieces are left to the mosaic */
    MOST_LINKS = 5000,
    PAINT_PIECE = 2 * TINT_KINDS,
    PAINT_KINDS,
};

/* In points. */
static const double USUAL_SIDE = 352, LARGEST_CELL = 64, LEAST_CELL = 14, MOSAIC_SIDE = 667;
static const double LEAST_QUEEN = 8, LEAST_KNIGHT = 22, TRAIL_WIDTH = 1.4;

typedef struct {
    Pen *pen;
    const Scene *scene;
    bool plain;
    Font font; /* of the coordinates */
    Box squares;
    double cell;
} Diagram;

/* The room beside the squares, for coordinates and loads. */
typedef struct {
    double left, right, top, bottom;
} Rim;

static bool is_detailed(const Scene *scene)
{
    return assume_square(scene->size) <= DIAGRAM_LARGEST_DETAILED;
}

static bool shows_loads(const Scene *scene, bool plain)
{
    return scene->margins && !plain && is_detailed(scene);
}

static Font coordinate_font(const Scene *scene, double side)
{
    const double size = is_detailed(scene) ? CLAMP(0.5 * side / assume_square(scene->size), 6.5, 10)
                                           : CLAMP(side / 60, 7, 10);
    return (Font){.size = MIN(size, side / 12), .colour = COLOUR_QUIET, .align = ALIGN_CENTRE};
}

static Rim rim_of(const Scene *scene, Font font, bool plain)
{
    const double line = ceil(1.9 * font.size);
    const double loads = shows_loads(scene, plain) ? line : 1;
    const bool table = scene->view == VIEW_TABLE;
    const Word longest = scene_rank_name(scene, table ? 0 : assume_square(scene->size) - 1);
    return (Rim){ceil(lettering_width(font, longest.text) + 0.8 * font.size), loads,
                 table ? line : loads, table ? 1 : line};
}

Point diagram_natural_size(const Scene *scene)
{
    const double size = assume_square(scene->size);
    const double cell = is_detailed(scene)
                            ? floor(CLAMP(USUAL_SIDE / size, LEAST_CELL, LARGEST_CELL))
                            : round(MOSAIC_SIDE * PIXELS_PER_POINT / size) / PIXELS_PER_POINT;
    const double side = ceil(cell * size);
    const Rim rim = rim_of(scene, coordinate_font(scene, side), false);
    return (Point){rim.left + side + rim.right, rim.top + side + rim.bottom};
}

static Spot spot_at(const Diagram *diagram, Square square)
{
    const Spot spot = scene_spot(diagram->scene, square);
    if (!diagram->plain) {
        return spot;
    }
    Spot bare = {.dark = spot.dark,
                 .icon = spot.icon,
                 .tint = spot.icon == ICON_WALL ? TINT_WALL : TINT_PLAIN};
    if (diagram->scene->view == VIEW_KNIGHT && spot.icon != ICON_WALL) {
        const Position *position = &diagram->scene->explorer->position;
        bare.icon = square_equal(square, position->goal) ? ICON_GOAL : ICON_NONE;
        bare.icon = square_equal(square, position->start) ? ICON_KNIGHT : bare.icon;
    }
    return bare;
}

static Tile tile_at(const Diagram *diagram, Square square)
{
    const Box *box = &diagram->squares;
    const double cell = diagram->cell;
    return (Tile){
        {box->x + (square.file + 0.5) * cell, box->y + box->height - (square.rank + 0.5) * cell},
        cell,
        0};
}

/* The squares are numbered in reading order. */
static Square square_at(const Scene *scene, int32_t index)
{
    return (Square){index % assume_square(scene->size),
                    assume_square(scene->size) - 1 - index / assume_square(scene->size)};
}

/* A chequer would falsify the table's heat, and hide a search that has only colours to show. */
static bool is_chequered(const Diagram *diagram)
{
    const Scene *scene = diagram->scene;
    const bool coloured = scene->view == VIEW_KNIGHT && !diagram->plain;
    return scene->view != VIEW_TABLE &&
           assume_square(scene->size) <= (coloured ? DIAGRAM_LARGEST_DETAILED : LARGEST_CHEQUERED);
}

static uint8_t paint_of(const Diagram *diagram, const Spot *spot)
{
    return (uint8_t)(2 * spot->tint + (spot->dark && is_chequered(diagram)));
}

static Colour paint_colour(uint32_t paint)
{
    return paint == PAINT_PIECE ? COLOUR_INK : palette_tint((Tint)(paint / 2), paint % 2);
}

/* One shape for each colour, over a ground that keeps the paper from showing in the seams. */
static void paint_squares(const Diagram *diagram, const Spot *spots)
{
    const Scene *scene = diagram->scene;
    const uint8_t ground = paint_of(diagram, &(Spot){.tint = TINT_PLAIN});
    pen_box(diagram->pen, diagram->squares, ink_fill(paint_colour(ground)));
    for (uint32_t paint = ground + 1U; paint < PAINT_PIECE; paint++) {
        g_autoptr(Shape) shape = shape_new();
        for (int32_t i = 0; i < assume_square(scene->size) * assume_square(scene->size); i++) {
            if (paint_of(diagram, &spots[i]) == paint) {
                shape_add_box(shape, tile_box(tile_at(diagram, square_at(scene, i))));
            }
        }
        pen_shape(diagram->pen, shape, ink_fill(paint_colour(paint)));
    }
}

static Point towards(Point from, Point direction, double along, double across)
{
    return (Point){from.x + along * direction.x - across * direction.y,
                   from.y + along * direction.y + across * direction.x};
}

/* It stops short of both squares' contents, and has a rim of paper to show on any colour. */
static void draw_arrow(Pen *pen, Tile from, Tile to, Ink ink)
{
    const double length = hypot(to.centre.x - from.centre.x, to.centre.y - from.centre.y);
    const Point direction = {(to.centre.x - from.centre.x) / length,
                             (to.centre.y - from.centre.y) / length};
    const double clearance = (TILE_DISC + 0.05) * from.side;
    const Point tip = towards(to.centre, direction, -clearance, 0);
    const Point tail = towards(from.centre, direction, clearance, 0);
    const Point neck = towards(tip, direction, -3.6 * ink.width, 0);
    g_autoptr(Shape) head = shape_new();
    shape_add(head, SEGMENT_MOVE, tip);
    shape_add(head, SEGMENT_LINE, towards(neck, direction, 0, 1.7 * ink.width));
    shape_add(head, SEGMENT_LINE, towards(neck, direction, 0, -1.7 * ink.width));
    shape_add(head, SEGMENT_CLOSE, tip);
    pen_line(pen, tail, neck, ink_line(COLOUR_PAPER, 1.7 * ink.width));
    pen_shape(pen, head, ink_line(COLOUR_PAPER, 0.7 * ink.width));
    pen_line(pen, tail, neck, ink);
    pen_shape(pen, head, ink_fill(ink.line));
}

/* One line with a rim of paper, where the squares are too small for arrows. */
static void draw_trail(const Diagram *diagram, const GArray *links)
{
    g_autoptr(Shape) trail = shape_new();
    for (guint i = 0; i < links->len; i++) {
        const Link *link = &g_array_index(links, Link, i);
        shape_add(trail, SEGMENT_MOVE, tile_at(diagram, link->from).centre);
        shape_add(trail, SEGMENT_LINE, tile_at(diagram, link->to).centre);
    }
    pen_shape(diagram->pen, trail, ink_line(COLOUR_PAPER, 2 * TRAIL_WIDTH));
    pen_shape(diagram->pen, trail, ink_line(COLOUR_PATH, TRAIL_WIDTH));
}

static void draw_links(const Diagram *diagram)
{
    g_autoptr(GArray) links = scene_links(diagram->scene);
    const bool knight = diagram->scene->view == VIEW_KNIGHT;
    if (diagram->plain || links->len > MOST_LINKS) {
        return;
    }
    if (knight && !is_detailed(diagram->scene)) {
        draw_trail(diagram, links);
        return;
    }
    for (guint i = 0; i < links->len; i++) {
        const Link *link = &g_array_index(links, Link, i);
        const Tile from = tile_at(diagram, link->from);
        const Tile to = tile_at(diagram, link->to);
        const Ink ink = tile_link_ink(link->kind, diagram->cell);
        if (knight) {
            draw_arrow(diagram->pen, from, to, ink);
        } else {
            pen_line(diagram->pen, from.centre, to.centre, ink);
        }
    }
}

static void draw_frame(const Diagram *diagram)
{
    pen_box(diagram->pen, diagram->squares, ink_line(COLOUR_INK, 0.9));
}

static void draw_in_detail(const Diagram *diagram)
{
    const int32_t count = assume_square(diagram->scene->size) * assume_square(diagram->scene->size);
    g_autofree Spot *spots = g_new0(Spot, (gsize)count);
    uint32_t digits = 1;
    for (int32_t i = 0; i < count; i++) {
        spots[i] = spot_at(diagram, square_at(diagram->scene, i));
        digits = MAX(digits, spots[i].labelled ? (uint32_t)strlen(tile_label(&spots[i]).text) : 0);
    }
    paint_squares(diagram, spots);
    draw_frame(diagram);
    /* Queens stand on their links, and arrows fly over the squares that they pass. */
    const bool arrows = diagram->scene->view == VIEW_KNIGHT;
    if (!arrows) {
        draw_links(diagram);
    }
    for (int32_t i = 0; i < count; i++) {
        Tile tile = tile_at(diagram, square_at(diagram->scene, i));
        tile.digits = digits;
        tile_draw(diagram->pen, tile, &spots[i]);
    }
    if (arrows) {
        draw_links(diagram);
    }
}

/* Larger than its square, if that is too small to find. */
static void draw_landmark(const Diagram *diagram, Square square)
{
    const Spot spot = spot_at(diagram, square);
    Tile tile = tile_at(diagram, square);
    if (spot.icon == ICON_QUEEN && tile.side < LEAST_QUEEN) {
        pen_disc(diagram->pen, tile.centre, MAX(0.45 * tile.side, 1.3),
                 ink_fill(tile_piece_colour(&spot)));
    } else if (spot.icon != ICON_NONE) {
        tile.side = MAX(tile.side, spot.icon == ICON_QUEEN ? LEAST_QUEEN : LEAST_KNIGHT);
        tile_draw_piece(diagram->pen, tile, spot.icon, tile_piece_colour(&spot));
    }
}

static void draw_as_mosaic(const Diagram *diagram)
{
    const Scene *scene = diagram->scene;
    g_autoptr(Squares) landmarks = scene_landmarks(scene);
    const bool crowded = scene->view == VIEW_QUEENS && landmarks->len > MOST_LANDMARKS;
    Colour colours[PAINT_KINDS];
    for (uint32_t paint = 0; paint < PAINT_KINDS; paint++) {
        colours[paint] = paint_colour(paint);
    }
    g_autofree uint8_t *cells =
        g_new(uint8_t, (gsize)assume_square(scene->size) * (gsize)assume_square(scene->size));
    for (int32_t i = 0; i < assume_square(scene->size) * assume_square(scene->size); i++) {
        const Spot spot = spot_at(diagram, square_at(scene, i));
        cells[i] = crowded && spot.icon == ICON_QUEEN ? PAINT_PIECE : paint_of(diagram, &spot);
    }
    diagram->pen->mosaic(diagram->pen, diagram->squares,
                         &(Mosaic){assume_square(scene->size), cells, colours, PAINT_KINDS});
    draw_frame(diagram);
    draw_links(diagram);
    if (diagram->plain && scene->view == VIEW_KNIGHT) {
        squares_append(landmarks, scene->explorer->position.start);
    }
    squares_make_set(landmarks);
    for (guint i = 0; !crowded && i < landmarks->len; i++) {
        draw_landmark(diagram, squares_at(landmarks, i));
    }
}

/* Every so many lines are named, a round number that leaves each name its room. */
static int32_t naming_stride(const Diagram *diagram)
{
    const Word longest = scene_file_name(diagram->scene, assume_square(diagram->scene->size) - 1);
    const double room = (0.7 * (double)strlen(longest.text) + 0.4) * diagram->font.size;
    if (room <= diagram->cell) {
        return 1;
    }
    for (int32_t power = 1;; power *= 10) {
        for (int32_t stride = 5 * power; stride <= 10 * power; stride *= 2) {
            if (stride * diagram->cell >= 1.5 * room) {
                return stride;
            }
        }
    }
}

static void draw_coordinates(const Diagram *diagram)
{
    const Scene *scene = diagram->scene;
    const Box *box = &diagram->squares;
    const bool table = scene->view == VIEW_TABLE;
    const double gap = 1.1 * diagram->font.size;
    const int32_t stride = naming_stride(diagram);
    Font beside = diagram->font;
    beside.align = ALIGN_RIGHT;
    for (int32_t i = 0; i < assume_square(scene->size); i += i == 0 ? MAX(stride - 1, 1) : stride) {
        const Square square = {i, table ? assume_square(scene->size) - 1 - i : i};
        const Point centre = tile_at(diagram, square).centre;
        lettering_line(diagram->pen,
                       (Point){centre.x, table ? box->y - gap : box->y + box->height + gap},
                       diagram->font, scene_file_name(scene, square.file).text);
        lettering_line(diagram->pen, (Point){box->x - 0.6 * gap, centre.y}, beside,
                       scene_rank_name(scene, square.rank).text);
    }
}

static void write_load(const Diagram *diagram, Point middle, uint32_t load)
{
    static const Colour COLOURS[] = {COLOUR_FAINT, COLOUR_INK, COLOUR_PAIR, COLOUR_BAD};
    Font font = diagram->font;
    font.colour = COLOURS[MIN(load, G_N_ELEMENTS(COLOURS) - 1)];
    font.bold = load > 1;
    lettering_line(diagram->pen, middle, font, number_name(load).text);
}

static void draw_loads(const Diagram *diagram)
{
    const Box *box = &diagram->squares;
    const double gap = 1.1 * diagram->font.size;
    for (int32_t i = 0; i < assume_square(diagram->scene->size); i++) {
        const Point centre = tile_at(diagram, (Square){i, i}).centre;
        write_load(diagram, (Point){box->x + box->width + gap, centre.y},
                   scene_load(diagram->scene, LINE_RANK, i));
        write_load(diagram, (Point){centre.x, box->y - gap},
                   scene_load(diagram->scene, LINE_FILE, i));
    }
}

/* Edges that fall between a PNG's pixels are sharp. A board that would lose much stays as it is. */
static double snap(double cell)
{
    const double snapped = floor(cell * PIXELS_PER_POINT + 1e-6) / PIXELS_PER_POINT;
    return snapped > 0.97 * cell ? snapped : cell;
}

double diagram_draw(Pen *pen, Box box, const Scene *scene, bool plain)
{
    Diagram diagram = {pen, scene, plain,
                       .font = coordinate_font(scene, MIN(box.width, box.height))};
    const Rim rim = rim_of(scene, diagram.font, plain);
    const double width = box.width - rim.left - rim.right;
    diagram.cell = snap(MIN(width, box.height - rim.top - rim.bottom) / assume_square(scene->size));
    const double side = diagram.cell * assume_square(scene->size);
    diagram.squares =
        (Box){round(box.x + rim.left + (width - side) / 2), round(box.y + rim.top), side, side};
    if (pen != NULL) {
        is_detailed(scene) ? draw_in_detail(&diagram) : draw_as_mosaic(&diagram);
        draw_coordinates(&diagram);
    }
    if (shows_loads(scene, plain)) {
        draw_loads(&diagram);
    }
    return rim.top + side + rim.bottom;
}
