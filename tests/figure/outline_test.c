#include "views/outline.h"

#include <criterion/criterion.h>

TestSuite(outline, .timeout = SUITE_TIMEOUT);

enum { SAMPLES = 97 };

static double sample(int index)
{
    return (index + 0.5) / SAMPLES;
}

Test(outline, a_piece_fills_its_square_and_keeps_off_the_edges)
{
    for (Icon piece = 0; piece < ICON_KINDS; piece++) {
        int area = 0;
        int faults = 0;
        for (int y = 0; y < SAMPLES; y++) {
            for (int x = 0; x < SAMPLES; x++) {
                const bool edge = MIN(x, y) < 6 || MAX(x, y) >= SAMPLES - 6;
                const bool covered =
                    outline_contains(outline_of(&(Spot){.icon = piece}), sample(x), sample(y));
                faults += covered && edge;
                area += covered;
            }
        }
        cr_expect_eq(faults, 0, "piece %d", piece);
        const bool drawn = piece != ICON_NONE && piece != ICON_WALL;
        cr_expect(drawn ? area > SAMPLES * SAMPLES / 5 : area == 0, "piece %d covers %d", piece,
                  area);
    }
}

Test(outline, the_queen_is_symmetric_and_has_five_points)
{
    int lopsided = 0;
    for (int y = 0; y < SAMPLES; y++) {
        for (int x = 0; x < SAMPLES; x++) {
            lopsided += outline_contains(PIECE_QUEEN.outline, sample(x), sample(y)) !=
                        outline_contains(PIECE_QUEEN.outline, 1 - sample(x), sample(y));
        }
    }
    cr_expect_eq(lopsided, 0);

    int points = 0;
    for (int x = 1; x < SAMPLES; x++) {
        points += outline_contains(PIECE_QUEEN.outline, sample(x), 0.33) &&
                  !outline_contains(PIECE_QUEEN.outline, sample(x - 1), 0.33);
    }
    cr_expect_eq(points, 5);
}

Test(outline, the_knights_eye_is_a_hole)
{
    cr_expect_not(outline_contains(PIECE_KNIGHT.outline, 0.345, 0.335));
    cr_expect(outline_contains(PIECE_KNIGHT.outline, 0.27, 0.335));
    cr_expect(outline_contains(PIECE_KNIGHT.outline, 0.42, 0.335));
}
