/* A scene as the contents of a file. */
#pragma once

#include "views/scene.h"

typedef enum {
    FIGURE_SVG,
    FIGURE_PNG,
    FIGURE_PDF,
    FIGURE_TIKZ,
    FIGURE_TEXT,
    FIGURE_KINDS
} FigureFormat;

/* Refuses a format that needs cairo, in a build without it. */
bool figure_check_format(FigureFormat format, GError **error);

/* Refuses a board over LIMIT_FIGURE_SIZE. */
bool figure_check_size(BoardSize size, GError **error);

/* What the explorer shows, once it has settled. A bare figure is the board alone, with no title or
 * caption. The same state gives the same bytes. */
GBytes *figure_render(const Explorer *explorer, FigureFormat format, bool bare, GError **error);
