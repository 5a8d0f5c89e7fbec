#include "moves_preview.h"

#include "../board/spot_text.h"

enum { MIDDLE = PREVIEW_ROWS / 2, SQUARE_WIDTH = PREVIEW_COLUMNS / PREVIEW_ROWS };

static bool reaches(const Piece *piece, Square offset)
{
    for (uint32_t i = 0; i < piece->move_count; i++) {
        const Square move = piece->moves[i];
        for (int32_t times = 1; times <= (piece->rides ? MIDDLE : 1); times++) {
            if (square_equal(offset, (Square){times * move.file, times * move.rank})) {
                return true;
            }
        }
    }
    return false;
}

void moves_preview_draw(Canvas *canvas, int32_t x, int32_t y, const Piece *piece)
{
    if (MAX(ABS(piece->moves[0].file), ABS(piece->moves[0].rank)) > MIDDLE) {
        return;
    }
    /* Where there are colours enough, the moves are lit and the other squares recede. */
    const bool lit = theme_depth(&canvas->theme) == DEPTH_256 && !canvas->theme.ascii;
    for (int32_t rank = 0; rank < PREVIEW_ROWS; rank++) {
        for (int32_t file = 0; file < PREVIEW_ROWS; file++) {
            Spot spot = {.tint = lit ? TINT_UNREACHED : TINT_PLAIN, .dark = (file + rank) % 2 == 0};
            if (file == MIDDLE && rank == MIDDLE) {
                spot = (Spot){.tint = TINT_CURRENT, .icon = ICON_PIECE, .piece = piece};
            } else if (reaches(piece, (Square){file - MIDDLE, rank - MIDDLE})) {
                spot = lit ? (Spot){.tint = TINT_HINT}
                           : (Spot){.tint = TINT_FRONTIER, .mark = MARK_MOVE};
            }
            const Rect square = {x + file * SQUARE_WIDTH, y + rank, SQUARE_WIDTH, 1};
            const Style style = style_of_spot(&canvas->theme, &spot);
            canvas_clear(canvas, square, style.ground);
            spot_write(canvas, square.x, square.y, square.width, &spot, style);
        }
    }
}
