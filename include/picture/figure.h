/* A scene as the contents of a file. */
#pragma once

#include "scene/scene.h"

typedef enum { FORMAT_SVG, FORMAT_PNG, FORMAT_PDF, FORMAT_TIKZ, FORMAT_TEXT, FORMAT_KINDS } Format;

/* Refuses a format that needs cairo, in a build without it. */
bool figure_check_format(Format format, GError **error);

/* Refuses a board over LIMIT_PICTURE_SIZE. */
bool figure_check_size(int32_t size, GError **error);

/* What the explorer shows, once it has settled. A bare figure is the board alone, with no title or
 * caption. The same state gives the same bytes. */
GBytes *figure_render(const Explorer *explorer, Format format, bool bare, GError **error);
