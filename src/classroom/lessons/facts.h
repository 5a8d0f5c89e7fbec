/* The facts that a lesson can state, each computed afresh by the engine. */
#pragma once

#include "explorer/explorer.h"

/* How the queens of a candidate board may be set out. */
enum { CANDIDATES_ANYWHERE, CANDIDATES_BY_RANK, CANDIDATES_PERMUTED };

/* A fact's arguments, and what has been worked out for it. Only the fields that it needs are set.
 */
typedef struct {
    const Explorer *explorer;
    Progress *progress;
    Square square;
    Leaper leaper;
    uint32_t candidates;
    const Search *search;
    Distances *distances;
    Table *table;
    uint64_t count;
    Regions *regions;
    char *tours; /* their number */
    Outcome tour_outcome;
    TourProof tour_proof;
} FactInputs;

/* What must be read or worked out before a fact can be told. */
typedef enum {
    NEEDS_SQUARE = 1 << 0,
    NEEDS_LEAPER = 1 << 1,
    NEEDS_SEARCH = 1 << 2,
    NEEDS_DISTANCES = 1 << 3,
    NEEDS_TABLE = 1 << 4,
    NEEDS_COUNT = 1 << 5,
    NEEDS_CLASSES = 1 << 6,
    NEEDS_CANDIDATES = 1 << 7,
    NEEDS_REGIONS = 1 << 8,
    NEEDS_TOUR = 1 << 9,
    NEEDS_TOURS = 1 << 10,
} Needs;

typedef struct {
    const char *name;
    char *(*tell)(const FactInputs *inputs); /* the true value, as a new string */
    unsigned needs;                          /* a set of Needs */
} Fact;

/* If there is no such fact, it returns NULL, and the error lists those that there are. */
const Fact *fact_find(const char *name, GError **error);
