#include "engine/puzzle/piece.h"

/* clang-format off */
static const Stroke BODY[] = {
    /* The battlements. */
    MOVE_TO(33, 39), LINE_TO(25, 32), LINE_TO(25, 15), LINE_TO(36, 15), LINE_TO(36, 23),
    LINE_TO(44, 23), LINE_TO(44, 15), LINE_TO(56, 15), LINE_TO(56, 23), LINE_TO(64, 23),
    LINE_TO(64, 15), LINE_TO(75, 15), LINE_TO(75, 32), LINE_TO(67, 39),
    /* The tower and its foot. */
    CURVE_TO(66, 55, 68, 68), CURVE_TO(74, 72, 73, 78), CURVE_TO(80, 80, 80, 89), LINE_TO(20, 89),
    CURVE_TO(20, 80, 27, 78), CURVE_TO(26, 72, 32, 68), CURVE_TO(34, 55, 33, 39), STROKES_END,
};
static const Bead NO_BEADS[] = {BEADS_END};
static const Stroke ENGRAVING[] = {
    MOVE_TO(31, 32), LINE_TO(69, 32), MOVE_TO(37, 68), LINE_TO(63, 68),
    MOVE_TO(32, 79), LINE_TO(68, 79), STROKES_END,
};
/* clang-format on */

/* With more rooks than this, two share a line. With fewer, an empty rank crosses an empty file at a
 * square that is not covered. */
static uint32_t shorter_side(BoardSize size)
{
    return (uint32_t)size_shorter_side(size);
}

/* A pair uses up three of the ranks and files, and a lone rook two. No line holds three. */
static uint32_t most_with_one_threat(BoardSize size)
{
    return MIN(2 * (uint32_t)(size.width + size.height) / 3, 2 * shorter_side(size));
}

const Piece PIECE_ROOK = {
    .name = "rook",
    .noun = "rook",
    .about = "any distance along a rank or file",
    .letter = 'R',
    .glyph = "♜",
    .outline = &(const Outline){BODY, NO_BEADS, ENGRAVING},
    .moves = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}},
    .move_count = 4,
    .rides = true,
    .most_independent = shorter_side,
    .most_with_one_threat = most_with_one_threat,
    .fewest_dominating = shorter_side,
    .fewest_independent_dominating = shorter_side,
};
