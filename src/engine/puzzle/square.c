#include "engine/puzzle/square.h"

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

guint squares_find(const Squares *squares, Square square)
{
    guint index = 0;
    while (index < squares->len && !square_equal(squares_at(squares, index), square)) {
        index++;
    }
    return index;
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

int32_t squares_extent(const Squares *squares)
{
    int32_t last = -1;
    for (guint i = 0; i < squares->len; i++) {
        last = MAX(last, MAX(squares_at(squares, i).file, squares_at(squares, i).rank));
    }
    return last + 1;
}

guint square_hash(const void *square)
{
    const Square *key = square;
    return (guint)key->file * 2654435761U + (guint)key->rank;
}

gboolean square_key_equal(const void *a, const void *b)
{
    return square_compare(a, b) == 0;
}

guint squares_find_repeat(const Squares *squares)
{
    /* A repeated square shares both its rank and its file with another, and only such squares are
     * hashed. A board of queens that keeps its rule has none. If the squares are sparse, finding
     * that out would take longer than hashing them all. */
    enum { RANK_HELD = 1, RANK_SHARED = 2, FILE_HELD = 4, FILE_SHARED = 8 };
    const size_t size = (size_t)squares_extent(squares);
    const bool sparse = squares->len < size / SPARSE_RANKS_PER_SQUARE;
    g_autofree uint8_t *loads = sparse ? NULL : g_new0(uint8_t, size);
    Square *all = squares_data(squares);
    for (guint i = 0; !sparse && i < squares->len; i++) {
        loads[all[i].rank] |= loads[all[i].rank] & RANK_HELD ? RANK_SHARED : RANK_HELD;
        loads[all[i].file] |= loads[all[i].file] & FILE_HELD ? FILE_SHARED : FILE_HELD;
    }
    g_autoptr(GHashTable) seen = g_hash_table_new(square_hash, square_key_equal);
    for (guint i = 0; i < squares->len; i++) {
        const bool may_repeat =
            sparse || ((loads[all[i].rank] & RANK_SHARED) && (loads[all[i].file] & FILE_SHARED));
        if (may_repeat && !g_hash_table_add(seen, &all[i])) {
            return i;
        }
    }
    return squares->len;
}

Squares *squares_without(const Squares *squares, const Squares *unwanted)
{
    g_autoptr(Squares) set = squares_copy(unwanted);
    squares_make_set(set);
    Squares *kept = squares_new();
    for (guint i = 0; i < squares->len; i++) {
        if (!squares_set_contains(set, squares_at(squares, i))) {
            squares_append(kept, squares_at(squares, i));
        }
    }
    return kept;
}
