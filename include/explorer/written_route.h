/* Opens a route that somebody has written, as if its moves had been made by hand. */
#pragma once

#include "explorer/saved.h"

typedef struct {
    Squares *squares; /* not empty; they may break the rules */
    BoardSize size;   /* stated by the user or shown by a tour; otherwise 0×0 */
    BoardSize extent; /* the smallest that holds the squares */
} WrittenRoute;

/* False if the text is neither squares in order nor a numbered grid. It may run on any thread. */
bool written_route_read(const SourceText *text, WrittenRoute *route);
void written_route_finish(WrittenRoute *route);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(WrittenRoute, written_route_finish)

/* Whether most of its hops are the leaper's, so that it is unlikely to be a list of pieces. */
bool written_route_suits(const WrittenRoute *route, Leaper leaper);

/* For use by a command. It makes the moves up to the first that is illegal, and says what is wrong
 * with that. One that is long enough to be a tour is judged as one. */
bool written_route_open(const WrittenRoute *route, Explorer *explorer, GError **error);
