/* Commands that reach outside the explorer, and so are for the user alone. */
#include "commands.h"

#include "explorer/confirm.h"
#include "explorer/load.h"

#include <string.h>

static bool load(const Call *call, G_GNUC_UNUSED GError **error)
{
    g_autofree char *path = file_expand_path(call->words[0]);
    load_start_file(call->explorer, path);
    return true;
}

static bool open_recent(const Call *call, GError **error)
{
    Explorer *explorer = call->explorer;
    g_autoptr(GPtrArray) entries = explorer_recent_list(explorer);
    int64_t number = 0;
    if (entries->len == 0) {
        return error_set(error, "no position has been edited yet");
    }
    if (call->count == 0) {
        return call_then(call, error, "choose recent");
    }
    if (!number_parse(call->words[0], "the position", 1, entries->len, &number, error)) {
        return false;
    }
    const RecentEntry *entry = entries->pdata[number - 1];
    load_start_recent(explorer, entry->path);
    return true;
}

static bool save_to(Explorer *explorer, const char *path, GError **error)
{
    g_autofree char *text = saved_write(explorer);
    if (!file_replace(path, text, strlen(text), error)) {
        return false;
    }
    explorer_say(explorer, TONE_GOOD, "Saved %s.", path);
    file_stamp_set(&explorer->provenance->file, path, text, strlen(text));
    explorer_keep_work(explorer, NULL);
    return true;
}

static bool save_over(const Call *call, GError **error)
{
    g_autofree char *path = file_expand_path(call->words[0]);
    return save_to(call->explorer, path, error);
}

static bool save(const Call *call, GError **error)
{
    const FileStamp *own = &call->explorer->provenance->file;
    if (call->count == 0 && own->path == NULL) {
        return error_set(error, "name the file, as in: save puzzle.board");
    }
    g_autofree char *path =
        call->count == 0 ? g_strdup(own->path) : file_expand_path(call->words[0]);
    if (call->count > 0 &&
        g_regex_match_simple("\\.(png|svg|pdf|tex)$", path, G_REGEX_CASELESS | G_REGEX_RAW, 0)) {
        return error_set(error, "save writes a .board file: for a picture, use export");
    }
    const bool is_own = own->path != NULL && file_is_same(path, own->path);
    if (is_own && file_stamp_is_stale(own)) {
        return confirm_replace(call, "save", path, "has changed since you opened it", error);
    }
    if (!is_own && g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
        return confirm_replace(call, "save", path, "exists already", error);
    }
    return save_to(call->explorer, path, error);
}

static bool quit(const Call *call, GError **error)
{
    Explorer *explorer = call->explorer;
    if (call->count == 0) {
        explorer->quitting = true;
        return true;
    }
    if (!word_is(call->words[0], "ask")) {
        return error_set(error, "only 'ask' can follow quit");
    }
    explorer_ask(explorer, explorer->slide.lesson != NULL ? "End the lesson and quit?" : "Quit?",
                 "quit");
    return true;
}

const Command FILE_COMMANDS[] = {
    {"load", "FILE", "Open a saved board, or boards in any form", load, 0, SCHEDULE_INTERRUPTS},
    {"recent", "[K]", "Choose among the positions that you edited lately, or open the Kth",
     open_recent, 0, SCHEDULE_INTERRUPTS},
    {"save", "[FILE]", "Save the whole position; alone, to the file that is open", save, 0,
     SCHEDULE_QUEUES},
    {"save!", "FILE", "Save, replacing the file without asking", save_over, 0, SCHEDULE_QUEUES},
    {"quit", "[ask]", "Leave, perhaps asking first; --resume comes back to your last edit", quit, 0,
     SCHEDULE_INTERRUPTS},
    {0},
};
