/* What a teacher draws over the board: highlights, arrows and labels. The rules ignore them. */
#pragma once

#include "engine/puzzle/symmetry.h"

typedef enum { ANNOTATION_HIGHLIGHT, ANNOTATION_ARROW, ANNOTATION_LABEL } AnnotationKind;

enum { HIGHLIGHT_COLOURS = 6, LABEL_BYTES = 32 };
extern const char *const HIGHLIGHT_NAMES[HIGHLIGHT_COLOURS + 1];

/* Its kind and its two squares tell it from others, so a square has one highlight and one label. */
typedef struct {
    AnnotationKind kind;
    Square square;
    Square to;              /* where an arrow points; for the others, the same square */
    uint32_t colour;        /* of a highlight: an index into HIGHLIGHT_NAMES */
    char text[LABEL_BYTES]; /* of a label: printable */
} Annotation;

/* A sorted GArray of Annotation. It is shared between positions, and is never changed. */
typedef GArray Annotations;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Annotations, g_array_unref)

Annotations *annotations_new(void);

static inline const Annotation *annotations_at(const Annotations *annotations, guint index)
{
    return &g_array_index(annotations, Annotation, index);
}

/* The order of that array, for two pointers to an Annotation. */
int annotation_compare(const void *first, const void *second);

/* NULL if there is none. */
const Annotation *annotations_find(const Annotations *annotations, AnnotationKind kind,
                                   Square square, Square to);

bool annotations_equal(const Annotations *a, const Annotations *b);

/* Each of these puts a new array in place of the old one. */
void annotations_crop(Annotations **annotations, BoardSize size);
void annotations_transform(Annotations **annotations, Symmetry symmetry, BoardSize size);

/* Appends the commands that would draw them, one to a line. */
void annotations_write(GString *text, const Annotations *annotations);
