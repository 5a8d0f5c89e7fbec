/* The squares become one mosaic, with a cell for each square or for each block of squares. The
 * pieces, the knight and its goal are drawn over it, enlarged so that they can still be seen. */
#include "overview.h"

#include "squares.h"

/* More pieces than this are shown only as colours. */
enum { MOST_PIECES = 2000 };

/* In pixels: the least size of a placed piece, and the usual one of the knight and its goal. */
static const double LEAST_DOT = 5, TOKEN = 26;

/* The squares, in blocks that each become one cell of a mosaic. */
typedef struct {
    int32_t span; /* squares along the side of a block */
    int32_t columns;
    int32_t rows;
    Colour *cells;
    Colour colours[TINT_KINDS][2];
} Blocks;

/* Each block takes the colour of a square near its middle. Some leapers keep to one colour of the
 * chequer, so that square has the colour of the start. */
static void sample(const Diagram *diagram, Blocks *blocks)
{
    const int32_t span = blocks->span;
    const Square start = diagram->scene->explorer->position.start;
    const Square last = {diagram->origin.file + diagram->shown.width - 1,
                         diagram->origin.rank + diagram->shown.height - 1};
    Colour *cell = blocks->cells;
    for (int32_t row = blocks->rows - 1; row >= 0; row--) {
        const int32_t rank = MIN(diagram->origin.rank + row * span + span / 2, last.rank);
        for (int32_t column = 0; column < blocks->columns; column++) {
            int32_t file = MIN(diagram->origin.file + column * span + span / 2, last.file);
            file -= span > 1 && file > 0 && (file + rank + start.file + start.rank) % 2 == 1;
            const Spot spot = diagram_spot(diagram, (Square){file, rank});
            *cell++ = blocks->colours[spot.tint][spot.dark];
        }
    }
}

static void paint_block(const Diagram *diagram, Blocks *blocks, Square square, Colour colour)
{
    const int32_t column = (square.file - diagram->origin.file) / blocks->span;
    const int32_t row = (square.rank - diagram->origin.rank) / blocks->span;
    blocks->cells[(blocks->rows - 1 - row) * blocks->columns + column] = colour;
}

/* The tint that a piece is seen against. Its own square is too small to count. */
static Tint tint_around(const Diagram *diagram, const Spot *piece)
{
    const bool unshaded = diagram->plain || !scene_is_shaded(diagram->scene);
    return piece->tint == TINT_SOLVED || unshaded ? TINT_PLAIN : TINT_ATTACKED;
}

/* Draws the mosaic. A landmark colours its block, even if it is not the square that was sampled. */
static void paint_squares(Pen *pen, const Diagram *diagram, const Squares *landmarks)
{
    const int32_t most = diagram->most_samples > 0 ? diagram->most_samples : INT32_MAX;
    const int32_t span = 1 + (size_longer_side(diagram->shown) - 1) / most;
    Blocks blocks = {.span = span,
                     .columns = 1 + (diagram->shown.width - 1) / span,
                     .rows = 1 + (diagram->shown.height - 1) / span};
    g_autofree Colour *cells = g_new(Colour, (gsize)blocks.columns * (gsize)blocks.rows);
    blocks.cells = cells;
    diagram_tint_colours(diagram, span == 1 ? diagram->side / pen->pixel : 0, blocks.colours);
    sample(diagram, &blocks);
    for (guint i = 0; i < landmarks->len; i++) {
        const Square square = squares_at(landmarks, i);
        if (!diagram_shows(diagram, square)) {
            continue;
        }
        const Spot spot = diagram_spot(diagram, square);
        if (spot.icon == ICON_PIECE && landmarks->len > MOST_PIECES) {
            const Ink ground = ink_of_square(tint_around(diagram, &spot), false);
            const Ink ink = spot.badge == BADGE_CONFLICT ? INK_LINK + LINK_CONFLICT
                                                         : palette_ink_on(diagram->palette, ground);
            paint_block(diagram, &blocks, square, diagram_colour(diagram, ink));
        } else if (spot.icon == ICON_NONE && spot.tint != TINT_PATH) {
            paint_block(diagram, &blocks, square, blocks.colours[spot.tint][spot.dark]);
        }
    }
    pen_mosaic(pen, diagram_box(diagram), &(Mosaic){blocks.columns, blocks.rows, cells});
}

/* Draws the knight or its goal on a disc that is large enough to find. */
static void draw_token(Pen *pen, const Diagram *diagram, Point centre, Spot spot)
{
    const Box box = diagram_box(diagram);
    const double across =
        MAX(1.2 * diagram->side, MIN(TOKEN * pen->pixel, MAX(box.width, box.height) / 10));
    const double radius = across / 2;
    /* The screen has no margin for it to overhang. */
    if (diagram->backdrop.width > 0 && MIN(box.width, box.height) > across) {
        centre.x = CLAMP(centre.x, box.x + radius, box.x + box.width - radius);
        centre.y = CLAMP(centre.y, box.y + radius, box.y + box.height - radius);
    }
    const Tint tint = spot.tint == TINT_PATH ? TINT_PATH : TINT_CURRENT;
    Tile tile = diagram_tile(pen, diagram, (Spot){.icon = spot.icon, .tint = tint});
    tile.side = 0.72 * across;
    pen_disc(pen, centre, radius,
             (Brush){.fill = diagram_colour(diagram, ink_of_square(tint, false)),
                     .line = diagram_colour(diagram, INK_PIECE),
                     .width = pen->pixel});
    tile_draw_piece(pen, centre, &tile);
}

void overview_draw(Pen *pen, const Diagram *diagram)
{
    const Scene *scene = diagram->scene;
    g_autoptr(Squares) landmarks = scene_landmarks(scene);
    if (diagram->plain && VIEW_TYPES[scene->view]->moves_knight) {
        g_array_set_size(landmarks, 0);
        squares_append(landmarks, scene->explorer->position.goal);
        squares_append(landmarks, scene->explorer->position.start);
    }
    paint_squares(pen, diagram, landmarks);
    diagram_draw_lines(pen, diagram, (Point){0, 0});
    for (guint i = 0; i < landmarks->len; i++) {
        const Square square = squares_at(landmarks, i);
        const Spot spot =
            diagram_shows(diagram, square) ? diagram_spot(diagram, square) : (Spot){0};
        if (spot.icon == ICON_KNIGHT || spot.icon == ICON_GOAL) {
            draw_token(pen, diagram, diagram_centre(diagram, square), spot);
        } else if (spot.icon == ICON_PIECE && landmarks->len <= MOST_PIECES) {
            Tile tile = diagram_tile(pen, diagram, spot);
            tile.spot.tint = tint_around(diagram, &spot);
            tile.side =
                MAX(tile.side, MIN(LEAST_DOT * pen->pixel, diagram_box(diagram).width / 80));
            tile_draw(pen, diagram_centre(diagram, square), &tile);
        }
    }
}
