/* What one kind of search provides, and what it works with. A stepper only goes forwards. It can be
 * rewound because it changes nothing but `now`, and its words through search_write. */
#pragma once

#include "engine/search/narration.h"
#include "engine/search/quiz.h"
#include "engine/words.h"
#include "history.h"

/* The step that answers a question of the quiz. */
typedef struct {
    Square square;
    bool backs_up; /* on its way there */
} NextSquare;

/* A grade, and its reason as a clause. */
typedef struct {
    AnswerGrade grade;
    char reason[96];
} Judgement;

struct Stepper {
    /* Stepping. */
    size_t (*words)(const SearchProblem *problem);
    /* Carves its tables from zeroed words, and sets up the state before the first step. */
    void (*start)(Search *search);
    /* Ends one move step or one square step, or both, and with them perhaps a layer. */
    void (*tick)(Search *search);

    /* Looking. */
    SearchCell (*cell)(const Search *search, Square square);
    void (*agenda)(const Search *search, bool from_goal, Agenda *agenda);
    void (*frontier)(const Search *search, uint32_t most, Squares *squares); /* or NULL */
    Fan (*fan)(const Search *search); /* NULL if it tries the moves clockwise */
    int32_t (*estimate)(const Search *search, Square square); /* or NULL */

    /* Explaining the last step of that size. */
    Pseudocode (*code)(const Search *search, Grain grain);
    LineRuns (*lines)(const Search *search); /* or NULL */
    char *(*sentence)(const Search *search, Grain grain);

    /* The quiz. */
    const char *(*question)(const Search *search);
    /* Whether the next square step answers the question. NULL if it always does. */
    bool (*ready)(const Search *search);
    /* Grades a square of the board. The search is ready, and has not yet taken that step. */
    Judgement (*judge)(const Search *search, Square answer, NextSquare next);
};

typedef struct {
    Square moves[LEAPER_MOST_MOVES];
    uint32_t move_count;
    Square stop; /* labelling this ends the search; SQUARE_NONE if no square does */
    uint32_t tiles_across;
    uint32_t label_work;
    uint32_t *cells;
    uint32_t *lists[2]; /* each holds two lists, which grow towards each other from its ends */
    size_t list_words;
    uint32_t parity; /* of the length of every path from the start to the goal */
} KnightTables;

typedef struct {
    BoardSize size;
    uint32_t given;
    uint32_t target;
    uint32_t *squares; /* packed; the given ones first. Queens are numbered from 1, so 0 is none. */
    uint32_t *holders; /* by line: the first queen put on it */

    uint32_t *log; /* of a search that backtracks; see piece_stack.h */

    uint32_t *partners;   /* by queen */
    uint32_t *open_above; /* by rank: those from it upwards that hold no given queen */
    uint32_t *lone_above; /* by rank: the given queens from it upwards with no given partner */
    uint32_t *held;       /* a bit for each line that has a holder */
    uint32_t *witnesses;  /* by rank: the file of a square that remained when it was last checked */

    uint32_t *from_top;    /* by line: the size less the rank of its lowest queen, or 0 */
    uint32_t *from_bottom; /* by line: 1 more than the rank of its highest queen, or 0 */
    uint32_t *attacked;    /* the queens that may move, packed, from the bottom up */

    uint32_t *occupants;   /* by square: the number of its piece, or 0 */
    uint32_t *loads;       /* by line: its riders */
    uint32_t *groups;      /* by square: a set of squares that all attack each other */
    uint32_t *group_loads; /* by group; scratch space, which is not rewound */
    uint32_t *last_covers; /* by square: the last square from which a piece covers it */
    uint32_t reach;        /* the most squares that one piece covers */
} QueensTables;

typedef struct {
    bool pending;
    StepTarget target;
    bool stops_at_solution;
    uint64_t then_squares;
} Seek;

struct Search {
    const Stepper *stepper;
    SearchState now;
    Journal journal;
    union {
        KnightTables knight;
        QueensTables queens;
    };
    SearchProblem problem;
    Squares *walls;
    Squares *trace;
    Board *given;
    Board *board; /* the queens as they stood when search_advance last returned */
    History history;
    Seek aim;
};

/* Stands before the first step, given zeroed words. */
void search_start(Search *search);

/* Brings the board up to date. */
void search_show_queens(Search *search);

static inline BoardSize search_size(const Search *search)
{
    return search->given != NULL ? search->given->size : search->problem.journey.size;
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
    journal_write(&search->journal, word, value);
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

/* The index of the item to list after this one, in a layer of that length. It skips the middle. */
static inline uint32_t agenda_next_index(uint32_t index, uint32_t length)
{
    const bool skips = index + 1 == AGENDA_END_ITEMS && length > 2 * AGENDA_END_ITEMS;
    return skips ? length - AGENDA_END_ITEMS : index + 1;
}

static inline void agenda_list(Agenda *agenda, Square square, int32_t key, uint32_t place)
{
    agenda->items[agenda->listed++] = (AgendaItem){square, key, place};
}

/* The bits of Pseudocode.ran for these lines and those between them. */
static inline uint32_t lines_between(uint32_t first, uint32_t last)
{
    return (2U << last) - (1U << first);
}

Judgement judgement(AnswerGrade grade, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* A square of the board in one word. */
static inline uint32_t square_pack(Square square)
{
    return (uint32_t)square.rank << 16 | (uint32_t)square.file;
}

static inline Square square_unpack(uint32_t word)
{
    return (Square){(int32_t)(word & 0xffff), (int32_t)(word >> 16)};
}
