/* Animates a picture of the board. It compares each frame's squares with those of the last, so no
 * command has to know that it exists, and the explorer's state never waits for it. */
#pragma once

#include "figure/diagram.h"

enum { MOST_EFFECTS = 24 };

typedef struct {
    int64_t now; /* in microseconds, or 0 where there is no clock */
    bool moving; /* in the frame being drawn */

    /* The last frame. */
    Spot *spots;
    Square origin;
    BoardSize shown;
    View view;
    int64_t changed_at;

    uint32_t count;
    Effect effects[MOST_EFFECTS];
    int64_t starts[MOST_EFFECTS];
    int64_t durations[MOST_EFFECTS];
} Motion;

/* Stops everything, and forgets the last frame. A zeroed Motion is in this state. */
void motion_reset(Motion *motion);

/* Gives the diagram the effects that lead to it from the last one. They belong to the motion. */
void motion_animate(Motion *motion, Diagram *diagram);
