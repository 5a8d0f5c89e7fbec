#include "edits.h"

/* Up to this many look-ups in a list, scanning it is quicker than sorting a copy. */
enum { MOST_SCANS = 64 };

struct SquareEdits {
    Squares **array;
    bool is_set;
    Squares *added; /* in order, including any that were removed later */
    /* For each square that was touched: 1 + its last index in `added`, or 0 if it is removed. */
    GHashTable *latest;
    bool removed_any;

    uint32_t scans;
    Squares *sorted; /* a list's squares as a set, or NULL */
    Squares *owned;  /* a sequence's copy that nobody else has, or NULL */
};

struct Edits {
    GSList *arrays;               /* of SquareEdits */
    AnnotationEdits *annotations; /* or NULL */
};

static Edits *pending_edits(Explorer *explorer)
{
    if (explorer->edits == NULL) {
        explorer->edits = g_new0(Edits, 1);
    }
    return explorer->edits;
}

static SquareEdits *edits_of(Explorer *explorer, Squares **array, bool is_set)
{
    Edits *pending = pending_edits(explorer);
    for (const GSList *link = pending->arrays; link != NULL; link = link->next) {
        SquareEdits *edits = link->data;
        if (edits->array == array) {
            return edits;
        }
    }
    SquareEdits *edits = g_new(SquareEdits, 1);
    *edits = (SquareEdits){.array = array,
                           .is_set = is_set,
                           .added = squares_new(),
                           .latest = g_hash_table_new(NULL, NULL)};
    pending->arrays = g_slist_prepend(pending->arrays, edits);
    return edits;
}

SquareEdits *edits_of_set(Explorer *explorer, Squares **set)
{
    return edits_of(explorer, set, true);
}

SquareEdits *edits_of_list(Explorer *explorer, Squares **list)
{
    return edits_of(explorer, list, false);
}

AnnotationEdits *edits_of_annotations(Explorer *explorer)
{
    Edits *pending = pending_edits(explorer);
    if (pending->annotations == NULL) {
        pending->annotations = annotation_edits_create();
    }
    return pending->annotations;
}

bool edits_contain(SquareEdits *edits, Square square)
{
    const Squares *old = *edits->array;
    void *place = NULL;
    if (g_hash_table_lookup_extended(edits->latest, square_key(square), NULL, &place)) {
        return place != NULL;
    }
    if (edits->is_set) {
        return squares_set_contains(old, square);
    }
    if (edits->scans < MOST_SCANS) {
        edits->scans++;
        return squares_contain(old, square);
    }
    if (edits->sorted == NULL) {
        edits->sorted = squares_copy(old);
        squares_make_set(edits->sorted);
    }
    return squares_set_contains(edits->sorted, square);
}

void edits_add(SquareEdits *edits, Square square)
{
    if (!edits_contain(edits, square)) {
        squares_append(edits->added, square);
        g_hash_table_insert(edits->latest, square_key(square), GUINT_TO_POINTER(edits->added->len));
    }
}

void edits_remove(SquareEdits *edits, Square square)
{
    if (edits_contain(edits, square)) {
        g_hash_table_insert(edits->latest, square_key(square), NULL);
        edits->removed_any = true;
    }
}

void edits_append(Explorer *explorer, Squares **sequence, const Squares *squares)
{
    SquareEdits *edits = edits_of_list(explorer, sequence);
    if (edits->owned != *sequence) {
        g_clear_pointer(&edits->owned, g_array_unref);
        edits->owned = squares_copy(*sequence);
        position_replace(sequence, g_array_ref(edits->owned));
    }
    g_array_append_vals(*sequence, squares->data, squares->len);
}

/* The old squares that were left alone, and the new ones that are still there. In a set the two are
 * merged in order, and in a list the new ones come last. */
static Squares *edited_array(const SquareEdits *edits)
{
    g_autoptr(Squares) added = squares_new();
    for (guint i = 0; i < edits->added->len; i++) {
        const Square square = squares_at(edits->added, i);
        if (GPOINTER_TO_UINT(g_hash_table_lookup(edits->latest, square_key(square))) == i + 1) {
            squares_append(added, square);
        }
    }
    if (edits->is_set) {
        squares_make_set(added);
    }
    const Squares *old = *edits->array;
    Squares *result = g_array_set_size(squares_new(), old->len + added->len);
    Square *out = squares_data(result);
    guint length = 0;
    guint next = 0;
    for (guint i = 0; i < old->len; i++) {
        const Square square = squares_at(old, i);
        while (edits->is_set && next < added->len &&
               square_compare(&squares_data(added)[next], &square) < 0) {
            out[length++] = squares_at(added, next++);
        }
        if (!edits->removed_any || !g_hash_table_contains(edits->latest, square_key(square))) {
            out[length++] = square;
        }
    }
    while (next < added->len) {
        out[length++] = squares_at(added, next++);
    }
    return g_array_set_size(result, length);
}

static void apply_and_destroy(void *data)
{
    SquareEdits *edits = data;
    if (g_hash_table_size(edits->latest) > 0) {
        position_replace(edits->array, edited_array(edits));
    }
    g_array_unref(edits->added);
    g_hash_table_unref(edits->latest);
    g_clear_pointer(&edits->sorted, g_array_unref);
    g_clear_pointer(&edits->owned, g_array_unref);
    g_free(edits);
}

void edits_apply(Explorer *explorer)
{
    g_autofree Edits *pending = g_steal_pointer(&explorer->edits);
    if (pending == NULL) {
        return;
    }
    g_slist_free_full(pending->arrays, apply_and_destroy);
    if (pending->annotations != NULL) {
        annotation_edits_apply(pending->annotations, &explorer->position.annotations);
    }
}
