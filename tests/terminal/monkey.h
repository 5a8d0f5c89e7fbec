/* Seeded random things for a user to do. No text in them holds a slash, so whatever they write
 * stays in the current folder. */
#pragma once

#include "explorer/command.h"

typedef enum {
    ACTION_KEY,
    ACTION_CLICK,
    ACTION_DRAG,
    ACTION_WHEEL,
    ACTION_RESIZE,
    ACTION_PASTE,
    ACTION_COMMAND
} ActionKind;

typedef struct {
    ActionKind kind;
    char key[16];  /* its name */
    GString *text; /* a key's bytes, a paste, or a command */
    int x;         /* the pointer's cell, or the new size */
    int y;
    int to_x; /* where a drag ends */
    int to_y;
    bool right; /* the right button, or the wheel turned down */
} Action;

typedef struct {
    GRand *random;
    const CommandTable *commands;
    int width;
    int height;
    Action action;
} Monkey;

/* For a window of 80×24. */
Monkey monkey_create(uint32_t seed, const CommandTable *commands);
void monkey_finish(Monkey *monkey);

/* It lasts until the next. */
const Action *monkey_next(Monkey *monkey);
