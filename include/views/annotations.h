/* Where a scene's arrows and labels go. Its highlights are the tints of its spots. */
#pragma once

#include "views/scene.h"

/* A new array of the `const Annotation *` of one kind that may touch the part of the board with
 * this bottom left square and size. It holds 5,000 at most, as more would hide the board. */
GPtrArray *scene_annotations(const Scene *scene, AnnotationKind kind, Square origin,
                             BoardSize shown);

/* The label or the highlight on the square, or NULL. */
const Annotation *scene_annotation_on(const Scene *scene, AnnotationKind kind, Square square);

/* Whether the square has a piece, a wall or a number, which an annotation should not cover. */
bool scene_square_is_filled(const Scene *scene, Square square);

/* Whether a long label may spread over half of the square beside it, `step` files away. */
bool scene_label_spreads(const Scene *scene, Square square, int32_t step);
