/* A search's queue, stack or heap as rows of chips, laid out in characters for any medium. Both
 * ends of each layer are always shown, and a count stands for the squares between them. */
#pragma once

#include "views/scene.h"

typedef struct {
    int32_t column;
    int32_t row;
    int32_t width; /* the text is centred in it */
    bool filled;   /* a square, on its tint; otherwise a caption or a count */
    Tint tint;
    Word text;
} Chip;

/* The fewest rows that any agenda needs. */
enum { CHIPS_LEAST_ROWS = 2 };

/* A new GArray of Chip. `from_goal` asks for the second queue of a bidirectional search. */
GArray *chips_lay_out(const Scene *scene, bool from_goal, int32_t width, int32_t rows);

/* The rows that would show every square that can be listed. */
int32_t chips_rows_wanted(const Scene *scene, bool from_goal, int32_t width);
