#include "squares.h"

#include "links.h"

/* In pixels: the sides of squares with no chequer and with a full one, and the board's corners. */
static const double NO_CHEQUER = 3, FULL_CHEQUER = 32, CORNER_RADIUS = 5;

/* In squares along a side. */
static const double MOST_IN_FULL_CHEQUER = 12;

Spot diagram_spot(const Diagram *diagram, Square square)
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
        /* The knight is back at its start, wherever a search may have taken it. */
        if (square_equal(square, position->start)) {
            bare.icon = ICON_KNIGHT;
        } else {
            bare.icon = square_equal(square, position->goal) ? ICON_GOAL : ICON_NONE;
        }
    }
    return bare;
}

Tile diagram_tile(const Pen *pen, const Diagram *diagram, Spot spot)
{
    if (spot.icon == ICON_PIECE) {
        spot.piece = board_piece(&diagram->scene->explorer->position.board);
    }
    /* In a tour, the ring is what tells a count of onward moves from the number of a visit. */
    if (spot.badge == BADGE_FRONTIER && !explorer_shows_tour(diagram->scene->explorer)) {
        spot = tile_drop_needless_ring(spot, diagram->palette);
    }
    return (Tile){spot, outline_of(&spot), diagram->side, pen->pixel, diagram->palette, 1};
}

void diagram_tint_colours(const Diagram *diagram, double pixels, Colour colours[TINT_KINDS][2])
{
    double contrast = pixels < NO_CHEQUER ? 0 : MIN(1, 0.1 + 0.9 * pixels / FULL_CHEQUER);
    /* Hundreds of squares in a full chequer dazzle, and drown the pieces. */
    contrast = MIN(contrast, MOST_IN_FULL_CHEQUER / size_longer_side(diagram->shown));
    for (Tint tint = 0; tint < TINT_KINDS; tint++) {
        const Colour light = diagram_colour(diagram, ink_of_square(tint, false));
        const Colour dark = diagram_colour(diagram, ink_of_square(tint, true));
        colours[tint][false] = colour_mix(light, dark, 0.3 * (1 - contrast));
        colours[tint][true] = colour_mix(light, dark, 0.3 + 0.7 * contrast);
    }
}

/* Paints over what lies outside the squares, and gives them an edge. */
static void draw_edge(Pen *pen, const Diagram *diagram)
{
    const Box box = diagram_box(diagram);
    if (diagram->backdrop.width == 0) {
        pen_box(pen, box, brush_line(diagram_colour(diagram, INK_TEXT), 0.9));
        return;
    }
    const double radius = MIN(CORNER_RADIUS * pen->pixel, diagram->side / 4);
    g_autoptr(Shape) surround = shape_new();
    shape_add_rounded_box(surround, box, radius);
    shape_add_box(surround, diagram->backdrop);
    pen_shape(pen, surround, brush_fill(diagram->paper));

    /* On light paper the pale squares would run into the margin, so they get a line around them. */
    if (colour_lightness(diagram->paper) > 0.5) {
        g_autoptr(Shape) edge = shape_new();
        shape_add_rounded_box(edge, (Box){box.x - 0.5, box.y - 0.5, box.width + 1, box.height + 1},
                              radius);
        pen_shape(pen, edge, brush_line(diagram_colour(diagram, INK_BORDER), pen->pixel));
    }
}

void diagram_draw_lines(Pen *pen, const Diagram *diagram, Point label)
{
    if (!diagram->plain) {
        links_draw(pen, diagram, label);
    }
    draw_edge(pen, diagram);
}
