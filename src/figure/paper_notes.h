/* The notes that make sense on paper. */
#pragma once

#include "views/notes.h"

/* As scene_notes. If `brief`, a search that has ended goes without its pseudocode and agenda. */
GArray *paper_notes(const Scene *scene, uint32_t width, bool brief);
