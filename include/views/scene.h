/* What the explorer's state looks like, in meanings and not yet in colours or glyphs. The screen
 * and every figure are drawn from this. A square is worked out only when it is asked for, so a huge
 * board costs what a small one does. */
#pragma once

#include "engine/search/step.h"
#include "engine/words.h"
#include "explorer/game.h"
#include "explorer/view.h"

typedef enum { ICON_NONE, ICON_PIECE, ICON_KNIGHT, ICON_GOAL, ICON_WALL, ICON_KINDS } Icon;

enum { HEAT_LEVELS = 14 };

/* What colours a square. */
typedef enum {
    TINT_PLAIN,    /* stands out: free, or not yet covered */
    TINT_ATTACKED, /* recedes */
    TINT_SIGHT,    /* seen by the queen under the cursor */
    TINT_CONFLICT, /* the only red */
    TINT_PAIR,
    TINT_SOLVED,
    TINT_HUE,                                  /* the first of the colours of a board's regions */
    TINT_BLOCK = TINT_HUE + HIGHLIGHT_COLOURS, /* of the product construction */
    TINT_HINT,
    TINT_REGION, /* where a hint says to look */
    TINT_REASON, /* named in a hint's reason */
    TINT_FRONTIER,
    TINT_BACKWARD_FRONTIER, /* of the search from the goal */
    TINT_CURRENT,
    TINT_PATH,
    TINT_UNREACHED,                                 /* recedes: out of reach, or not yet visited */
    TINT_HIGHLIGHT,                                 /* the first of HIGHLIGHT_COLOURS */
    TINT_WALL = TINT_HIGHLIGHT + HIGHLIGHT_COLOURS, /* also a blocked square */
    TINT_HEAT,                                      /* the lowest of HEAT_LEVELS */
    TINT_BACKWARD_HEAT = TINT_HEAT + HEAT_LEVELS,   /* the same, for distances from the goal */
    TINT_KINDS = TINT_BACKWARD_HEAT + HEAT_LEVELS,

    /* A sample of each ramp, for a legend. */
    TINT_VISITED = TINT_HEAT + HEAT_LEVELS / 4,
    TINT_BACKWARD = TINT_BACKWARD_HEAT + HEAT_LEVELS / 4,
} Tint;

static inline bool tint_is_highlight(Tint tint)
{
    return tint >= TINT_HIGHLIGHT && tint < TINT_HIGHLIGHT + HIGHLIGHT_COLOURS;
}

/* What stands in a square that has no piece and no label. */
typedef enum {
    MARK_NONE,
    MARK_RANK, /* these four, in the order of Line, lie along a link or a queen's sight */
    MARK_FILE,
    MARK_RISING,
    MARK_FALLING,
    MARK_ATTACKED,
    MARK_OPEN, /* attacked and yet free; still open to forward checking */
    MARK_MOVE, /* the knight can go here */
    MARK_REJECTED,
    MARK_CROSS, /* the user's pencil mark */
    MARK_HINT,
    MARK_UNREACHED,
    MARK_KINDS,
} Mark;

/* What is said about a piece or a label, so that colour is never the only sign. */
typedef enum {
    BADGE_NONE,
    BADGE_CONFLICT,
    BADGE_LOCKED,
    BADGE_FRONTIER,
    BADGE_PATH,
    BADGE_ROUTE, /* to the cursor */
    BADGE_REJECTED,
    BADGE_KINDS,
} Badge;

struct Spot {
    bool dark; /* its colour in the chequer */
    Tint tint;
    Icon icon;
    const Piece *piece; /* the one that was placed, or NULL for the icon's usual one */
    Mark mark;
    Badge badge;
    bool labelled;
    bool primed;       /* its label counts from the goal, and is written 2' */
    uint16_t estimate; /* unless it is 0, the moves that may remain, written as in 2+3 */
    int64_t label;     /* a distance, a count or an entry of the table, where -1 means no path */
};

/* A line from the middle of one square to the middle of another. */
typedef enum {
    LINK_CONFLICT,
    LINK_PAIR,
    LINK_PATH,
    LINK_ROUTE,   /* to the cursor */
    LINK_MOVE,    /* being tried, or just taken */
    LINK_REFUSED, /* just tried, and not taken */
    LINK_TREE,    /* from a square's parent in a search */
    LINK_TOUR,    /* one of the many moves of a tour */
    LINK_ARROW,   /* an annotation, which is not among the scene's links */
    LINK_KINDS,
} LinkKind;

typedef struct {
    Square from;
    Square to;
    LinkKind kind;
} Link;

struct Scene {
    const Explorer *explorer;
    View view;
    BoardSize size; /* 0×0 if there is nothing to draw */
    bool cursor_shown;
    Square cursor;
    Square focus;  /* what a window too small for the board should keep in sight */
    bool margins;  /* whether scene_load is to be written beside the ranks and files */
    bool numbered; /* whether squares have labels, or may get them */

    /* The values at the two ends of the heat scale. A search that is still running has a scale too,
     * but only a finished map is `heated`. */
    bool heated;
    bool logarithmic;
    uint64_t coolest;
    uint64_t hottest;

    /* The rest is what the views work out once, so as not to for each square. */
    GameState game;
    const StagedHint *hint; /* or NULL */
    const Search *search;
    const CompletionMap *heat;
    const Distances *distances;
    const PathSums *sums;
    char *sentence;  /* one that matters more than the search's own, or NULL */
    StepPhase phase; /* how much of the last move step is on show */
    Fan fan;         /* the moves of it that are */
    Square hidden;   /* labelled by a line that has yet to be shown, or SQUARE_NONE */
    Square knight;
    uint32_t first_stop; /* the moves before the part of the path that has been traced */
    Squares *path;       /* from the start towards the goal, or NULL outside the Knight view */
    Squares *route;      /* to the cursor, likewise */
    GHashTable *stops;   /* the squares of the path and the route */
};

/* Valid until the explorer next changes. A figure has no cursor, nor what follows from one. */
Scene *scene_create(const Explorer *explorer, bool with_cursor);
void scene_destroy(Scene *scene);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Scene, scene_destroy)

Spot scene_spot(const Scene *scene, Square square);

/* A new GArray of Link, in the order in which to draw them. */
GArray *scene_links(const Scene *scene);

/* The squares that must show however far the view is zoomed out, the most important last. */
Squares *scene_landmarks(const Scene *scene);

/* The coordinates: a and 1, or in the table b and a. */
Word scene_file_name(const Scene *scene, int32_t file);
Word scene_rank_name(const Scene *scene, int32_t rank);

/* The number of pieces in a rank or a file. */
uint32_t scene_load(const Scene *scene, Line line, int32_t index);

/* "N-queens, 8×8", or "KnightL(1,2)  a1 → e5  5×5". */
char *scene_subject(const Scene *scene);

/* Whether the board shows what is attacked. */
static inline bool scene_is_shaded(const Scene *scene)
{
    return scene->explorer->settings.overlays[OVERLAY_SHADING];
}

/* Whether its search backtracks, and the tree of that is to be drawn. */
bool scene_has_tree(const Scene *scene);

/* One sentence: what the search just did, or what is under the cursor. It may be empty. */
char *scene_sentence(const Scene *scene);
