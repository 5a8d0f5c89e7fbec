#include "views/outline.h"

/* clang-format off */
static const Stroke GOAL[] = {
    /* The flag, then its pole and stand. */
    MOVE_TO(25, 14), LINE_TO(34, 14), LINE_TO(34, 18), CURVE_TO(46, 11, 58, 18),
    CURVE_TO(70, 25, 86, 19), LINE_TO(75, 37), LINE_TO(86, 52), CURVE_TO(70, 58, 58, 51),
    CURVE_TO(46, 44, 34, 51), LINE_TO(34, 80), CURVE_TO(45, 81, 45, 89), LINE_TO(14, 89),
    CURVE_TO(14, 81, 25, 80), LINE_TO(25, 14), STROKES_END,
};
static const Bead GOAL_KNOB[] = {{29, 13, 5}, {30, 13, 5}, BEADS_END};
static const Stroke GOAL_ENGRAVING[] = {MOVE_TO(35, 23), LINE_TO(35, 45), STROKES_END};

static const Stroke NO_STROKES[] = {STROKES_END};
static const Bead NO_BEADS[] = {BEADS_END};
/* clang-format on */

static const Outline FLAG = {GOAL, GOAL_KNOB, GOAL_ENGRAVING};
static const Outline NOTHING = {NO_STROKES, NO_BEADS, NO_STROKES};

enum { CHORDS_PER_CURVE = 8 };

/* The line to a point from the grid's left edge, which enters and leaves the body in turn. */
typedef struct {
    double x;
    double y;
    bool inside;
} Ray;

const Outline *outline_of(const Spot *spot)
{
    if (spot->piece != NULL) {
        return spot->piece->outline;
    }
    switch (spot->icon) {
    case ICON_PIECE:
        return PIECE_QUEEN.outline;
    case ICON_KNIGHT:
        return PIECE_KNIGHT.outline;
    case ICON_GOAL:
        return &FLAG;
    default:
        return &NOTHING;
    }
}

static void cross_chord(Ray *ray, double x0, double y0, double x1, double y1)
{
    if ((y0 <= ray->y) != (y1 <= ray->y)) {
        ray->inside ^= x0 + (x1 - x0) * (ray->y - y0) / (y1 - y0) < ray->x;
    }
}

static double along_curve(double from, double bend, double to, double t)
{
    return (1 - t) * (1 - t) * from + 2 * t * (1 - t) * bend + t * t * to;
}

static void cross_curve(Ray *ray, const Stroke *from, const Stroke *to)
{
    bool above = from->y <= ray->y;
    if (above == (to->y <= ray->y) && above == (to->bend_y <= ray->y)) {
        return;
    }

    double x = from->x;
    double y = from->y;
    for (int chord = 1; chord <= CHORDS_PER_CURVE; chord++) {
        double t = (double)chord / CHORDS_PER_CURVE;
        double next_x = along_curve(from->x, to->bend_x, to->x, t);
        double next_y = along_curve(from->y, to->bend_y, to->y, t);
        cross_chord(ray, x, y, next_x, next_y);
        x = next_x;
        y = next_y;
    }
}

bool outline_contains(const Outline *outline, double x, double y)
{
    Ray ray = {x * OUTLINE_GRID, y * OUTLINE_GRID, false};
    for (const Bead *bead = outline->beads; bead->radius > 0; bead++) {
        const double across = ray.x - bead->x;
        const double down = ray.y - bead->y;
        if (across * across + down * down <= bead->radius * bead->radius) {
            return true;
        }
    }
    for (const Stroke *to = outline->body; to->kind != STROKE_END; to++) {
        if (to->kind == STROKE_LINE) {
            cross_chord(&ray, to[-1].x, to[-1].y, to->x, to->y);
        } else if (to->kind == STROKE_CURVE) {
            cross_curve(&ray, to - 1, to);
        }
    }
    return ray.inside;
}
