#include "journal.h"

#include <glib.h>
#include <pthread.h>
#include <sys/mman.h>

enum {
    JOURNAL_LEAST = 1 << 16,
    JOURNAL_MOST = 1 << 22,
    SLICE_BYTES = 1 << 21,
    FREED_AT_ONCE_MOST = 1 << 22, /* in words */
};

static size_t bytes_of(const Journal *journal)
{
    return journal->count * sizeof(uint32_t);
}

/* FreeBSD has no such flag, and reserves nothing anyway. */
#ifndef MAP_NORESERVE
#define MAP_NORESERVE 0
#endif

/* Unlike calloc, this never clears pages up front, and they can be given back a few at a time. */
static uint32_t *map_zeroes(size_t bytes)
{
    const int flags = MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE;
    void *pages = mmap(NULL, bytes, PROT_READ | PROT_WRITE, flags, -1, 0);
    if (pages == MAP_FAILED) {
        g_error("failed to allocate %zu bytes", bytes);
    }
    return pages;
}

void journal_init(Journal *journal, size_t count)
{
    *journal = (Journal){.count = count, .capacity = JOURNAL_LEAST};
    while (journal->capacity < MIN(2 * count, JOURNAL_MOST)) {
        journal->capacity *= 2;
    }
    journal->words = map_zeroes(bytes_of(journal));
    journal->entries = g_new(Overwrite, journal->capacity);
}

static void release_bytes(Journal *journal, size_t bytes)
{
    if (bytes > 0) {
        munmap(journal->retired, bytes);
        journal->retired += bytes;
        journal->retired_bytes -= bytes;
    }
}

static void retire(Journal *journal)
{
    release_bytes(journal, journal->retired_bytes);
    journal->retired = (char *)journal->words;
    journal->retired_bytes = bytes_of(journal);
}

/* Frees a journal in slices, since no other thread can map memory during a call to munmap. */
static void *dispose(void *data)
{
    g_autofree Journal *journal = data;
    retire(journal);
    while (journal->retired_bytes > 0) {
        journal_release(journal);
    }
    g_free(journal->entries);
    return NULL;
}

/* Unmapping the pages of the largest board takes several frames, so a thread of its own does it. */
void journal_finish(Journal *journal)
{
    Journal *orphan = g_memdup2(journal, sizeof *journal);
    const bool large = journal->count > FREED_AT_ONCE_MOST &&
                       MAX(journal->writes, journal->most_writes) > JOURNAL_LEAST;
    pthread_t thread;
    if (large && pthread_create(&thread, NULL, dispose, orphan) == 0) {
        pthread_detach(thread);
    } else {
        dispose(orphan);
    }
}

uint32_t *journal_carve(Journal *journal, size_t count)
{
    uint32_t *words = journal->words + journal->carved;
    journal->carved += count;
    g_assert(journal->carved <= journal->count);
    return words;
}

void journal_wipe(Journal *journal)
{
    retire(journal);
    journal->words = map_zeroes(bytes_of(journal));
    journal->carved = 0;
}

void journal_release(Journal *journal)
{
    release_bytes(journal, MIN(journal->retired_bytes, SLICE_BYTES));
}

bool journal_remembers(const Journal *journal, uint64_t writes)
{
    return MAX(journal->writes, journal->most_writes) - writes <= journal->capacity;
}

void journal_undo(Journal *journal, uint64_t writes)
{
    g_assert(journal_remembers(journal, writes));
    journal->most_writes = MAX(journal->writes, journal->most_writes);
    while (journal->writes > writes) {
        const Overwrite last = journal->entries[--journal->writes & (journal->capacity - 1)];
        journal->words[last.index] = last.value;
    }
}
