#include "cli/home.h"

#include "engine/error.h"
#include "engine/words.h"
#include "explorer/files.h"
#include "explorer/load.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

static void note_fault(GString *faults, const GError *error)
{
    g_string_append_printf(faults, "%s%s", faults->len > 0 ? "\n" : "", error->message);
}

static void run_lines(Explorer *explorer, const char *text, GString *faults)
{
    g_autofree char *valid =
        g_utf8_make_valid(g_str_has_prefix(text, "\uFEFF") ? text + 3 : text, -1);
    g_auto(GStrv) lines = text_lines(valid);
    for (uint32_t i = 0; lines[i] != NULL; i++) {
        const Script script = {
            .text = lines[i], .origin = ORIGIN_CONFIG, .name = "config", .first_line = i + 1};
        g_autoptr(GError) error = NULL;
        if (!explorer_run(explorer, &script, &error)) {
            note_fault(faults, error);
        }
    }
}

char *home_read_config(Explorer *explorer)
{
    g_autofree char *path = g_build_filename(g_get_user_config_dir(), "queenside", "config", NULL);
    if (!g_file_test(path, G_FILE_TEST_EXISTS)) {
        return NULL;
    }
    GString *faults = g_string_new(NULL);
    g_autoptr(GError) error = NULL;
    g_autofree char *text = file_read(path, NULL, &error);
    if (text == NULL) {
        note_fault(faults, error);
    } else {
        run_lines(explorer, text, faults);
    }
    return g_string_free(faults, faults->len == 0);
}

static char *state_path(const char *name)
{
    return g_build_filename(g_get_user_state_dir(), "queenside", name, NULL);
}

Recent *home_open_recent(void)
{
    /* Version 1.0 kept only last.board, which may hold unsaved work. */
    g_autofree char *last = state_path("last.board");
    g_autofree char *folder = state_path("recent");
    g_autofree char *moved = state_path("recent/last.board");
    if (g_file_test(last, G_FILE_TEST_EXISTS) && !g_file_test(folder, G_FILE_TEST_EXISTS) &&
        g_mkdir_with_parents(folder, 0700) == 0) {
        rename(last, moved);
    }
    g_autofree char *state = state_path(NULL);
    return recent_create(state);
}

bool home_resume(Explorer *explorer, GError **error)
{
    g_autoptr(GPtrArray) entries = explorer_recent_list(explorer);
    const RecentEntry *newest = entries->len > 0 ? entries->pdata[0] : NULL;
    g_autofree char *path = newest != NULL ? g_strdup(newest->path) : state_path("last.board");
    if (!g_file_test(path, G_FILE_TEST_EXISTS)) {
        explorer_say(explorer, TONE_PLAIN,
                     "There is no last position yet, so this is a new board.");
        return true;
    }
    SourceText source = {.source = path};
    g_autofree char *text = file_read(path, &source.length, error);
    source.text = text;
    if (text == NULL || !load_now(explorer, &source, error)) {
        return false;
    }
    if (newest != NULL) {
        recent_adopt(explorer->provenance, path, text);
    }
    if (newest != NULL && entries->len > 1) {
        explorer_say(explorer, TONE_PLAIN, "You edited this %s. :recent offers earlier positions.",
                     newest->age);
    }
    return true;
}

bool home_remember(const Explorer *explorer, const char *blank, bool *resumable, GError **error)
{
    if (!explorer_keep_work(explorer, error)) {
        return false;
    }
    g_autoptr(GPtrArray) entries = recent_list(explorer->recent);
    g_autofree char *text = saved_write(explorer);
    if (entries->len > 0) {
        const RecentEntry *newest = entries->pdata[0];
        *resumable = explorer->provenance->edited_at >= newest->edited_at;
    } else {
        *resumable = !g_str_equal(text, blank);
    }
    if (!*resumable) {
        return true;
    }
    g_autofree char *folder = state_path("recent");
    g_autofree char *last = state_path("last.board");
    if (g_mkdir_with_parents(folder, 0700) != 0) {
        return error_set(error, "cannot make %s: %s", folder, g_strerror(errno));
    }
    return file_replace(last, text, strlen(text), error);
}
