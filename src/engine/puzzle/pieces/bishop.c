#include "engine/puzzle/piece.h"

/* clang-format off */
static const Stroke BODY[] = {
    /* The mitre, with its slit. */
    MOVE_TO(38, 62), CURVE_TO(27, 54, 31, 42), CURVE_TO(35, 30, 50, 19), CURVE_TO(55, 23, 58, 26),
    LINE_TO(47, 44), LINE_TO(52, 47), LINE_TO(63, 31), CURVE_TO(67, 36, 69, 42),
    CURVE_TO(73, 54, 62, 62),
    /* Its collar and foot. */
    CURVE_TO(69, 66, 62, 70), CURVE_TO(62, 76, 68, 78), CURVE_TO(80, 80, 80, 89), LINE_TO(20, 89),
    CURVE_TO(20, 80, 32, 78), CURVE_TO(38, 76, 38, 70), CURVE_TO(31, 66, 38, 62), STROKES_END,
};
static const Bead KNOB[] = {{50, 15, 6}, BEADS_END};
static const Stroke ENGRAVING[] = {
    MOVE_TO(41, 62), LINE_TO(59, 62), MOVE_TO(41, 70), LINE_TO(59, 70), STROKES_END,
};
/* clang-format on */

/* Each of the 2N - 1 rising diagonals holds at most one. Two of them are corners that attack each
 * other, so one of those stays empty. */
static uint32_t most_independent(BoardSize size)
{
    return size_is_square(size) ? (uint32_t)MAX(1, 2 * size.width - 2) : 0;
}

/* Bishops on a middle file cover the board, and Yaglom and Yaglom proved that fewer cannot. */
static uint32_t fewest_dominating(BoardSize size)
{
    return size_is_square(size) ? (uint32_t)size.width : 0;
}

const Piece PIECE_BISHOP = {
    .name = "bishop",
    .noun = "bishop",
    .about = "any distance along a diagonal",
    .letter = 'B',
    .glyph = "♝",
    .outline = &(const Outline){BODY, KNOB, ENGRAVING},
    .moves = {{1, 1}, {1, -1}, {-1, -1}, {-1, 1}},
    .move_count = 4,
    .rides = true,
    .most_independent = most_independent,
    .fewest_dominating = fewest_dominating,
    .fewest_independent_dominating = fewest_dominating,
};
