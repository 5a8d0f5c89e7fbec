/* Runs a whole lesson with nobody watching, to find what would go wrong in front of a class. */
#pragma once

#include "classroom/lessons/lesson.h"
#include "engine/progress.h"

typedef enum {
    LESSON_PROBLEM_ERROR,      /* a command fails, a fact is false, or a task cannot be done */
    LESSON_PROBLEM_OVERFLOW,   /* the text will not fit 80×24 */
    LESSON_PROBLEM_WARNING,    /* code or a table will be wrapped there */
    LESSON_PROBLEM_UNFINISHED, /* it was cancelled here, so nothing later has been run */
} LessonProblemKind;

typedef struct {
    LessonProblemKind kind;
    char *message; /* starts with the source and the line */
} LessonProblem;

typedef struct {
    GArray *problems; /* of LessonProblem, slide by slide */
    uint32_t facts;
    uint32_t tasks;
} LessonCheck;

/* The explorer is a fresh one for TARGET_FIGURE, with every command that a lesson may give. */
LessonCheck *lesson_check_run(const Lesson *lesson, Explorer *explorer, Progress *progress);
void lesson_check_destroy(LessonCheck *lesson_check);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LessonCheck, lesson_check_destroy)
