#include "explorer/files.h"

#include "engine/error.h"
#include "engine/limits.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

char *file_read(const char *path, size_t *length, GError **error)
{
    struct stat status;
    char *text = NULL;
    if (stat(path, &status) != 0 || access(path, R_OK) != 0) {
        error_set(error, "cannot read %s: %s", path, g_strerror(errno));
    } else if (!S_ISREG(status.st_mode)) {
        error_set(error, "cannot read %s: it is not an ordinary file", path);
    } else if (status.st_size > LIMIT_INPUT_BYTES) {
        error_set(error, "cannot read %s: it is over the limit of 1 GiB", path);
    } else {
        g_file_get_contents(path, &text, length, error);
    }
    return text;
}

bool file_is_same(const char *a, const char *b)
{
    struct stat first;
    struct stat second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

typedef struct {
    char *path;      /* as the user named it */
    char *target;    /* where that leads */
    char *temporary; /* beside the target, or NULL once it has been renamed */
} StagedFile;

struct FileBatch {
    GArray *files; /* of StagedFile */
};

static void finish_staged_file(void *data)
{
    StagedFile *file = data;
    if (file->temporary != NULL) {
        unlink(file->temporary);
    }
    g_free(file->path);
    g_free(file->target);
    g_free(file->temporary);
}

FileBatch *file_batch_create(void)
{
    FileBatch *batch = g_new(FileBatch, 1);
    batch->files = g_array_new(FALSE, FALSE, sizeof(StagedFile));
    g_array_set_clear_func(batch->files, finish_staged_file);
    return batch;
}

void file_batch_destroy(FileBatch *batch)
{
    g_array_unref(batch->files);
    g_free(batch);
}

static bool cannot_write(const char *path, int cause, GError **error)
{
    return error_set(error, "cannot write %s: %s", path, g_strerror(cause));
}

/* Renaming onto a link would replace the link. Unlike realpath, this also follows one whose target
 * does not exist yet. */
static char *follow_links(const char *path)
{
    enum { MOST_LINKS = 64 };
    char *target = g_strdup(path);
    for (int i = 0; i < MOST_LINKS; i++) {
        g_autofree char *next = g_file_read_link(target, NULL);
        if (next == NULL) {
            break;
        }
        g_autofree char *folder = g_path_get_dirname(target);
        g_free(target);
        target = g_path_is_absolute(next) ? g_strdup(next) : g_build_filename(folder, next, NULL);
    }
    return target;
}

/* Only root may give a file away, but a member of its group may keep it in that group. */
static void copy_permissions(int descriptor, const struct stat *old)
{
    G_GNUC_UNUSED const bool same_group = fchown(descriptor, old->st_uid, old->st_gid) == 0 ||
                                          fchown(descriptor, (uid_t)-1, old->st_gid) == 0;
    fchmod(descriptor, old->st_mode & 0777);
}

/* Closes the file, and returns 0 or the cause of failure. */
static int fill(int descriptor, const char *bytes, size_t length, bool durable)
{
    int cause = 0;
    for (size_t done = 0; done < length && cause == 0;) {
        const ssize_t written = write(descriptor, bytes + done, length - done);
        if (written >= 0) {
            done += (size_t)written;
        } else if (errno != EINTR) {
            cause = errno;
        }
    }
    if (cause == 0 && durable && fsync(descriptor) != 0) {
        cause = errno;
    }
    return close(descriptor) != 0 && cause == 0 ? errno : cause;
}

bool file_batch_add(FileBatch *batch, const char *path, const void *bytes, size_t length,
                    bool durable, GError **error)
{
    struct stat old;
    const bool exists = stat(path, &old) == 0;
    /* Renaming would ignore a file's being read-only. */
    if (exists ? access(path, W_OK) != 0 : errno != ENOENT) {
        return cannot_write(path, errno, error);
    }
    if (exists && !S_ISREG(old.st_mode)) {
        return error_set(error, "cannot write %s: it is not an ordinary file", path);
    }
    g_autofree char *target = follow_links(path);
    g_autofree char *folder = g_path_get_dirname(target);
    g_autofree char *temporary = g_build_filename(folder, ".queenside-XXXXXX", NULL);
    const int descriptor = g_mkstemp_full(temporary, O_WRONLY | O_CLOEXEC, exists ? 0600 : 0666);
    if (descriptor < 0) {
        return cannot_write(path, errno, error);
    }
    const StagedFile file = {g_strdup(path), g_steal_pointer(&target), g_steal_pointer(&temporary)};
    g_array_append_val(batch->files, file);
    if (exists) {
        copy_permissions(descriptor, &old);
    }
    const int cause = fill(descriptor, bytes, length, durable);
    return cause == 0 || cannot_write(path, cause, error);
}

bool file_batch_commit(FileBatch *batch, GError **error)
{
    for (guint i = 0; i < batch->files->len; i++) {
        StagedFile *file = &g_array_index(batch->files, StagedFile, i);
        if (rename(file->temporary, file->target) != 0) {
            return cannot_write(file->path, errno, error);
        }
        g_clear_pointer(&file->temporary, g_free);
    }
    return true;
}

bool file_replace(const char *path, const void *bytes, size_t length, GError **error)
{
    g_autoptr(FileBatch) batch = file_batch_create();
    return file_batch_add(batch, path, bytes, length, true, error) &&
           file_batch_commit(batch, error);
}

static char *digest_of(const char *text, size_t length)
{
    return g_compute_checksum_for_data(G_CHECKSUM_SHA1, (const guchar *)text, length);
}

void file_stamp_set(FileStamp *stamp, const char *path, const char *text, size_t length)
{
    /* Resolving the folder keeps ".." right when it follows a link. */
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *name = g_path_get_basename(path);
    g_autofree char *resolved = realpath(folder, NULL);
    file_stamp_finish(stamp);
    stamp->path = g_build_filename(resolved != NULL ? resolved : folder, name, NULL);
    stamp->digest = digest_of(text, length);
}

FileStamp file_stamp_copy(const FileStamp *stamp)
{
    return (FileStamp){g_strdup(stamp->path), g_strdup(stamp->digest)};
}

void file_stamp_finish(FileStamp *stamp)
{
    g_clear_pointer(&stamp->path, g_free);
    g_clear_pointer(&stamp->digest, g_free);
}

bool file_stamp_is_stale(const FileStamp *stamp)
{
    size_t length = 0;
    g_autofree char *text = file_read(stamp->path, &length, NULL);
    if (text == NULL) {
        return g_file_test(stamp->path, G_FILE_TEST_IS_REGULAR);
    }
    g_autofree char *digest = digest_of(text, length);
    return !g_str_equal(digest, stamp->digest);
}

char *file_expand_path(const char *typed)
{
    return g_str_has_prefix(typed, "~/") ? g_build_filename(g_get_home_dir(), typed + 2, NULL)
                                         : g_strdup(typed);
}
