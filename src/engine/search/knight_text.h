/* The sentences, pseudocode and quiz reasons that knight searches have in common. */
#pragma once

#include "label_grid.h"

/* The square's label, as "3 moves". */
Word knight_text_moves(const Search *search, Square square);

/* Says how a search ended. `agenda` is "queue", "stack" or "heap". */
char *knight_text_end(const Search *search, const char *agenda);

/* Says why the move just tried was refused. */
char *knight_text_refusal(const Search *search);

/* What came of the moves from the square just expanded: "5 new squares, 1 seen". */
char *knight_text_outcomes(const Search *search);

/* The pseudocode of a search that serves an agenda. Line 0 starts it, 1 is its loop, 2 takes a
 * square and 3 tries a move. The three lines after those come in any order, and then the trace. */
enum { AGENDA_CODE_LINES = 8 };

typedef struct {
    const char *lines[AGENDA_CODE_LINES];
    uint32_t test; /* asks whether the square is new */
    uint32_t add;
    uint32_t stop;
    const char *taken; /* follows the name of the square that is taken */
} AgendaCode;

Pseudocode knight_text_code(const AgendaCode *listing, const Search *search, Grain grain);

LineRuns knight_text_lines(const AgendaCode *listing, const Search *search);

/* Whether the square is waiting in an agenda. If it is not, `wrong` says why. */
bool knight_text_is_waiting(const Search *search, Square answer, Judgement *wrong);
