/* A line is stepped along a grid of points that is finer than the cells. Half cells and plain
 * characters are written at once. Quarter blocks and braille dots are first gathered for each cell,
 * so that lines which cross there can share one glyph. */
#include "lines.h"

#include "annotations.h"
#include "blocks.h"

#include <stdlib.h>

/* In squares. The moves of a longer leaper cross each other again and again. */
enum { LONGEST_SOLID_LEAP = 3 };

/* What a line is made of. Each divides a cell into its own grid of points. */
typedef enum { LINE_OF_CHARACTERS, LINE_OF_HALVES, LINE_OF_QUARTERS, LINE_OF_BRAILLE } LineStyle;

typedef struct {
    int32_t x;
    int32_t y;
} GridPoint;

static const GridPoint GRIDS[] = {[LINE_OF_CHARACTERS] = {1, 1},
                                  [LINE_OF_HALVES] = {1, 2},
                                  [LINE_OF_QUARTERS] = {2, 2},
                                  [LINE_OF_BRAILLE] = {2, 4}};

/* The points that lines cover in one cell, row by row from the top. The last line drawn wins. */
typedef struct {
    uint8_t points;
    uint8_t style;
    uint8_t ink;
} CellPoints;

typedef struct {
    Canvas *canvas;
    const Viewport *viewport;
    CellPoints *gathered; /* one for each of the viewport's cells */

    /* The line being drawn. */
    LineStyle style;
    Ink ink;
    gunichar character;
} Plotter;

static void plot(const Plotter *plotter, GridPoint point)
{
    const Rect cells = plotter->viewport->cells;
    const GridPoint grid = GRIDS[plotter->style];
    const GridPoint cell = {point.x / grid.x, point.y / grid.y};
    if (point.x < 0 || point.y < 0 || cell.x >= cells.width || cell.y >= cells.height) {
        return;
    }
    if (plotter->style == LINE_OF_HALVES) {
        canvas_paint_half(plotter->canvas, cells.x + cell.x, 2 * cells.y + point.y, plotter->ink);
    } else if (plotter->style == LINE_OF_CHARACTERS) {
        const Ink ground = canvas_cell(plotter->canvas, cells.x + cell.x, cells.y + cell.y)->ground;
        canvas_put(plotter->canvas, cells.x + cell.x, cells.y + cell.y, plotter->character,
                   (Style){plotter->ink, ground, false});
    } else {
        CellPoints *covered = &plotter->gathered[cell.y * cells.width + cell.x];
        const uint8_t before = covered->style == plotter->style ? covered->points : 0;
        *covered = (CellPoints){(uint8_t)(before | 1 << (point.y % grid.y * 2 + point.x % 2)),
                                (uint8_t)plotter->style, (uint8_t)plotter->ink};
    }
}

static GridPoint middle_of(const Plotter *plotter, Square square)
{
    const Rect pixels = viewport_pixels(plotter->viewport, square);
    const GridPoint grid = GRIDS[plotter->style];
    return (GridPoint){((2 * pixels.x + pixels.width) * grid.x - 1) / 2,
                       ((2 * pixels.y + pixels.height) * grid.y - 1) / 4};
}

/* The nearest whole number to `step` / `steps` of the distance. */
static int32_t part_of(int64_t distance, int64_t step, int64_t steps)
{
    return (int32_t)((2 * step * distance + (distance < 0 ? -steps : steps)) / (2 * steps));
}

/* A `broad` line is two points wide. */
static void draw_line(const Plotter *plotter, GridPoint from, GridPoint to, bool broad)
{
    const Rect cells = plotter->viewport->cells;
    const GridPoint reach = {to.x - from.x, to.y - from.y};
    /* A slash is written once in each row. */
    const bool slashes = plotter->style == LINE_OF_CHARACTERS && abs(reach.x) < 4 * abs(reach.y);
    const bool steep = slashes || abs(reach.y) > abs(reach.x);
    const int32_t steps = MAX(1, abs(steep ? reach.y : reach.x));

    /* Only the stretch that can be on show is walked, as a link may cross a huge board. */
    const int32_t start = steep ? from.y : from.x;
    const int32_t limit =
        steep ? cells.height * GRIDS[plotter->style].y : cells.width * GRIDS[plotter->style].x;
    const int32_t first = (steep ? reach.y : reach.x) > 0 ? -start : start - limit;
    for (int32_t step = MAX(first, 0); step <= MIN(first + limit, steps); step++) {
        const GridPoint point = {from.x + part_of(reach.x, step, steps),
                                 from.y + part_of(reach.y, step, steps)};
        plot(plotter, point);
        if (broad) {
            plot(plotter, (GridPoint){point.x + 1, point.y});
        }
    }
}

