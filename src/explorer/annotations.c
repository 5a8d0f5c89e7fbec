#include "explorer/annotations.h"

#include "engine/words.h"

#include <stdlib.h>

const char *const HIGHLIGHT_NAMES[HIGHLIGHT_COLOURS + 1] = {"yellow", "green",  "blue", "red",
                                                            "orange", "purple", NULL};

Annotations *annotations_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(Annotation));
}

int annotation_compare(const void *first, const void *second)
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
    return bsearch(&key, annotations->data, annotations->len, sizeof key, annotation_compare);
}

bool annotations_equal(const Annotations *a, const Annotations *b)
{
    if (a == b || a->len != b->len) {
        return a == b;
    }
    for (guint i = 0; i < a->len; i++) {
        const Annotation *first = annotations_at(a, i);
        const Annotation *second = annotations_at(b, i);
        if (annotation_compare(first, second) != 0 || first->colour != second->colour ||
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
    g_array_sort(*annotations, annotation_compare);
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
