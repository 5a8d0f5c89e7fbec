#include "views/annotations.h"

enum { MOST_SHOWN = 5000 };

GPtrArray *scene_annotations(const Scene *scene, AnnotationKind kind, Square origin,
                             BoardSize shown)
{
    const Annotations *all = scene->explorer->position.annotations;
    GPtrArray *found = g_ptr_array_new();
    for (guint i = 0; i < all->len && found->len < MOST_SHOWN; i++) {
        Annotation *annotation = &g_array_index(all, Annotation, i);
        const Square from = annotation->square;
        const Square to = annotation->to;
        /* The table is smaller than the board. */
        if (annotation->kind == kind && square_on_board(from, scene->size) &&
            square_on_board(to, scene->size) && MAX(from.file, to.file) >= origin.file &&
            MAX(from.rank, to.rank) >= origin.rank &&
            MIN(from.file, to.file) < origin.file + shown.width &&
            MIN(from.rank, to.rank) < origin.rank + shown.height) {
            g_ptr_array_add(found, annotation);
        }
    }
    return found;
}

const Annotation *scene_annotation_on(const Scene *scene, AnnotationKind kind, Square square)
{
    return annotations_find(scene->explorer->position.annotations, kind, square, square);
}
