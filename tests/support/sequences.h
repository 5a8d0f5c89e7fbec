/* The published sequences in sequences.tsv, and how the engine computes their terms. */
#pragma once

#include "engine/progress.h"

#include <glib.h>

typedef struct {
    const char *name;
    const char *arguments; /* as on the command line */
    const char *asks;      /* count, classes, optimum, all or exactly K */
    int32_t side;
    const char *value;
} Term;

/* Returns false to skip the rest of the sequence. */
typedef bool (*TermVisitor)(const Term *term, void *context);

/* Visits the terms of each sequence in rising order. */
void sequences_visit(TermVisitor visit, void *context);

/* The term's digits, or NULL if the engine gave up. */
char *term_compute(const Term *term, uint32_t threads, Progress *progress);
