/* Runs a whole lesson with nobody watching, to find what would go wrong in front of a class. */
#pragma once

#include "classroom/lesson.h"
#include "engine/progress.h"

typedef enum {
    FLAW_ERROR,      /* a command fails, a fact is false, or a task cannot be done */
    FLAW_OVERFLOW,   /* the text will not fit 80×24 */
    FLAW_UNFINISHED, /* it was cancelled here, so nothing later has been run */
} FlawKind;

typedef struct {
    FlawKind kind;
    char *message; /* starts with the source and the line */
} Flaw;

typedef struct {
    GArray *flaws; /* of Flaw, slide by slide */
    uint32_t facts;
    uint32_t tasks;
} Rehearsal;

/* The explorer is a fresh one for AUDIENCE_FIGURE, with every command that a lesson may give. */
Rehearsal *rehearsal_run(const Lesson *lesson, Explorer *explorer, Progress *progress);
void rehearsal_destroy(Rehearsal *rehearsal);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Rehearsal, rehearsal_destroy)
