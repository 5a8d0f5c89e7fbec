/* Cuts what a terminal sends into keys, mouse reports and replies. Curses does not do this here,
 * because it takes the mouse protocol from TERM, which stops at column 223 under tmux, and finds
 * keys in a paste. */
#pragma once

#include "ui/ui.h"

typedef enum {
    TOKEN_UNFINISHED,
    TOKEN_OTHER, /* a reply from the terminal, or a key that has no name */
    TOKEN_KEY,
    TOKEN_MOUSE,
    TOKEN_PASTE_START,
} TokenKind;

typedef struct {
    TokenKind kind;
    size_t length; /* the bytes that it takes: 0 only if it is unfinished */
    char key[24];  /* as ui/keys.h spells it */
    Event mouse;
} Token;

/* The first token in at least one byte, which a NUL follows. With `last`, no more are coming, so it
 * is never unfinished. */
Token token_read(const char *bytes, size_t length, bool last);
