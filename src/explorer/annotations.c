#include "explorer/annotations.h"

#include "engine/limits.h"
#include "engine/words.h"

#include <stdlib.h>

const char *const HIGHLIGHT_NAMES[HIGHLIGHT_COLOURS + 1] = {"yellow", "green",  "blue", "red",
                                                            "orange", "purple", NULL};

Annotations *annotations_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(Annotation));
}

static int compare(const void *first, const void *second)
{
    const Annotation *a = first;
    const Annotation *b = second;
    if (a->kind != b->kind) {
        return (int)a->kind - (int)b->kind;
    }
    const int order = square_compare(&a->square, &b->square);
    return order != 0 ? order : square_compare(&a->to, &b->to);
}

const Annotation *annotations_find(const Annotations *annotations, AnnotationKind kind,
                                   Square square, Square to)
{
    if (annotations->len == 0) {
        return NULL;
    }
    const Annotation key = {.kind = kind, .square = square, .to = to};
    return bsearch(&key, annotations->data, annotations->len, sizeof key, compare);
}

bool annotations_equal(const Annotations *a, const Annotations *b)
{
    if (a == b || a->len != b->len) {
        return a == b;
    }
    for (guint i = 0; i < a->len; i++) {
        const Annotation *first = annotations_at(a, i);
        const Annotation *second = annotations_at(b, i);
        if (compare(first, second) != 0 || first->colour != second->colour ||
            !g_str_equal(first->text, second->text)) {
            return false;
        }
    }
    return true;
}

void annotations_crop(Annotations **annotations, BoardSize size)
{
    g_autoptr(Annotations) old = *annotations;
    *annotations = annotations_new();
    for (guint i = 0; i < old->len; i++) {
        const Annotation *annotation = annotations_at(old, i);
        if (square_on_board(annotation->square, size) && square_on_board(annotation->to, size)) {
            g_array_append_vals(*annotations, annotation, 1);
        }
    }
}

void annotations_transform(Annotations **annotations, Symmetry symmetry, BoardSize size)
{
    g_autoptr(Annotations) old = *annotations;
    *annotations = annotations_new();
    for (guint i = 0; i < old->len; i++) {
        Annotation image = *annotations_at(old, i);
        image.square = symmetry_apply(symmetry, image.square, size);
        image.to = symmetry_apply(symmetry, image.to, size);
        g_array_append_val(*annotations, image);
    }
    g_array_sort(*annotations, compare);
}

void annotations_write(GString *text, const Annotations *annotations)
{
    for (uint32_t colour = 0; colour < HIGHLIGHT_COLOURS; colour++) {
        g_autoptr(Squares) squares = squares_new();
        for (guint i = 0; i < annotations->len; i++) {
            const Annotation *annotation = annotations_at(annotations, i);
            if (annotation->kind == ANNOTATION_HIGHLIGHT && annotation->colour == colour) {
                squares_append(squares, annotation->square);
            }
        }
        if (squares->len > 0) {
            squares_append_names(g_string_append(text, "highlight "), squares);
            g_string_append_printf(text, " %s\n", HIGHLIGHT_NAMES[colour]);
        }
    }
    for (guint i = 0; i < annotations->len; i++) {
        const Annotation *annotation = annotations_at(annotations, i);
        if (annotation->kind == ANNOTATION_ARROW) {
            g_string_append_printf(text, "arrow %s %s\n", square_name(annotation->square).text,
                                   square_name(annotation->to).text);
        } else if (annotation->kind == ANNOTATION_LABEL) {
            g_autofree char *quoted = g_shell_quote(annotation->text);
            g_string_append_printf(text, "label %s %s\n", square_name(annotation->square).text,
                                   quoted);
        }
    }
}

typedef struct {
    Annotation annotation; /* first, so that `compare` orders changes too */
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

static void *key_of(Square square)
{
    return GINT_TO_POINTER(square.rank * LIMIT_EXPLORER_SIZE + square.file);
}

void annotation_edits_erase(AnnotationEdits *edits, Square square)
{
    g_hash_table_insert(edits->erased, key_of(square), GUINT_TO_POINTER(edits->changes->len + 1));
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
    if (time >= GPOINTER_TO_UINT(g_hash_table_lookup(edits->erased, key_of(annotation->square))) &&
        time >= GPOINTER_TO_UINT(g_hash_table_lookup(edits->erased, key_of(annotation->to)))) {
        g_array_append_vals(kept, annotation, 1);
    }
}

/* The sort is stable, so the last of the changes to one annotation is the one that counts. */
void annotation_edits_apply(AnnotationEdits *edits, Annotations **annotations)
{
    g_autoptr(Annotations) old = *annotations;
    *annotations = annotations_new();
    GArray *changes = edits->changes;
    g_array_sort(changes, compare);
    guint next = edits->erased_all ? old->len : 0;
    for (guint i = 0; i < changes->len; i++) {
        const Change *change = &g_array_index(changes, Change, i);
        for (; next < old->len && compare(annotations_at(old, next), change) <= 0; next++) {
            if (compare(annotations_at(old, next), change) != 0) {
                keep_unless_erased(edits, annotations_at(old, next), 0, *annotations);
            }
        }
        if (!change->removes && (i + 1 == changes->len || compare(change, change + 1) != 0)) {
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
