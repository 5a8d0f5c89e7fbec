/* The positions that the user has edited lately, kept so that neither leaving nor a crash loses
 * them, and the slide at which each lesson was left.
 *
 * Each position is a saved board in the folder `recent`. It is named after a digest of its text, so
 * one explorer never writes over the work of another, and its time is that of its last edit. */
#pragma once

#include "explorer/document.h"

enum { RECENT_MOST_POSITIONS = 30, RECENT_DELAY = G_USEC_PER_SEC };

typedef struct Recent Recent;

/* Keeps its files under that folder, which it makes when it first needs it. */
Recent *recent_create(const char *folder);
void recent_destroy(Recent *recent);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Recent, recent_destroy)

/* Keeps the document now, unless it has only been looked at, and notes its slide. */
bool recent_keep(Recent *recent, const Document *document, GError **error);

/* Keeps the document RECENT_DELAY after first seeing an edit, and returns when to call again, or
 * NEVER. Of several failures in a row, only the first is reported. */
int64_t recent_tick(Recent *recent, const Document *document, int64_t now, GError **error);

typedef struct {
    char *path;
    char *title;       /* printable: its own, or its file's name, or "Untitled" */
    char *description; /* printable: "8×8, 3 queens" */
    char *age;         /* "5 minutes ago" */
    int64_t edited_at;
} RecentEntry;

/* An array that owns its RecentEntries, newest first. */
GPtrArray *recent_list(const Recent *recent);

/* For a document that was just read from that entry's text: gives it back its file, and makes it
 * carry on from that entry. */
void recent_adopt(Provenance *provenance, const char *path, const char *text);

/* The number of the slide at which the lesson was left, or 0. */
uint32_t recent_slide(const Recent *recent, const char *lesson_id);
