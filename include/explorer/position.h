/* The puzzle and the user's attempt at it. Its arrays are shared between copies, so an edit
 * replaces an array and never changes one.
 *
 * A new array of squares needs a row in ARRAYS in position.c, and any other new field a term in
 * position_equal. To be saved, either also needs a line in write_position in saved.c. */
#pragma once

#include "engine/deduce/deduction.h"
#include "engine/tour/tour.h"
#include "explorer/annotations.h"
#include "explorer/board_list.h"
#include "explorer/task.h"

enum { DEFAULT_BOARD_SIZE = 8, TITLE_BYTES = 256 };

/* Names a puzzle with exactly one answer, given its size and its piece and rule or its knight. */
typedef struct {
    Level level;
    uint32_t seed; /* 0 if the position is no such puzzle */
} Deal;

typedef struct {
    Board board; /* the pieces in the order placed; `piece` and `blocked` are never NULL */
    const Rule *rule;
    Squares *locks;   /* a set of pieces that cannot be lifted */
    Squares *crosses; /* a set of pencil marks, which the rules ignore */

    Leaper leaper;
    Square start;
    Square goal;
    Squares *walls; /* a set */
    Squares *route; /* the legal moves made by hand, without the start */
    Squares *trace; /* what somebody's own search took from its queue; it may leave the board */

    Task task;
    const Rule *task_rule; /* for TASK_PLACE: one of RULES */
    bool closed_tour;      /* for TASK_TOUR */
    Deal deal;
    BoardList *board_list; /* or NULL */
    uint32_t page;

    Annotations *annotations;
    char title[TITLE_BYTES]; /* printable */
} Position;

/* An empty 8×8 board, with a chess knight going from corner to corner. */
void position_init(Position *position);
void position_finish(Position *position);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Position, position_finish)

/* Takes constant time. */
Position position_copy(const Position *position);
void position_assign(Position *position, const Position *from);

bool position_equal(const Position *a, const Position *b);

/* Whether they have the same board, pieces and rule. */
bool position_same_queens(const Position *a, const Position *b);

/* Whether they set the knight's searches the same problem, whatever their routes made by hand. */
bool position_same_journey(const Position *a, const Position *b);

/* Roughly the memory that `position` holds and `other` does not. */
size_t position_unshared_bytes(const Position *position, const Position *other);

/* The rule of a TASK_PLACE, with any `exactly` of the position's. */
const Rule *position_task_rule(const Position *position);

Journey position_journey(const Position *position);

/* A tour from the start, which has no goal, and is closed only if the task says so. */
TourProblem position_tour(const Position *position);

/* Where the moves made by hand have left the knight. */
Square position_knight(const Position *position);

/* Puts `squares`, which it takes over, in place of one of a position's arrays. */
void position_replace(Squares **array, Squares *squares);

/* Keeps what fits. A goal in the far corner stays in the corner. */
void position_resize(Position *position, BoardSize size);

/* Turns or mirrors the queens. If that swaps the board's sides, the knight's journey goes with
 * them, since it would no longer fit. */
void position_transform(Position *position, Symmetry symmetry);

/* The rule follows the piece if it was the old one's default, or does not suit the new one. */
void position_set_piece(Position *position, const Piece *piece);

/* Takes the board's size and pieces, and unlocks any that are gone. It takes the kind of piece, the
 * torus and the blocked squares only if the board has them, since plain text may not say. */
void position_set_board(Position *position, const Board *board);

/* Shows a board of the board list, or closes the board list if that is NULL. */
void position_set_board_list(Position *position, BoardList *board_list, uint32_t page);

/* Stops paging through classes or the product, once the board has no more to do with them. The
 * boards of a file stay open. */
void position_leave_solutions(Position *position);
