/* What the Knight view shows besides the search for a path: tours, and the overlays that go over
 * either. */
#pragma once

#include "views.h"

extern const SquareSource TOUR_SQUARES;
void notes_tour(const Scene *scene, GArray *notes, uint32_t width);
const char *tour_meaning(const Spot *spot);

/* Whether the tour on show is complete, and its last square is a move from its first. */
bool scene_tour_closes(const Scene *scene);

/* Why the position has no tour, or NULL unless that is known and a tour is on show. */
const TourProof *scene_tour_proof(const Scene *scene);

/* The regions, the two colours, or whichever colouring proves that there is no tour. */
void colouring_paint(const Scene *scene, Square square, Spot *spot);
void notes_colouring(const Scene *scene, GArray *notes);
const char *colouring_meaning(const Scene *scene, const Spot *spot); /* or NULL */

/* The verdict on a trace that is being replayed, and its wrong step once the replay is there. */
void replay_prepare(Scene *scene);
void replay_paint(const Scene *scene, Square square, Spot *spot);
void replay_add_landmarks(const Scene *scene, Squares *squares);
void notes_replay(const Scene *scene, GArray *notes);
const char *replay_meaning(const Scene *scene, const Spot *spot); /* or NULL */
