#include "cli/input.h"

#include "cli/shell.h"
#include "engine/error.h"
#include "engine/limits.h"
#include "explorer/saved.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* The head is enough of a file to tell whether it is a saved board. */
enum { PIECE_BYTES = 1 << 16, HEAD_BYTES = 64 };

static const char TOO_LONG[] = "longer than the limit of 1 GiB";

typedef struct {
    BoardFile file; /* first, so that a BoardFile's address is its Stream's */
    int descriptor;
    int64_t total;
    bool ended;
    GString *head; /* bytes that have been read, but not yet given to the reader */
} Stream;

const char *input_name(const char *path)
{
    return strcmp(path, "-") == 0 ? "standard input" : path;
}

void board_file_close(BoardFile *file)
{
    Stream *stream = (Stream *)file;
    if (stream->descriptor >= 0) {
        close(stream->descriptor);
    }
    if (stream->head != NULL) {
        g_string_free(stream->head, TRUE);
    }
    g_clear_pointer(&file->reader, reader_destroy);
    g_free(stream);
}

static Stream *open_stream(const char *path, GError **error)
{
    Stream *stream = g_new(Stream, 1);
    *stream = (Stream){.file.source = input_name(path), .head = g_string_new(NULL)};
    stream->descriptor =
        strcmp(path, "-") == 0 ? dup(STDIN_FILENO) : open(path, O_RDONLY | O_CLOEXEC);
    struct stat status;
    if (stream->descriptor < 0 || fstat(stream->descriptor, &status) != 0) {
        error_set(error, "%s", g_strerror(errno));
    } else if (status.st_size > LIMIT_INPUT_BYTES) {
        error_set(error, TOO_LONG);
    } else {
        return stream;
    }
    error_locate(error, input_name(path), 0);
    board_file_close(&stream->file);
    return NULL;
}

static gssize read_piece(Stream *stream, char *buffer, size_t size, GError **error)
{
    /* A terminal would wait for a second Ctrl-D. */
    const ssize_t length = stream->ended ? 0 : read(stream->descriptor, buffer, size);
    stream->ended = length == 0;
    stream->total += length;
    if (length < 0 || stream->total > LIMIT_INPUT_BYTES) {
        error_set(error, "%s", length < 0 ? g_strerror(errno) : TOO_LONG);
        return -1;
    }
    return length;
}

static bool extend_head(Stream *stream, GError **error)
{
    char piece[PIECE_BYTES];
    const gssize length = read_piece(stream, piece, sizeof piece, error);
    if (length < 0) {
        return error_locate(error, stream->file.source, 0);
    }
    g_string_append_len(stream->head, piece, length);
    /* Text has no NUL, so after one the rest would only be refused too. */
    stream->ended |= memchr(piece, '\0', (size_t)length) != NULL;
    return true;
}

static bool read_to_end(Stream *stream, GError **error)
{
    while (!stream->ended) {
        if (!extend_head(stream, error)) {
            return false;
        }
    }
    return true;
}

GString *input_read(const char *path, GError **error)
{
    Stream *stream = open_stream(path, error);
    if (stream == NULL) {
        return NULL;
    }
    GString *text = read_to_end(stream, error) ? g_steal_pointer(&stream->head) : NULL;
    board_file_close(&stream->file);
    return text;
}

static gssize supply_reader(void *context, char *buffer, size_t size, GError **error)
{
    Stream *stream = context;
    if (stream->head->len == 0) {
        /* Whoever is typing, or a solver that is still running, gets each verdict as it is known.
         */
        shell_flush();
        return read_piece(stream, buffer, size, error);
    }
    const gssize length = (gssize)MIN(size, stream->head->len);
    memcpy(buffer, stream->head->str, (size_t)length);
    g_string_erase(stream->head, 0, length);
    return length;
}

BoardFile *board_file_open(const char *path, ReadOptions options, GError **error)
{
    Stream *stream = open_stream(path, error);
    if (stream == NULL) {
        return NULL;
    }
    g_autoptr(BoardFile) file = &stream->file;
    GString *head = stream->head;
    while (!stream->ended && head->len < HEAD_BYTES && strpbrk(head->str, "0123456789") == NULL) {
        if (!extend_head(stream, error)) {
            return NULL;
        }
    }
    if (!saved_recognise(head->str, head->len)) {
        file->reader = reader_create(supply_reader, stream, options);
    } else if (read_to_end(stream, error)) {
        file->saved = head;
    } else {
        return NULL;
    }
    return g_steal_pointer(&file);
}
