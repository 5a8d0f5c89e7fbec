/* Adds squares to a position's arrays and removes them, each in about constant time.
 *
 * The arrays are shared with undo and with background jobs, so changing one means copying it. The
 * changes are therefore noted here, and the runner applies them together before anything else looks
 * at the position. Only a command with SCHEDULE_EDITS may use this, and it must then ask here about
 * any set or list that such a command changes. */
#pragma once

#include "annotation_edits.h"
#include "explorer/explorer.h"

/* The changes to one array. */
typedef struct SquareEdits SquareEdits;

/* For an array that is sorted, and for one that keeps the order in which squares were added. */
SquareEdits *edits_of_set(Explorer *explorer, Squares **set);
SquareEdits *edits_of_list(Explorer *explorer, Squares **list);

AnnotationEdits *edits_of_annotations(Explorer *explorer);

bool edits_contain(SquareEdits *edits, Square square);

/* These do nothing if the square is there already, or is not there. */
void edits_add(SquareEdits *edits, Square square);
void edits_remove(SquareEdits *edits, Square square);

/* For an array that may repeat a square and only grows, such as a route. It changes at once. */
void edits_append(Explorer *explorer, Squares **sequence, const Squares *squares);

/* Brings the position's arrays up to date. */
void edits_apply(Explorer *explorer);
