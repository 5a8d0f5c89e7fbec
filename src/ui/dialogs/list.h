/* A list of things to choose from, as choosers and the prompt's completions show it. */
#pragma once

#include "ui/canvas.h"

typedef struct {
    char *label;
    char *detail;    /* a line about it, which may be empty */
    char *command;   /* what choosing it runs, or NULL for a heading */
    const char *key; /* the keys that do the same, or NULL */
    bool current;    /* it is what is in use now */
    bool replaces;   /* its command may replace the board */
} Entry;

typedef GArray Entries;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Entries, g_array_unref)

Entries *entries_new(void);

static inline Entry *entries_at(const Entries *entries, guint index)
{
    return &g_array_index(entries, Entry, index);
}

/* The result, for setting its other fields, lasts until the next entry is added. */
Entry *entries_add(Entries *entries, const char *label, const char *detail, const char *command,
                   ...) G_GNUC_PRINTF(4, 5);
void entries_add_heading(Entries *entries, const char *heading);

/* The width at which nothing is cut. */
int32_t list_width(const Canvas *canvas, const Entries *entries);

/* Draws an entry in each row of the area, from the `first`. The selected one, if there is such an
 * entry, is lit from a cell before the area to a cell after it. */
void list_draw(Canvas *canvas, Rect area, const Entries *entries, guint first, guint selected);
