/* Commands that reach outside the explorer, and so are for the user alone. */
#include "commands.h"

#include "explorer/files.h"
#include "explorer/saved.h"

static bool load(const Call *call, GError **error)
{
    Explorer *explorer = call->explorer;
    g_autofree char *path = file_expand_path(call->words[0]);
    /* With its folders, the name would leave the message line no room for a cause. */
    g_autofree char *name = g_path_get_basename(path);
    SourceText document = {.source = name, .options = {.least_size = DEFAULT_BOARD_SIZE}};
    g_autofree char *text = file_read(path, &document.length, error);
    document.text = text;
    if (text == NULL || !saved_include(explorer, &document, error)) {
        return false;
    }
    if (saved_recognise(text, document.length)) {
        saved_adopt_file(explorer, path);
    }
    return true;
}

static bool save_to(Explorer *explorer, const char *path, GError **error)
{
    if (!saved_write_file(explorer, path, error)) {
        return false;
    }
    explorer_say(explorer, TONE_GOOD, "Saved %s.", path);
    saved_adopt_file(explorer, path);
    return true;
}

static bool save_over(const Call *call, GError **error)
{
    g_autofree char *path = file_expand_path(call->words[0]);
    return save_to(call->explorer, path, error);
}

static bool save(const Call *call, GError **error)
{
    Explorer *explorer = call->explorer;
    if (call->count == 0) {
        return explorer->file != NULL ? save_to(explorer, explorer->file, error)
                                      : error_set(error, "name the file, as in: save puzzle.board");
    }
    g_autofree char *path = file_expand_path(call->words[0]);
    g_autofree char *whole = g_canonicalize_filename(path, NULL);
    if (g_regex_match_simple("\\.(png|svg|pdf|tex)$", path, G_REGEX_CASELESS | G_REGEX_RAW, 0)) {
        return error_set(error, "save writes a .board file: for a picture, use export");
    }
    if (g_strcmp0(whole, explorer->file) == 0 || file_may_replace(call, "save", path, error)) {
        return save_to(explorer, path, error);
    }
    return explorer->confirmation != NULL;
}

static bool quit(const Call *call, G_GNUC_UNUSED GError **error)
{
    call->explorer->quitting = true;
    return true;
}

const Command FILE_COMMANDS[] = {
    {"load", "FILE", "Open a saved board, or boards in any form", load, 0, SCHEDULE_INTERRUPTS},
    {"save", "[FILE]", "Save the whole position; alone, to the file that is open", save, 0,
     SCHEDULE_QUEUES},
    {"save!", "FILE", "Save, replacing the file without asking", save_over, 0, SCHEDULE_QUEUES},
    {"quit", "", "Leave; --resume comes back to this position", quit, 0, SCHEDULE_INTERRUPTS},
    {0},
};
