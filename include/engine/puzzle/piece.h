/* The kinds of piece that can be placed. Each is described in one file of puzzle/pieces/. */
#pragma once

#include "engine/puzzle/outline.h"
#include "engine/puzzle/square.h"

enum { PIECE_MOST_MOVES = 8 };

/* The optimum that a theorem gives for a flat board with no blocked square, or 0 if the theorem
 * does not cover that size. */
typedef uint32_t (*Theorem)(BoardSize size);

/* A number that is too great for a board to hold counts as unknown. */
static inline uint32_t theorem_result(uint64_t pieces)
{
    return pieces < UINT32_MAX ? (uint32_t)pieces : 0;
}

/* Descriptors live as long as the program, and there is one for each piece. */
typedef struct {
    const char *name;  /* as it is typed: "rook" or "1,3" */
    const char *noun;  /* in a sentence, where an s makes it plural: "rook" or "(1,3)-leaper" */
    const char *about; /* how it moves, in a few words */
    char letter;       /* in grids and FEN */
    const char *glyph; /* one character, such as ♜ */
    const Outline *outline;

    /* Offsets that are closed under turns and mirrors, so that attacks are mutual. */
    Square moves[PIECE_MOST_MOVES];
    uint32_t move_count;
    bool rides; /* it repeats a move, which is then one step along a rank, file or diagonal */

    /* Each is NULL if nothing is known. */
    Theorem most_independent;
    Theorem most_with_one_threat;
    Theorem fewest_dominating;
    Theorem fewest_independent_dominating;
} Piece;

extern const Piece PIECE_QUEEN;
extern const Piece PIECE_KNIGHT;

/* The pieces that have names, ending with NULL. */
extern const Piece *const NAMED_PIECES[];

/* The leaper that moves a squares one way and b the other. One of the two may be 0. */
const Piece *piece_leaper(int32_t a, int32_t b);

/* Finds a piece by its name, or a leaper by "A,B". `what` names it in the error: "--piece". */
bool piece_parse(const char *text, const char *what, const Piece **piece, GError **error);

/* A bit, 1 << line, for each kind of line that it rides along. 0 for a leaper. */
uint32_t piece_lines(const Piece *piece);

static inline bool lines_contain(uint32_t lines, Line line)
{
    return (lines >> line) & 1;
}

/* Whether a file or a command line need not name it, as it is the queen. */
bool piece_is_default(const Piece *piece);
