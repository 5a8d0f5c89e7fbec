/* Chooses the notes that make sense on paper. */
#pragma once

#include "figure/slide_layout.h"
#include "views/notes.h"

/* As scene_notes, but without those that only a screen needs, and those to be omitted. */
GArray *paper_notes(const Scene *scene, uint32_t width, Omissions omit);
