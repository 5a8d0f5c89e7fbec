/* A list over the screen, from which one entry is picked by key or click. Typing narrows it. */
#pragma once

#include "topics.h"

typedef struct {
    const Topic *topic; /* NULL while it is closed */
    GString *typed;
    Entries *entries; /* those that match what has been typed */
    guint selected;
    guint first; /* the entry in the top row */

    /* What the whole list needs, so that the box keeps its size as the list narrows. */
    int32_t width;
    int32_t rows;

    /* The last frame. */
    Rect box;
    Rect list;
} Chooser;

void chooser_open(Ui *ui, const Topic *topic);
void chooser_close(Chooser *chooser);

/* Returns the entry that the event picked, which lasts until the chooser is closed, or NULL. */
const Entry *chooser_handle(Ui *ui, const Event *event);

void chooser_draw(Ui *ui);
