/* What someone at the terminal does and sees. Each failure shows the screen. */
#pragma once

#include "support/pty.h"

#include <criterion/criterion.h>

#define SOLUTION "a4 b6 c8 d2 e7 f1 g3 h5"

/* Starts the explorer and waits for its first screen. */
Pty *user_open(int width, int height, const char *arguments);

void user_see(Pty *pty, const char *text);

/* Types it at the prompt. */
void user_command(Pty *pty, const char *command);

/* Returns when everything sent so far has been dealt with and drawn. It overwrites the title. */
void user_catch_up(Pty *pty);

/* Expects the script to end with this status, and the terminal to be as it was found. */
void user_expect_exit(Pty *pty, int status);

/* Leaves by the key, and returns the position that --resume would open. */
char *user_quit(Pty *pty);

/* Where the text first appears, once it has. */
PtyPlace user_find(Pty *pty, const char *text);

/* The cell where a square's file and rank cross, going by the coordinates on the screen. */
PtyPlace user_locate(Pty *pty, const char *square);
