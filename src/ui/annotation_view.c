#include "annotation_view.h"

#include "board_view.h"
#include "views/annotations.h"

#include <stdlib.h>

/* Among dots a square has no room of its own, so a label takes up to this many cells. */
enum { LABEL_CELLS_AMONG_DOTS = 12 };

static GPtrArray *find_shown(const Scene *scene, const Viewport *viewport, AnnotationKind kind)
{
    const int32_t span = viewport->scale.span;
    return scene_annotations(scene, kind, viewport->origin,
                             (BoardSize){viewport->columns * span, viewport->rows * span});
}

void annotation_view_add_links(const Scene *scene, const Viewport *viewport, GArray *links)
{
    g_autoptr(GPtrArray) arrows = find_shown(scene, viewport, ANNOTATION_ARROW);
    for (guint i = 0; i < arrows->len; i++) {
        const Annotation *arrow = arrows->pdata[i];
        const Link link = {arrow->square, arrow->to, LINK_ARROW};
        g_array_append_val(links, link);
    }
}

static Rect cells_of(const Viewport *viewport, Square square)
{
    return scale_is_dots(viewport->scale) ? viewport_cells(viewport, square)
                                          : viewport_inside(viewport, square);
}

/* -1, 0 or 1: the way that an arrow goes along one axis, unless it mostly follows the other. */
static int32_t heading(int32_t along, int32_t other)
{
    return 5 * abs(along) < 2 * abs(other) ? 0 : along / abs(along);
}

/* In the middle of the square, or if that is taken, at the edge where the arrow comes in. */
static void draw_head(Canvas *canvas, const Scene *scene, const Viewport *viewport,
                      const Annotation *arrow)
{
    static const gunichar HEADS[2][3][4] = {{U"↙↓↘", U"← →", U"↖↑↗"}, {U"<v>", U"< >", U"<^>"}};
    const Square reach = {arrow->to.file - arrow->square.file, arrow->to.rank - arrow->square.rank};
    const int32_t right = heading(reach.file, reach.rank);
    const int32_t up = heading(reach.rank, reach.file);
    const Rect cells = cells_of(viewport, arrow->to);
    int32_t x = cells.x + (cells.width - 1) / 2;
    int32_t y = text_row(cells);
    if (scene_square_is_filled(scene, arrow->to) ||
        scene_annotation_on(scene, ANNOTATION_LABEL, arrow->to) != NULL) {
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

/* The row of cells that a label may take. A square of one row keeps its middle for its piece. */
static Rect room_for_label(const Scene *scene, const Viewport *viewport, Square square, bool filled)
{
    const Rect cells = cells_of(viewport, square);
    if (scale_is_dots(viewport->scale)) {
        const int32_t before = filled ? -1 : LABEL_CELLS_AMONG_DOTS / 2;
        return (Rect){cells.x - before, cells.y, LABEL_CELLS_AMONG_DOTS, 1};
    }
    const int32_t left = scene_label_spreads(scene, square, -1) ? cells.width / 2 : 0;
    const int32_t right = scene_label_spreads(scene, square, 1) ? cells.width / 2 : 0;
    if (filled && cells.height == 1) {
        return (Rect){cells.x - left, cells.y, left + (cells.width - 1) / 2, 1};
    }
    return (Rect){cells.x - left, filled ? cells.y : text_row(cells), left + cells.width + right,
                  1};
}

static void draw_label(Canvas *canvas, const Scene *scene, const Viewport *viewport,
                       const Annotation *label)
{
    const bool filled = scene_square_is_filled(scene, label->square);
    const Rect cells = cells_of(viewport, label->square);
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

void annotation_view_draw(Canvas *canvas, const Scene *scene, const Viewport *viewport)
{
    g_autoptr(GPtrArray) arrows = find_shown(scene, viewport, ANNOTATION_ARROW);
    for (guint i = 0; i < arrows->len; i++) {
        const Annotation *arrow = arrows->pdata[i];
        if (viewport_shows(viewport, arrow->to)) {
            draw_head(canvas, scene, viewport, arrow);
        }
    }
    g_autoptr(GPtrArray) labels = find_shown(scene, viewport, ANNOTATION_LABEL);
    for (guint i = 0; i < labels->len; i++) {
        draw_label(canvas, scene, viewport, labels->pdata[i]);
    }
}
