#include "cli/input.h"

#include "engine/error.h"
#include "engine/limits.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { PIECE_BYTES = 1 << 16 };

const char *input_name(const char *path)
{
    return strcmp(path, "-") == 0 ? "standard input" : path;
}

static bool read_all(int file, GString *text, GError **error)
{
    struct stat status;
    bool too_long = fstat(file, &status) == 0 && status.st_size > LIMIT_INPUT_BYTES;
    char piece[PIECE_BYTES];
    while (!too_long) {
        const ssize_t length = read(file, piece, sizeof piece);
        if (length <= 0) {
            return length == 0 || error_set(error, "%s", g_strerror(errno));
        }
        g_string_append_len(text, piece, length);
        too_long = text->len > LIMIT_INPUT_BYTES;
    }
    return error_set(error, "longer than the limit of 1 GiB");
}

GString *input_read(const char *path, GError **error)
{
    const int file = strcmp(path, "-") == 0 ? dup(STDIN_FILENO) : open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0) {
        error_set(error, "%s: %s", input_name(path), g_strerror(errno));
        return NULL;
    }
    g_autoptr(GString) text = g_string_new(NULL);
    const bool whole = read_all(file, text, error);
    close(file);
    g_prefix_error(error, "%s: ", input_name(path));
    return whole ? g_steal_pointer(&text) : NULL;
}
