#include "annotation_edits.h"

typedef struct {
    Annotation annotation; /* first, so that `annotation_compare` orders changes too */
    uint32_t time;         /* from 1; the annotations from before the edits have the time 0 */
    bool removes;
} Change;

struct AnnotationEdits {
    GArray *changes;
    GHashTable *erased; /* for each square that was erased: the time of the next change */
    bool erased_all;
};

AnnotationEdits *annotation_edits_create(void)
{
    AnnotationEdits *edits = g_new0(AnnotationEdits, 1);
    edits->changes = g_array_new(FALSE, FALSE, sizeof(Change));
    edits->erased = g_hash_table_new(NULL, NULL);
    return edits;
}

void annotation_edits_add(AnnotationEdits *edits, Annotation annotation)
{
    const Change change = {annotation, edits->changes->len + 1, false};
    g_array_append_val(edits->changes, change);
}

void annotation_edits_remove(AnnotationEdits *edits, Annotation annotation)
{
    const Change change = {annotation, edits->changes->len + 1, true};
    g_array_append_val(edits->changes, change);
}

void annotation_edits_erase(AnnotationEdits *edits, Square square)
{
    g_hash_table_insert(edits->erased, square_key(square),
                        GUINT_TO_POINTER(edits->changes->len + 1));
}

void annotation_edits_erase_all(AnnotationEdits *edits)
{
    g_array_set_size(edits->changes, 0);
    g_hash_table_remove_all(edits->erased);
    edits->erased_all = true;
}

static void keep_unless_erased(const AnnotationEdits *edits, const Annotation *annotation,
                               uint32_t time, Annotations *kept)
{
    if (time >=
            GPOINTER_TO_UINT(g_hash_table_lookup(edits->erased, square_key(annotation->square))) &&
        time >= GPOINTER_TO_UINT(g_hash_table_lookup(edits->erased, square_key(annotation->to)))) {
        g_array_append_vals(kept, annotation, 1);
    }
}

/* The sort is stable, so the last of the changes to one annotation is the one that counts. */
void annotation_edits_apply(AnnotationEdits *edits, Annotations **annotations)
{
    g_autoptr(Annotations) old = *annotations;
    *annotations = annotations_new();
    GArray *changes = edits->changes;
    g_array_sort(changes, annotation_compare);
    guint next = edits->erased_all ? old->len : 0;
    for (guint i = 0; i < changes->len; i++) {
        const Change *change = &g_array_index(changes, Change, i);
        for (; next < old->len && annotation_compare(annotations_at(old, next), change) <= 0;
             next++) {
            if (annotation_compare(annotations_at(old, next), change) != 0) {
                keep_unless_erased(edits, annotations_at(old, next), 0, *annotations);
            }
        }
        if (!change->removes &&
            (i + 1 == changes->len || annotation_compare(change, change + 1) != 0)) {
            keep_unless_erased(edits, &change->annotation, change->time, *annotations);
        }
    }
    for (; next < old->len; next++) {
        keep_unless_erased(edits, annotations_at(old, next), 0, *annotations);
    }
    g_array_unref(changes);
    g_hash_table_unref(edits->erased);
    g_free(edits);
}
