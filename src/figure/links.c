#include "links.h"

#include "tile.h"

#include <math.h>

/* More links than the first would hide the board. More than the second are drawn as bare lines. */
enum { MOST_LINKS = 5000, MOST_ARROWS = 150 };

/* In pixels. */
static const double LEAST_SIDE_FOR_ARROWS = 22, THINNEST_LINE = 2;

static const struct {
    double width; /* as a part of a square's side */
    bool headed;
    bool edged; /* with a contrasting line, so that it shows on any square */
    bool pale;  /* lightened on a screen, since it ends on squares of its own colour */
    bool dashed;
    bool clear_of_labels; /* it stops short of labels even though it has no head */
} STYLES[LINK_KINDS] = {
    [LINK_CONFLICT] = {.width = 0.085, .edged = true},
    [LINK_PAIR] = {.width = 0.06, .edged = true},
    [LINK_PATH] = {.width = 0.07, .headed = true, .edged = true, .pale = true},
    [LINK_ROUTE] = {.width = 0.04, .headed = true, .edged = true},
    [LINK_MOVE] = {.width = 0.06, .headed = true, .edged = true},
    [LINK_REFUSED] = {.width = 0.04, .headed = true, .edged = true, .dashed = true},
    [LINK_TOUR] = {.width = 0.04, .clear_of_labels = true},
    [LINK_TREE] = {.width = 0.02, .clear_of_labels = true},
};

Brush link_brush(Palette palette, LinkKind kind, double side)
{
    Brush brush = brush_line(palette_colour(palette, INK_LINK + kind), STYLES[kind].width * side);
    brush.dash = STYLES[kind].dashed ? 2.2 * brush.width : 0;
    return brush;
}

/* Goes so far along a direction of length 1, and so far at right angles to it. */
static Point offset(Point from, Point direction, double along, double across)
{
    return (Point){from.x + along * direction.x - across * direction.y,
                   from.y + along * direction.y + across * direction.x};
}

/* How far from the middle of a square a link has to stop, so that it does not touch a label that
 * reaches so far across and down. */
static double clearance_for(Point from, Point to, double side, Point label)
{
    const double length = hypot(to.x - from.x, to.y - from.y);
    const double gap = 0.08 * side;
    const double across = fabs(to.x - from.x) / (label.x + gap);
    const double down = fabs(to.y - from.y) / (label.y + gap);
    const double to_edge = length / MAX(across, down);
    const double usual = MIN(TILE_LABEL_RADIUS * side, 0.27 * length);
    /* Between two neighbours, enough must be left for an arrow's head. */
    return CLAMP(to_edge, usual, 0.37 * length);
}

static void add_arrow(Shape *shafts, Shape *heads, Point from, Point to, double side, double width,
                      double clearance)
{
    const double length = hypot(to.x - from.x, to.y - from.y);
    const Point direction = {(to.x - from.x) / length, (to.y - from.y) / length};
    const Point tip = offset(to, direction, -clearance, 0);
    const double head = 1.6 * width + 0.12 * side;
    const Point neck = offset(tip, direction, -head, 0);
    const double wing = width + 0.055 * side;
    /* The shaft's end is round, and so reaches back by half its width. */
    const double tail = clearance + width / 2;
    if (tail < length - clearance - head) {
        shape_add(shafts, SEGMENT_MOVE, offset(from, direction, tail, 0));
        shape_add(shafts, SEGMENT_LINE, neck);
    }
    shape_add(heads, SEGMENT_MOVE, tip);
    shape_add(heads, SEGMENT_LINE, offset(neck, direction, 0, wing));
    shape_add(heads, SEGMENT_LINE, offset(neck, direction, 0, -wing));
    shape_add(heads, SEGMENT_CLOSE, tip);
}

