#include "explorer/recent.h"

#include "engine/error.h"
#include "engine/words.h"
#include "explorer/saved.h"
#include "explorer/view.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* The comments that describe a kept position all lie within this many bytes of its start. */
enum { HEADER_BYTES = 1 << 15, NAME_LENGTH = 16 };

struct Recent {
    char *folder;
    int64_t due;
    bool failing;
    const char *lesson_id; /* with the slide, as last noted */
    uint32_t slide;
};

Recent *recent_create(const char *folder)
{
    Recent *recent = g_new(Recent, 1);
    *recent = (Recent){.folder = g_strdup(folder), .due = NEVER};
    return recent;
}

void recent_destroy(Recent *recent)
{
    g_free(recent->folder);
    g_free(recent);
}

/* A file that is named after a digest of the key. */
static char *path_for(const Recent *recent, const char *subfolder, const char *key,
                      const char *ending)
{
    g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA1, key, -1);
    return g_strdup_printf("%s/%s/%.*s%s", recent->folder, subfolder, NAME_LENGTH, digest, ending);
}

/* It does not wait for the disk, which could hold up the screen. */
static bool write_file(const char *path, const char *text, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_autoptr(FileBatch) batch = file_batch_create();
    if (g_mkdir_with_parents(folder, 0700) != 0) {
        return error_set(error, "cannot make %s: %s", folder, g_strerror(errno));
    }
    return file_batch_add(batch, path, text, strlen(text), false, error) &&
           file_batch_commit(batch, error);
}

static void add_comment(GString *text, const char *key, const char *value)
{
    if (value != NULL) {
        g_autofree char *escaped = g_uri_escape_string(value, " /,()", TRUE);
        g_string_append_printf(text, "# %s %s\n", key, escaped);
    }
}

/* The value that add_comment wrote, or NULL. */
static char *find_comment(const char *text, const char *key)
{
    g_autofree char *start = g_strdup_printf("\n# %s ", key);
    const char *found = g_strstr_len(text, HEADER_BYTES, start);
    if (found == NULL) {
        return NULL;
    }
    found += strlen(start);
    return g_uri_unescape_segment(found, found + strcspn(found, "\n"), NULL);
}

static char *describe(const Document *document)
{
    const Position *position = &document->position;
    const guint pieces = position->board.pieces->len;
    const guint walls = position->walls->len;
    const bool knight = !VIEW_TYPES[document->settings.view]->places_pieces;
    GString *text = g_string_new(size_name(position->board.size).text);
    if (pieces > 0 || !knight) {
        g_string_append_printf(text, ", %s", pieces_name(pieces, position->board.piece).text);
    }
    if (knight) {
        g_string_append_printf(text, ", KnightL(%d,%d) from %s to %s", position->leaper.a,
                               position->leaper.b, square_name(position->start).text,
                               square_name(position->goal).text);
    }
    if (walls > 0) {
        g_string_append_printf(text, ", %s", count_name(walls, "wall").text);
    }
    return g_string_free(text, FALSE);
}

/* A saved board, with comments after its first line that say what it is and where it belongs. */
static char *kept_text(const Document *document)
{
    const FileStamp *file = &document->provenance->file;
    const char *title = document->position.title;
    g_autofree char *saved = saved_write_document(document);
    g_autofree char *description = describe(document);
    const char *commands = strchr(saved, '\n') + 1;
    GString *text = g_string_new_len(saved, commands - saved);
    add_comment(text, "title", *title != '\0' ? title : NULL);
    add_comment(text, "about", description);
    add_comment(text, "file", file->path);
    add_comment(text, "digest", file->digest);
    return g_string_free(g_string_append(text, commands), FALSE);
}

static int64_t modified_at(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0) {
        return 0;
    }
#ifdef __APPLE__
    const struct timespec time = status.st_mtimespec;
#else
    const struct timespec time = status.st_mtim;
#endif
    return (int64_t)time.tv_sec * G_USEC_PER_SEC + time.tv_nsec / 1000;
}

