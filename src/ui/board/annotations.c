#include "annotations.h"

#include "blocks.h"
#include "figure/box.h"
#include "views/annotations.h"

#include <math.h>
#include <stdlib.h>

/* Among dots a square has no room of its own, so a label takes up to this many cells. */
enum { LABEL_CELLS_AMONG_DOTS = 12 };

static GPtrArray *find_shown(const Scene *scene, const Viewport *viewport, AnnotationKind kind)
{
    return scene_annotations(scene, kind, viewport->origin, viewport_extent(viewport));
}

void annotations_add_shafts(const Scene *scene, const Viewport *viewport, GArray *links)
{
    g_autoptr(GPtrArray) arrows = find_shown(scene, viewport, ANNOTATION_ARROW);
    for (guint i = 0; i < arrows->len; i++) {
        const Annotation *arrow = arrows->pdata[i];
        const Link link = {arrow->square, arrow->to, LINK_ARROW};
        g_array_append_val(links, link);
    }
}

/* -1, 0 or 1: the way that an arrow goes along one axis, unless it mostly follows the other. */
static int32_t heading(int32_t along, int32_t other)
{
    return 5 * abs(along) < 2 * abs(other) ? 0 : along / abs(along);
}

/* As a character, where the squares are too small for a triangle. */
static void write_head(Canvas *canvas, const Viewport *viewport, const Annotation *arrow,
                       bool at_edge)
{
    static const gunichar HEADS[2][3][4] = {{U"↙↓↘", U"← →", U"↖↑↗"}, {U"<v>", U"< >", U"<^>"}};
    const Square reach = {arrow->to.file - arrow->square.file, arrow->to.rank - arrow->square.rank};
    const int32_t right = heading(reach.file, reach.rank);
    const int32_t up = heading(reach.rank, reach.file);
    const Rect cells = viewport_text_cells(viewport, arrow->to);
    int32_t x = cells.x + (cells.width - 1) / 2;
    int32_t y = rect_text_row(cells);
    if (at_edge) {
        const int32_t longer = MAX(abs(reach.file), abs(reach.rank));
        const int32_t back = cells.width / 2 * reach.file / longer;
        const int32_t down = MAX(cells.height / 2, 1) * reach.rank / longer;
        x -= back;
        y += down;
    }
    if (rect_contains(viewport->cells, x, y)) {
        canvas_put(canvas, x, y, HEADS[canvas->theme.ascii][up + 1][right + 1],
                   (Style){INK_ON_CHIP, INK_LINK + LINK_ARROW, true});
    }
}

/* In the samples of blocks.h, which are as wide as they are tall. */
static Point middle_of(const Viewport *viewport, Square square)
{
    const Rect pixels = viewport_pixels(viewport, square);
    const int32_t top = viewport_top_pixel(viewport, square);
    return (Point){(viewport->cells.x + pixels.x + pixels.width / 2.0) * COVERAGE_ACROSS,
                   (top + pixels.height / 2.0) * COVERAGE_DOWN / 2};
}

/* The part of a cell that a head covers. `length` runs from its tip back to its base. */
static Coverage cover_head(int32_t x, int32_t y, Point tip, Point length)
{
    const double spread = 0.65; /* half of its base, as a part of its length */
    Coverage coverage = 0;
    for (int32_t down = 0; down < COVERAGE_DOWN; down++) {
        for (int32_t across = 0; across < COVERAGE_ACROSS; across++) {
            const Point at = {x * COVERAGE_ACROSS + across + 0.5 - tip.x,
                              y * COVERAGE_DOWN + down + 0.5 - tip.y};
            const double along = at.x * length.x + at.y * length.y;
            const bool inside = along <= length.x * length.x + length.y * length.y &&
                                fabs(at.x * length.y - at.y * length.x) <= spread * along;
            coverage |= (Coverage)inside << (down * COVERAGE_ACROSS + across);
        }
    }
    return coverage;
}

/* A triangle of block characters, joined to whatever the shaft has put in its cells. With `at_edge`
 * it stops short of what the square holds. */
