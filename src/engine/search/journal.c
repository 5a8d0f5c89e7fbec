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

static size_t bytes_of(const Journal *memory)
{
    return memory->count * sizeof(uint32_t);
}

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

void journal_init(Journal *memory, size_t count)
{
    *memory = (Journal){.count = count, .capacity = JOURNAL_LEAST};
    while (memory->capacity < MIN(2 * count, JOURNAL_MOST)) {
        memory->capacity *= 2;
    }
    memory->words = map_zeroes(bytes_of(memory));
    memory->journal = g_new(Overwrite, memory->capacity);
}

static void release_bytes(Journal *memory, size_t bytes)
{
    if (bytes > 0) {
        munmap(memory->retired, bytes);
        memory->retired += bytes;
        memory->retired_bytes -= bytes;
    }
}

static void retire(Journal *memory)
{
    release_bytes(memory, memory->retired_bytes);
    memory->retired = (char *)memory->words;
    memory->retired_bytes = bytes_of(memory);
}

/* In slices, since the other threads can map no memory during a call to munmap. */
static void *dispose(void *data)
{
    g_autofree Journal *memory = data;
    retire(memory);
    while (memory->retired_bytes > 0) {
        journal_release(memory);
    }
    g_free(memory->journal);
    return NULL;
}

/* Giving back the pages of the largest board takes several frames, so nobody waits for that. */
void journal_finish(Journal *memory)
{
    Journal *orphan = g_memdup2(memory, sizeof *memory);
    const bool large = memory->count > FREED_AT_ONCE_MOST &&
                       MAX(memory->writes, memory->most_writes) > JOURNAL_LEAST;
    pthread_t thread;
    if (large && pthread_create(&thread, NULL, dispose, orphan) == 0) {
        pthread_detach(thread);
    } else {
        dispose(orphan);
    }
}

uint32_t *journal_carve(Journal *memory, size_t count)
{
    uint32_t *words = memory->words + memory->carved;
    memory->carved += count;
    g_assert(memory->carved <= memory->count);
    return words;
}

void journal_wipe(Journal *memory)
{
    retire(memory);
    memory->words = map_zeroes(bytes_of(memory));
    memory->carved = 0;
}

void journal_release(Journal *memory)
{
    release_bytes(memory, MIN(memory->retired_bytes, SLICE_BYTES));
}

bool journal_remembers(const Journal *memory, uint64_t writes)
{
    return MAX(memory->writes, memory->most_writes) - writes <= memory->capacity;
}

void journal_undo(Journal *memory, uint64_t writes)
{
    g_assert(journal_remembers(memory, writes));
    memory->most_writes = MAX(memory->writes, memory->most_writes);
    while (memory->writes > writes) {
        const Overwrite last = memory->journal[--memory->writes & (memory->capacity - 1)];
        memory->words[last.index] = last.value;
    }
}
