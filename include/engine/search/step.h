/* What the last step of a search did and what waits its turn, in enough detail to explain them. */
#pragma once

#include "engine/search/search.h"

typedef enum {
    EVENT_START,

    /* A knight tries a move from the current square. */
    EVENT_LABELLED,
    EVENT_IMPROVED, /* A* finds a shorter way to a waiting square */
    EVENT_SEEN,
    EVENT_WALL,
    EVENT_MET, /* the other half of a bidirectional search has labelled the square */

    /* A knight tries no move. */
    EVENT_STRANDED, /* every move from the current square leaves the board, which ends the search */
    EVENT_LEFT,     /* DFS goes back from `other` to the current square */

    /* A search for a placement takes a step. */
    EVENT_BROKEN,   /* at the start: the current queen attacks the blocker, and `other` if any */
    EVENT_ATTACKED, /* the blocker attacks the tried square, and so does `other` if any */
    EVENT_PAIRED,   /* the blocker attacks the tried square, and has spent its threat on `other` */
    EVENT_PLACED,   /* as the partner of `other`, if any */
    EVENT_LIFTED,
    EVENT_WEIGHED, /* min-conflicts counts the attackers of the tried square */
    EVENT_MOVED,   /* from `other` to the current square */
} SearchEvent;

typedef enum {
    DEAD_END_NONE,
    DEAD_END_RANK,      /* the rank has no more squares to try */
    DEAD_END_WIPED,     /* forward checking sees that every square of the rank is attacked */
    DEAD_END_BUDGET,    /* what is left of the board has `room` for too few pieces */
    DEAD_END_UNCOVERED, /* no square that is left to try covers `square` */
    DEAD_END_TOO_FEW,   /* the pieces that are missing cannot cover `room` squares */
    DEAD_END_SOLUTION,  /* the board is finished */
} DeadEndKind;

typedef struct {
    DeadEndKind kind;
    int32_t rank;
    uint32_t room;
    Square square;
} DeadEnd;

typedef struct {
    SearchEvent event;
    uint32_t ended; /* a bit for each grain whose step ends here; all of them at the start */
    SearchFocus focus;
    Square other;     /* see the events */
    bool resumed;     /* the move is the first since going back */
    uint32_t gained;  /* the squares that the current square has added to the agenda */
    DeadEnd dead_end; /* why the queen was lifted; after any other event, why one must be */
} SearchStep;

const SearchStep *search_step(const Search *search);

static inline bool step_ends(const SearchStep *step, Grain grain)
{
    return (step->ended >> grain & 1) != 0;
}

/* The search's own copy. */
const SearchProblem *search_problem(const Search *search);

/* The moves of the path that a knight search has found. */
uint32_t search_path_length(const Search *search);

/* The fewest moves that the search believes to remain from a square that it has labelled. Negative
 * if it makes no estimates. */
int32_t search_estimate(const Search *search, Square square);

/* Whether the next square that the search takes belongs to the goal's half. */
bool search_goal_half_is_next(const Search *search);

/* Appends the squares in a queue or a heap, or an even sample of at most that many of them. */
void search_list_frontier(const Search *search, uint32_t most, Squares *squares);

typedef enum { FAN_NEW, FAN_SEEN, FAN_WALL } FanOutcome;

typedef struct {
    Square to;
    FanOutcome outcome;
} FanMove;

/* The moves that a knight search has tried from the square of its last step, in order. A search for
 * a tour lists the moves that it has yet to try instead. */
typedef struct {
    Square from;
    uint32_t count;
    FanMove moves[LEAPER_MOST_MOVES];
} Fan;

Fan search_fan(const Search *search);

/* The fan's move to that square, or NULL. */
static inline const FanMove *fan_find(const Fan *fan, Square to)
{
    for (uint32_t i = 0; i < fan->count; i++) {
        if (square_equal(fan->moves[i].to, to)) {
            return &fan->moves[i];
        }
    }
    return NULL;
}

/* How many items are listed from each end of each layer of an agenda. */
enum { AGENDA_END_ITEMS = 64 };

typedef struct {
    Square square;
    int32_t key;    /* the same throughout a layer */
    uint32_t place; /* how many will be served before it */
} AgendaItem;

/* The queue, stack or heap, or the queens that min-conflicts may move. It has at most two layers.
 * The middle of a long layer is not listed, so the cost does not depend on the length. */
typedef struct {
    uint32_t length;
    uint32_t listed;
    AgendaItem items[4 * AGENDA_END_ITEMS]; /* in the order in which they will be served */
} Agenda;

/* `from_goal` asks for the second queue of a bidirectional search. */
Agenda search_agenda(const Search *search, bool from_goal);
