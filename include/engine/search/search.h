/* The one interface to every search that can be watched. A search steps forwards and backwards, and
 * what it shows depends only on its problem and where it stands, never on how it got there. */
#pragma once

#include "engine/path/leaper.h"
#include "engine/puzzle/verdict.h"

typedef struct SearchKind SearchKind;
typedef struct Stepper Stepper;

/* A knight search reads the journey, and a search for a placement the rest. Both copy what they
 * need. */
typedef struct {
    const SearchKind *kind;
    Journey journey;
    bool closed;          /* a tour is to end one move from its start */
    const Squares *trace; /* the squares that somebody's own search took, or NULL */
    const Board *given;
    const Rule *rule;
    uint32_t seed;
    bool stops_at_first; /* backtracking does not go on past a solution */
} SearchProblem;

/* Describes one search. Each is defined in a file of its own, and listed in SEARCHES. */
struct SearchKind {
    const char *name;        /* as it is typed */
    const char *title;       /* "Breadth-first search" */
    const char *short_title; /* of at most 13 characters, for a table */
    const char *about;       /* in at most 40 characters */
    /* The titles of its queue, stack or heap. The second is NULL unless it also works from the
     * goal. */
    const char *agendas[2];
    const char *needs; /* ends "forward needs ", for a search that refuses some problems */

    bool moves_knight;   /* and does not place pieces */
    bool compared;       /* it is in the comparison, and in the cycle of `search` alone */
    bool finds_shortest; /* any path that it finds is a shortest one */
    bool by_layers;      /* every label is the true distance, from the start or from the goal */
    bool depth_first;    /* it goes on at once from what it has just added, and keeps a stack */
    bool tours;          /* it visits every square, and has no goal */
    bool replays;        /* it follows the problem's trace, and gives up where that goes wrong */
    bool weighs_squares; /* its labels count attackers */

    /* The code that runs it on that problem, or NULL if it cannot work there. */
    const Stepper *(*stepper)(const SearchProblem *problem);
};

extern const SearchKind SEARCH_BFS, SEARCH_DFS, SEARCH_ASTAR, SEARCH_BIDIRECTIONAL,
    SEARCH_BACKTRACK, SEARCH_FORWARD, SEARCH_MIN_CONFLICTS, SEARCH_WARNSDORFF, SEARCH_TRACE;

enum { SEARCH_MOST_KINDS = 16 };

/* Every search, ending with NULL. */
extern const SearchKind *const SEARCHES[SEARCH_MOST_KINDS];

/* Whether it works from the goal as well as from the start. */
static inline bool search_kind_has_halves(const SearchKind *kind)
{
    return kind->agendas[1] != NULL;
}

/* The search's place in SEARCHES. */
uint32_t search_kind_index(const SearchKind *kind);
bool search_kind_parse(const char *text, const SearchKind **kind, GError **error);

/* The search that a view opens when none is named. */
const SearchKind *search_kind_default(bool moves_knight);

/* The sizes of a step. For a knight they are a move tried, a square expanded and a whole layer. For
 * a placement they are a square tried, a piece placed or lifted, and a backtrack. */
typedef enum { GRAIN_MOVE, GRAIN_SQUARE, GRAIN_LAYER, GRAIN_KINDS } Grain;

typedef struct Search Search;

/* Whether the problem's search can work on it. */
bool search_supports(const SearchProblem *problem);

/* The new search stands before its first step. This takes well under a frame at any size. */
Search *search_create(const SearchProblem *problem);
void search_destroy(Search *search);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Search, search_destroy)

const SearchKind *search_kind(const Search *search);

/* Moving. An aim only says where to go, and replaces the last one; search_advance does the work. */

/* Where a search stands: so many move steps from the start, then so many square steps. */
typedef struct {
    uint64_t moves;
    uint64_t squares;
} SearchMark;

SearchMark search_mark(const Search *search);

/* Steps from where it stands, backwards if negative, stopping early at either end. */
void search_aim_steps(Search *search, Grain grain, int64_t count);

/* The same forwards, but it also stops at a solution, as playback does. */
void search_aim_play(Search *search, Grain grain, uint64_t count);

/* The next solution or the end, whichever comes first. */
void search_aim_end(Search *search);
void search_aim_mark(Search *search, SearchMark mark);

/* Works towards the aim for about a millisecond at most. True once it is there. Until then the
 * search can still be looked at, and stands wherever it has got to. */
bool search_advance(Search *search);

/* Looking. All of these take constant time, or time in proportion to what they return. */

typedef enum {
    SEARCH_RUNNING,
    SEARCH_FOUND,     /* stands on a path or a solution */
    SEARCH_EXHAUSTED, /* proved that there is none, or no more */
    SEARCH_GAVE_UP,
} SearchStatus;

SearchStatus search_status(const Search *search);

/* Whether any step follows. Backtracking goes on past a solution. */
bool search_can_step(const Search *search);

typedef struct {
    uint64_t steps[GRAIN_KINDS]; /* taken so far; the move steps are the moves or squares tried */
    uint64_t visited;            /* squares labelled, or pieces placed */
    uint64_t backtracks;
    uint64_t solutions;
} SearchCounters;

SearchCounters search_counters(const Search *search);

/* What the last step was about. Any of the squares may be SQUARE_NONE. */
typedef struct {
    Square current; /* being expanded; or the piece just placed, moved or lifted */
    Square tried;
    bool accepted;  /* whether the tried square was taken */
    Square blocker; /* the piece that ruled it out */
} SearchFocus;

SearchFocus search_focus(const Search *search);

typedef enum __attribute__((packed)) {
    VISIT_NONE,
    VISIT_FRONTIER, /* in the queue, stack or heap; for queens, still to be considered */
    VISIT_DONE,     /* expanded; for queens, tried on an open rank and given up */
} Visit;

/* Small enough for a register, since a frame asks for one for each square. */
typedef struct {
    int32_t label; /* moves so far, or min-conflicts' attackers; negative for none */
    Visit visit;
    bool from_goal; /* reached by the backward half of a bidirectional search */
} SearchCell;

SearchCell search_cell(const Search *search, Square square);

/* The pieces as they stand, given ones included. NULL in a knight search. */
const Board *search_board(const Search *search);

/* A knight search's own route to a square that it has labelled, or else an empty array. In the
 * goal's half of a bidirectional search it begins at the goal, except that once the halves have met
 * the route to the goal is the whole path. */
Squares *search_route(const Search *search, Square to);

/* The square that a knight search reached this one from. SQUARE_NONE if there is none. */
Square search_parent(const Search *search, Square square);
