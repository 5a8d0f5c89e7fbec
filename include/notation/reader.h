/* Reads boards from text as people write them: grids, lists and squares. */
#pragma once

#include "engine/board.h"
#include "notation/form.h"

typedef enum { BASE_ANY, BASE_ZERO, BASE_ONE } Base;

/* Zeroed options leave everything to the reader. */
typedef struct {
    Form form;
    Base base;
    int32_t size;       /* stated by the user, or 0 */
    int32_t least_size; /* for squares and pairs whose size nobody states */
} ReadOptions;

typedef struct {
    Board *board;
    Form form;
    char *description; /* the reading used: "a list of ranks, from 0" */
} FoundBoard;

/* Every board in the text, as an array that owns its FoundBoards. Fails, naming `source`, the line
 * and the cause, if there is no board, if any is refused, or if one is not of the stated size. */
GPtrArray *reader_read_all(const char *text, size_t length, const char *source, ReadOptions options,
                           GError **error);

/* The one route in the text, its squares in order. */
Squares *reader_read_route(const char *text, size_t length, const char *source, ReadOptions options,
                           GError **error);
