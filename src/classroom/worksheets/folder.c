#include "classroom/worksheets/folder.h"

#include "engine/error.h"
#include "explorer/files.h"

#include <errno.h>
#include <stdlib.h>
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

GPtrArray *folder_list_exercises(const char *folder, GError **error)
{
    g_autoptr(GDir) listing = g_dir_open(folder, 0, error);
    if (listing == NULL) {
        return NULL;
    }
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    for (const char *name; (name = g_dir_read_name(listing)) != NULL;) {
        const uint32_t number = exercise_number(name);
        if (number > 0) {
            g_ptr_array_set_size(paths, (gint)MAX(paths->len, number + 1));
            paths->pdata[number] = g_build_filename(folder, name, NULL);
        }
    }
    return paths;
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

static bool write_pdf(const char *folder, const char *name, GBytes *pdf, GError **error)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    return file_replace(path, g_bytes_get_data(pdf, NULL), g_bytes_get_size(pdf), error);
}

static bool write_exercises(const char *folder, const Worksheet *worksheet, GError **error)
{
    for (uint32_t i = 0; i < worksheet->exercises->len; i++) {
        g_autofree char *name = exercise_name(i + 1);
        g_autofree char *path = g_build_filename(folder, name, NULL);
        g_autofree char *text = sheets_write_board(worksheet, i);
        /* Waiting for the disk at every new file would take most of the time. */
        const GFileSetContentsFlags flags =
            G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_ONLY_EXISTING;
        if (!g_file_set_contents_full(path, text, -1, flags, 0666, error)) {
            return false;
        }
    }
    return true;
}

/* Otherwise an answer could be marked against a sheet of the old worksheet. */
static bool remove_exercises(const char *folder, GError **error)
{
    g_autoptr(GPtrArray) paths = folder_list_exercises(folder, error);
    for (guint number = 1; paths != NULL && number < paths->len; number++) {
        const char *path = paths->pdata[number];
        if (path != NULL && unlink(path) != 0) {
            return error_set(error, "cannot remove %s: %s", path, g_strerror(errno));
        }
    }
    return paths != NULL;
}

bool folder_write(const char *folder, const Worksheet *worksheet, Layout layout, GError **error)
{
    g_autoptr(GBytes) sheets = sheets_print(worksheet, layout, error);
    g_autoptr(GBytes) key = sheets == NULL ? NULL : sheets_print_key(worksheet, layout, error);
    if (key == NULL) {
        return false;
    }
    if (g_mkdir_with_parents(folder, 0777) != 0) {
        return error_set(error, "cannot make the folder %s: %s", folder, g_strerror(errno));
    }
    return write_pdf(folder, SHEETS_FILE, sheets, error) &&
           write_pdf(folder, KEY_FILE, key, error) && remove_exercises(folder, error) &&
           write_exercises(folder, worksheet, error);
}
