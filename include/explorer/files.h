/* Files that commands name: reading them whole, and replacing them safely. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* A path as typed at the prompt, where no shell has expanded ~/. */
char *file_expand_path(const char *typed);

/* The text of an ordinary file, ending in a NUL. A pipe or a device might never end. */
char *file_read(const char *path, size_t *length, GError **error);

/* Whether both paths lead to one file that exists. */
bool file_is_same(const char *a, const char *b);

/* Atomic: on failure, an old file is as it was and nothing is left beside it. An old file keeps its
 * mode, and a symbolic link stays a link. */
bool file_replace(const char *path, const void *bytes, size_t length, GError **error);

/* Several files replaced in that way, all together: none changes until every one is written. */
typedef struct FileBatch FileBatch;

FileBatch *file_batch_create(void);
/* With `durable`, it waits until the bytes have reached the disk. */
bool file_batch_add(FileBatch *batch, const char *path, const void *bytes, size_t length,
                    bool durable, GError **error);
bool file_batch_commit(FileBatch *batch, GError **error);
/* Removes whatever has not been committed. */
void file_batch_destroy(FileBatch *batch);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FileBatch, file_batch_destroy)

/* A file and what it held when it was read or written, to tell whether another has changed it. */
typedef struct {
    char *path; /* absolute */
    char *digest;
} FileStamp;

void file_stamp_set(FileStamp *stamp, const char *path, const char *text, size_t length);
FileStamp file_stamp_copy(const FileStamp *stamp);
void file_stamp_finish(FileStamp *stamp);

/* Whether the file now holds something else. One that is gone holds nothing that could be lost. */
bool file_stamp_is_stale(const FileStamp *stamp);
