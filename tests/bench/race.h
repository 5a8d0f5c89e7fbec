/* Times programs in alternating runs, so that a machine's drift falls on both alike. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct {
    const char *commands[2]; /* words as a shell splits them; the second may be NULL */
    const char *input;       /* the text on standard input */
    bool wall_clock;         /* rather than processor time */
    int rounds;              /* 0 for as many as fit in a few seconds, and at least one */
} Race;

typedef struct {
    double seconds[2];   /* medians */
    double megabytes[2]; /* the most memory in any round */
    int statuses[2];     /* of the last round */
    bool same_output;    /* in every round */
    int rounds;
} RaceResult;

/* Fails if a program cannot be started, or dies of a signal. */
bool race_run(const Race *race, RaceResult *result, GError **error);
