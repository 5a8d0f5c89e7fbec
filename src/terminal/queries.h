/* Asks the terminal what it can show. Queries go out in batches, and the replies come back among
 * the keys. The program waits for them only when it leaves, since a reply that came later would be
 * typed at the shell. */
#pragma once

#include "ui/pictures.h"

typedef struct {
    /* What it has said. */
    bool has_kitty;
    bool has_sixel;
    bool has_pixel_mouse;
    bool reports_pixels;
    bool confirms_frames; /* it answers requests for its status, which can pace the frames */
    int32_t cell_width;   /* in pixels, or 0 */
    int32_t cell_height;
    uint32_t sixel_colours; /* or 0 */
    bool draws_wide;        /* characters of ambiguous width take two cells */
    bool regained_focus;    /* since this was last cleared */
    Colour background;      /* or COLOUR_NONE */

    /* Each batch ends with a query that every terminal answers, and is owed until that reply. */
    uint32_t batches_owed;
    bool has_answered;
    bool asked_about_theme;
    bool owes_details;
    int64_t active_at; /* when it was last asked anything with nothing owed, or last answered */
} Queries;

/* Asks whether it takes kitty or sixel images. One that does not know the query may print it. */
void queries_ask_protocols(Queries *queries);

/* Asks for the size of a cell, the background, and whether the mouse can report pixels. */
void queries_ask_details(Queries *queries);

void queries_set_pixel_mouse(Queries *queries, bool on);

/* Learns what the theme depends on: the width of characters, and the background. The first call
 * asks, by writing on the screen, and returns true as that has to be drawn afresh. Later ones fill
 * in whatever has been answered. */
bool queries_adapt_theme(Queries *queries, Theme *theme);

/* Whether the program speaks to a recent terminal itself, and not to a multiplexer. */
bool queries_reach_terminal(void);

/* Its answer shows that everything written before it has arrived. */
void queries_ask_status(Queries *queries);

/* Takes note of a sequence from the terminal, if it is a reply. Returns false if it only confirms a
 * frame, and so is no reason to draw another. */
bool queries_hear(Queries *queries, const char *bytes, size_t length);

/* When to give up on the replies that are owed, or NEVER if none are. */
int64_t queries_deadline(const Queries *queries);

/* Stops expecting those replies, if that time has come. */
void queries_expire(Queries *queries);
