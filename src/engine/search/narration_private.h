/* What the parts of the narration share. */
#pragma once

#include "engine/search/narration.h"
#include "engine/search/step.h"
#include "engine/words.h"

char *narration_knight_sentence(const Search *search, Grain grain);
char *narration_queens_sentence(const Search *search, Grain grain);

/* "1 move" or "1,200 moves". */
Word narration_count(int64_t count, const char *noun);
