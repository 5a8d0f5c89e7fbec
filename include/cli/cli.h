/* The command line: finds the subcommand, runs it and reports its failure. */
#pragma once

#include "cli/subcommand.h"

extern const Subcommand EXPLORE_SUBCOMMAND; /* when none is named */
extern const Subcommand CHECK_SUBCOMMAND;
extern const Subcommand COUNT_SUBCOMMAND;
extern const Subcommand EXPORT_SUBCOMMAND;
extern const Subcommand GRADE_SUBCOMMAND;
extern const Subcommand LESSON_SUBCOMMAND;
extern const Subcommand PATH_SUBCOMMAND;
extern const Subcommand SOLVE_SUBCOMMAND;
extern const Subcommand TABLE_SUBCOMMAND;
extern const Subcommand TOUR_SUBCOMMAND;
extern const Subcommand WORKSHEET_SUBCOMMAND;

/* The explorer and then those with a name, ending with NULL. */
extern const Subcommand *const SUBCOMMANDS[];

Status cli_main(char **arguments);
