#include "axes.h"

#include <string.h>

Margins axes_margins(const Scene *scene)
{
    const int32_t widest = MAX(scene->size.height, 1) - 1;
    const size_t digits =
        strlen(scene_rank_name(scene, VIEW_TYPES[scene->view]->matrix_axes ? 0 : widest).text);
    return (Margins){.left = (int32_t)digits + 1,
                     .right = 2 * scene->margins,
                     .top = scene->margins,
                     .bottom = 1};
}

/* Names are written for every so many squares: 1, 2, 5, 10, 20 and so on. */
static int32_t stride_for(int32_t squares)
{
    int32_t stride = 1;
    for (int32_t turn = 0; stride < squares; turn++) {
        stride = turn % 3 == 1 ? stride / 2 * 5 : stride * 2;
    }
    return stride;
}

static Style style_of(const Scene *scene, bool at_cursor)
{
    const bool lit = at_cursor && scene->cursor_shown;
    return style_on_paper(lit ? INK_ACCENT : INK_FAINT, lit);
}

static void draw_count(Canvas *canvas, int32_t x, int32_t y, uint32_t queens)
{
    /* Two queens in a line are a pair, and three break the rule of one threat. */
    static const Ink INKS[] = {INK_FAINT, INK_TEXT, INK_GOOD, INK_BAD};
    canvas_put(canvas, x, y, queens > 9 ? '+' : '0' + queens,
               style_on_paper(INKS[MIN(queens, 3)], queens > 1));
}

/* A name that falls on the cursor's frame takes the frame's colour, so that it leaves no gap. */
static void write_file_name(Canvas *canvas, int32_t x, int32_t y, const char *name, Style style)
{
    if (canvas_contains(canvas, x, y) && canvas_cell(canvas, x, y)->glyph == U'▆') {
        style.ground = canvas_cell(canvas, x, y)->ground;
        style.ink = theme_ink_on(&canvas->theme, style.ground);
    }
    canvas_text(canvas, x, y, (int32_t)strlen(name), name, style);
}

static void draw_files(Canvas *canvas, const Scene *scene, const Viewport *viewport)
{
    const Rect cells = viewport->cells;
    const Scale scale = viewport->scale;
    const int32_t first = viewport->origin.file;
    const int32_t end = MIN(scene->size.width, first + viewport_extent(viewport).width);
    const int32_t room =
        (int32_t)strlen(scene_file_name(scene, end - 1).text) + 1 + scale_is_dots(scale);
    const int32_t stride = stride_for((room + scale.width - 1) / scale.width * scale.span);
    for (int32_t file = first; file < end; file++) {
        const bool counted = scene->margins && scale.span == 1;
        if (file % stride != 0 && !counted) {
            continue;
        }
        const Rect square = viewport_cells(viewport, (Square){file, viewport->origin.rank});
        const Word name = scene_file_name(scene, file);
        const int32_t length = (int32_t)strlen(name.text);
        const int32_t x = square.x + MAX(0, (square.width - length) / 2);
        if (file % stride == 0 && x + length <= cells.x + cells.width + 1) {
            write_file_name(canvas, x, cells.y + cells.height, name.text,
                            style_of(scene, file == scene->cursor.file));
        }
        if (counted) {
            draw_count(canvas, square.x + (square.width - 1) / 2, cells.y - 1,
                       scene_load(scene, LINE_FILE, file));
        }
    }
}

static void draw_ranks(Canvas *canvas, const Scene *scene, const Viewport *viewport)
{
    const Rect cells = viewport->cells;
    const Scale scale = viewport->scale;
    const int32_t first = viewport->origin.rank;
    const int32_t end = MIN(scene->size.height, first + viewport_extent(viewport).height);
    /* At a row and a half to the square, only every other rank's name is evenly spaced. */
    const int32_t stride = scale_is_dots(scale) ? stride_for(4 * scale.span) : 1 + scale.height % 2;
    for (int32_t rank = first; rank < end; rank++) {
        const int32_t number =
            VIEW_TYPES[scene->view]->matrix_axes ? scene->size.height - rank : rank + 1;
        const bool named = number % stride == 0;
        const bool counted = scene->margins && scale.span == 1;
        if (!named && !counted) {
            continue;
        }
        const Square left = {viewport->origin.file, rank};
        const int32_t y = rect_text_row(viewport_text_cells(viewport, left));
        if (counted) {
            /* At two ranks a line, the lower one's count follows the upper one's. */
            draw_count(canvas, cells.x + cells.width + 1 + viewport_pixels(viewport, left).y % 2, y,
                       scene_load(scene, LINE_RANK, rank));
        }
        if (named) {
            const Word name = scene_rank_name(scene, rank);
            const int32_t length = (int32_t)strlen(name.text);
            canvas_text(canvas, cells.x - 1 - length, y, length, name.text,
                        style_of(scene, rank == scene->cursor.rank));
        }
    }
}

void axes_draw(Canvas *canvas, const Scene *scene, const Viewport *viewport, Margins margins)
{
    if (margins.bottom > 0) {
        draw_files(canvas, scene, viewport);
    }
    draw_ranks(canvas, scene, viewport);
}
