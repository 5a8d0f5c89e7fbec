#include "cli/home.h"

#include "engine/error.h"
#include "engine/words.h"
#include "explorer/files.h"
#include "explorer/saved.h"

#include <errno.h>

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

static char *last_position_path(void)
{
    return g_build_filename(g_get_user_state_dir(), "queenside", "last.board", NULL);
}

bool home_resume(Explorer *explorer, GError **error)
{
    g_autofree char *path = last_position_path();
    if (!g_file_test(path, G_FILE_TEST_EXISTS)) {
        explorer_say(explorer, TONE_PLAIN,
                     "There is no last position yet, so this is a new board.");
        return true;
    }
    SourceText document = {.source = path};
    g_autofree char *text = file_read(path, &document.length, error);
    document.text = text;
    return text != NULL && saved_open(explorer, &document, error);
}

bool home_remember(const Explorer *explorer, GError **error)
{
    g_autofree char *path = last_position_path();
    g_autofree char *folder = g_path_get_dirname(path);
    if (g_mkdir_with_parents(folder, 0700) != 0) {
        return error_set(error, "cannot make %s: %s", folder, g_strerror(errno));
    }
    return saved_write_file(explorer, path, error);
}
