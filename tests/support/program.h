/* Runs the real program as a shell would. */
#pragma once

#include <glib.h>

typedef struct {
    int status; /* 128 and the signal's number, if one ended it */
    char *out;
    char *err;
} Run;

/* `arguments` is the rest of a shell command, so it may quote, redirect and pipe, and name the
 * program again as `queenside`. It runs in the project's root, in a UTF-8 locale, with `input`
 * (or nothing, for NULL) on standard input. */
Run *program_run(const char *arguments, const char *input);

/* The same for a whole command: "LC_ALL=C queenside check". */
Run *program_run_shell(const char *command, const char *input);

void run_destroy(Run *run);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Run, run_destroy)

/* Expects this status and exactly this standard output. */
void program_expect(const char *arguments, const char *input, int status, const char *out);

/* Expects status 2, no output, and a message that contains `cause`. */
void program_expect_refusal(const char *arguments, const char *input, const char *cause);
