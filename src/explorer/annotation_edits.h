/* Changes to the annotations that are noted in constant time each, and then applied together. */
#pragma once

#include "engine/limits.h"
#include "explorer/annotations.h"

/* A square of the explorer's board as the key of a GHashTable. */
static inline void *square_key(Square square)
{
    return GINT_TO_POINTER(square.rank * LIMIT_EXPLORER_SIZE + square.file);
}

typedef struct AnnotationEdits AnnotationEdits;

AnnotationEdits *annotation_edits_create(void);

/* It replaces one of the same kind on the same squares. */
void annotation_edits_add(AnnotationEdits *edits, Annotation annotation);
void annotation_edits_remove(AnnotationEdits *edits, Annotation annotation);

/* Removes everything on the square, and the arrows to it. */
void annotation_edits_erase(AnnotationEdits *edits, Square square);
void annotation_edits_erase_all(AnnotationEdits *edits);

/* Puts a new array in place of the old one, and frees the edits. */
void annotation_edits_apply(AnnotationEdits *edits, Annotations **annotations);
