#include "bounds.h"

/* An N×N torus holds N independent queens only if N is prime to 6 (Pólya, 1918), and N - 1 only if
 * neither 3 nor 4 divides N (Monsky, 1989). */
static uint32_t queens_on_torus(uint32_t side)
{
    if (side % 3 == 0 || side % 4 == 0) {
        return side - 2;
    }
    return side % 2 == 0 ? side - 1 : side;
}

uint32_t bounds_most_pieces(const Board *board, const Rule *rule)
{
    const Piece *piece = board_piece(board);
    uint64_t most = MIN(size_area(board->size) - board_blocked_count(board), UINT32_MAX);
    if (rule->threats_allowed > 1) {
        return (uint32_t)most;
    }
    /* Neither blocking squares nor joining the edges makes room for more. */
    const Theorem theorem =
        rule->threats_allowed == 0 ? piece->most_independent : piece->most_with_one_threat;
    if (theorem != NULL && theorem(board->size) > 0) {
        most = MIN(most, theorem(board->size));
    }
    const uint32_t lines = piece_lines(piece);
    const uint32_t side = (uint32_t)size_shorter_side(board->size);
    if (rule->threats_allowed == 1 && lines_contain(lines, LINE_RANK)) {
        /* A pair uses up at least three ranks and files, and a line holds two pieces at most. */
        const uint32_t budget = 2 * (uint32_t)(board->size.width + board->size.height) / 3;
        most = MIN(most, MIN(2 * side, budget));
    }
    if (rule->threats_allowed == 0 && board->torus && size_is_square(board->size) &&
        lines == (1U << LINE_KINDS) - 1) {
        most = MIN(most, queens_on_torus(side));
    }
    return (uint32_t)most;
}

bool bounds_rule_out(const Board *given, const Rule *rule, uint32_t pieces)
{
    const Rule *base = rule_base(rule);
    return pieces < given->pieces->len || pieces > bounds_most_pieces(given, rule) ||
           (base->aim == AIM_FEWEST && pieces < rule_known_target(base, given).pieces);
}
