/* Marks an answer to an exercise. Nothing but its queens or its route is taken from an answer. */
#pragma once

#include "explorer/saved.h"

/* An exercise, ready to have answers marked against it. */
typedef struct {
    Position position; /* it has a task, and its locks are the given queens */
    RuleTarget target; /* of a placement, and certain */
    int32_t fewest;    /* the moves of a shortest path */
} Question;

/* What the explorer shows. With no task, it is a path in the knight's view, and otherwise to finish
 * the board. With no locks, all the queens are given. Fails if plainly impossible, or done already.
 */
Question *question_create(const Explorer *explorer, GError **error);
void question_destroy(Question *question); /* takes NULL too */
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Question, question_destroy)

/* Best first. Partial is legal but unfinished or too long, or right only if read another way. */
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

Marking question_mark(const Question *question, const SourceText *answer);

/* How well an answer suits an exercise, the worst first. */
typedef enum {
    FIT_NONE,
    FIT_GIVENS, /* it has the given pieces, or the start and the goal */
    FIT_CORRECT,
} Fit;

/* A new array with the answer's fit for each Question from index 1. Any Question may be NULL. */
Fit *questions_find_fits(const GPtrArray *questions, const SourceText *answer);
