#include "classes.h"

/* The lowest square that has a piece in this image of the board. */
static Square lowest_of_image(const Board *board, Symmetry symmetry)
{
    Square lowest = {INT32_MAX, INT32_MAX};
    for (guint i = 0; i < board->pieces->len; i++) {
        const Square image = symmetry_apply(symmetry, squares_at(board->pieces, i), board->size);
        lowest = square_compare(&image, &lowest) < 0 ? image : lowest;
    }
    return lowest;
}

/* The image as a new set. A counting sort by rank leaves little for the insertion sort that
 * follows, so this takes linear time on a board of queens. */
static Squares *sorted_image(const Board *board, Symmetry symmetry)
{
    g_autoptr(Squares) image = symmetry_apply_all(symmetry, board->pieces, board->size);
    g_autofree guint *starts = g_new0(guint, (size_t)board->size.height + 1);
    for (guint i = 0; i < image->len; i++) {
        starts[squares_at(image, i).rank + 1]++;
    }
    for (int32_t rank = 0; rank < board->size.height; rank++) {
        starts[rank + 1] += starts[rank];
    }
    Squares *sorted = squares_copy(image);
    Square *squares = squares_data(sorted);
    for (guint i = 0; i < image->len; i++) {
        squares[starts[squares_at(image, i).rank]++] = squares_at(image, i);
    }
    for (guint i = 1; i < sorted->len; i++) {
        const Square square = squares[i];
        guint at = i;
        for (; at > 0 && square_compare(&square, &squares[at - 1]) < 0; at--) {
            squares[at] = squares[at - 1];
        }
        squares[at] = square;
    }
    return sorted;
}

static bool comes_before(const Squares *a, const Squares *b)
{
    for (guint i = 0; i < a->len; i++) {
        if (!square_equal(squares_at(a, i), squares_at(b, i))) {
            return square_compare(&squares_data(a)[i], &squares_data(b)[i]) < 0;
        }
    }
    return false;
}

static bool holds_all(const Squares *set, const Squares *pieces)
{
    for (guint i = 0; i < pieces->len; i++) {
        if (!squares_set_contains(set, squares_at(pieces, i))) {
            return false;
        }
    }
    return true;
}

Symmetry class_leading_symmetry(const Board *given, const Board *solution)
{
    const SymmetrySet symmetries = board_shape_symmetries(solution);
    Symmetry leading = SYMMETRY_IDENTITY;
    Square lowest = lowest_of_image(solution, leading);
    g_autoptr(Squares) leader = NULL; /* the leading image, once it has had to be sorted */
    for (Symmetry symmetry = leading + 1; symmetry < SYMMETRY_KINDS; symmetry++) {
        if (!symmetries_contain(symmetries, symmetry)) {
            continue;
        }
        /* The lowest squares settle most comparisons with no sorting. */
        const Square own = lowest_of_image(solution, symmetry);
        const int order = square_compare(&own, &lowest);
        if (order > 0) {
            continue;
        }
        if (order == 0 && leader == NULL) {
            leader = sorted_image(solution, leading);
        }
        const bool needs_image = order == 0 || given->pieces->len > 0;
        g_autoptr(Squares) image = needs_image ? sorted_image(solution, symmetry) : NULL;
        if ((order < 0 || comes_before(image, leader)) && holds_all(image, given->pieces)) {
            g_clear_pointer(&leader, g_array_unref);
            leader = g_steal_pointer(&image);
            leading = symmetry;
            lowest = own;
        }
    }
    return leading;
}

bool solution_represents_class(const Board *given, const Board *solution)
{
    return class_leading_symmetry(given, solution) == SYMMETRY_IDENTITY;
}
