/* A grade with its reason, which every kind of marking gives. */
#pragma once

#include <glib.h>
#include <stdint.h>

/* The best comes first. A partial answer is legal but unfinished or too long, or right only if read
 * another way. */
typedef enum { GRADE_CORRECT, GRADE_PARTIAL, GRADE_WRONG, GRADE_UNREADABLE, GRADE_KINDS } Grade;
extern const char *const GRADE_NAMES[GRADE_KINDS];

typedef struct {
    Grade grade;
    char *reason;   /* may hold an answer's own bytes */
    uint32_t sheet; /* of a worksheet, or 0 */
} Marking;

Marking marking_make(Grade grade, const char *format, ...) G_GNUC_PRINTF(2, 3);
void marking_finish(Marking *marking);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Marking, marking_finish)
