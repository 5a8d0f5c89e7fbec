#include "classroom/worksheets/folder.h"

#include "engine/error.h"
#include "explorer/files.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define SHEETS_FILE "sheets.pdf"
#define KEY_FILE "key.pdf"

static char *exercise_name(uint32_t number)
{
    return g_strdup_printf("%02u.board", number);
}

/* 0 if that is not an exercise's name. */
static uint32_t exercise_number(const char *name)
{
    const uint32_t number = (uint32_t)MIN(strtoul(name, NULL, 10), WORKSHEET_MOST_SHEETS);
    g_autofree char *proper = exercise_name(number);
    return g_str_equal(name, proper) ? number : 0;
}

/* Whether the file is that sheet of some worksheet, and not just a file with such a name. */
static bool is_sheet(const char *path, uint32_t number)
{
    g_autofree char *text = file_read(path, NULL, NULL);
    g_autofree char *pattern = g_strdup_printf("^title 'Sheet %u'\\r?$", number);
    return text != NULL && g_regex_match_simple(pattern, text, G_REGEX_MULTILINE | G_REGEX_RAW, 0);
}

GPtrArray *folder_list_exercises(const char *folder, GError **error)
{
    g_autoptr(GDir) listing = g_dir_open(folder, 0, error);
    if (listing == NULL) {
        return NULL;
    }
    g_autoptr(GPtrArray) sheets = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) others = g_ptr_array_new_with_free_func(g_free);
    for (const char *name; (name = g_dir_read_name(listing)) != NULL;) {
        const uint32_t number = exercise_number(name);
        if (number > 0) {
            char *path = g_build_filename(folder, name, NULL);
            GPtrArray *paths = is_sheet(path, number) ? sheets : others;
            g_ptr_array_set_size(paths, (gint)MAX(paths->len, number + 1));
            paths->pdata[number] = path;
        }
    }
    return g_ptr_array_ref(sheets->len > 0 ? sheets : others);
}

static bool holds(const char *folder, const char *name)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    return g_file_test(path, G_FILE_TEST_EXISTS);
}

bool folder_check_vacant(const char *folder, GError **error)
{
    g_autoptr(GPtrArray) exercises = folder_list_exercises(folder, NULL);
    const bool taken = exercises != NULL && (exercises->len > 0 || holds(folder, SHEETS_FILE) ||
                                             holds(folder, KEY_FILE));
    return !taken || error_set(error,
                               "%s holds a worksheet already: choose another folder, or replace it "
                               "with --force",
                               folder);
}

static bool add_pdf(FileBatch *batch, const char *folder, const char *name, GBytes *pdf,
                    GError **error)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    return file_batch_add(batch, path, g_bytes_get_data(pdf, NULL), g_bytes_get_size(pdf), true,
                          error);
}

static bool add_exercises(FileBatch *batch, const char *folder, const Worksheet *worksheet,
                          GError **error)
{
    for (uint32_t i = 0; i < worksheet->exercises->len; i++) {
        g_autofree char *name = exercise_name(i + 1);
        g_autofree char *path = g_build_filename(folder, name, NULL);
        g_autofree char *text = sheets_write_board(worksheet, i);
        if (g_file_test(path, G_FILE_TEST_IS_REGULAR) && !is_sheet(path, i + 1)) {
            return error_set(
                error, "%s is not a sheet of a worksheet: move it, or choose another folder", path);
        }
        /* Waiting for the disk at every sheet would take most of the time. */
        if (!file_batch_add(batch, path, text, strlen(text), false, error)) {
            return false;
        }
    }
    return true;
}

/* Removes what is left of a longer worksheet. Otherwise an answer could be marked against a sheet
 * of the old worksheet. */
static bool remove_sheets_after(const char *folder, uint32_t last, GError **error)
{
    g_autoptr(GPtrArray) paths = folder_list_exercises(folder, error);
    for (guint number = last + 1; paths != NULL && number < paths->len; number++) {
        const char *path = paths->pdata[number];
        if (path != NULL && is_sheet(path, number) && unlink(path) != 0) {
            return error_set(error, "cannot remove %s: %s", path, g_strerror(errno));
        }
    }
    return paths != NULL;
}

bool folder_write(const char *folder, const Worksheet *worksheet, SheetStyle style, GError **error)
{
    g_autoptr(GBytes) sheets = sheets_print(worksheet, style, error);
    g_autoptr(GBytes) key = sheets == NULL ? NULL : sheets_print_key(worksheet, style, error);
    if (key == NULL) {
        return false;
    }
    if (g_mkdir_with_parents(folder, 0777) != 0) {
        return error_set(error, "cannot make the folder %s: %s", folder, g_strerror(errno));
    }
    g_autoptr(FileBatch) batch = file_batch_create();
    return add_pdf(batch, folder, SHEETS_FILE, sheets, error) &&
           add_pdf(batch, folder, KEY_FILE, key, error) &&
           add_exercises(batch, folder, worksheet, error) && file_batch_commit(batch, error) &&
           remove_sheets_after(folder, worksheet->exercises->len, error);
}
