/* An index of a board that says, for any square, which queens see it. */
#pragma once

#include "engine/puzzle/verdict.h"

typedef struct Attacks Attacks;

/* Takes time linear in the size and the queens, and keeps no reference to the board. */
Attacks *attacks_create(const Board *board, const Rule *rule);
void attacks_destroy(Attacks *attacks);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Attacks, attacks_destroy)

typedef struct {
    bool occupied;
    uint32_t attackers;
    Square nearest[LINE_KINDS][2]; /* the first queen each way along each line, or SQUARE_NONE */
} Sight;

Sight attacks_sight(const Attacks *attacks, Square square);

/* The number of queens on that line through the square. */
uint32_t attacks_line_load(const Attacks *attacks, Line line, Square square);

/* Whether the queen on this square attacks more than the rule allows. */
bool attacks_in_conflict(const Attacks *attacks, Square queen);

/* Whether the square is empty, and a queen on it would keep the rule, as would those that it sees.
 */
bool attacks_is_free(const Attacks *attacks, Square square);
uint64_t attacks_count_free(const Attacks *attacks);

/* How the ranks and files are spent, in the terms of the 4N/3 proof. */
typedef struct {
    uint32_t ranks[4]; /* how many hold 0, 1, 2 and more queens: x0, x1, x2 */
    uint32_t files[4]; /* likewise y0, y1, y2 */
} LineCounts;

LineCounts attacks_line_counts(const Attacks *attacks);
