/* Ways for tests to run the reader. */
#pragma once

#include "formats/reader.h"

/* Every board in the text, as an array that owns them. Fails at the first misfit or refusal. */
GPtrArray *reading_all_boards(const char *text, ReadOptions options, GError **error);

/* A text that arrives a few bytes at a time. */
typedef struct {
    const char *text;
    size_t length;
    size_t piece; /* the most bytes at a time */
    size_t done;
} Trickle;

/* A ByteSource whose context is a Trickle. */
static inline gssize trickle_read(void *context, char *buffer, size_t size, GError **error)
{
    (void)error;
    Trickle *trickle = context;
    const size_t length = MIN(MIN(size, trickle->piece), trickle->length - trickle->done);
    memcpy(buffer, trickle->text + trickle->done, length);
    trickle->done += length;
    return (gssize)length;
}
