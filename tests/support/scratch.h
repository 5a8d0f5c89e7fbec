/* An empty folder for a test to work in. */
#pragma once

#include "support/program.h"

/* A suite's .init and .fini. */
void scratch_enter(void);
void scratch_leave(void);

/* Makes the file's folder too. */
void scratch_write(const char *path, const char *text);

/* The file must exist. */
char *scratch_read(const char *path);

/* Runs a whole shell command in the folder. */
Run *scratch_run(const char *command);

/* Expects this status, and exactly this on standard output and error together. */
void scratch_expect(const char *command, int status, const char *printed);
