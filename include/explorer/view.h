/* What the explorer needs to know about a view. Each is described in one file of src/views/, and
 * the table of them is there too, so a program that uses the explorer links that layer as well. */
#pragma once

#include "explorer/explorer.h"

/* These belong to the views layer, which alone uses the fields from `squares` on below. */
typedef struct Scene Scene;
typedef struct SquareSource SquareSource;
typedef struct Spot Spot;

typedef struct {
    const char *name;  /* as it is typed */
    const char *title; /* on its tab */

    /* The part of the position that it shows, which `clear`, `solve` and its searches act on. */
    bool places_pieces;
    bool moves_knight;

    /* Its grid has this many fewer files and ranks than the board. */
    int32_t grid_shortfall;
    /* Its files have numbers and not letters, and its ranks count from the top. */
    bool matrix_axes;

    /* Whether the analysis should be running, or its result kept, while this view is on show. */
    bool (*wants)(const Explorer *explorer, AnalysisKind kind);

    /* The script that Enter or a click on the square runs, or NULL with an error. */
    char *(*pick)(const Explorer *explorer, Square square, GError **error);
    /* The command that a right click runs at the cursor, or NULL. */
    const char *right_click;

    /* Whether something on the square can be dragged, so that a click there waits for the button's
     * release. `drag` gives the script for the pointer's going from one square to another, or NULL
     * if that does nothing. Both are NULL in a view with nothing to drag. */
    bool (*holds)(const Explorer *explorer, Square square);
    char *(*drag)(const Explorer *explorer, Square from, Square to);

    const SquareSource *squares;
    char *(*subject)(const Scene *scene); /* what a figure of it shows: "N-queens, 8×8" */
    const char *outcome_title; /* of the panel that opens its notes with the task. May be NULL */
    void (*notes)(const Scene *scene, GArray *notes, uint32_t width);
    /* What the legend calls a square that looks like this, or NULL if it needs no entry. Up to 11
     * characters share a row with another. */
    const char *(*meaning)(const Scene *scene, const Spot *spot);
} ViewType;

extern const ViewType *const VIEW_TYPES[VIEW_KINDS];

static inline const ViewType *explorer_view(const Explorer *explorer)
{
    return VIEW_TYPES[explorer->settings.view];
}

static inline BoardSize view_grid_size(const ViewType *view, BoardSize board)
{
    return (BoardSize){board.width - view->grid_shortfall, board.height - view->grid_shortfall};
}

/* Whether it has a board that a search can run on. */
static inline bool view_has_searches(const ViewType *view)
{
    return view->places_pieces || view->moves_knight;
}
