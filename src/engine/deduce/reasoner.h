/* Reasons about a placement. All that it knows takes one form, the demand: a set of squares of
 * which at least one must get a piece. A demand with one open square places a piece. A square is
 * crossed out if a piece there would leave a demand with none, at once or after forced moves. */
#pragma once

#include "engine/bits.h"
#include "engine/deduce/deduction.h"

enum {
    LONGEST_CHAIN = 3,                       /* of forced moves, at the hard level */
    MOST_LINES = DEDUCTION_MOST_SQUARES + 1, /* the ranks and files of the thinnest board */
};

/* A bit for each square, at its square_index. */
typedef struct {
    Bits words[DEDUCTION_MOST_SQUARES / WORD_BITS];
} SquareSet;

/* A square's rank and file, numbered by line_index. */
typedef struct {
    uint16_t rank;
    uint16_t file;
} SquareLines;

/* What never changes about a board and its rule. */
typedef struct {
    BoardSize size;
    uint32_t area;
    uint32_t words; /* of a set that are in use */
    const Rule *rule;
    uint32_t target;
    bool holds_lines; /* the piece attacks along ranks and files */
    bool is_maximal;  /* no piece can be added to a finished board */
    uint32_t line_count;
    SquareSet *lines;      /* the ranks, and then the files */
    SquareSet *reach;      /* by square: itself and its neighbours */
    SquareLines *lines_of; /* by square */
} Reasoner;

typedef struct {
    uint16_t pieces;
    uint16_t open;
} LineCounts;

/* What is known so far. It is copied to try a move. */
typedef struct {
    SquareSet pieces;
    SquareSet open;      /* where a piece may still go */
    SquareSet reached;   /* occupied or attacked */
    SquareSet uncovered; /* not blocked and not reached */
    uint32_t count;      /* of the pieces */
    uint32_t open_count;
    LineCounts lines[MOST_LINES]; /* last, so that a copy can leave out those not in use */
} Knowledge;

typedef enum {
    DEMAND_LINE,    /* the line with that index needs a piece */
    DEMAND_PARTNER, /* the piece on that square needs another in its rank or file */
    DEMAND_COVER,   /* that square must be occupied or attacked */
    DEMAND_ROOM,    /* the pieces that are left need more room, or more reach, than there is */
} DemandKind;

typedef struct {
    DemandKind kind;
    uint32_t index;
    uint32_t choices; /* the open squares that would meet it */
} Demand;

typedef struct {
    Level level;
    SquareSet squares; /* the one to take at the easy level, and otherwise those to cross out */
    Demand demand;     /* the one that forces the move, or that would fail */
    uint32_t chain[LONGEST_CHAIN]; /* the moves that would be forced before it fails */
    uint32_t chain_length;
} Inference;

/* The board has at most DEDUCTION_MOST_SQUARES squares, and its pieces and blocked squares play no
 * part. */
Reasoner *reasoner_create(const Board *board, const Rule *rule, uint32_t target);
void reasoner_destroy(Reasoner *reasoner);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Reasoner, reasoner_destroy)

/* What the pieces and the blocked squares of a board that keeps the rule say by themselves. */
Knowledge reasoner_start(const Reasoner *reasoner, const Squares *pieces, const Squares *blocked);

/* Notes that no piece can go on these squares. */
void reasoner_cross_out(const Reasoner *reasoner, Knowledge *known, const Squares *squares);

/* Finds the easiest inference up to that level. False if there is none, or the board is full. */
bool reasoner_infer(const Reasoner *reasoner, const Knowledge *known, Level hardest,
                    Inference *inference);

/* Makes inferences for as long as there are any, and returns the level of the hardest. */
Level reasoner_solve(const Reasoner *reasoner, Knowledge *known, Level hardest);

static inline uint32_t reasoner_index(const Reasoner *reasoner, Square square)
{
    return (uint32_t)square_index(square, reasoner->size);
}

static inline Square reasoner_square(const Reasoner *reasoner, uint32_t index)
{
    return square_at_index(index, reasoner->size);
}

/* A new array of the set's squares. */
Squares *reasoner_list(const Reasoner *reasoner, const SquareSet *set);
