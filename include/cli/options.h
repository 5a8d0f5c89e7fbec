/* The options that several subcommands share. */
#pragma once

#include "cli/subcommand.h"

typedef struct {
    const char *title; /* in the man page */
    unsigned takes;    /* the bit that asks for it, or 0 if every subcommand has it */
    const Option *options;
} OptionGroup;

/* It ends with a group that has no title. */
extern const OptionGroup OPTION_GROUPS[];

/* A new array of every `const Option *` that the subcommand has a use for, its own first. */
GPtrArray *options_of(const Subcommand *subcommand);

/* The same with the options of the screen, which an alias may pass to any subcommand. */
GPtrArray *options_accepted_by(const Subcommand *subcommand);

/* Rows for the subcommands' own tables. */
// clang-format off
#define FORMAT_OPTION(names) {"format", "FORMAT", "How to print the result", .choices = (names)}
#define SEED_OPTION(help) {"seed", "S", (help), .take = option_take_seed}
#define THREADS_OPTION(help) {"threads", "T", (help), .take = option_take_threads}
#define TIMEOUT_OPTION(help) {"timeout", "SECONDS", (help), .take = option_take_timeout}
#define COMMANDS_OPTION \
    {"commands", "COMMANDS", "Run these first, as at the : prompt", .letter = 'c'}
#define TRACE_OPTION \
    {"trace", "FILE", "Replay your search's order of squares, up to its first wrong step", \
     .is_path = true}
// clang-format on

bool option_take_seed(Request *request, const char *option, const char *text, GError **error);
bool option_take_threads(Request *request, const char *option, const char *text, GError **error);
bool option_take_timeout(Request *request, const char *option, const char *text, GError **error);
