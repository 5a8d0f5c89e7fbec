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
enum { ICON_BYTES = 1 << 16, HEAD_BYTES = 64 };

/* Sees the next piece of a file, as soon as it comes. Returns false to stop early. */
typedef bool (*PieceVisitor)(const char *bytes, size_t length, void *context);

const char *input_name(const char *path)
{
    return strcmp(path, "-") == 0 ? "standard input" : path;
}

static bool read_pieces(int file, PieceVisitor visit, void *context, GError **error)
{
    struct stat status;
    bool too_long = fstat(file, &status) == 0 && status.st_size > LIMIT_INPUT_BYTES;
    char piece[ICON_BYTES];
    for (int64_t total = 0; !too_long;) {
        const ssize_t length = read(file, piece, sizeof piece);
        if (length <= 0) {
            return length == 0 || error_set(error, "%s", g_strerror(errno));
        }
        total += length;
        too_long = total > LIMIT_INPUT_BYTES;
        if (!too_long && !visit(piece, (size_t)length, context)) {
            return true;
        }
    }
    return error_set(error, "longer than the limit of 1 GiB");
}

static bool input_stream(const char *path, PieceVisitor visit, void *context, GError **error)
{
    const int file = strcmp(path, "-") == 0 ? dup(STDIN_FILENO) : open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0) {
        return error_set(error, "%s: %s", input_name(path), g_strerror(errno));
    }
    const bool whole = read_pieces(file, visit, context, error);
    close(file);
    g_prefix_error(error, "%s: ", input_name(path));
    return whole;
}

/* Text has no NUL, so after one the rest would only be refused too. */
static bool append_piece(const char *bytes, size_t length, void *text)
{
    g_string_append_len(text, bytes, (gssize)length);
    return memchr(bytes, '\0', length) == NULL;
}

GString *input_read(const char *path, GError **error)
{
    g_autoptr(GString) text = g_string_new(NULL);
    return input_stream(path, append_piece, text, error) ? g_steal_pointer(&text) : NULL;
}

typedef struct {
    Reader *reader;
    GString *head; /* all of a saved board; NULL once the text has proved to be something else */
} Feed;

static bool release_head(Feed *feed)
{
    if (saved_recognise(feed->head->str, feed->head->len)) {
        return true;
    }
    g_autoptr(GString) head = g_steal_pointer(&feed->head);
    return reader_feed(feed->reader, head->str, head->len);
}

static bool feed_piece(const char *bytes, size_t length, void *context)
{
    Feed *feed = context;
    bool more = true;
    if (feed->head == NULL) {
        more = reader_feed(feed->reader, bytes, length);
    } else {
        more = append_piece(bytes, length, feed->head);
        if (feed->head->len >= HEAD_BYTES || strpbrk(feed->head->str, "0123456789") != NULL) {
            more &= release_head(feed);
        }
    }
    /* Whoever is typing, or a solver that is still running, gets each verdict as it is known. */
    shell_flush();
    return more;
}

bool input_read_boards(const char *path, Reader *reader, GString **saved, GError **error)
{
    Feed feed = {reader, g_string_new(NULL)};
    const bool read = input_stream(path, feed_piece, &feed, error);
    if (read && feed.head != NULL) {
        release_head(&feed);
    }
    if (read && feed.head == NULL) {
        reader_finish(reader);
    }
    *saved = feed.head;
    return read;
}
