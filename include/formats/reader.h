/* Reads boards from text as people write them: grids, lists and squares. See docs/formats.md. */
#pragma once

#include "engine/puzzle/board.h"
#include "formats/form.h"

typedef enum { BASE_ANY, BASE_ZERO, BASE_ONE } Base;

/* Zeroed options leave everything to the reader. */
typedef struct {
    Form form;
    Base base;
    BoardSize size;     /* stated by the user, or 0×0 */
    int32_t least_size; /* for squares and pairs whose size nobody states */
    bool routes;        /* read a knight's routes instead of boards */
} ReadOptions;

/* Exactly one of `board`, `route`, `misfit` and `refusal` is set. */
typedef struct {
    Board *board;
    Squares *route; /* in order and not empty; it may repeat a square, or leave the board */
    char *misfit;   /* why what was read is not a board of the stated size */
    char *refusal;  /* why it cannot be read, without the line */

    BoardSize size;          /* 0×0 if refused */
    bool size_guessed;       /* it is only the smallest that holds the squares */
    Form form;               /* FORM_ANY if refused */
    const char *description; /* the reading used: "a list of ranks, from 0" */
    uint32_t line;           /* where it starts, from 1; 0 for the text as a whole */
    GArray *lines;           /* the uint32_t line of each square; empty if all are on `line` */
} FoundBoard;

/* Where the squares with these indices are in the user's text: "line 3, entries 2 and 5". */
char *found_place(const FoundBoard *found, const uint32_t *indices, size_t count);

/* The misfit of a board whose size is not the one stated on that line, or for 0 by the user. */
char *found_size_misfit(int32_t size, int32_t stated, uint32_t line);

/* "SOURCE:LINE: CAUSE", for a refusal or a misfit. */
char *found_complaint(const FoundBoard *found, const char *source);

/* Reading piece by piece, in memory linear in the largest board. The visitor sees each board or
 * refusal in the order of the text, at least one in all. It may add queens, but keeps nothing. */

typedef struct Reader Reader;
typedef void (*FoundVisitor)(FoundBoard *found, void *context);

Reader *reader_create(ReadOptions options, FoundVisitor visit, void *context);
void reader_destroy(Reader *reader);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Reader, reader_destroy)

/* The pieces may be cut anywhere, and add up to at most LIMIT_INPUT_BYTES. False once the text has
 * proved not to be UTF-8, after which the rest is ignored. */
bool reader_feed(Reader *reader, const char *bytes, size_t length);
void reader_finish(Reader *reader);

/* Reading all at once. */

/* Every board in the text, as an array that owns its FoundBoards. Fails, naming `source`, the line
 * and the cause, if there is no board, if any is refused, or if one is not of the stated size. */
GPtrArray *reader_read_all(const char *text, size_t length, const char *source, ReadOptions options,
                           GError **error);
