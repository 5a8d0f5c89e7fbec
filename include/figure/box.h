/* Points and boxes, measured from the top left corner. The unit is 1/72 inch on a page, and a pixel
 * on the screen. */
#pragma once

typedef struct {
    double x, y;
} Point;

typedef struct {
    double x, y;
    double width, height;
} Box;

/* The point that lies that part of the way from one to the other. */
static inline Point point_between(Point from, Point to, double part)
{
    return (Point){from.x + (to.x - from.x) * part, from.y + (to.y - from.y) * part};
}

/* The square of that side whose middle is there. */
static inline Box box_around(Point centre, double side)
{
    return (Box){centre.x - side / 2, centre.y - side / 2, side, side};
}

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

/* The part of any spare width that goes to the left of what is so aligned. */
static inline double align_share(Align align)
{
    static const double SHARES[] = {[ALIGN_LEFT] = 0, [ALIGN_CENTRE] = 0.5, [ALIGN_RIGHT] = 1};
    return SHARES[align];
}
