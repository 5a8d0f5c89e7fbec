/* Marks an answer to an exercise. Nothing but its queens or its route is taken from an answer. */
#pragma once

#include "classroom/grading/grade.h"
#include "classroom/grading/question.h"

Marking question_mark(const Question *question, const SourceText *answer);

/* How well an answer suits an exercise, the worst first. */
typedef enum {
    FIT_NONE,
    FIT_GIVENS, /* it has the given pieces, or the start and the goal */
    FIT_CORRECT,
} Fit;

/* A new array with the answer's fit for each Question from index 1. Any Question may be NULL. */
Fit *questions_find_fits(const GPtrArray *questions, const SourceText *answer);
