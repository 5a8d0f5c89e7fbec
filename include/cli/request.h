/* The one way that every command takes its arguments, its board and its knight. */
#pragma once

#include "cli/subcommand.h"
#include "explorer/position.h"
#include "formats/reader.h"

typedef struct {
    const char *name;
    char *text;
    uint32_t choice; /* the index of the text among the option's choices */
} GivenOption;

/* What the user typed. Whatever was not given is 0, NULL, empty or SQUARE_NONE, unless noted. */
struct Request {
    GPtrArray *options; /* of Option: all that the subcommand accepts */
    GArray *given;      /* of GivenOption, in the order typed */

    BoardSize size;
    int32_t most_size;
    GPtrArray *files; /* of char *: the arguments other than N */
    Form form;
    bool from_blocked; /* --from blocked */
    Base base;
    uint32_t threads; /* one for each core unless given */
    double timeout;   /* in seconds */
    int64_t seed;     /* -1 unless given */

    bool place_given;
    Squares *place; /* in the order given, none twice */
    bool rule_given;
    const Rule *rule;
    const Piece *piece;
    Squares *blocked; /* a set */
    int64_t exactly;  /* -1 unless given */

    bool knight; /* --knight, with or without A,B */
    bool leaper_given;
    Leaper leaper; /* 1,2 unless given */
    Square start;
    Square goal;
    Squares *walls; /* a set */
};

/* Reads the options, and leaves every other argument in `files`. NULL on bad usage. */
Request *request_parse(char **arguments, const Subcommand *subcommand, GError **error);
void request_destroy(Request *request);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Request, request_destroy)

/* The last part of parsing: moves N out of `files`, and checks what is left there. */
bool request_sort_operands(Request *request, const Subcommand *subcommand, GError **error);

/* How its files are to be read, by any command but `check`. */
ReadOptions request_read_options(const Request *request);

/* Gives the board the piece, edges, blocked squares and pieces that the options name. `*rule` is
 * the rule that it would have otherwise, and becomes the one that it has now. */
bool request_apply_placement(const Request *request, Board *board, const Rule **rule,
                             GError **error);

/* Whether any option of a placement was given. */
bool request_names_placement(const Request *request);

/* Whether any option of a route was given. */
bool request_names_journey(const Request *request);

/* The smallest board that has every square that the options name. */
int32_t request_extent(const Request *request);

/* Fails if an end or a wall is off the board, or an end is a wall. */
bool journey_check(const Journey *journey, GError **error);

/* The journey that the options describe on a board of that size. It borrows their walls. */
bool request_journey_on(const Request *request, BoardSize size, Journey *journey, GError **error);

/* What the text of a saved board sets up, with the rule and the options of a route overriding it.
 * Finish the position afterwards. */
bool request_read_saved(const Request *request, const GString *text, const char *source,
                        Position *position, GError **error);

/* Why a maze is refused where a board of pieces is wanted. */
#define MAZE_REFUSAL "this is a maze: `queenside path` finds the way through it"

/* The one board that N, the file and --place describe: 8×8 and empty by default. Read the rule
 * afterwards, as a saved board fills in whatever the request leaves open. */
Board *request_board(Request *request, GError **error);

/* The same for a knight. A maze in the file fills in the walls, the ends and the knight. */
Board *request_knight_board(Request *request, GError **error);

/* Likewise the journey, which borrows its walls from the request. */
bool request_journey(Request *request, Journey *journey, GError **error);

/* The last value given for the option of that name, or NULL if it was not given. */
const char *request_option(const Request *request, const char *name);
/* The index of that value among the option's choices, or `otherwise` if it was not given. */
uint32_t request_choice(const Request *request, const char *name, uint32_t otherwise);
/* Every value given for it, each on a line of a new string, or NULL. */
char *request_option_lines(const Request *request, const char *name);

static inline bool request_flag(const Request *request, const char *name)
{
    return request_option(request, name) != NULL;
}

static inline bool request_has_size(const Request *request)
{
    return request->size.width != 0;
}
