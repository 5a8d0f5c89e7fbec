#include "views/outline.h"

/* clang-format off */
#define MOVE(x, y) {STROKE_MOVE, x, y, 0, 0}
#define LINE(x, y) {STROKE_LINE, x, y, 0, 0}
#define CURVE(bend_x, bend_y, x, y) {STROKE_CURVE, x, y, bend_x, bend_y}
#define END {STROKE_END, 0, 0, 0, 0}

static const Stroke QUEEN[] = {
    /* The five points of the crown. */
    MOVE(30, 70), CURVE(25, 52, 13, 33), LINE(17, 30), CURVE(26, 46, 35, 50),
    CURVE(34, 36, 29, 22), LINE(34, 21), CURVE(38, 38, 44, 47),
    CURVE(47, 34, 47, 17), LINE(53, 17), CURVE(53, 34, 56, 47),
    CURVE(62, 38, 66, 21), LINE(71, 22), CURVE(66, 36, 65, 50),
    CURVE(74, 46, 83, 30), LINE(87, 33), CURVE(75, 52, 70, 70),
    /* Its band and foot. */
    CURVE(74, 74, 71, 78), CURVE(80, 80, 80, 89), LINE(20, 89), CURVE(20, 80, 29, 78),
    CURVE(26, 74, 30, 70), END,
};
static const Bead QUEEN_PEARLS[] = {
    {14, 30, 6}, {31, 20, 6}, {50, 16, 6}, {69, 20, 6}, {86, 30, 6}, {0, 0, 0},
};
static const Stroke QUEEN_ENGRAVING[] = {
    MOVE(34, 69), CURVE(50, 65, 66, 69), MOVE(33, 79), CURVE(50, 75, 67, 79), END,
};

static const Stroke KNIGHT[] = {
    /* The chest, jaw and muzzle. */
    MOVE(32, 78), CURVE(32, 68, 42, 60), CURVE(50, 54, 49, 46), CURVE(43, 53, 33, 53),
    CURVE(29, 54, 26, 59), CURVE(22, 63, 17, 59), CURVE(10, 56, 13, 49), CURVE(21, 38, 25, 29),
    CURVE(28, 23, 34, 21),
    /* The ears, neck and foot. */
    LINE(33, 9), CURVE(40, 12, 43, 18), LINE(48, 9), CURVE(53, 13, 54, 19),
    CURVE(82, 28, 77, 78), CURVE(84, 80, 84, 89), LINE(24, 89), CURVE(24, 80, 32, 78),
    /* The eye. */
    MOVE(30, 37), CURVE(31, 30, 39, 30), CURVE(38, 37, 30, 37), END,
};
static const Stroke KNIGHT_ENGRAVING[] = {
    MOVE(55, 27), CURVE(72, 36, 70, 71), MOVE(37, 79), LINE(72, 79),
    MOVE(18, 52), LINE(19, 50), END,
};

static const Stroke GOAL[] = {
    /* The flag, then its pole and stand. */
    MOVE(25, 14), LINE(34, 14), LINE(34, 18), CURVE(46, 11, 58, 18), CURVE(70, 25, 86, 19),
    LINE(75, 37), LINE(86, 52), CURVE(70, 58, 58, 51), CURVE(46, 44, 34, 51),
    LINE(34, 80), CURVE(45, 81, 45, 89), LINE(14, 89), CURVE(14, 81, 25, 80), LINE(25, 14), END,
};
static const Bead GOAL_KNOB[] = {{29, 13, 5}, {30, 13, 5}, {0, 0, 0}};
static const Stroke GOAL_ENGRAVING[] = {MOVE(35, 23), LINE(35, 45), END};

static const Stroke NO_STROKES[] = {END};
static const Bead NO_BEADS[] = {{0, 0, 0}};
/* clang-format on */

static const Outline OUTLINES[ICON_KINDS] = {
    [ICON_NONE] = {NO_STROKES, NO_BEADS, NO_STROKES},
    [ICON_QUEEN] = {QUEEN, QUEEN_PEARLS, QUEEN_ENGRAVING},
    [ICON_KNIGHT] = {KNIGHT, NO_BEADS, KNIGHT_ENGRAVING},
    [ICON_GOAL] = {GOAL, GOAL_KNOB, GOAL_ENGRAVING},
    [ICON_WALL] = {NO_STROKES, NO_BEADS, NO_STROKES},
};

enum { CHORDS_PER_CURVE = 8 };

/* The line to a point from the grid's left edge, which enters and leaves the body in turn. */
typedef struct {
    double x;
    double y;
    bool inside;
} Ray;

const Outline *outline_of(Icon piece)
{
    return &OUTLINES[piece];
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

bool outline_contains(Icon piece, double x, double y)
{
    const Outline *outline = outline_of(piece);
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
