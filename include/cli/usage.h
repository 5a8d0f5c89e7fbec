/* What the program says about its own command line. Each function takes the subcommands as
 * SUBCOMMANDS lists them, and prints on standard output. */
#pragma once

#include "cli/subcommand.h"

/* The answer to --help. */
void usage_print_help(const Subcommand *const *all, const Subcommand *subcommand);

/* Copies the man page's template, with @OPTIONS@ replaced by every subcommand and option. */
bool usage_print_manual(const Subcommand *const *all, const char *template_path, GError **error);

/* What may stand in place of the last of `words`, which follow the program's name and end with
 * NULL. Each line is a word, a tab and its meaning. Returns whether a file's name would do too. */
bool usage_print_completions(const Subcommand *const *all, char *const *words);
