#include "printed_board.h"

#include <math.h>

/* In points: the longer side of a board, and the side of a square. */
static const double USUAL_BOARD = 352, LARGEST_BOARD = 700, LARGEST_SQUARE = 64, LEAST_SQUARE = 14;

enum { MOST_TILES = 50 * 50 };

/* The side of a square in a figure. It is a whole number of pixels in a PNG, so that the edges of
 * the squares are sharp. */
static double natural_side(const Scene *scene)
{
    const double lines = size_longer_side(scene->size);
    const double usual = floor(CLAMP(USUAL_BOARD / lines, LEAST_SQUARE, LARGEST_SQUARE));
    return MIN(usual, floor(LARGEST_BOARD * PIXELS_PER_POINT / lines) / PIXELS_PER_POINT);
}

static double type_size_for(const Scene *scene, double side)
{
    const double board = side * size_longer_side(scene->size);
    return MIN(CLAMP(MAX(0.5 * side, board / 70), 6.5, 10), board / 12);
}

Point printed_board_size(const Scene *scene)
{
    const double side = natural_side(scene);
    const DiagramMargins margins = diagram_margins(scene, type_size_for(scene, side));
    return (Point){margins.left + ceil(side * scene->size.width) + margins.right,
                   margins.top + ceil(side * scene->size.height) + margins.bottom};
}

bool printed_board_is_detailed(const Scene *scene)
{
    return size_area(scene->size) <= MOST_TILES;
}

double printed_board_draw(Pen *pen, Box box, const Scene *scene, bool plain)
{
    const BoardSize size = scene->size;
    Diagram diagram = {.scene = scene,
                       .palette = PALETTE_PRINT,
                       .plain = plain,
                       .most_tiles = MOST_TILES,
                       .shown = size};
    diagram.type_size = type_size_for(scene, MIN(box.width / size.width, box.height / size.height));
    Scene measured = *scene;
    measured.margins = scene->margins && !plain;
    const DiagramMargins margins = diagram_margins(&measured, diagram.type_size);
    const double width = box.width - margins.left - margins.right;
    const double height = box.height - margins.top - margins.bottom;
    const double side = MIN(width / size.width, height / size.height);
    /* Whole pixels of a PNG are worth a little room, but not much. */
    const double snapped = floor(side * PIXELS_PER_POINT + 1e-6) / PIXELS_PER_POINT;
    diagram.side = snapped > 0.97 * side ? snapped : side;
    diagram.corner = (Point){round(box.x + margins.left + (width - diagram.side * size.width) / 2),
                             round(box.y + margins.top)};
    if (pen != NULL) {
        diagram_draw(pen, &diagram);
    }
    return margins.top + diagram.side * size.height + margins.bottom;
}
