/* What the replay of a trace shares with breadth-first search. */
#pragma once

#include "layer_queue.h"

size_t bfs_words(const SearchProblem *problem);
char *bfs_sentence(const Search *search, Grain grain);