/* Links of one kind are drawn together, so that their edges join where they meet. */
static void draw_alike(Pen *pen, const Diagram *diagram, const Link *links, guint count,
                       Point label)
{
    const LinkKind kind = links->kind;
    const bool few = count <= MOST_ARROWS;
    const bool roomy = diagram->side >= LEAST_SIDE_FOR_ARROWS * pen->pixel;
    const bool headed = STYLES[kind].headed && few && roomy;
    Brush brush = link_brush(diagram->palette, kind, diagram->side);
    brush.width = MAX(brush.width, (STYLES[kind].edged ? THINNEST_LINE : 1) * pen->pixel);
    if (!few && diagram_has_tiles(diagram, pen->pixel)) {
        /* Without its edge, a path would vanish among the squares that have its colour. */
        brush.line = colour_mix(brush.line, diagram_colour(diagram, INK_PIECE), 0.3);
        brush.width = MAX(brush.width / 2, pen->pixel);
    }
    if (STYLES[kind].pale && headed && diagram->palette != PALETTE_PRINT) {
        brush.line = colour_mix(brush.line, diagram_colour(diagram, INK_ON_DARK), 0.75);
    }
    brush.dash = headed ? brush.dash : 0;

    g_autoptr(Shape) shafts = shape_new();
    g_autoptr(Shape) heads = shape_new();
    for (guint i = 0; i < count; i++) {
        const Point from = diagram_centre(diagram, links[i].from);
        const Point to = diagram_centre(diagram, links[i].to);
        const double clearance = clearance_for(from, to, diagram->side, label);
        if (headed) {
            add_arrow(shafts, heads, from, to, diagram->side, brush.width, clearance);
            continue;
        }
        if (roomy && (STYLES[kind].headed || STYLES[kind].clear_of_labels)) {
            const double part = MAX(clearance, TILE_LABEL_RADIUS * diagram->side) /
                                hypot(to.x - from.x, to.y - from.y);
            shape_add(shafts, SEGMENT_MOVE, point_between(from, to, part));
            shape_add(shafts, SEGMENT_LINE, point_between(to, from, part));
            continue;
        }
        if (i == 0 || !square_equal(links[i - 1].to, links[i].from)) {
            shape_add(shafts, SEGMENT_MOVE, from);
        }
        shape_add(shafts, SEGMENT_LINE, to);
    }
    if (STYLES[kind].edged && few) {
        const Ink contrast = palette_ink_on(diagram->palette, INK_LINK + kind);
        Brush edge =
            brush_line(diagram_colour(diagram, contrast), MAX(0.4 * brush.width, 1.4 * pen->pixel));
        edge.transparency = 0.25;
        pen_shape(pen, heads, edge);
        edge.width += brush.width;
        edge.dash = brush.dash;
        pen_shape(pen, shafts, edge);
    }
    pen_shape(pen, shafts, brush);
    pen_shape(pen, heads, brush_fill(brush.line));
}

static bool may_show(const Diagram *diagram, const Link *link)
{
    const Square first = diagram->origin;
    return !square_equal(link->from, link->to) &&
           MAX(link->from.file, link->to.file) >= first.file &&
           MAX(link->from.rank, link->to.rank) >= first.rank &&
           MIN(link->from.file, link->to.file) < first.file + diagram->shown.width &&
           MIN(link->from.rank, link->to.rank) < first.rank + diagram->shown.height;
}

void links_draw(Pen *pen, const Diagram *diagram, Point label)
{
    g_autoptr(GArray) all = scene_links(diagram->scene);
    Link *links = (Link *)(void *)all->data;
    guint count = 0;
    for (guint i = 0; i < all->len; i++) {
        if (may_show(diagram, &links[i])) {
            links[count++] = links[i];
        }
    }
    for (guint first = 0, end = 0; count <= MOST_LINKS && first < count; first = end) {
        while (end < count && links[end].kind == links[first].kind) {
            end++;
        }
        draw_alike(pen, diagram, links + first, end - first, label);
    }
}
