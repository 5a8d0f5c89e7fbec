/* Reads boards from text as people write them: grids, lists and squares. See docs/formats.md. */
#pragma once

#include "engine/path/leaper.h"
#include "engine/puzzle/board.h"
#include "formats/form.h"

typedef enum { BASE_ANY, BASE_ZERO, BASE_ONE } Base;

/* Zeroed options leave everything to the reader. */
typedef struct {
    Form form;
    Base base;
    BoardSize size;     /* stated by the user, or 0×0 */
    int32_t least_size; /* for squares and pairs whose size nobody states */
    const Piece *piece; /* stated by the user, or NULL */
    bool routes;        /* read sequences of squares instead of boards */
    bool blocked;       /* the marks or squares are blocked squares, and not pieces */
    bool maze;          /* a grid of # and . is a maze, even with no start or goal in it */
    bool exact;         /* moving every piece by one square would change the caller's answer */
    bool givens;        /* the board sets a problem, so odd marks may be its blocked squares */
} ReadOptions;

/* Exactly one of `board`, `route`, `misfit` and `refusal` is set. */
typedef struct {
    Board *board;
    Squares *route; /* in order and not empty; it may repeat a square, or leave the board */
    char *misfit;   /* why what was read is not a board of the stated size */
    char *refusal;  /* why it cannot be read, without the line */

    BoardSize size;          /* 0×0 if refused */
    bool size_guessed;       /* it is only the smallest that holds the squares */
    Form form;               /* FORM_ANY if that is what is in doubt */
    const char *description; /* the reading used, in static storage: "a list of ranks, from 0" */
    uint32_t line;           /* where it starts, from 1; 0 for the text as a whole */
    GArray *lines;           /* the uint32_t line of each square; NULL if all are on `line` */

    bool maze;    /* the board's blocked squares are walls */
    Square start; /* of a maze, or SQUARE_NONE */
    Square goal;
} FoundBoard;

/* What walks a maze, unless the user names another knight. */
#define MAZE_LEAPER ((Leaper){0, 1})

/* The line that the square with this index is on. */
uint32_t found_line(const FoundBoard *found, uint32_t index);

/* Where the squares with these indices, of which there are up to three, are in the user's text:
 * "line 3, entries 2 and 5". */
char *found_place(const FoundBoard *found, const uint32_t *indices, size_t count);

/* The misfit of a board whose size is not the one stated on that line, or for 0 by the user. */
char *found_size_misfit(BoardSize size, BoardSize stated, uint32_t line);

/* True for a board or a route. A misfit or a refusal becomes an error, located in `source`. */
bool found_check(const FoundBoard *found, const char *source, GError **error);

/* An iterator over the boards of a text, in memory linear in the largest of them. */
typedef struct Reader Reader;

/* Puts up to `size` more bytes in the buffer and returns their number, which is 0 at the end. On
 * failure it returns -1, and the reader hands the error's message on as a refusal. */
typedef gssize (*ByteSource)(void *context, char *buffer, size_t size, GError **error);

Reader *reader_create(ByteSource read, void *context, ReadOptions options);
/* The text must outlive the reader. */
Reader *reader_create_for_text(const char *text, size_t length, ReadOptions options);
void reader_destroy(Reader *reader);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Reader, reader_destroy)

/* The next board, route, misfit or refusal, or NULL at the end. There is at least one. It is valid
 * until the next call, and the caller may add pieces to its board. */
FoundBoard *reader_next(Reader *reader);

/* A copy of the only board in the text. Fails if there are several, or if anything is refused. */
Board *reader_only_board(Reader *reader, const char *source, GError **error);
/* The same with all that is known about it but its `lines`. The caller frees its `board`. */
bool reader_only_finding(Reader *reader, const char *source, FoundBoard *only, GError **error);
