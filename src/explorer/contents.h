/* Reads a text as whichever it is: a saved board, a route or plain boards. The reading touches no
 * live state, so it can run on any thread. */
#pragma once

#include "explorer/written_route.h"

/* It has a document, a route or boards, or else only an error. */
typedef struct {
    Document document; /* a saved board's; otherwise its provenance is NULL */
    WrittenRoute route;
    BoardList *boards; /* those that could be read, if there are any */
    FoundBoard first;  /* how the first of them was read; it points to nothing */
    uint64_t refused;
    GError *error; /* with boards, about the first that was refused */
} Contents;

/* A saved board takes from `settings` those that outlast a reset. The text is read as a route only
 * if it moves like the leaper, which may be NULL. */
Contents contents_read(const SourceText *text, const Settings *settings, const Leaper *leaper,
                       Progress *progress);

void contents_finish(Contents *contents);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Contents, contents_finish)
