/* Makes puzzles that have exactly one answer, which the deductions find. A seed gives the same
 * puzzle on every machine. */
#pragma once

#include "engine/deduce/deduction.h"
#include "engine/progress.h"

/* Whether puzzles of this piece and rule come in three levels. The others have one. */
bool placement_has_levels(const Board *shape, const Rule *rule);

/* What a level asks of the solver, in a few words. */
const char *placement_level_about(const Board *shape, const Rule *rule, Level level);
extern const char *const ROUTE_LEVELS_ABOUT[LEVEL_KINDS];

typedef struct {
    Board *given;    /* with its blocked squares */
    Squares *answer; /* every piece, the given ones included */
} PlacementPuzzle;

/* Takes only the size, the piece and the edges from `shape`. Fails, saying why, if it finds no such
 * puzzle or is cancelled. */
PlacementPuzzle *placement_puzzle_create(const Board *shape, const Rule *rule, Level level,
                                         uint32_t seed, Progress *progress, GError **error);
void placement_puzzle_destroy(PlacementPuzzle *puzzle);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PlacementPuzzle, placement_puzzle_destroy)

typedef struct {
    Squares *walls;  /* a set */
    Squares *answer; /* the only shortest route, from the start to the goal */
} RoutePuzzle;

/* Fails in the same way. */
RoutePuzzle *route_puzzle_create(BoardSize size, Leaper leaper, Level level, uint32_t seed,
                                 Progress *progress, GError **error);
void route_puzzle_destroy(RoutePuzzle *puzzle);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RoutePuzzle, route_puzzle_destroy)
