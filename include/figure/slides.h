/* A range of a search's steps as a PDF, with a page for each. */
#pragma once

#include "explorer/explorer.h"

/* Two values for the last step. STEPS_END is the next solution or the search's end, whichever comes
 * first. STEPS_PATH goes on from there to trace the knight's path. */
enum { STEPS_END = -1, STEPS_PATH = -2 };

/* Steps are numbered from the start of the search, which is 0, and both ends are included. */
typedef struct {
    int64_t first;
    int64_t last;
    Grain grain;
    bool by_lines; /* each move step has a page for each line that it runs */
} Steps;

/* The most pages, and the most squares on all the pages together. */
enum { LIMIT_SLIDES = 2000, LIMIT_SLIDE_SQUARES = 20000000 };

/* Reads FIRST..LAST, where they may be `start`, and `end` or `path`. A NULL grain means squares. */
bool steps_parse(const char *range, const char *grain, Steps *steps, GError **error);

/* Replays the explorer's search, and leaves the explorer as it is. A range that runs past the end
 * stops there. The explorer's `progress` counts the pages, and can cancel it. */
GBytes *slides_render(const Explorer *explorer, Steps steps, uint32_t *pages, GError **error);
