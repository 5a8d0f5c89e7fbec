#include "support/program.h"

#include <criterion/criterion.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static char *store_input(const char *input)
{
    char *path = NULL;
    close(g_file_open_tmp("queenside-input-XXXXXX", &path, NULL));
    cr_assert(g_file_set_contents_full(path, input != NULL ? input : "", -1,
                                       G_FILE_SET_CONTENTS_NONE, 0600, NULL));
    return path;
}

Run *program_run_shell(const char *command, const char *input)
{
    g_autofree char *path = store_input(input);
    g_autofree char *folder = g_path_get_dirname(QUEENSIDE_PROGRAM);
    g_autofree char *script =
        g_strconcat("exec <\"$1\"; export PATH=\"$2:$PATH\" LC_ALL=C.UTF-8; ", command, NULL);
    char *arguments[] = {"/bin/sh", "-c", script, "sh", path, folder, NULL};
    Run *run = g_new0(Run, 1);
    int status = 0;
    cr_assert(g_spawn_sync(QUEENSIDE_SOURCE_ROOT, arguments, NULL, G_SPAWN_DEFAULT, NULL, NULL,
                           &run->out, &run->err, &status, NULL));
    run->status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    unlink(path);
    return run;
}

Run *program_run(const char *arguments, const char *input)
{
    g_autofree char *command = g_strconcat("queenside ", arguments, NULL);
    return program_run_shell(command, input);
}

void run_destroy(Run *run)
{
    g_free(run->out);
    g_free(run->err);
    g_free(run);
}

void program_expect(const char *arguments, const char *input, int status, const char *out)
{
    g_autoptr(Run) run = program_run(arguments, input);
    cr_expect_eq(run->status, status, "%s: status %d: %s", arguments, run->status, run->err);
    cr_expect_str_eq(run->out, out, "%s printed:\n%s", arguments, run->out);
}

void program_expect_refusal(const char *arguments, const char *input, const char *cause)
{
    g_autoptr(Run) run = program_run(arguments, input);
    cr_expect_eq(run->status, 2, "%s: status %d", arguments, run->status);
    cr_expect_str_empty(run->out, "%s printed:\n%s", arguments, run->out);
    cr_expect(g_str_has_prefix(run->err, "queenside: ") && strstr(run->err, cause) != NULL,
              "%s said: %s", arguments, run->err);
}
