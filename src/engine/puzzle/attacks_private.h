/* The index that attacks.c builds, and that attack_counts.c reads. */
#pragma once

#include "engine/bits.h"
#include "engine/puzzle/attacks.h"

struct Attacks {
    Board *board; /* with no pieces, which are in `members` */
    const Rule *rule;
    uint32_t ridden; /* the kinds of line that the piece rides along */
    uint32_t count;
    /* Line i holds members[starts[i]] up to members[starts[i + 1]], in square_compare's order. The
     * ranks come first, so the first `count` members are all the pieces. */
    uint32_t *starts;
    Square *members;
    /* On a crowded board, what attacks_find_piece gives for each square_index. Otherwise NULL. */
    uint32_t *member_at;
    /* For the first `count` members, a bit each: whether the piece is spent, which is to say that
     * it already attacks as many others as the rule allows. */
    Bits *spent;
    /* A bit for each line_index that a rider is on, and for each that a spent rider is on. */
    Bits *held;
    Bits *closed;
};

/* The index among the members of the piece on this square, or `count` if it is empty. */
uint32_t attacks_find_piece(const Attacks *attacks, Square square);

/* The index of the first of squares[low..high) that does not come before `square`. */
static inline uint32_t lower_bound(const Square *squares, uint32_t low, uint32_t high,
                                   Square square)
{
    while (low < high) {
        const uint32_t middle = low + (high - low) / 2;
        if (square_compare(&squares[middle], &square) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}
