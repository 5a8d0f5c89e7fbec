#include "engine/puzzle/symmetry.h"

BoardSize symmetry_image_size(Symmetry symmetry, BoardSize size)
{
    /* The odd ones are the quarter turns and the mirrors in a diagonal. */
    return symmetry % 2 == 0 ? size : (BoardSize){size.height, size.width};
}

bool symmetry_keeps_size(Symmetry symmetry, BoardSize size)
{
    return size_equal(symmetry_image_size(symmetry, size), size);
}

Square symmetry_apply(Symmetry symmetry, Square square, BoardSize size)
{
    /* The last four are a mirror followed by the turns of the first four. */
    if (symmetry >= SYMMETRY_MIRROR_FILES) {
        square.file = size.width - 1 - square.file;
    }
    for (unsigned turns = symmetry % 4; turns > 0; turns--) {
        square = (Square){square.rank, size.width - 1 - square.file};
        size = (BoardSize){size.height, size.width};
    }
    return square;
}

Squares *symmetry_apply_all(Symmetry symmetry, const Squares *squares, BoardSize size)
{
    Squares *images = squares_copy(squares);
    for (guint i = 0; i < images->len; i++) {
        squares_data(images)[i] = symmetry_apply(symmetry, squares_at(squares, i), size);
    }
    return images;
}

static bool maps_into(Symmetry symmetry, const Squares *set, BoardSize size)
{
    for (guint i = 0; i < set->len; i++) {
        if (!squares_set_contains(set, symmetry_apply(symmetry, squares_at(set, i), size))) {
            return false;
        }
    }
    return true;
}

SymmetrySet symmetries_keeping(const Squares *squares, BoardSize size)
{
    g_autoptr(Squares) set = squares != NULL ? squares_copy(squares) : squares_new();
    squares_make_set(set);
    SymmetrySet kept = 0;
    for (Symmetry symmetry = 0; symmetry < SYMMETRY_KINDS; symmetry++) {
        if (symmetry_keeps_size(symmetry, size) && maps_into(symmetry, set, size)) {
            kept |= 1U << symmetry;
        }
    }
    return kept;
}