static char *age_in_words(int64_t microseconds)
{
    static const struct {
        int64_t length;
        const char *name;
    } UNITS[] = {
        {G_TIME_SPAN_DAY, "day"}, {G_TIME_SPAN_HOUR, "hour"}, {G_TIME_SPAN_MINUTE, "minute"}};
    for (size_t i = 0; i < G_N_ELEMENTS(UNITS); i++) {
        if (microseconds >= UNITS[i].length) {
            const uint64_t count = (uint64_t)(microseconds / UNITS[i].length);
            return g_strdup_printf("%s ago", count_name(count, UNITS[i].name).text);
        }
    }
    return g_strdup("just now");
}

static void read_entry(RecentEntry *entry)
{
    g_autofree char *header = g_malloc0(HEADER_BYTES + 1);
    FILE *stream = fopen(entry->path, "r");
    if (stream != NULL) {
        header[fread(header, 1, HEADER_BYTES, stream)] = '\0';
        fclose(stream);
    }
    g_autofree char *title = find_comment(header, "title");
    g_autofree char *file = find_comment(header, "file");
    g_autofree char *about = find_comment(header, "about");
    if (title == NULL && file != NULL) {
        title = g_path_get_basename(file);
    }
    entry->title = text_printable(title != NULL ? title : "Untitled");
    entry->description = text_printable(about != NULL ? about : "A saved board");
    entry->age = age_in_words(g_get_real_time() - entry->edited_at);
}

static void destroy_entry(void *data)
{
    RecentEntry *entry = data;
    g_free(entry->path);
    g_free(entry->title);
    g_free(entry->description);
    g_free(entry->age);
    g_free(entry);
}

static int newest_first(const void *a, const void *b)
{
    const RecentEntry *first = *(RecentEntry *const *)a;
    const RecentEntry *second = *(RecentEntry *const *)b;
    if (first->edited_at == second->edited_at) {
        return strcmp(first->path, second->path);
    }
    return first->edited_at > second->edited_at ? -1 : 1;
}

/* The entries with only their paths and times. */
static GPtrArray *find_entries(const Recent *recent)
{
    GPtrArray *entries = g_ptr_array_new_with_free_func(destroy_entry);
    g_autofree char *folder = g_build_filename(recent->folder, "recent", NULL);
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    for (const char *name; listing != NULL && (name = g_dir_read_name(listing)) != NULL;) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        if (g_str_has_suffix(name, ".board") && g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
            RecentEntry *entry = g_new0(RecentEntry, 1);
            entry->edited_at = modified_at(path);
            entry->path = g_steal_pointer(&path);
            g_ptr_array_add(entries, entry);
        }
    }
    g_ptr_array_sort(entries, newest_first);
    return entries;
}

GPtrArray *recent_list(const Recent *recent)
{
    GPtrArray *entries = find_entries(recent);
    for (guint i = 0; i < entries->len; i++) {
        read_entry(entries->pdata[i]);
    }
    return entries;
}

void recent_adopt(Provenance *provenance, const char *path, const char *text)
{
    file_stamp_finish(&provenance->file);
    provenance->file = (FileStamp){find_comment(text, "file"), find_comment(text, "digest")};
    if (provenance->file.digest == NULL) {
        file_stamp_finish(&provenance->file);
    }
    provenance->kept_path = g_strdup(path);
    provenance->edited_at = modified_at(path);
}

static void remove_oldest(const Recent *recent, const char *spared)
{
    g_autoptr(GPtrArray) entries = find_entries(recent);
    for (guint i = RECENT_MOST_POSITIONS; i < entries->len; i++) {
        const RecentEntry *entry = entries->pdata[i];
        if (!g_str_equal(entry->path, spared)) {
            unlink(entry->path);
        }
    }
}

