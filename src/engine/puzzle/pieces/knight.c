#include "engine/puzzle/piece.h"

/* clang-format off */
static const Stroke BODY[] = {
    /* The chest, jaw and muzzle. */
    MOVE_TO(32, 78), CURVE_TO(32, 68, 42, 60), CURVE_TO(50, 54, 49, 46), CURVE_TO(43, 53, 33, 53),
    CURVE_TO(29, 54, 26, 59), CURVE_TO(22, 63, 17, 59), CURVE_TO(10, 56, 13, 49),
    CURVE_TO(21, 38, 25, 29), CURVE_TO(28, 23, 34, 21),
    /* The ears, neck and foot. */
    LINE_TO(33, 9), CURVE_TO(40, 12, 43, 18), LINE_TO(48, 9), CURVE_TO(53, 13, 54, 19),
    CURVE_TO(82, 28, 77, 78), CURVE_TO(84, 80, 84, 89), LINE_TO(24, 89), CURVE_TO(24, 80, 32, 78),
    /* The eye. */
    MOVE_TO(30, 37), CURVE_TO(31, 30, 39, 30), CURVE_TO(38, 37, 30, 37), STROKES_END,
};
static const Stroke ENGRAVING[] = {
    MOVE_TO(55, 27), CURVE_TO(72, 36, 70, 71), MOVE_TO(37, 79), LINE_TO(72, 79), MOVE_TO(18, 52),
    LINE_TO(19, 50), STROKES_END,
};
static const Bead NO_BEADS[] = {BEADS_END};
/* clang-format on */

/* Knights can fill the squares of one colour, which is best except on a strip. On one rank no
 * knight can move, and on two ranks they can fill every other block of 2×2. */
static uint32_t most_independent(BoardSize size)
{
    const uint32_t length = (uint32_t)size_longer_side(size);
    if (size_shorter_side(size) == 1) {
        return length;
    }
    if (size_shorter_side(size) == 2) {
        return length / 4 * 4 + 2 * MIN(length % 4, 2);
    }
    return theorem_result((size_area(size) + 1) / 2);
}

const Piece PIECE_KNIGHT = {
    .name = "knight",
    .noun = "knight",
    .about = "two squares one way and one the other",
    .letter = 'N',
    .glyph = "♞",
    .outline = &(const Outline){BODY, NO_BEADS, ENGRAVING},
    .moves = {{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}},
    .move_count = 8,
    .most_independent = most_independent,
};
