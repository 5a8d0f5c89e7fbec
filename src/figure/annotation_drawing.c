#include "annotation_drawing.h"

#include "figure/lettering.h"
#include "views/annotations.h"

#include <math.h>

/* In pixels. However small the squares are, arrows and labels are drawn as if for this side. */
static const double LEAST_SIDE = 30, LEAST_TYPE = 9;

/* Draws the sides of a highlighted square that it does not share with one of the same colour, so
 * that a group of such squares has one frame. */
static void draw_frame(Pen *pen, const Diagram *diagram, const Annotation *highlight)
{
    static const Square SIDES[] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
    const Colour ground =
        diagram_colour(diagram, ink_of_square(TINT_HIGHLIGHT + highlight->colour, false));
    const double width = 0.035 * diagram->side;
    const Brush brush = brush_fill(colour_mix(ground, diagram_colour(diagram, INK_PIECE), 0.35));
    const Box square = box_around(diagram_centre(diagram, highlight->square), diagram->side);
    for (const Square *side = SIDES; side < SIDES + G_N_ELEMENTS(SIDES); side++) {
        const Square next = {highlight->square.file + side->file,
                             highlight->square.rank + side->rank};
        const Annotation *beside =
            diagram_shows(diagram, next)
                ? scene_annotation_on(diagram->scene, ANNOTATION_HIGHLIGHT, next)
                : NULL;
        if (beside != NULL && beside->colour == highlight->colour) {
            continue;
        }
        Box strip = square;
        if (side->file != 0) {
            strip.x += side->file > 0 ? square.width - width : 0;
            strip.width = width;
        } else {
            strip.y += side->rank < 0 ? square.height - width : 0;
            strip.height = width;
        }
        pen_box(pen, strip, brush);
    }
}

/* Narrows the parts of a line, from 0 to 1, to those where one coordinate lies in a range. */
static void clip(double from, double to, double low, double length, double parts[2])
{
    if (fabs(to - from) > 0) {
        const double enters = (low - from) / (to - from);
        const double leaves = (low + length - from) / (to - from);
        parts[0] = fmax(parts[0], fmin(enters, leaves));
        parts[1] = fmin(parts[1], fmax(enters, leaves));
    }
}

/* An arrow stops short of whatever is in the middle of a square. */
static double clearance(const Diagram *diagram, Square square)
{
    const bool taken = scene_square_is_filled(diagram->scene, square) ||
                       scene_annotation_on(diagram->scene, ANNOTATION_LABEL, square) != NULL;
    return taken ? 0.3 * diagram->side : 0;
}

static void draw_arrow(Pen *pen, const Diagram *diagram, const Annotation *arrow)
{
    const Point from = diagram_centre(diagram, arrow->square);
    const Point to = diagram_centre(diagram, arrow->to);
    const double length = hypot(to.x - from.x, to.y - from.y);
    const Box box = diagram_box(diagram);
    double parts[] = {clearance(diagram, arrow->square) / length,
                      1 - clearance(diagram, arrow->to) / length};
    clip(from.x, to.x, box.x, box.width, parts);
    clip(from.y, to.y, box.y, box.height, parts);
    if (parts[0] >= parts[1]) {
        return;
    }
    const double side = fmax(diagram->side, LEAST_SIDE * pen->pixel);
    const bool headed = diagram_shows(diagram, arrow->to);
    const double neck = headed ? fmax(parts[1] - 0.34 * side / length, parts[0]) : parts[1];
    const double shaft = 0.06 * side;
    const double wing = headed ? 0.19 * side : shaft;
    /* How far along the arrow each corner is, and how far to its side. */
    const Point corners[] = {{parts[0], shaft}, {neck, shaft},  {neck, wing},      {parts[1], 0},
                             {neck, -wing},     {neck, -shaft}, {parts[0], -shaft}};
    g_autoptr(Shape) shape = shape_new();
    for (size_t i = 0; i < G_N_ELEMENTS(corners); i++) {
        const Point along = point_between(from, to, corners[i].x);
        const double aside = corners[i].y / length;
        shape_add(shape, i == 0 ? SEGMENT_MOVE : SEGMENT_LINE,
                  (Point){along.x - aside * (to.y - from.y), along.y + aside * (to.x - from.x)});
    }
    shape_add(shape, SEGMENT_CLOSE, from);
    pen_shape(pen, shape,
              (Brush){.fill = diagram_colour(diagram, INK_LINK + LINK_ARROW),
                      .line = diagram_colour(diagram, INK_ON_DARK),
                      .width = 0.018 * side});
}

/* Draws a label on a plate, in the middle of an empty square, or in the top left corner of a filled
 * one. */
static void draw_label(Pen *pen, const Diagram *diagram, const Annotation *label)
{
    const Scene *scene = diagram->scene;
    const double side = fmax(diagram->side, LEAST_SIDE * pen->pixel);
    const Point centre = diagram_centre(diagram, label->square);
    const bool filled = scene_square_is_filled(scene, label->square);
    const double left = side * (scene_label_spreads(scene, label->square, -1) ? 0.97 : 0.47);
    const double right = side * (scene_label_spreads(scene, label->square, 1) ? 0.97 : 0.47);
    Font font = {(filled ? 0.22 : 0.34) * side, diagram_colour(diagram, INK_ON_LIGHT), ALIGN_CENTRE,
                 .bold = true};
    font = lettering_fit(font, label->text, left + right - 0.14 * side);
    font.size = fmax(font.size, LEAST_TYPE * pen->pixel);

    Box plate = {.height = 1.45 * font.size};
    plate.width = fmax(lettering_width(font, label->text) + 0.4 * font.size, plate.height);
    const double inset = 0.47 * diagram->side;
    plate.x = centre.x - (filled ? inset : plate.width / 2);
    plate.x = fmax(fmin(plate.x, centre.x + right - plate.width), centre.x - left);
    plate.y = centre.y - (filled ? inset : plate.height / 2);
    const Box board = diagram_box(diagram);
    plate.x = fmax(fmin(plate.x, board.x + board.width - plate.width), board.x);
    plate.y = fmax(fmin(plate.y, board.y + board.height - plate.height), board.y);

    g_autoptr(Shape) shape = shape_new();
    shape_add_rounded_box(shape, plate, 0.25 * plate.height);
    pen_shape(pen, shape,
              (Brush){.fill = diagram_colour(diagram, INK_ON_DARK),
                      .line = font.colour,
                      .width = fmax(0.012 * side, pen->pixel)});
    lettering_line(pen, (Point){plate.x + plate.width / 2, plate.y + plate.height / 2}, font,
                   label->text);
}

static void draw_each(Pen *pen, const Diagram *diagram, AnnotationKind kind,
                      void (*draw)(Pen *, const Diagram *, const Annotation *))
{
    g_autoptr(GPtrArray) shown =
        scene_annotations(diagram->scene, kind, diagram->origin, diagram->shown);
    for (guint i = 0; i < shown->len; i++) {
        draw(pen, diagram, shown->pdata[i]);
    }
}

void annotations_draw(Pen *pen, const Diagram *diagram)
{
    /* Only a figure is likely to be printed in grey. */
    if (diagram->palette == PALETTE_PRINT && diagram_has_tiles(diagram, pen->pixel)) {
        draw_each(pen, diagram, ANNOTATION_HIGHLIGHT, draw_frame);
    }
    draw_each(pen, diagram, ANNOTATION_ARROW, draw_arrow);
    draw_each(pen, diagram, ANNOTATION_LABEL, draw_label);
}
