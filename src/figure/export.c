#include "figure/export.h"

#include "engine/error.h"
#include "explorer/files.h"
#include "explorer/saved.h"
#include "views/glyphs.h"

#include <string.h>

static bool choose_format(Export *plan, GError **error)
{
    /* A saved board is no figure, so it has the place after the last format. */
    static const char *const ENDINGS[] = {[FIGURE_SVG] = ".svg",
                                          [FIGURE_PNG] = ".png",
                                          [FIGURE_PDF] = ".pdf",
                                          [FIGURE_TIKZ] = ".tex",
                                          [FIGURE_TEXT] = ".txt",
                                          [FIGURE_KINDS] = ".board",
                                          NULL};
    const char *ending = strrchr(plan->path, '.');
    uint32_t index = 0;
    if (ending == NULL || !choice_parse(ending, "", ENDINGS, &index, NULL)) {
        return error_set(error, "%s must end in .svg, .png, .pdf, .tex, .txt or .board",
                         plan->path);
    }
    plan->format = (FigureFormat)index;
    plan->saved_board = index == FIGURE_KINDS;
    return plan->saved_board || figure_check_format(plan->format, error);
}

bool export_plan(const char *path, const char *range, const char *grain, bool bare, Export *plan,
                 GError **error)
{
    *plan = (Export){.path = path, .bare = bare, .stepped = range != NULL};
    if (!choose_format(plan, error)) {
        return false;
    }
    if (range == NULL) {
        return grain == NULL ||
               error_set(error, "a size of step needs a range of steps, as in 0..end");
    }
    if (!steps_parse(range, grain, &plan->steps, error)) {
        return false;
    }
    if (bare) {
        return error_set(error, "a range of steps cannot be bare");
    }
    return plan->format == FIGURE_PDF || error_set(error, "a range of steps needs a .pdf file");
}

bool export_write(const Explorer *explorer, const Export *plan, uint32_t *pages, GError **error)
{
    *pages = 1;
    if (plan->saved_board) {
        g_autofree char *text = saved_write(explorer);
        return file_replace(plan->path, text, strlen(text), error);
    }
    g_autoptr(GBytes) bytes = plan->stepped
                                  ? slides_render(explorer, plan->steps, pages, error)
                                  : figure_render(explorer, plan->format, plan->bare, error);
    if (bytes != NULL && plan->ascii && plan->format == FIGURE_TEXT) {
        g_autofree char *text = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
        g_autofree char *spelled = text_in_ascii(text);
        return file_replace(plan->path, spelled, strlen(spelled), error);
    }
    return bytes != NULL &&
           file_replace(plan->path, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error);
}
