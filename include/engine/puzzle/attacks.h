/* An index of a board that says, for any square, which pieces attack it. */
#pragma once

#include "engine/puzzle/verdict.h"

typedef struct Attacks Attacks;

/* Takes time linear in the sides and the pieces. The board may change or go afterwards. */
Attacks *attacks_create(const Board *board, const Rule *rule);
void attacks_destroy(Attacks *attacks);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Attacks, attacks_destroy)

typedef struct {
    bool occupied;
    uint32_t attackers;
    Square from[PIECE_MOST_MOVES]; /* the attackers, each once; of riders, only the nearest */
    /* The first rider each way along each line that it rides, or SQUARE_NONE. */
    Square nearest[LINE_KINDS][2];
} Sight;

Sight attacks_sight(const Attacks *attacks, Square square);

/* The number of pieces on the rank or the file through the square. */
uint32_t attacks_line_load(const Attacks *attacks, Line line, Square square);

/* Whether the piece on this square attacks more than the rule allows. */
bool attacks_in_conflict(const Attacks *attacks, Square piece);

/* Whether the square is empty and not blocked, and neither a piece on it nor those that it attacks
 * would have more neighbours than the rule allows. */
bool attacks_is_free(const Attacks *attacks, Square square);
uint64_t attacks_count_free(const Attacks *attacks);

/* Counts the squares that are empty, not blocked and not attacked. `first` gets the first of them
 * in square_compare's order, or SQUARE_NONE. */
uint64_t attacks_count_uncovered(const Attacks *attacks, Square *first);

/* How the ranks and files are spent, in the terms of the 4N/3 proof. */
typedef struct {
    uint32_t ranks[4]; /* how many hold 0, 1, 2 and more pieces: x0, x1, x2 */
    uint32_t files[4]; /* likewise y0, y1, y2 */
} LineCounts;

LineCounts attacks_line_counts(const Attacks *attacks);
