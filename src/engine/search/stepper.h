/* What one kind of search provides, and what it works with. A stepper only goes forwards. It can be
 * rewound because it changes nothing but `now`, and its words through search_write. */
#pragma once

#include "engine/search/quiz.h"
#include "history.h"

typedef struct {
    size_t (*words)(const SearchProblem *problem);
    /* Carves its tables from zeroed words, and sets up the moment before the first step. */
    void (*start)(Search *search);
    /* Ends one move step or one square step, or both, and with them perhaps a layer. */
    void (*tick)(Search *search);
    SearchCell (*cell)(const Search *search, Square square);
    void (*agenda)(const Search *search, bool from_goal, Agenda *agenda);
    /* Whether the next square step answers the quiz. NULL if it always does. */
    bool (*poised)(const Search *search);
    /* Says what kind of answer that square of the board is, when poised. */
    QuizMarking (*judge)(const Search *search, Square answer);
} Stepper;

extern const Stepper BREADTH_STEPPER, DEPTH_STEPPER, ASTAR_STEPPER, BACKTRACK_STEPPER,
    FORWARD_STEPPER, MIN_CONFLICTS_STEPPER;

typedef struct {
    Square moves[LEAPER_MOST_MOVES];
    uint32_t move_count;
    uint32_t tiles_across;
    uint32_t label_work;
    uint32_t *cells;
    uint32_t *lists[2]; /* each holds two lists, which grow towards each other from its ends */
    size_t list_words;
    uint32_t parity; /* of the length of every path from the start to the goal */
} KnightTables;

typedef struct {
    int32_t size;
    uint32_t given;
    uint32_t target;
    uint32_t *squares; /* packed; the given ones first. Queens are numbered from 1, so 0 is none. */
    uint32_t *holders; /* by line: the first queen put on it */

    uint32_t *partners;   /* by queen */
    uint32_t *open_above; /* by rank: those from it upwards that hold no given queen */
    uint32_t *lone_above; /* by rank: the given queens from it upwards with no given partner */
    uint32_t *held;       /* a bit for each line that has a holder */
    uint32_t *witnesses;  /* by rank: the file of a square that remained when it was last checked */

    uint32_t *from_top;    /* by line: the size less the rank of its lowest queen, or 0 */
    uint32_t *from_bottom; /* by line: 1 more than the rank of its highest queen, or 0 */
    uint32_t *attacked;    /* the queens that may move, packed, from the bottom up */
} QueensTables;

typedef struct {
    bool pending;
    Target target;
    bool stops_at_solution;
    uint64_t then_squares;
} Aim;

struct Search {
    const Stepper *stepper;
    SearchState now;
    Journal memory;
    union {
        KnightTables knight;
        QueensTables queens;
    };
    SearchProblem problem;
    Squares *walls;
    Board *given;
    Board *board; /* the queens as they stood when search_advance last returned */
    History history;
    Aim aim;
};

/* Stands before the first step, given zeroed words. */
void search_start(Search *search);

/* Brings the board up to date. */
void search_show_queens(Search *search);

static inline int32_t search_size(const Search *search)
{
    return search->given != NULL ? assume_square(search->given->size)
                                 : assume_square(search->problem.journey.size);
}

static inline void search_tick(Search *search)
{
    SearchState *now = &search->now;
    now->step.ended = 0;
    now->work++;
    search->stepper->tick(search);
    now->squares_since_move = step_ends(&now->step, GRAIN_MOVE) ? 0 : now->squares_since_move + 1;
}

static inline void search_write(Search *search, uint32_t *word, uint32_t value)
{
    journal_write(&search->memory, word, value);
}

static inline void search_end_step(Search *search, Grain grain)
{
    search->now.counters.steps[grain]++;
    search->now.step.ended |= 1U << grain;
}

/* No step follows. */
static inline void search_conclude(Search *search, SearchStatus status)
{
    search->now.status = status;
    search->now.finished = true;
}

/* False once no more fit. */
static inline bool agenda_list(Agenda *agenda, Square square, int32_t key)
{
    if (agenda->listed == AGENDA_MOST_LISTED) {
        return false;
    }
    agenda->items[agenda->listed].square = square;
    agenda->items[agenda->listed++].key = key;
    return true;
}

/* A square of the board in one word. */
static inline uint32_t square_pack(Square square)
{
    return (uint32_t)square.rank << 16 | (uint32_t)square.file;
}

static inline Square square_unpack(uint32_t word)
{
    return (Square){(int32_t)(word & 0xffff), (int32_t)(word >> 16)};
}
