#include "classes.h"

#include "engine/solve/enumerate.h"

#include <string.h>

enum { NO_FILE = INT32_MAX };

/* The files of a rank's queens, of which a solution has at most two, in ascending order. */
typedef struct {
    int32_t first;
    int32_t second;
} RankFiles;

static void draw_image(const Board *board, Symmetry symmetry, RankFiles *ranks)
{
    for (int32_t rank = 0; rank < assume_square(board->size); rank++) {
        ranks[rank] = (RankFiles){NO_FILE, NO_FILE};
    }
    for (guint i = 0; i < board->pieces->len; i++) {
        const Square image = symmetry_apply(symmetry, squares_at(board->pieces, i), board->size);
        const int32_t other = ranks[image.rank].first;
        ranks[image.rank] = (RankFiles){MIN(other, image.file), MAX(other, image.file)};
    }
}

static bool holds_all(const RankFiles *ranks, const Squares *queens)
{
    for (guint i = 0; i < queens->len; i++) {
        const Square queen = squares_at(queens, i);
        if (ranks[queen.rank].first != queen.file && ranks[queen.rank].second != queen.file) {
            return false;
        }
    }
    return true;
}

static bool comes_before(const RankFiles *a, const RankFiles *b, int32_t size)
{
    for (int32_t rank = 0; rank < size; rank++) {
        if (a[rank].first != b[rank].first) {
            return a[rank].first < b[rank].first;
        }
        if (a[rank].second != b[rank].second) {
            return a[rank].second < b[rank].second;
        }
    }
    return false;
}

Symmetry class_leading_symmetry(const Board *given, const Board *solution)
{
    const size_t size = (size_t)assume_square(solution->size);
    g_autofree RankFiles *leader = g_new0(RankFiles, 2 * size);
    RankFiles *image = leader + size;
    Symmetry leading = SYMMETRY_IDENTITY;
    draw_image(solution, leading, leader);
    for (Symmetry symmetry = leading + 1; symmetry < SYMMETRY_KINDS; symmetry++) {
        draw_image(solution, symmetry, image);
        if (comes_before(image, leader, assume_square(solution->size)) &&
            holds_all(image, given->pieces)) {
            memcpy(leader, image, size * sizeof *image);
            leading = symmetry;
        }
    }
    return leading;
}

bool solution_represents_class(const Board *given, const Board *solution)
{
    return class_leading_symmetry(given, solution) == SYMMETRY_IDENTITY;
}
