/* A grade with its reason, which every kind of marking gives. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

/* The best comes first. A partial answer is legal but unfinished or too long, or right only if read
 * another way. */
typedef enum { GRADE_CORRECT, GRADE_PARTIAL, GRADE_WRONG, GRADE_UNREADABLE, GRADE_KINDS } Grade;
extern const char *const GRADE_NAMES[GRADE_KINDS];

typedef struct {
    Grade grade;
    char *reason;   /* may hold an answer's own bytes */
    uint32_t sheet; /* of a worksheet, or 0 */
    bool blank;     /* the exercise was handed in untouched, which is legal but earns nothing */
} Marking;

Marking marking_make(Grade grade, const char *format, ...) G_GNUC_PRINTF(2, 3);
void marking_finish(Marking *marking);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Marking, marking_finish)

/* 1, 0.5 or 0; or -1 for an unreadable answer, which is for the teacher to score. */
double marking_score(const Marking *marking);
