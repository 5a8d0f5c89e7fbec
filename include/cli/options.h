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

/* A new array of every `const Option *` that the subcommand accepts, its own first. */
GPtrArray *options_of(const Subcommand *subcommand);

/* Values of options that several subcommands list as their own. `text` is NULL if the option was
 * not given, which means every core, and no timeout (0). */
bool threads_parse(const char *text, uint32_t *threads, GError **error);
bool timeout_parse(const char *text, double *seconds, GError **error);
