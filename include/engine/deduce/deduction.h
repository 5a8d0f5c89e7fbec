/* The steps of reasoning that solve a puzzle with no guessing. They define its level, and they are
 * its hints. */
#pragma once

#include "engine/path/leaper.h"
#include "engine/puzzle/rule.h"

typedef enum { LEVEL_EASY, LEVEL_MEDIUM, LEVEL_HARD, LEVEL_KINDS } Level;

extern const char *const LEVEL_NAMES[LEVEL_KINDS + 1];

/* The largest board that is reasoned about. Only its area matters. */
enum {
    DEDUCTION_MOST_SIDE = 32,
    DEDUCTION_MOST_SQUARES = DEDUCTION_MOST_SIDE * DEDUCTION_MOST_SIDE
};

/* Fails, saying why, if a puzzle of this size would be larger than that. */
bool deduction_check_size(BoardSize size, GError **error);

typedef struct {
    Level level;
    Squares *region; /* where to look */
    char *where;     /* "Look at rank 3." */
    Squares *marked; /* the squares that the reason names, other than those of the conclusion */
    char *why;       /* one sentence */
    /* The conclusion: a piece or the knight goes to the one square, or else none of them can hold
     * a piece. */
    bool places;
    Squares *squares;
} Deduction;

void deduction_destroy(Deduction *deduction); /* takes NULL too */
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Deduction, deduction_destroy)

/* The easiest deduction about a board that can be finished, with `target` pieces, without using the
 * squares of `crosses`. NULL if none applies, or if the board is too large. */
Deduction *deduce_placement(const Board *board, const Squares *crosses, const Rule *rule,
                            uint32_t target);

/* Why the knight's next move from `at` is forced, on a shortest route to the goal. NULL if it is
 * not forced, if the reason is too long to follow, or if the board is too large. */
Deduction *deduce_hop(const Journey *journey, Square at);