/* The new copy is complete before the old one goes. */
static bool write_copy(const Recent *recent, const Document *document, GError **error)
{
    Provenance *provenance = document->provenance;
    g_autofree char *text = kept_text(document);
    g_autofree char *path = path_for(recent, "recent", text, ".board");
    const bool shared = g_file_test(path, G_FILE_TEST_EXISTS);
    if (!shared && !write_file(path, text, error)) {
        return false;
    }
    const struct timespec edited = {provenance->edited_at / G_USEC_PER_SEC,
                                    provenance->edited_at % G_USEC_PER_SEC * 1000};
    utimensat(AT_FDCWD, path, (const struct timespec[]){edited, edited}, 0);
    if (g_strcmp0(path, provenance->kept_path) == 0) {
        return true;
    }
    if (provenance->kept_path != NULL) {
        unlink(provenance->kept_path);
    }
    remove_oldest(recent, path);
    /* A copy that was there already is someone else's work too, so a later edit must leave it. */
    g_free(provenance->kept_path);
    provenance->kept_path = shared ? NULL : g_steal_pointer(&path);
    return true;
}

static bool has_unkept_edit(const Document *document)
{
    const Position *position = &document->position;
    if (document->provenance->from_lesson) {
        return false;
    }
    /* Paging through boards is only looking at them. */
    g_auto(Position) kept = position_copy(&document->provenance->kept);
    if (kept.board_list != position->board_list || kept.page != position->page) {
        position_set_board_list(&kept, position->board_list, position->page);
    }
    return !position_equal(position, &kept);
}

static void note_slide(Recent *recent, const Slide *slide)
{
    if (slide->lesson_id != NULL &&
        (slide->lesson_id != recent->lesson_id || slide->number != recent->slide)) {
        g_autofree char *path = path_for(recent, "lessons", slide->lesson_id, ".txt");
        g_autofree char *text = g_strdup_printf("%u %s\n", slide->number, slide->lesson_id);
        /* A failure must not interrupt a class. */
        write_file(path, text, NULL);
        recent->lesson_id = slide->lesson_id;
        recent->slide = slide->number;
    }
}

uint32_t recent_slide(const Recent *recent, const char *lesson_id)
{
    g_autofree char *path = path_for(recent, "lessons", lesson_id, ".txt");
    g_autofree char *text = file_read(path, NULL, NULL);
    return text != NULL ? (uint32_t)strtoul(text, NULL, 10) : 0;
}

/* Makes the position the one to be kept. */
static void note_edit(Provenance *provenance, const Position *position)
{
    /* The first edit goes into a new entry, and leaves the one that was resumed as it is. */
    if (position_equal(&provenance->kept, &provenance->opened)) {
        g_clear_pointer(&provenance->kept_path, g_free);
    }
    position_assign(&provenance->kept, position);
    if (!position_equal(position, &provenance->opened)) {
        provenance->edited_at = g_get_real_time();
        return;
    }
    /* Work that has all been undone does not displace earlier work. */
    provenance->edited_at = 0;
    if (provenance->kept_path != NULL) {
        unlink(provenance->kept_path);
        g_clear_pointer(&provenance->kept_path, g_free);
    }
}

bool recent_keep(Recent *recent, const Document *document, GError **error)
{
    Provenance *provenance = document->provenance;
    note_slide(recent, &document->slide);
    recent->due = NEVER;
    if (has_unkept_edit(document)) {
        note_edit(provenance, &document->position);
    }
    if (provenance->edited_at == 0) {
        return true;
    }
    /* While paging, the work to keep is the position from before that. */
    Document kept = *document;
    if (!position_equal(&kept.position, &provenance->kept)) {
        kept = (Document){
            .position = provenance->kept, .settings = document->settings, .provenance = provenance};
    }
    return write_copy(recent, &kept, error);
}

int64_t recent_tick(Recent *recent, const Document *document, int64_t now, GError **error)
{
    note_slide(recent, &document->slide);
    if (recent->due == NEVER && has_unkept_edit(document)) {
        recent->due = now + RECENT_DELAY;
    }
    if (now >= recent->due) {
        recent->failing = !recent_keep(recent, document, recent->failing ? NULL : error);
    }
    return recent->due;
}
