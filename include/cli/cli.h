/* The command line: finds the subcommand and reports its failure. */
#pragma once

#include <glib.h>

typedef enum {
    STATUS_YES = 0, /* or found */
    STATUS_NO = 1,  /* or impossible, or unreachable */
    STATUS_BAD_INPUT = 2,
    STATUS_GAVE_UP = 3,
} Status;

/* A subcommand gets its own name and its arguments, ending in NULL. Any error that it sets is
 * printed for it, and it then returns STATUS_BAD_INPUT. */
typedef Status Subcommand(char **arguments, GError **error);

Subcommand check_main;
Subcommand count_main;
Subcommand explore_main; /* when no subcommand is named */
Subcommand export_main;
Subcommand grade_main;
Subcommand lesson_main;
Subcommand path_main;
Subcommand solve_main;
Subcommand table_main;
Subcommand worksheet_main;

Status cli_main(char **arguments);

/* What the program is, and a line for each subcommand: the summary of the top-level help. */
char *cli_overview(void);
