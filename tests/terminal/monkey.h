/* Seeded random things for a user to do. No text in them holds a slash, so whatever they write
 * stays in the current folder. */
#pragma once

#include "explorer/command.h"

typedef enum { WHIM_KEY, WHIM_CLICK, WHIM_RESIZE, WHIM_PASTE, WHIM_COMMAND } WhimKind;

typedef struct {
    WhimKind kind;
    char key[16];  /* its name */
    GString *text; /* a key's bytes, a paste, or a command */
    int x;         /* a click's cell, or the new size */
    int y;
    bool right;
} Whim;

typedef struct {
    GRand *random;
    const CommandTable *commands;
    int width;
    int height;
    Whim whim;
} Monkey;

/* For a window of 80×24. */
Monkey monkey_create(uint32_t seed, const CommandTable *commands);
void monkey_finish(Monkey *monkey);

/* It lasts until the next. */
const Whim *monkey_next(Monkey *monkey);
