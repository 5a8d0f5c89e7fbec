#include "tile.h"

#include "lettering.h"
#include "palette.h"
#include "views/outline.h"

/* Below this side, in points, a piece's fine lines would only blur it. */
static const double LEAST_ENGRAVED = 20;

/* A point given in sides from the middle of the square. */
static Point within(Tile tile, double x, double y)
{
    return (Point){tile.centre.x + x * tile.side, tile.centre.y + y * tile.side};
}

Box tile_box(Tile tile)
{
    const Point corner = within(tile, -0.5, -0.5);
    return (Box){corner.x, corner.y, tile.side, tile.side};
}

Word tile_label(const Spot *spot)
{
    Word word;
    g_snprintf(word.text, sizeof word.text, "%" G_GINT64_FORMAT "%s", spot->label,
               spot->primed ? "'" : "");
    return word;
}

static Point on_outline(Tile tile, double x, double y)
{
    return within(tile, x / OUTLINE_GRID - 0.5, y / OUTLINE_GRID - 0.5);
}

/* A cubic's control point lies two thirds of the way from its end to the quadratic's. */
static Point control_point(Tile tile, const Stroke *end, const Stroke *curve)
{
    return on_outline(tile, (end->x + 2.0 * curve->bend_x) / 3, (end->y + 2.0 * curve->bend_y) / 3);
}

static Shape *trace(Tile tile, const Stroke *strokes)
{
    Shape *shape = shape_new();
    for (const Stroke *to = strokes; to->kind != STROKE_END; to++) {
        const Point end = on_outline(tile, to->x, to->y);
        if (to->kind == STROKE_CURVE) {
            const Segment curve = {
                SEGMENT_CURVE, {control_point(tile, to - 1, to), control_point(tile, to, to), end}};
            g_array_append_val(shape, curve);
        } else {
            shape_add(shape, to->kind == STROKE_MOVE ? SEGMENT_MOVE : SEGMENT_LINE, end);
        }
    }
    return shape;
}

static void draw_silhouette(Pen *pen, Tile tile, const Outline *outline, Ink ink)
{
    g_autoptr(Shape) body = trace(tile, outline->body);
    pen_shape(pen, body, ink);
    for (const Bead *bead = outline->beads; bead->radius > 0; bead++) {
        pen_disc(pen, on_outline(tile, bead->x, bead->y), tile.side * bead->radius / OUTLINE_GRID,
                 ink);
    }
}

void tile_draw_piece(Pen *pen, Tile tile, Icon piece, Colour colour)
{
    const Outline *outline = outline_of(piece);
    tile.side *= 0.94;
    /* A rim of paper keeps the piece clear of links and dark squares. */
    draw_silhouette(pen, tile, outline, (Ink){COLOUR_PAPER, COLOUR_PAPER, 0.05 * tile.side, 0});
    draw_silhouette(pen, tile, outline, ink_fill(colour));
    if (tile.side >= LEAST_ENGRAVED) {
        g_autoptr(Shape) engraving = trace(tile, outline->engraving);
        pen_shape(pen, engraving, ink_line(COLOUR_PAPER, 0.022 * tile.side));
    }
}

Colour tile_piece_colour(const Spot *spot)
{
    return spot->badge == BADGE_CONFLICT ? COLOUR_BAD : COLOUR_INK;
}

Ink tile_link_ink(LinkKind kind, double side)
{
    static const Colour COLOURS[LINK_KINDS] = {
        [LINK_CONFLICT] = COLOUR_BAD, [LINK_PAIR] = COLOUR_PAIR, [LINK_PATH] = COLOUR_PATH,
        [LINK_ROUTE] = COLOUR_QUIET,  [LINK_MOVE] = COLOUR_INK,
    };
    Ink ink = ink_line(COLOURS[kind], MAX(0.055 * side, 0.9));
    ink.dash = kind == LINK_CONFLICT || kind == LINK_PATH ? 0 : 2.2 * ink.width;
    return ink;
}

static void draw_cross(Pen *pen, Tile tile, double reach, Ink ink)
{
    pen_line(pen, within(tile, -reach, -reach), within(tile, reach, reach), ink);
    pen_line(pen, within(tile, -reach, reach), within(tile, reach, -reach), ink);
}

static void draw_bricks(Pen *pen, Tile tile)
{
    g_autoptr(Shape) mortar = shape_new();
    for (int course = 0; course < 3; course++) {
        const double top = course / 3.0 - 0.5;
        shape_add(mortar, SEGMENT_MOVE, within(tile, -0.48, top + 1 / 3.0));
        shape_add(mortar, SEGMENT_LINE, within(tile, 0.48, top + 1 / 3.0));
        for (int joint = -(course % 2); joint <= course % 2; joint += 2) {
            shape_add(mortar, SEGMENT_MOVE, within(tile, joint / 4.0, top + 0.02));
            shape_add(mortar, SEGMENT_LINE, within(tile, joint / 4.0, top + 1 / 3.0));
        }
    }
    pen_shape(pen, mortar, ink_line(COLOUR_RULE, 0.02 * tile.side));
}

