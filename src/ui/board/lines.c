/* The scene's links as unbroken lines, at any scale. */
#include "squares.h"

#include "annotations.h"

#include <stdlib.h>

/* What a line is made of. Each divides a cell into its own grid of points. */
typedef enum { PEN_CHARACTERS, PEN_HALVES, PEN_QUARTERS, PEN_BRAILLE } PenKind;

typedef struct {
    int32_t x;
    int32_t y;
} Point;

static const Point GRIDS[] = {[PEN_CHARACTERS] = {1, 1},
                              [PEN_HALVES] = {1, 2},
                              [PEN_QUARTERS] = {2, 2},
                              [PEN_BRAILLE] = {2, 4}};

/* The points that lines cover in one cell, row by row from the top. The last line drawn wins. */
typedef struct {
    uint8_t points;
    uint8_t pen;
    uint8_t ink;
} Crossing;

typedef struct {
    Canvas *canvas;
    const Viewport *viewport;
    Crossing *crossings; /* one for each of the viewport's cells */

    /* The line being drawn. */
    PenKind pen;
    Ink ink;
    gunichar character;
} Plotter;

static void plot(const Plotter *plotter, Point point)
{
    const Rect cells = plotter->viewport->cells;
    const Point grid = GRIDS[plotter->pen];
    const Point cell = {point.x / grid.x, point.y / grid.y};
    if (point.x < 0 || point.y < 0 || cell.x >= cells.width || cell.y >= cells.height) {
        return;
    }
    if (plotter->pen == PEN_HALVES) {
        canvas_paint_half(plotter->canvas, cells.x + cell.x, 2 * cells.y + point.y, plotter->ink);
    } else if (plotter->pen == PEN_CHARACTERS) {
        const Ink ground = canvas_cell(plotter->canvas, cells.x + cell.x, cells.y + cell.y)->ground;
        canvas_put(plotter->canvas, cells.x + cell.x, cells.y + cell.y, plotter->character,
                   (Style){plotter->ink, ground, false});
    } else {
        Crossing *crossing = &plotter->crossings[cell.y * cells.width + cell.x];
        const uint8_t before = crossing->pen == plotter->pen ? crossing->points : 0;
        *crossing = (Crossing){(uint8_t)(before | 1 << (point.y % grid.y * 2 + point.x % 2)),
                               (uint8_t)plotter->pen, (uint8_t)plotter->ink};
    }
}

static Point middle_of(const Plotter *plotter, Square square)
{
    const Rect pixels = viewport_pixels(plotter->viewport, square);
    const Point grid = GRIDS[plotter->pen];
    const int32_t top = pixels.y - plotter->viewport->seamed;
    return (Point){((2 * pixels.x + pixels.width) * grid.x - 1) / 2,
                   ((2 * top + pixels.height) * grid.y - 1) / 4};
}

/* The nearest whole number to `step` / `steps` of the distance. */
static int32_t part_of(int64_t distance, int64_t step, int64_t steps)
{
    return (int32_t)((2 * step * distance + (distance < 0 ? -steps : steps)) / (2 * steps));
}

static void draw_line(const Plotter *plotter, Point from, Point to, bool broad)
{
    const Rect cells = plotter->viewport->cells;
    const Point reach = {to.x - from.x, to.y - from.y};
    /* A slash is written once in each row. */
    const bool slashes = plotter->pen == PEN_CHARACTERS && abs(reach.x) < 4 * abs(reach.y);
    const bool steep = slashes || abs(reach.y) > abs(reach.x);
    const int32_t steps = MAX(1, abs(steep ? reach.y : reach.x));

    /* Only the stretch that can be on show is walked, as a link may cross a huge board. */
    const int32_t start = steep ? from.y : from.x;
    const int32_t limit =
        steep ? cells.height * GRIDS[plotter->pen].y : cells.width * GRIDS[plotter->pen].x;
    const int32_t first = (steep ? reach.y : reach.x) > 0 ? -start : start - limit;
    for (int32_t step = MAX(first, 0); step <= MIN(first + limit, steps); step++) {
        const Point point = {from.x + part_of(reach.x, step, steps),
                             from.y + part_of(reach.y, step, steps)};
        plot(plotter, point);
        if (broad) {
            plot(plotter, (Point){point.x + 1, point.y});
        }
    }
}

static gunichar character_for(const Theme *theme, Point from, Point to)
{
    const int32_t across = to.x - from.x;
    const int32_t down = to.y - from.y;
    if (abs(across) >= 4 * abs(down)) {
        return theme->ascii ? glyph_of_mark(MARK_RANK, true) : U'━';
    }
    if (across == 0) {
        return U'┃';
    }
    return glyph_of_mark((across > 0) == (down > 0) ? MARK_FALLING : MARK_RISING, true);
}

/* Solid lines would bury the board where there are many, or where they cross again and again. */
static PenKind choose_pen(const Plotter *plotter, const Link *link, bool crowded)
{
    const Scale scale = plotter->viewport->scale;
    if (scale_is_dots(scale)) {
        return PEN_HALVES;
    }
    const bool straight = link->from.file == link->to.file || link->from.rank == link->to.rank;
    if (plotter->canvas->theme.ascii || (straight && scale.height == 2)) {
        return PEN_CHARACTERS;
    }
    const bool long_leap =
        link->kind == LINK_PATH && scale.height <= 4 &&
        MAX(abs(link->to.file - link->from.file), abs(link->to.rank - link->from.rank)) > 3;
    const bool fine = link->kind == LINK_TREE || link->kind == LINK_TOUR ||
                      link->kind == LINK_ROUTE || link->kind == LINK_REFUSED ||
                      (link->kind == LINK_MOVE && scale.height <= 4) || crowded || long_leap;
    return fine ? PEN_BRAILLE : PEN_QUARTERS;
}

