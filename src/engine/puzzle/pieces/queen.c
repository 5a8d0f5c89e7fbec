#include "engine/puzzle/piece.h"

/* clang-format off */
static const Stroke BODY[] = {
    /* The five points of the crown. */
    MOVE_TO(30, 70), CURVE_TO(25, 52, 13, 33), LINE_TO(17, 30), CURVE_TO(26, 46, 35, 50),
    CURVE_TO(34, 36, 29, 22), LINE_TO(34, 21), CURVE_TO(38, 38, 44, 47), CURVE_TO(47, 34, 47, 17),
    LINE_TO(53, 17), CURVE_TO(53, 34, 56, 47), CURVE_TO(62, 38, 66, 21), LINE_TO(71, 22),
    CURVE_TO(66, 36, 65, 50), CURVE_TO(74, 46, 83, 30), LINE_TO(87, 33), CURVE_TO(75, 52, 70, 70),
    /* Its band and foot. */
    CURVE_TO(74, 74, 71, 78), CURVE_TO(80, 80, 80, 89), LINE_TO(20, 89), CURVE_TO(20, 80, 29, 78),
    CURVE_TO(26, 74, 30, 70), STROKES_END,
};
static const Bead PEARLS[] = {
    {14, 30, 6}, {31, 20, 6}, {50, 16, 6}, {69, 20, 6}, {86, 30, 6}, BEADS_END,
};
static const Stroke ENGRAVING[] = {
    MOVE_TO(34, 69), CURVE_TO(50, 65, 66, 69), MOVE_TO(33, 79), CURVE_TO(50, 75, 67, 79),
    STROKES_END,
};
/* clang-format on */

/* Only the 2×2 and 3×3 boards fall short of a queen for each line of the shorter side. */
static uint32_t most_independent(BoardSize size)
{
    const uint32_t side = (uint32_t)size_shorter_side(size);
    return size_is_square(size) && (side == 2 || side == 3) ? side - 1 : side;
}

/* Gik's bound of 4N/3, which Ago, Bašić and Ciganović proved is reached from N = 6. */
static uint32_t most_with_one_threat(BoardSize size)
{
    if (!size_is_square(size)) {
        return 0;
    }
    const uint32_t side = (uint32_t)size.width;
    return side < 6 ? side : 4 * side / 3;
}

const Piece PIECE_QUEEN = {
    .name = "queen",
    .noun = "queen",
    .about = "any distance along a rank, file or diagonal",
    .letter = 'Q',
    .glyph = "♛",
    .outline = &(const Outline){BODY, PEARLS, ENGRAVING},
    .moves = {{0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}, {-1, 0}, {-1, 1}},
    .move_count = 8,
    .rides = true,
    .most_independent = most_independent,
    .most_with_one_threat = most_with_one_threat,
};
