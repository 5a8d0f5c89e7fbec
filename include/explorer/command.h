/* The one command language: its table, and the parser that turns text into statements. */
#pragma once

#include "engine/progress.h"

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct Explorer Explorer;

/* Where a command came from. The user (keys, clicks, the prompt and -c) may give any command. */
typedef enum {
    ORIGIN_USER = 0,
    ORIGIN_CONFIG = 1 << 0,
    ORIGIN_BOARD = 1 << 1,
    ORIGIN_LESSON = 1 << 2,
} Origin;

enum {
    ORIGINS_SETUP = ORIGIN_BOARD | ORIGIN_LESSON,
    ORIGINS_ALL = ORIGIN_CONFIG | ORIGINS_SETUP,
};

/* What a command does about earlier ones that are still at work, such as a long `solve`. Within one
 * script, each command always waits for the one before. */
typedef enum {
    SCHEDULE_INTERRUPTS, /* cancels them */
    SCHEDULE_EDITS,   /* the same, and it uses arrays of squares only through edits.h, if at all */
    SCHEDULE_ASIDE,   /* runs at once and leaves them be */
    SCHEDULE_QUEUES,  /* waits for them */
    SCHEDULE_SETTLES, /* waits for them and for every analysis: it needs the finished picture */
} Scheduling;

typedef struct {
    Explorer *explorer;
    void *context; /* given when the command was added to the table */
    Origin origin;
    char *const *words; /* the arguments, ending in NULL */
    uint32_t count;
} Call;

typedef bool CommandFunction(const Call *call, GError **error);

typedef struct {
    const char *name;
    /* One word an argument. This also drives counting and completion: [X] is optional, X...
     * repeats, a|b are choices, and FILE completes as a file name. */
    const char *usage;
    const char *summary;
    CommandFunction *run;
    unsigned origins; /* who besides the user may give it */
    Scheduling scheduling;
} Command;

typedef struct {
    const Command *command;
    void *context;
} CommandEntry;

/* A GArray of CommandEntry. */
typedef GArray CommandTable;

/* The commands end with one that has no name, and they outlive the table. */
void command_table_add(CommandTable *table, const Command *commands, void *context);
const CommandEntry *command_table_find(const CommandTable *table, const char *name);

/* Text to be parsed. Errors in one that has a name start with that and the line. */
typedef struct {
    const char *text;
    Origin origin;
    const char *name;
    uint32_t first_line; /* 0 counts as 1 */
    bool patient;        /* it follows on from the last script, and never interrupts that */
    bool amends; /* its change joins the last script's undo step, as the moves of one drag do */
    Progress *progress; /* counts its statements and can cancel the parsing, or NULL */
} Script;

typedef struct {
    CommandEntry entry;
    Origin origin;
    char **words; /* the command's name, then its arguments */
    char *source; /* the name of its script, or NULL */
    uint32_t line;
    CommandFunction *continuation; /* if set, this is called in place of a command, with no words */
} Statement;

void statement_destroy(void *statement);

/* Appends the script's Statements, having checked each one's name, origin and number of arguments.
 * On failure the queue may hold some of them. */
bool script_parse(const Script *script, const CommandTable *table, GQueue *statements,
                  GError **error);