static gunichar glyph_of_crossing(Crossing crossing)
{
    static const gunichar QUARTERS[] = U" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";
    static const uint8_t BRAILLE_DOTS[] = {0x01, 0x08, 0x02, 0x10, 0x04, 0x20, 0x40, 0x80};
    if (crossing.pen == PEN_QUARTERS) {
        return QUARTERS[crossing.points];
    }
    gunichar glyph = U'⠀';
    for (size_t i = 0; i < G_N_ELEMENTS(BRAILLE_DOTS); i++) {
        glyph |= (crossing.points >> i & 1) * BRAILLE_DOTS[i];
    }
    return glyph;
}

/* The many thin lines of a search break off at such a cell, so that its squares keep their edges.
 */
static bool parts_two_tints(const Cell *cell)
{
    return (cell_ground(cell, false) - INK_SQUARE) / 2 !=
           (cell_ground(cell, true) - INK_SQUARE) / 2;
}

/* A cell that two squares share can keep only one ground: the one that the line covers less. A half
 * that has the line's own colour counts as covered, so that the line does not notch its square. */
static void draw_crossing(Canvas *canvas, int32_t x, int32_t y, Crossing crossing)
{
    const Cell *cell = canvas_cell(canvas, x, y);
    const unsigned half = (unsigned)GRIDS[crossing.pen].y;
    const unsigned upper_half = (1U << half) - 1;
    const int32_t colour = theme_colour(&canvas->theme, crossing.ink);
    const bool faint =
        crossing.ink == INK_LINK + LINK_TREE || crossing.ink == INK_LINK + LINK_REFUSED;
    if (faint && parts_two_tints(cell)) {
        return;
    }
    for (unsigned lower = 0; lower < 2 && crossing.pen == PEN_QUARTERS && cell->glyph == U'▄';
         lower++) {
        if (theme_colour(&canvas->theme, cell_ground(cell, lower)) == colour) {
            crossing.points |= (uint8_t)(upper_half << (lower * half));
        }
    }
    const int upper = __builtin_popcount(crossing.points & upper_half);
    const int lower = __builtin_popcount(crossing.points >> half);
    block_put(canvas, x, y, (BlockGlyph){glyph_of_crossing(crossing), false},
              (Style){crossing.ink, cell_ground(cell, upper > lower), false});
}

static bool may_show(const Viewport *viewport, const Link *link)
{
    const Square low = viewport->origin;
    const int32_t span = viewport->scale.span;
    return MAX(link->from.file, link->to.file) >= low.file &&
           MAX(link->from.rank, link->to.rank) >= low.rank &&
           MIN(link->from.file, link->to.file) < low.file + viewport->columns * span &&
           MIN(link->from.rank, link->to.rank) < low.rank + viewport->rows * span;
}

bool lines_omit(const Scene *scene, const Viewport *viewport, LinkKind kind)
{
    if (scale_is_dots(viewport->scale)) {
        return kind == LINK_TREE;
    }
    const Leaper leaper = scene->explorer->position.leaper;
    const bool smudges = viewport->scale.height <= 4 && MAX(leaper.a, leaper.b) > 1;
    const bool asked = scene->explorer->settings.overlays[OVERLAY_TREE];
    return smudges && (kind == LINK_REFUSED || (kind == LINK_TREE && !asked));
}

void lines_draw(Canvas *canvas, const Scene *scene, const Viewport *viewport)
{
    const Rect cells = viewport->cells;
    const bool dots = scale_is_dots(viewport->scale);
    g_autoptr(GArray) links = scene_links(scene);
    annotation_view_add_links(scene, viewport, links);
    int32_t counts[LINK_KINDS] = {0};
    for (guint i = 0; i < links->len; i++) {
        const Link *link = &g_array_index(links, Link, i);
        counts[link->kind] += may_show(viewport, link);
    }
    g_autofree Crossing *crossings = g_new0(Crossing, (size_t)cells.width * (size_t)cells.height);
    Plotter plotter = {.canvas = canvas, .viewport = viewport, .crossings = crossings};
    for (guint i = 0; i < links->len; i++) {
        const Link *link = &g_array_index(links, Link, i);
        const bool crowded = counts[link->kind] > viewport->columns + viewport->rows;
        /* Dots have no finer line to fall back on. */
        if (!may_show(viewport, link) || (dots && crowded) ||
            lines_omit(scene, viewport, link->kind)) {
            continue;
        }
        plotter.pen = choose_pen(&plotter, link, crowded);
        plotter.ink = INK_LINK + link->kind;
        const Point from = middle_of(&plotter, link->from);
        const Point to = middle_of(&plotter, link->to);
        plotter.character = character_for(&canvas->theme, from, to);
        draw_line(&plotter, from, to,
                  plotter.pen == PEN_QUARTERS &&
                      viewport->scale.height > (link->kind == LINK_PATH ? 4 : 3));
    }
    for (int32_t i = 0; i < cells.width * cells.height; i++) {
        if (crossings[i].points != 0) {
            draw_crossing(canvas, cells.x + i % cells.width, cells.y + i / cells.width,
                          crossings[i]);
        }
    }
}
