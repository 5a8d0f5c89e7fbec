/* The boards in assets/boards, which the build copies into the program. */
#pragma once

#include "explorer/explorer.h"

typedef struct {
    const char *name; /* of its file, without the ending */
    const char *title;
    const char *about;
    const char *setup; /* commands that follow the file, such as the choice of its rule */
} Example;

/* Ends with one that has no name. */
extern const Example EXAMPLES[];

extern const Command EXAMPLE_COMMANDS[];