static void draw_mark(Pen *pen, Tile tile, Mark mark)
{
    const double side = tile.side;
    if (mark == MARK_ATTACKED) {
        pen_disc(pen, tile.centre, 0.055 * side, ink_fill(COLOUR_QUIET));
    } else if (mark == MARK_OPEN) {
        pen_disc(pen, tile.centre, 0.1 * side, (Ink){COLOUR_PAPER, COLOUR_QUIET, 0.03 * side, 0});
    } else if (mark == MARK_REJECTED) {
        draw_cross(pen, tile, 0.14, ink_line(COLOUR_BAD, 0.06 * side));
    } else if (mark == MARK_UNREACHED) {
        draw_cross(pen, tile, 0.08, ink_line(COLOUR_RULE, 0.035 * side));
    } else if (mark == MARK_HINT) {
        pen_disc(pen, tile.centre, 0.26 * side, ink_line(COLOUR_GOOD, 0.05 * side));
        pen_disc(pen, tile.centre, 0.13 * side, ink_fill(COLOUR_GOOD));
    }
}

static void write_label(Pen *pen, Tile tile, const Spot *spot, Colour colour, bool in_disc)
{
    const Word label = tile_label(spot);
    const double room = 0.84 / (0.66 * MAX(tile.digits, 1));
    const Font font = {MIN(tile.side < LEAST_ENGRAVED ? 0.5 : 0.4, room) * tile.side, colour,
                       ALIGN_CENTRE, .bold = spot->badge == BADGE_PATH};
    const double width = (in_disc ? 0.55 : 1) * tile.side;
    lettering_line(pen, tile.centre, lettering_fit(font, label.text, width), label.text);
}

static void draw_label(Pen *pen, Tile tile, const Spot *spot)
{
    const double radius = TILE_DISC * tile.side;
    const bool on_path = spot->badge == BADGE_PATH || spot->badge == BADGE_ROUTE;
    Colour ground = palette_tint(spot->tint, spot->dark);
    if (on_path || spot->badge == BADGE_FRONTIER) {
        ground = on_path ? COLOUR_PATH : COLOUR_PAPER;
        pen_disc(pen, tile.centre, radius,
                 (Ink){ground, palette_contrast(ground), 0.025 * tile.side, 0});
    }
    const Colour colour = spot->tint == TINT_UNREACHED ? COLOUR_FAINT : palette_contrast(ground);
    write_label(pen, tile, spot, colour, on_path || spot->badge == BADGE_FRONTIER);
}

/* A disc in a corner of the square, and the smaller tile that it makes. */
static Tile draw_seal(Pen *pen, Tile tile, double y, Colour colour)
{
    const Tile seal = {within(tile, 0.335, y), 0.29 * tile.side, 0};
    pen_disc(pen, seal.centre, seal.side / 2,
             (Ink){colour, palette_contrast(colour), 0.06 * seal.side, 0});
    return seal;
}

static void write_in_seal(Pen *pen, Tile seal, Colour colour, const char *text)
{
    const Font font = {0.75 * seal.side, colour, ALIGN_CENTRE, .bold = true};
    lettering_line(pen, seal.centre, lettering_fit(font, text, 0.8 * seal.side), text);
}

static void draw_badge(Pen *pen, Tile tile, const Spot *spot)
{
    const double low = 0.335;
    if (spot->badge == BADGE_CONFLICT) {
        write_in_seal(pen, draw_seal(pen, tile, low, COLOUR_INK), COLOUR_PAPER, "!");
    } else if (spot->badge == BADGE_REJECTED) {
        const Tile seal = draw_seal(pen, tile, low, COLOUR_BAD);
        draw_cross(pen, seal, 0.17, ink_line(COLOUR_PAPER, 0.13 * seal.side));
    } else if (spot->badge == BADGE_LOCKED) {
        const Tile seal = draw_seal(pen, tile, low, COLOUR_PAPER);
        const Point corner = within(seal, -0.25, -0.07);
        pen_disc(pen, within(seal, 0, -0.13), 0.15 * seal.side,
                 ink_line(COLOUR_INK, 0.08 * seal.side));
        pen_box(pen, (Box){corner.x, corner.y, 0.5 * seal.side, 0.36 * seal.side},
                ink_fill(COLOUR_INK));
    } else if (spot->icon != ICON_NONE && spot->labelled) {
        write_in_seal(pen, draw_seal(pen, tile, low, COLOUR_PAPER), COLOUR_INK,
                      tile_label(spot).text);
    }
}

void tile_draw(Pen *pen, Tile tile, const Spot *spot)
{
    if (spot->tint == TINT_CURRENT) {
        pen_box(pen, tile_box((Tile){tile.centre, 0.96 * tile.side, 0}),
                ink_line(COLOUR_INK, 0.04 * tile.side));
    }
    if (spot->mark == MARK_MOVE) {
        pen_disc(pen, tile.centre, TILE_DISC * tile.side, ink_line(COLOUR_PAIR, 0.05 * tile.side));
    }
    if (spot->icon == ICON_WALL) {
        draw_bricks(pen, tile);
    } else if (spot->icon != ICON_NONE) {
        tile_draw_piece(pen, tile, spot->icon, tile_piece_colour(spot));
    } else if (spot->labelled && spot->mark != MARK_HINT) {
        draw_label(pen, tile, spot);
    } else if (spot->mark != MARK_ATTACKED || spot->tint != TINT_PLAIN) {
        /* A finished board is attacked all over, and is left unshaded and undotted. */
        draw_mark(pen, tile, spot->mark);
    }
    draw_badge(pen, tile, spot);
}
