/* The pieces as silhouettes, which figures draw as paths and the screen as block characters. */
#pragma once

#include "views/scene.h"

/* Outlines are drawn on a grid of this many units a side, with y downwards. */
enum { OUTLINE_GRID = 100 };

typedef enum { STROKE_END, STROKE_MOVE, STROKE_LINE, STROKE_CURVE } StrokeKind;

/* A move of the pen to (x, y). A curve is quadratic, and bends towards the second point. */
typedef struct {
    StrokeKind kind;
    uint8_t x, y;
    uint8_t bend_x, bend_y;
} Stroke;

typedef struct {
    uint8_t x, y;
    uint8_t radius;
} Bead;

/* Strokes end with STROKE_END, and beads with a radius of 0. */
typedef struct {
    const Stroke *body;      /* contours that end where they began; one inside another is a hole */
    const Bead *beads;       /* discs that are added to the body */
    const Stroke *engraving; /* fine open lines on the body, too thin for the screen */
} Outline;

/* Walls and empty squares have an outline with nothing in it. */
const Outline *outline_of(Icon piece);

/* Whether the piece covers this point of the unit square. It fills about 0.1 to 0.9. */
bool outline_contains(Icon piece, double x, double y);
