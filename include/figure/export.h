/* Writes what the explorer shows to a file, in the format that the file's name asks for. */
#pragma once

#include "figure/figure.h"
#include "figure/slides.h"

typedef struct {
    const char *path;
    bool saved_board; /* a .board, and so in none of the formats */
    FigureFormat format;
    bool bare;
    bool ascii; /* of a text figure */
    bool stepped;
    Steps steps;
} Export;

/* Checks that the request makes sense, before any work is done. `range` and `grain` may be NULL.
 * The path is borrowed. */
bool export_plan(const char *path, const char *range, const char *grain, bool bare, Export *plan,
                 GError **error);

/* If it fails, an old file is left as it was. The explorer must have settled. */
bool export_write(const Explorer *explorer, const Export *plan, uint32_t *pages, GError **error);
