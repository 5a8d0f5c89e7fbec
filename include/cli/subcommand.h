/* What describes a subcommand. Its parsing, its --help, its part of the man page and the shells'
 * completions are all made from this. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

typedef enum {
    STATUS_YES = 0, /* or found */
    STATUS_NO = 1,  /* or impossible, or unreachable */
    STATUS_BAD_INPUT = 2,
    STATUS_GAVE_UP = 3,
} Status;

typedef struct Request Request;

/* A table of options ends with one that has no name. */
typedef struct {
    const char *name;
    const char *value; /* what the help calls its value, or NULL for a flag */
    const char *help;
    char letter;   /* its short form, or 0 */
    bool optional; /* the value may be left out */
    bool is_path;  /* the value completes as a file name */
    /* The words that it accepts: a list that ends with NULL, or a function that returns NULL past
     * the last of them. Without `take`, a word that is not in the list is refused. */
    const char *const *choices;
    const char *(*choice_at)(uint32_t index);
    /* Puts the value in the request's own fields. Without this, use request_option or
     * request_choice. */
    bool (*take)(Request *request, const char *option, const char *text, GError **error);
} Option;

/* What a subcommand takes beside its own options and the common ones. */
typedef enum {
    TAKES_SIZE = 1 << 0,    /* an argument such as 8 or 5x6 is the board's size */
    TAKES_FILE = 1 << 1,    /* at most one other argument */
    TAKES_FILES = 1 << 2,   /* any number of them */
    TAKES_READING = 1 << 3, /* --from, --base */
    TAKES_QUEENS = 1 << 4,  /* --place, --rule and the other options of a placement */
    TAKES_KNIGHT = 1 << 5,  /* --knight, --start, --goal, --walls */
    TAKES_SCREEN = 1 << 6,  /* --theme, --graphics */
    TAKES_BOARD = TAKES_SIZE | TAKES_FILE | TAKES_READING | TAKES_QUEENS | TAKES_KNIGHT,
} Takes;

typedef struct {
    const char *name;     /* NULL for the explorer */
    const char *purpose;  /* one short line, for the list of subcommands */
    const char *operands; /* "[N] [FILE]" */
    const char *summary;
    const char *examples; /* whole lines, indented by two spaces */
    const Option *options;
    unsigned takes;
    int32_t most_size; /* a longer side is refused, whether N or a file gives it */
    /* The words to offer as an argument, beside files. It returns NULL past the last of them. */
    const char *(*operand_at)(uint32_t index);
    /* Any error that it sets is printed for it, and the status is then STATUS_BAD_INPUT. */
    Status (*run)(Request *request, GError **error);
} Subcommand;

/* The word with that index among those that the option accepts, or NULL past the last. */
static inline const char *option_choice(const Option *option, uint32_t index)
{
    if (option->choice_at != NULL) {
        return option->choice_at(index);
    }
    return option->choices != NULL ? option->choices[index] : NULL;
}