static gunichar character_for(const Theme *theme, GridPoint from, GridPoint to)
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

static bool is_journey(const Link *link)
{
    return link->kind == LINK_PATH || link->kind == LINK_TOUR;
}

/* Whether a solid line would bury the squares, or draw the eye from one that matters more. */
static bool should_be_thin(const Link *link, Scale scale)
{
    const bool low = scale.height <= TWO_ROWS;
    const int32_t leap =
        MAX(abs(link->to.file - link->from.file), abs(link->to.rank - link->from.rank));
    const bool long_leap = low && leap > LONGEST_SOLID_LEAP;
    switch (link->kind) {
    case LINK_TREE:
    case LINK_ROUTE:
    case LINK_REFUSED:
        return true;
    case LINK_MOVE:
        return low;
    case LINK_PATH:
        return long_leap;
    case LINK_TOUR:
        return long_leap || !low; /* low squares show only its last moves */
    default:
        return false;
    }
}

/* `crowded` says that there are many lines of the link's kind. */
static LineStyle choose_style(const Plotter *plotter, const Link *link, bool crowded)
{
    const Scale scale = plotter->viewport->scale;
    if (scale_is_dots(scale)) {
        return LINE_OF_HALVES;
    }
    const bool straight = link->from.file == link->to.file || link->from.rank == link->to.rank;
    if (plotter->canvas->theme.ascii || (straight && scale.height == ONE_ROW)) {
        return LINE_OF_CHARACTERS;
    }
    return crowded || should_be_thin(link, scale) ? LINE_OF_BRAILLE : LINE_OF_QUARTERS;
}

static gunichar glyph_of_points(CellPoints covered)
{
    static const gunichar QUARTERS[] = U" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";
    static const uint8_t BRAILLE_DOTS[] = {0x01, 0x08, 0x02, 0x10, 0x04, 0x20, 0x40, 0x80};
    if (covered.style == LINE_OF_QUARTERS) {
        return QUARTERS[covered.points];
    }
    gunichar glyph = U'⠀';
    for (size_t i = 0; i < G_N_ELEMENTS(BRAILLE_DOTS); i++) {
        glyph |= (covered.points >> i & 1) * BRAILLE_DOTS[i];
    }
    return glyph;
}

/* Whether the cell's halves belong to squares of different tints. */
static bool parts_two_tints(const Cell *cell)
{
    return (cell_ground(cell, false) - INK_SQUARE) / 2 !=
           (cell_ground(cell, true) - INK_SQUARE) / 2;
}

/* A cell that two squares share can keep only one ground: the one that the line covers less. A half
 * that has the line's own colour counts as covered, so that the line does not notch its square. */
static void draw_points(Canvas *canvas, int32_t x, int32_t y, CellPoints covered)
{
    const Cell *cell = canvas_cell(canvas, x, y);
    const unsigned half = (unsigned)GRIDS[covered.style].y;
    const unsigned upper_half = (1U << half) - 1;
    const int32_t colour = theme_colour(&canvas->theme, covered.ink);
    /* Thin lines other than the path break off there, so that the squares keep their edges. */
    if (covered.style == LINE_OF_BRAILLE && covered.ink != INK_LINK + LINK_PATH &&
        parts_two_tints(cell)) {
        return;
    }
    for (unsigned lower = 0; lower < 2 && covered.style == LINE_OF_QUARTERS && cell->glyph == U'▄';
         lower++) {
        if (theme_colour(&canvas->theme, cell_ground(cell, lower)) == colour) {
            covered.points |= (uint8_t)(upper_half << (lower * half));
        }
    }
    const int upper = __builtin_popcount(covered.points & upper_half);
    const int lower = __builtin_popcount(covered.points >> half);
    block_put(canvas, x, y, (BlockGlyph){glyph_of_points(covered), false},
              (Style){covered.ink, cell_ground(cell, upper > lower), false});
}

