/* The one way that every command takes its arguments, its board and its knight. */
#pragma once

#include "explorer/position.h"
#include "formats/reader.h"

/* What a command takes beside its own options, --help, --version, --ascii and --theme. */
typedef enum {
    TAKES_SIZE = 1 << 0,    /* an argument of digits is N */
    TAKES_FILE = 1 << 1,    /* at most one other argument */
    TAKES_FILES = 1 << 2,   /* any number of them */
    TAKES_READING = 1 << 3, /* --from, --base */
    TAKES_QUEENS = 1 << 4,  /* --place, --rule */
    TAKES_KNIGHT = 1 << 5,  /* --knight, --start, --goal, --walls */
    TAKES_BOARD = TAKES_SIZE | TAKES_FILE | TAKES_READING | TAKES_QUEENS | TAKES_KNIGHT,
} Takes;

typedef struct {
    const char *command;  /* NULL for the explorer */
    const char *operands; /* "[N] [FILE]" */
    const char *summary;
    const char *examples; /* whole lines, indented by two spaces */
    /* The command's own, or NULL. Take text as G_OPTION_ARG_FILENAME, which no locale rejects. */
    const GOptionEntry *options;
    unsigned takes;
    int32_t most_size; /* a larger board is refused, whether N or a file gives it */
} Syntax;

/* What the user typed. Whatever was not given is 0, NULL, empty or SQUARE_NONE, unless noted. */
typedef struct {
    BoardSize size;
    int32_t most_size;
    GPtrArray *files; /* of char *: the arguments other than N */
    Form form;
    Base base;

    bool place_given;
    Squares *place; /* in the order given, none twice */
    bool rule_given;
    const Rule *rule;

    bool knight; /* --knight, with or without A,B */
    bool leaper_given;
    Leaper leaper; /* 1,2 unless given */
    Square start;
    Square goal;
    Squares *walls; /* a set */

    bool ascii;
    char *theme;
} Request;

/* Answers --help and --version itself, and exits. NULL on bad usage. */
Request *request_parse(char **arguments, const Syntax *syntax, GError **error);
void request_destroy(Request *request);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Request, request_destroy)

/* The last part of parsing: moves N out of `files`, and checks what is left there. */
bool request_sort_operands(Request *request, const Syntax *syntax, GError **error);

/* How its files are to be read, by any command but `check`. */
ReadOptions request_read_options(const Request *request);

/* Adds the queens of --place to the board, or fails if one is off it. */
bool request_place_queens(const Request *request, Board *board, GError **error);

/* The smallest board that has every square that the options name. */
int32_t request_extent(const Request *request);

/* Fails if an end or a wall is off the board, or an end is a wall. */
bool journey_check(const Journey *journey, GError **error);

/* The journey that the options describe on a board of that size. It borrows their walls. */
bool request_journey_on(const Request *request, BoardSize size, Journey *journey, GError **error);

/* What the text of a saved board sets up, with every option but N and --place overriding it.
 * Finish the position afterwards. */
bool request_read_saved(const Request *request, const GString *text, const char *source,
                        Position *position, GError **error);

/* The one board that N, the file and --place describe: 8×8 and empty by default. Read the rule
 * afterwards, as a saved board fills in whatever the request leaves open. */
Board *request_board(Request *request, GError **error);

/* Likewise the journey, which borrows its walls from the request. */
bool request_journey(Request *request, Journey *journey, GError **error);

/* Values of options that several commands have. `text` is NULL if the option was not given, which
 * means every core, and no timeout (0). */
bool threads_parse(const char *text, uint32_t *threads, GError **error);
bool timeout_parse(const char *text, double *seconds, GError **error);
