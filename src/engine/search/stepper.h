/* What one kind of search provides, and what it works with. A stepper only goes forwards. It can be
 * rewound because it changes nothing but `now`, and its words through search_write.
 *
 * The searches are built from these shared parts.
 *
 *     label_grid.h    the labels and parents of squares, for every knight search
 *     layer_queue.h   the queue of bfs, bidirectional and trace
 *     piece_list.h    the pieces on the board, for every search for a placement
 *     piece_stack.h   the steps and the tree of every search that backtracks
 *     queen_table.h   the lines that queens hold, on a plain board of any size
 *     queen_stack.h   placing and lifting those queens, for backtrack and forward
 *     graph_table.h   the same for any other piece, rule and board, up to 100×100 */
#pragma once

#include "engine/search/narration.h"
#include "engine/search/quiz.h"
#include "engine/words.h"
#include "history.h"

/* The step that answers a question of the quiz. */
typedef struct {
    Square square;
    bool backs_up; /* the search lifts a piece or takes a move back to get there */
} NextSquare;

/* A grade, and its reason as a clause. */
typedef struct {
    AnswerGrade grade;
    char reason[96];
} Judgement;

struct Stepper {
    /* Stepping. */
    /* How many words `start` will carve. */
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

/* These two hold what a search works out before its first step, and its arrays, which point into
 * the words of its Journal. A search sets up only the fields that it uses. */

typedef struct {
    Square moves[LEAPER_MOST_MOVES];
    uint32_t move_count;
    Square stop; /* labelling this ends the search; SQUARE_NONE if no square does */
    uint32_t tiles_across;
    uint32_t label_work; /* what labelling a square adds to `now.work` */
    uint32_t *cells;
    uint32_t *lists[2]; /* each holds two lists, which grow towards each other from its ends */
    size_t list_words;
    uint32_t parity; /* of the length of every path from the start to the goal */
} KnightTables;

typedef struct {
    /* For piece_list.h. */
    BoardSize size;
    uint32_t given;    /* how many pieces were on the board at the start */
    uint32_t *squares; /* by piece: its square, packed */

    /* For piece_stack.h. */
    uint32_t *log;

    /* For queen_table.h. */
    uint32_t *holders; /* by line: the first queen put on it, or 0 */

    /* For queen_stack.h. */
    uint32_t *partners;   /* by queen: the one other that it attacks, or 0 */
    uint32_t *open_above; /* by rank: the ranks from it upwards that hold no given queen */
    uint32_t *lone_above; /* by rank: the given queens from it upwards with no given partner */

    /* For forward.c. */
    uint32_t *held;      /* a bit for each line that has a holder */
    uint32_t *witnesses; /* by rank: the file of a square that was unattacked when last checked */

    /* For min_conflicts.c. */
    uint32_t *from_top;    /* by line: the height less the rank of its lowest queen, or 0 */
    uint32_t *from_bottom; /* by line: 1 more than the rank of its highest queen, or 0 */
    uint32_t *attacked;    /* the queens that may move, packed, from the bottom up */

    /* For graph_table.h. */
    uint32_t ridden;       /* the kinds of line that the piece rides along */
    uint32_t *occupants;   /* by square: the number of its piece, or 0 */
    uint32_t *loads;       /* by line: how many riders are on it */
    uint32_t *groups;      /* by square: its group, whose squares all attack each other */
    uint32_t *group_loads; /* by group: scratch space, which is not rewound */
    uint32_t *last_covers; /* by square: the last square from which a piece covers it */
    uint32_t reach;        /* the most squares that one piece covers */
} PlacementTables;

/* Where the search has been told to go. */
typedef struct {
    bool pending;
    StepTarget target;
    bool stops_at_solution;
    uint64_t then_squares; /* the square steps to take once it has reached the target */
} Aim;

struct Search {
    const Stepper *stepper;
    SearchState now;
    Journal journal;
    union {
        KnightTables knight;
        PlacementTables placement;
    };
    SearchProblem problem;
    Squares *walls; /* these three are the copies that `problem` points to */
    Squares *trace;
    Board *given;
    Board *board; /* the pieces as they stood when search_advance last returned */
    History history;
    Aim aim;
};

/* Puts the search before its first step. Its words must all be zero. */
void search_start(Search *search);

/* Copies the list of pieces to `board`. */
void search_update_board(Search *search);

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

/* Ends the search, so that no step follows. */
static inline void search_conclude(Search *search, SearchStatus status)
{
    search->now.status = status;
    search->now.finished = true;
}

/* Ends a search that looks for only one solution, and has found it. */
static inline void search_succeed(Search *search)
{
    search->now.counters.solutions = 1;
    search_conclude(search, SEARCH_FOUND);
}

static inline SearchCell unlabelled_cell(Visit visit)
{
    return (SearchCell){.label = -1, .visit = visit};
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