static bool may_show(const Viewport *viewport, const Link *link)
{
    const Square low = viewport->origin;
    const BoardSize extent = viewport_extent(viewport);
    return MAX(link->from.file, link->to.file) >= low.file &&
           MAX(link->from.rank, link->to.rank) >= low.rank &&
           MIN(link->from.file, link->to.file) < low.file + extent.width &&
           MIN(link->from.rank, link->to.rank) < low.rank + extent.height;
}

bool lines_omit(const Scene *scene, const Viewport *viewport, LinkKind kind)
{
    if (scale_is_dots(viewport->scale)) {
        return kind == LINK_TREE;
    }
    const Leaper leaper = scene->explorer->position.leaper;
    const bool smudges = viewport->scale.height <= TWO_ROWS && MAX(leaper.a, leaper.b) > 1;
    const bool asked = scene->explorer->settings.overlays[OVERLAY_TREE];
    return smudges && (kind == LINK_REFUSED || (kind == LINK_TREE && !asked));
}

/* In low squares the whole line of a tour is only a tangle, and numbers or colours give the order
 * anyway, so this keeps its last few moves. */
static void keep_end_of_tour(const Scene *scene, GArray *links)
{
    enum { KEPT_MOVES = 4 };
    const int64_t first = scene_spot(scene, scene->knight).label - KEPT_MOVES;
    guint kept = 0;
    for (guint i = 0; i < links->len; i++) {
        const Link link = g_array_index(links, Link, i);
        if (link.kind != LINK_TOUR || scene_spot(scene, link.from).label >= first) {
            g_array_index(links, Link, kept++) = link;
        }
    }
    g_array_set_size(links, kept);
}

void lines_draw(Canvas *canvas, const Scene *scene, const Viewport *viewport)
{
    const Rect cells = viewport->cells;
    const bool dots = scale_is_dots(viewport->scale);
    g_autoptr(GArray) links = scene_links(scene);
    if (explorer_shows_tour(scene->explorer) && viewport->scale.height <= TWO_ROWS) {
        keep_end_of_tour(scene, links);
    }
    annotations_add_shafts(scene, viewport, links);
    int32_t counts[LINK_KINDS] = {0};
    for (guint i = 0; i < links->len; i++) {
        const Link *link = &g_array_index(links, Link, i);
        counts[link->kind] += may_show(viewport, link);
    }
    g_autofree CellPoints *gathered =
        g_new0(CellPoints, (size_t)cells.width * (size_t)cells.height);
    Plotter plotter = {.canvas = canvas, .viewport = viewport, .gathered = gathered};
    for (guint i = 0; i < links->len; i++) {
        const Link *link = &g_array_index(links, Link, i);
        const bool crowded = counts[link->kind] > viewport->columns + viewport->rows;
        /* Dots have no finer line to fall back on. */
        if (!may_show(viewport, link) || (dots && crowded) ||
            lines_omit(scene, viewport, link->kind)) {
            continue;
        }
        plotter.style = choose_style(&plotter, link, crowded);
        plotter.ink = INK_LINK + link->kind;
        const GridPoint from = middle_of(&plotter, link->from);
        const GridPoint to = middle_of(&plotter, link->to);
        plotter.character = character_for(&canvas->theme, from, to);
        draw_line(&plotter, from, to,
                  plotter.style == LINE_OF_QUARTERS &&
                      viewport->scale.height > (is_journey(link) ? TWO_ROWS : ROW_AND_A_HALF));
    }
    for (int32_t i = 0; i < cells.width * cells.height; i++) {
        if (gathered[i].points != 0) {
            draw_points(canvas, cells.x + i % cells.width, cells.y + i / cells.width, gathered[i]);
        }
    }
}
