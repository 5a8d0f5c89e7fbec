/* How a knight search shows its workings on the board: what it has labelled, the moves that it has
 * just tried, who found whom, and how the shortest paths add up. */
#pragma once

#include "views.h"

/* Sets the scene's fan, and its colour scale if it has no map. The scene has a search. */
void knight_search_prepare(Scene *scene);

/* A square's label and colour, as far as the search knows them. */
void knight_search_label(const Scene *scene, Square square, Spot *spot);

/* Marks the square if a move has just been tried to it. */
void knight_search_mark_tried(const Scene *scene, Square square, Spot *spot);

void knight_search_link_parents(const Scene *scene, GArray *links);
void knight_search_link_fan(const Scene *scene, GArray *links);

/* For a scene that has sums of paths. */
void knight_sums_label(const Scene *scene, Square square, Spot *spot);
void knight_sums_link(const Scene *scene, GArray *links);
char *knight_sums_sentence(const Scene *scene);
