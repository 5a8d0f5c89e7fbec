/* Places on a page, in points of 1/72 inch from its top left corner. */
#pragma once

typedef struct {
    double x, y;
} Point;

typedef struct {
    double x, y;
    double width, height;
} Box;

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;
