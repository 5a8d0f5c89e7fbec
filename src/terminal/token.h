/* What a terminal sends, cut into keys and clicks. Curses does not do this here, because it takes
 * the mouse protocol from TERM, which stops at column 223 under tmux, and finds keys in a paste. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum {
    TOKEN_UNFINISHED,
    TOKEN_UNKNOWN,
    TOKEN_KEY,
    TOKEN_CLICK,
    TOKEN_RIGHT_CLICK,
    TOKEN_PASTE_START,
} TokenKind;

typedef struct {
    TokenKind kind;
    size_t length; /* the bytes that it takes: 0 only if it is unfinished */
    char key[16];  /* as ui/keys.h spells it */
    int32_t x;     /* a click's cell, from 0 */
    int32_t y;
} Token;

/* The first token in at least one byte, which a NUL follows. With `last`, no more are coming, so it
 * is never unfinished. */
Token token_read(const char *bytes, size_t length, bool last);
