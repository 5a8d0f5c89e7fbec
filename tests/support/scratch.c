#include "support/scratch.h"

#include <criterion/criterion.h>
#include <unistd.h>

static char *folder;

void scratch_enter(void)
{
    folder = g_dir_make_tmp("queenside-test-XXXXXX", NULL);
    cr_assert(folder != NULL && chdir(folder) == 0);
}

void scratch_leave(void)
{
    char *arguments[] = {"rm", "-r", folder, NULL};
    g_spawn_sync("/", arguments, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL, NULL, NULL);
    g_clear_pointer(&folder, g_free);
}

void scratch_write(const char *path, const char *text)
{
    g_autofree char *parent = g_path_get_dirname(path);
    cr_assert_eq(g_mkdir_with_parents(parent, 0700), 0);
    unlink(path); /* some versions of GLib do not truncate */
    cr_assert(g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
}

char *scratch_read(const char *path)
{
    char *text = NULL;
    cr_assert(g_file_get_contents(path, &text, NULL, NULL), "%s is missing", path);
    return text;
}

Run *scratch_run(const char *command)
{
    g_autofree char *quoted = g_shell_quote(folder);
    g_autofree char *whole = g_strdup_printf("cd %s && { %s; }", quoted, command);
    return program_run_shell(whole, NULL);
}

void scratch_expect(const char *command, int status, const char *printed)
{
    g_autofree char *merged = g_strconcat("exec 2>&1; ", command, NULL);
    g_autoptr(Run) run = scratch_run(merged);
    cr_expect_eq(run->status, status, "%s: status %d: %s", command, run->status, run->out);
    cr_expect_str_eq(run->out, printed, "%s printed:\n%s", command, run->out);
}
