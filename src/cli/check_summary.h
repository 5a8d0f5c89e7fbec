/* What `check` says about a program's boards as a whole: whether they are every solution, and
 * whether those that fail all fail in one way. */
#pragma once

#include "engine/puzzle/verdict.h"

/* A hash of the size and the squares. The order of a route matters, and that of pieces does not. */
uint64_t squares_fingerprint(const Squares *squares, BoardSize size, bool ordered);

/* Zeroed memory is a fresh one. */
typedef struct {
    uint64_t failures;
    uint32_t ways; /* a bit for each way in which some board has failed */
} Faults;

/* `board` is NULL for a board of the wrong size. */
void faults_add(Faults *faults, const Board *board, const Rule *rule);
void faults_report(const Faults *faults);

/* The boards that have passed, to be compared with every solution of a problem. */
typedef struct Collection Collection;

/* Fails if the problem is too large for its solutions to be listed. */
Collection *collection_create(const Board *given, const Rule *rule, GError **error);
void collection_destroy(Collection *collection);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Collection, collection_destroy)

void collection_add(Collection *collection, const Board *board);

/* Says what is missing or repeated, and whether the set is complete. Fails if the search gave up.
 */
bool collection_report(const Collection *collection, bool *complete, GError **error);
