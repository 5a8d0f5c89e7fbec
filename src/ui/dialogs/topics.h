/* What the chooser can be opened on: the piece, the size, the lesson and so on, and the menu. */
#pragma once

#include "list.h"
#include "moves_preview.h"
#include "ui/keys.h"
#include "ui/ui.h"

typedef struct {
    const char *name; /* after `choose`, and usually the command that its entries run */
    const char *title;
    const char *advice; /* what typing does, shown until something is typed */
    void (*fill)(const Ui *ui, Entries *entries);

    /* Adds an entry for what has been typed, if that makes sense as a value. May be NULL. */
    void (*offer_typed)(const char *typed, Entries *entries);

    /* Draws a picture of the entry in PREVIEW_COLUMNS by PREVIEW_ROWS cells. May be NULL. */
    void (*preview)(Canvas *canvas, int32_t x, int32_t y, const Entry *entry);

    /* The present value, for a button in the header wherever `when` holds. May be NULL. */
    Word (*value)(const Explorer *explorer);
    Situation when;
} Topic;

/* In the order of the header's buttons, ending with one that has no name. */
extern const Topic TOPICS[];

/* NULL if there is none of that name. */
const Topic *topic_find(const char *name);

/* Every key in force, the user's own keys, and every command. */
void menu_fill(const Ui *ui, Entries *entries);
