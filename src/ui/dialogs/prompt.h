/* The : prompt: one line of editing, with history and completion. */
#pragma once

#include "explorer/command.h"

typedef struct {
    bool open;
    GString *text;
    size_t caret;       /* in bytes */
    GPtrArray *history; /* of char *, oldest first */
    guint recalled;     /* the entry on show, or the length of the history */
    char *draft;        /* what was being typed before going back through it */
} Prompt;

void prompt_init(Prompt *prompt);
void prompt_finish(Prompt *prompt);

void prompt_open(Prompt *prompt);

/* Adds text at the caret, made printable. */
void prompt_insert(Prompt *prompt, const char *text);

/* Handles one key. Returns the line, for the caller to free, if the key was Enter. */
char *prompt_press(Prompt *prompt, const char *key, const CommandTable *commands);

/* The words that could finish the last one of the text, as a new array. `*start` is its offset. */
GPtrArray *completion_find(const char *text, const CommandTable *commands, size_t *start);

/* The command that the text ends in, or NULL. */
const Command *completion_command(const char *text, const CommandTable *commands);
