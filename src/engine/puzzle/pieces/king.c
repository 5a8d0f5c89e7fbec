#include "engine/puzzle/piece.h"

/* clang-format off */
static const Stroke BODY[] = {
    /* The left arch of the crown, the cross, and the right arch. */
    MOVE_TO(30, 70), CURVE_TO(26, 62, 19, 55), CURVE_TO(10, 45, 18, 37), CURVE_TO(29, 28, 42, 39),
    CURVE_TO(42, 32, 46, 29), LINE_TO(46, 23), LINE_TO(39, 23), LINE_TO(39, 16), LINE_TO(46, 16),
    LINE_TO(46, 9), LINE_TO(54, 9), LINE_TO(54, 16), LINE_TO(61, 16), LINE_TO(61, 23),
    LINE_TO(54, 23), LINE_TO(54, 29), CURVE_TO(58, 32, 58, 39), CURVE_TO(71, 28, 82, 37),
    CURVE_TO(90, 45, 81, 55), CURVE_TO(74, 62, 70, 70),
    /* Its band and foot. */
    CURVE_TO(74, 74, 71, 78), CURVE_TO(80, 80, 80, 89), LINE_TO(20, 89), CURVE_TO(20, 80, 29, 78),
    CURVE_TO(26, 74, 30, 70), STROKES_END,
};
static const Bead NO_BEADS[] = {BEADS_END};
static const Stroke ENGRAVING[] = {
    MOVE_TO(43, 42), CURVE_TO(49, 51, 50, 62), MOVE_TO(57, 42), CURVE_TO(51, 51, 50, 62),
    MOVE_TO(34, 69), CURVE_TO(50, 65, 66, 69), MOVE_TO(33, 79), CURVE_TO(50, 75, 67, 79),
    STROKES_END,
};
/* clang-format on */

/* The blocks of this side that it takes to tile the board. */
static uint32_t blocks(BoardSize size, int32_t side)
{
    const BoardSize tiled = {(size.width + side - 1) / side, (size.height + side - 1) / side};
    return theorem_result(size_area(tiled));
}

/* A block of 2×2 holds at most one. */
static uint32_t most_independent(BoardSize size)
{
    return blocks(size, 2);
}

/* No king covers the first squares of two blocks of 3×3. */
static uint32_t fewest_dominating(BoardSize size)
{
    return blocks(size, 3);
}

const Piece PIECE_KING = {
    .name = "king",
    .noun = "king",
    .about = "one square in any direction",
    .letter = 'K',
    .glyph = "♚",
    .outline = &(const Outline){BODY, NO_BEADS, ENGRAVING},
    .moves = {{0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}, {-1, 0}, {-1, 1}},
    .move_count = 8,
    .most_independent = most_independent,
    .fewest_dominating = fewest_dominating,
    .fewest_independent_dominating = fewest_dominating,
};
