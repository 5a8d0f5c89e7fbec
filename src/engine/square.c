#include "engine/square.h"

#include <stdlib.h>
#include <string.h>

Line line_between(Square a, Square b)
{
    const int32_t across = b.file - a.file;
    const int32_t up = b.rank - a.rank;
    if (up == 0) {
        return LINE_RANK;
    }
    if (across == 0) {
        return LINE_FILE;
    }
    if (across == up) {
        return LINE_RISING;
    }
    return across == -up ? LINE_FALLING : LINE_KINDS;
}

int square_compare(const void *a, const void *b)
{
    const Square *first = a;
    const Square *second = b;
    return first->rank != second->rank ? first->rank - second->rank : first->file - second->file;
}

Squares *squares_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(Square));
}

Squares *squares_copy(const Squares *squares)
{
    return g_array_append_vals(squares_new(), squares->data, squares->len);
}

bool squares_equal(const Squares *a, const Squares *b)
{
    return a->len == b->len &&
           (a == b || a->len == 0 || memcmp(a->data, b->data, a->len * sizeof(Square)) == 0);
}

void squares_make_set(Squares *squares)
{
    g_array_sort(squares, square_compare);
    Square *all = squares_data(squares);
    guint kept = 0;
    for (guint i = 0; i < squares->len; i++) {
        if (kept == 0 || !square_equal(all[i], all[kept - 1])) {
            all[kept++] = all[i];
        }
    }
    g_array_set_size(squares, kept);
}

bool squares_set_contains(const Squares *set, Square square)
{
    return set->len > 0 &&
           bsearch(&square, set->data, set->len, sizeof(Square), square_compare) != NULL;
}
