/* A silhouette, which figures draw as paths and the screen as block characters. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* Outlines are drawn on a grid of this many units a side, with y downwards. */
enum { OUTLINE_GRID = 100 };

typedef enum { STROKE_END, STROKE_MOVE, STROKE_LINE, STROKE_CURVE } StrokeKind;

/* A move of the pen to (x, y). A curve is quadratic, and bends towards the second point. */
typedef struct {
    StrokeKind kind;
    uint8_t x, y;
    uint8_t bend_x, bend_y;
} Stroke;

/* clang-format off */
#define MOVE_TO(x, y) {STROKE_MOVE, x, y, 0, 0}
#define LINE_TO(x, y) {STROKE_LINE, x, y, 0, 0}
#define CURVE_TO(bend_x, bend_y, x, y) {STROKE_CURVE, x, y, bend_x, bend_y}
#define STROKES_END {STROKE_END, 0, 0, 0, 0}
#define BEADS_END {0, 0, 0}
/* clang-format on */

typedef struct {
    uint8_t x, y;
    uint8_t radius;
} Bead;

/* Strokes end with STROKES_END, and beads with BEADS_END. */
typedef struct {
    const Stroke *body;      /* contours that end where they began; one inside another is a hole */
    const Bead *beads;       /* discs that are added to the body */
    const Stroke *engraving; /* fine open lines on the body, too thin for the screen */
} Outline;