static void draw_head(Canvas *canvas, const Viewport *viewport, const Annotation *arrow,
                      bool at_edge)
{
    const Point from = middle_of(viewport, arrow->square);
    const Point to = middle_of(viewport, arrow->to);
    const double side = viewport->scale.height * COVERAGE_DOWN / 2.0;
    const double size = fmin(0.5 * side + 3, 24);
    const double distance = hypot(to.x - from.x, to.y - from.y);
    /* The shaft ends in the middle of the square, and must not blunt the tip. */
    const Point tip = point_between(to, from, (at_edge ? 0.4 * side : -0.45 * size) / distance);
    const Point length = {(from.x - to.x) * size / distance, (from.y - to.y) * size / distance};
    const int32_t reach = (int32_t)size / COVERAGE_ACROSS + 2;
    const Ink ink = INK_LINK + LINK_ARROW;
    for (int32_t down = -reach; down <= reach; down++) {
        for (int32_t across = -reach; across <= reach; across++) {
            const int32_t x = (int32_t)tip.x / COVERAGE_ACROSS + across;
            const int32_t y = (int32_t)tip.y / COVERAGE_DOWN + down;
            Coverage coverage = cover_head(x, y, tip, length);
            if (__builtin_popcount(coverage) < COVERAGE_ACROSS ||
                !rect_contains(viewport->cells, x, y)) {
                continue;
            }
            const Cell *cell = canvas_cell(canvas, x, y);
            coverage |= cell->ink == ink ? block_coverage(cell->glyph) : 0;
            coverage |= cell->ground == ink ? ~block_coverage(cell->glyph) : 0;
            const Ink ground = cell->ground == ink ? cell->ink : cell->ground;
            block_put(canvas, x, y, block_nearest(coverage), (Style){ink, ground, false});
        }
    }
}

/* The row of cells that a label may take. A square of one row keeps its middle for its piece. */
static Rect room_for_label(const Scene *scene, const Viewport *viewport, Square square, bool filled)
{
    const Rect cells = viewport_text_cells(viewport, square);
    if (scale_is_dots(viewport->scale)) {
        const int32_t before = filled ? -1 : LABEL_CELLS_AMONG_DOTS / 2;
        return (Rect){cells.x - before, cells.y, LABEL_CELLS_AMONG_DOTS, 1};
    }
    const int32_t left = scene_label_spreads(scene, square, -1) ? cells.width / 2 : 0;
    const int32_t right = scene_label_spreads(scene, square, 1) ? cells.width / 2 : 0;
    if (filled && cells.height == 1) {
        return (Rect){cells.x - left, cells.y, left + (cells.width - 1) / 2, 1};
    }
    return (Rect){cells.x - left, filled ? cells.y : rect_text_row(cells),
                  left + cells.width + right, 1};
}

static void draw_label(Canvas *canvas, const Scene *scene, const Viewport *viewport,
                       const Annotation *label)
{
    const bool filled = scene_square_is_filled(scene, label->square);
    const Rect cells = viewport_text_cells(viewport, label->square);
    const Rect room = room_for_label(scene, viewport, label->square, filled);
    const int32_t first = MAX(room.x, viewport->cells.x);
    const int32_t end = MIN(room.x + room.width, viewport->cells.x + viewport->cells.width);
    const int32_t width = MIN(canvas_measure(canvas, label->text), end - first);
    const int32_t wanted = filled ? cells.x : cells.x + (cells.width - width) / 2;
    if (width > 0) {
        canvas_text(canvas, CLAMP(wanted, first, end - width), room.y, width, label->text,
                    style_of_chip(TONE_PLAIN));
    }
}

void annotations_draw_in_cells(Canvas *canvas, const Scene *scene, const Viewport *viewport)
{
    g_autoptr(GPtrArray) arrows = find_shown(scene, viewport, ANNOTATION_ARROW);
    for (guint i = 0; i < arrows->len; i++) {
        const Annotation *arrow = arrows->pdata[i];
        if (!viewport_shows(viewport, arrow->to)) {
            continue;
        }
        const bool at_edge = scene_square_is_filled(scene, arrow->to) ||
                             scene_annotation_on(scene, ANNOTATION_LABEL, arrow->to) != NULL;
        if (canvas->theme.ascii || viewport->scale.height < TWO_ROWS) {
            write_head(canvas, viewport, arrow, at_edge);
        } else {
            draw_head(canvas, viewport, arrow, at_edge);
        }
    }
    g_autoptr(GPtrArray) labels = find_shown(scene, viewport, ANNOTATION_LABEL);
    for (guint i = 0; i < labels->len; i++) {
        draw_label(canvas, scene, viewport, labels->pdata[i]);
    }
}
