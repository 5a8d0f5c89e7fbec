/* Every kind of terminal, locale and theme that the explorer is tried on. */
#pragma once

#include "user.h"

typedef enum { NO_COLOURS, FEW_COLOURS, MANY_COLOURS } Colours;

typedef struct {
    const char *environment;
    const char *theme;
    Colours colours;
    bool ascii;
} Kind;

/* The last has no environment. */
extern const Kind KINDS[];

/* Starts the explorer with these commands, and waits for its first screen. */
void kind_open(Pty *pty, const Kind *kind, const char *commands);
