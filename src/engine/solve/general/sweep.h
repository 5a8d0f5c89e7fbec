/* Builds a problem's decision diagram by sweeping over the board, a square at a time. */
#pragma once

#include "bdd.h"

/* A sweep gives up when a layer has more nodes than its width. These are the first and the last
 * widths worth trying. */
enum { SWEEP_NARROWEST = 1 << 10, SWEEP_WIDEST = 1 << 22 };

typedef struct {
    Symmetry symmetry; /* only placements that it maps to themselves */
    uint32_t width;

    /* These are set when a sweep gives up. */
    bool too_wide;  /* it gave up, and a greater width might succeed */
    bool no_memory; /* it gave up because the system refused it memory */
    int64_t steps;  /* for the other methods to take before a wider one is tried */
} Sweep;

/* The diagram holds at least the placements of up to the problem's most pieces. NULL if the sweep
 * gave up or was cancelled. */
Bdd *sweep_run(const Problem *problem, Sweep *sweep, const Progress *progress);
