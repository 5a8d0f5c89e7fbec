/* A scene's board, with its links and coordinates. This one drawing serves files and the screen. */
#pragma once

#include "figure/pen.h"

/* Something that is happening on a square, part of the way through. */
typedef enum {
    EFFECT_HOP,   /* a piece comes from another square along an L, the long leg first */
    EFFECT_GLIDE, /* a piece comes from another square in a straight line */
    EFFECT_LAND,  /* a piece is set down */
    EFFECT_LIGHT, /* the square's colour spreads from its middle */
} EffectKind;

typedef struct {
    EffectKind kind;
    Square square;
    Square from;
    Ink ground;      /* of a square before it lit up */
    double progress; /* from 0 to 1 */
} Effect;

typedef struct {
    const Scene *scene;
    Palette palette;
    Colour paper;
    bool plain; /* only the pieces and walls, as a question shows them */

    Square origin;      /* the bottom left square on show */
    BoardSize shown;    /* how many files and ranks are */
    Point corner;       /* the top left corner of those squares */
    double side;        /* of a square */
    double type_size;   /* of the coordinates, or 0 for none */
    int32_t most_tiles; /* more squares than this are shown without labels or marks */

    /* What only the screen needs. */
    Box backdrop;         /* this is painted as paper around the squares, which get round corners */
    int32_t most_samples; /* more files or ranks than this are sampled, unless it is 0 */
    const Effect *effects;
    uint32_t effect_count;
} Diagram;

/* The room that the coordinates, and the proof's counts, need around the squares. */
typedef struct {
    double left, right, top, bottom;
} DiagramMargins;

DiagramMargins diagram_margins(const Scene *scene, double type_size);

static inline Colour diagram_colour(const Diagram *diagram, Ink ink)
{
    return palette_colour(diagram->palette, ink);
}

static inline Box diagram_box(const Diagram *diagram)
{
    return (Box){diagram->corner.x, diagram->corner.y, diagram->side * diagram->shown.width,
                 diagram->side * diagram->shown.height};
}

static inline bool diagram_shows(const Diagram *diagram, Square square)
{
    const Square offset = {square.file - diagram->origin.file, square.rank - diagram->origin.rank};
    return square_on_board(offset, diagram->shown);
}

/* The middle of a square, which need not be on show. */
static inline Point diagram_centre(const Diagram *diagram, Square square)
{
    const int32_t top_rank = diagram->origin.rank + diagram->shown.height - 1;
    return (Point){diagram->corner.x + (square.file - diagram->origin.file + 0.5) * diagram->side,
                   diagram->corner.y + (top_rank - square.rank + 0.5) * diagram->side};
}

/* Whether each square is drawn with its contents, where a pixel is this wide. If not, the board is
 * only colours, lines and pieces, and can have no effects. */
static inline bool diagram_has_tiles(const Diagram *diagram, double pixel)
{
    enum { LEAST_PIXELS_A_SIDE = 9 };
    return diagram->side >= LEAST_PIXELS_A_SIDE * pixel &&
           diagram->shown.width * diagram->shown.height <= diagram->most_tiles;
}

void diagram_draw(Pen *pen, const Diagram *diagram);
