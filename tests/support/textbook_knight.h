/* The breadth-first search of the textbooks, for the knight's fast code to be tested against. */
#pragma once

#include "engine/path/leaper.h"

#include <gmp.h>

typedef struct {
    int32_t moves; /* -1 if out of reach */
    Square parent;
    mpz_t paths;
} TextbookCell;

typedef struct {
    BoardSize size;
    TextbookCell *cells;
    Squares *queue; /* every square reached, in order */
} Textbook;

Textbook *textbook_search(const Journey *journey);
void textbook_destroy(Textbook *textbook);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Textbook, textbook_destroy)

TextbookCell *textbook_at(const Textbook *textbook, Square square);
Squares *textbook_route(const Textbook *textbook, Square to);

/* From a1 to the far corner. */
Journey textbook_corner_journey(int32_t size, Leaper leaper, const Squares *walls);

/* Any leaper up to `longest_leg`, on a board that is `size` wide and often as high, often between
 * corners and often with walls, which it puts in `walls`. */
Journey textbook_random_journey(GRand *random, int32_t size, int32_t longest_leg, Squares *walls);
