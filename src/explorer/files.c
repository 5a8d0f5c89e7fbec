#include "explorer/files.h"

#include "engine/error.h"
#include "engine/limits.h"
#include "explorer/explorer.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

char *file_read(const char *path, size_t *length, GError **error)
{
    struct stat status;
    char *text = NULL;
    if (stat(path, &status) != 0 || access(path, R_OK) != 0) {
        error_set(error, "cannot read %s: %s", path, g_strerror(errno));
    } else if (!S_ISREG(status.st_mode)) {
        error_set(error, "cannot read %s: it is not an ordinary file", path);
    } else if (status.st_size > LIMIT_INPUT_BYTES) {
        error_set(error, "cannot read %s: it is over the limit of 1 GiB", path);
    } else {
        g_file_get_contents(path, &text, length, error);
    }
    return text;
}

bool file_replace(const char *path, const void *bytes, size_t length, GError **error)
{
    /* Renaming would replace a link and not its target, and would ignore a file's being read-only.
     */
    g_autofree char *target = realpath(path, NULL);
    struct stat status = {.st_mode = 0666};
    if (target != NULL && (stat(target, &status) != 0 || access(target, W_OK) != 0)) {
        return error_set(error, "cannot write %s: %s", path, g_strerror(errno));
    }
    if (target != NULL && !S_ISREG(status.st_mode)) {
        return error_set(error, "cannot write %s: it is not an ordinary file", path);
    }
    g_autoptr(GError) failure = NULL;
    if (g_file_set_contents_full(target != NULL ? target : path, bytes, (gssize)length,
                                 G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                 (int)(status.st_mode & 0777), &failure)) {
        return true;
    }
    /* GLib's message names its temporary file, and ends with the cause. */
    const char *cause = g_strrstr(failure->message, ": ");
    return error_set(error, "cannot write %s: %s", path,
                     cause != NULL ? cause + 2 : failure->message);
}

bool file_may_replace(const Call *call, const char *command, const char *path, GError **error)
{
    Explorer *explorer = call->explorer;
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
        return true;
    }
    if (explorer->output_target != TARGET_SCREEN) {
        return error_set(error, "%s exists already: '%s!' replaces it", path, command);
    }
    GString *forced = g_string_append_c(g_string_new(command), '!');
    for (uint32_t i = 0; i < call->count; i++) {
        g_autofree char *quoted = g_shell_quote(call->words[i]);
        g_string_append_printf(forced, " %s", quoted);
    }
    explorer_interrupt(explorer);
    g_free(explorer->confirmation);
    explorer->confirmation = g_string_free(forced, FALSE);
    g_autofree char *name = g_path_get_basename(path);
    explorer_say(explorer, TONE_BAD, "%s exists already. Replace it? (y or n)", name);
    return false;
}

char *file_expand_path(const char *typed)
{
    return g_str_has_prefix(typed, "~/") ? g_build_filename(g_get_home_dir(), typed + 2, NULL)
                                         : g_strdup(typed);
}
