#include "figure/figure.h"

#include "engine/error.h"
#include "engine/limits.h"
#include "layout.h"
#include "plain_text.h"

static PenMaker *const PENS[FIGURE_KINDS] = {
    [FIGURE_SVG] = pen_create_svg,
    [FIGURE_PNG] = pen_create_png,
    [FIGURE_PDF] = pen_create_pdf,
    [FIGURE_TIKZ] = pen_create_tikz,
};

bool figure_check_format(FigureFormat format, GError **error)
{
    if (format == FIGURE_TEXT) {
        return true;
    }
    g_autoptr(Pen) trial = PENS[format]((Point){1, 1}, "", error);
    return trial != NULL;
}

bool figure_check_size(BoardSize size, GError **error)
{
    const int32_t longer = size_longer_side(size);
    return longer <= LIMIT_FIGURE_SIZE ||
           error_set(error, "a figure's board can be up to N = %s, and this is %s",
                     number_name(LIMIT_FIGURE_SIZE).text, number_name((uint64_t)longer).text);
}

GBytes *figure_render(const Explorer *explorer, FigureFormat format, bool bare, GError **error)
{
    if (!figure_check_size(explorer->position.board.size, error)) {
        return NULL;
    }
    if (explorer_grid_size(explorer).width == 0) {
        error_set(error, "there is no table at N = %s",
                  size_name(explorer->position.board.size).text);
        return NULL;
    }
    if (explorer_view(explorer)->wants(explorer, ANALYSIS_TABLE) &&
        analysis_result(&explorer->analyses[ANALYSIS_TABLE]) == NULL) {
        error_set(error, "the table is unfinished, as it was cancelled");
        return NULL;
    }
    g_autoptr(Scene) scene = scene_create(explorer, false);
    if (format == FIGURE_TEXT) {
        return g_string_free_to_bytes(plain_text_write(scene, bare));
    }
    g_autofree char *title = layout_title(scene);
    const Point page = layout_figure(NULL, scene, bare);
    Pen *pen = PENS[format](page, title, error);
    if (pen == NULL) {
        return NULL;
    }
    layout_figure(pen, scene, bare);
    return pen_finish(pen, error);
}
