/* How the position is being looked at. These are plain values, and changing only them makes no
 * step of undo. */
#pragma once

#include "engine/search/search.h"
#include "explorer/position.h"

/* A view's place in the table of explorer/view.h. */
typedef enum { VIEW_QUEENS, VIEW_KNIGHT, VIEW_TABLE, VIEW_KINDS } View;

typedef enum {
    OVERLAY_ATTACKERS,
    OVERLAY_PROOF,
    OVERLAY_COMPLETIONS,
    OVERLAY_DISTANCES,
    OVERLAY_COMPARISON,
    OVERLAY_TREE,
    OVERLAY_PATHS,
    OVERLAY_REGIONS,
    OVERLAY_COLOURS,
    OVERLAY_SHADING, /* this and those after it are on until they are hidden */
    OVERLAY_FLAG,
    OVERLAY_RINGS,
    OVERLAY_KINDS,
} Overlay;
extern const char *const OVERLAY_NAMES[OVERLAY_KINDS + 1];

/* What picking a square does, when it is not placing a queen or setting the goal. */
typedef enum { MODE_NORMAL, MODE_HAND, MODE_WALLS, MODE_QUIZ, MODE_KINDS } Mode;
extern const char *const MODE_NAMES[MODE_KINDS + 1];

#define SEARCH_NONE NULL

typedef struct {
    View view;
    Mode mode;
    bool overlays[OVERLAY_KINDS];
    bool hides_tree; /* unless it is shown or hidden, a tree is drawn where it is legible */
    Square cursors[VIEW_KINDS];
    BoardSize board_size; /* of the position that settings_fit last saw */
    bool follows_search;  /* the search, or the product, moved more recently than the cursor did */

    const SearchKind *searches[VIEW_KINDS]; /* the knight always has one */
    const SearchKind *rivals[VIEW_KINDS];   /* the second search of `versus`, or NULL */
    uint32_t seed;
    Grain grain;
    bool by_lines; /* a move step is shown a line of pseudocode at a time */
    double speed;  /* steps a second */
    uint32_t path; /* which of the shortest paths is shown, from 0 */
} Settings;

Settings settings_default(void);

/* Makes the settings valid for the position. Every cursor moves onto its view's grid, and a search
 * that cannot work on the position gives way to its view's default. */
void settings_fit(Settings *settings, const Position *position);

/* Gives the knight a search for a tour, or one for a path, unless it has such a search already. */
void settings_choose_touring(Settings *settings, bool tours);

/* The grains, and then "line". */
extern const char *const STEP_SIZE_NAMES[GRAIN_KINDS + 2];

/* Reads one of those. A line is a part of a move step. */
bool step_size_parse(const char *text, Grain *grain, bool *by_lines, GError **error);
