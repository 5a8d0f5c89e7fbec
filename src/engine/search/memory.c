#include "memory.h"

#include <glib.h>
#include <pthread.h>
#include <sys/mman.h>

enum {
    JOURNAL_LEAST = 1 << 16,
    JOURNAL_MOST = 1 << 22,
    SLICE_BYTES = 1 << 21,
    FREED_AT_ONCE_MOST = 1 << 22, /* in words */
};

static size_t bytes_of(const Memory *memory)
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

void memory_init(Memory *memory, size_t count)
{
    *memory = (Memory){.count = count, .capacity = JOURNAL_LEAST};
    while (memory->capacity < MIN(2 * count, JOURNAL_MOST)) {
        memory->capacity *= 2;
    }
    memory->words = map_zeroes(bytes_of(memory));
    memory->journal = g_new(Overwrite, memory->capacity);
}

static void release_bytes(Memory *memory, size_t bytes)
{
    if (bytes > 0) {
        munmap(memory->retired, bytes);
        memory->retired += bytes;
        memory->retired_bytes -= bytes;
    }
}

static void retire(Memory *memory)
{
    release_bytes(memory, memory->retired_bytes);
    memory->retired = (char *)memory->words;
    memory->retired_bytes = bytes_of(memory);
}

/* In slices, since the other threads can map no memory during a call to munmap. */
static void *dispose(void *data)
{
    g_autofree Memory *memory = data;
    retire(memory);
    while (memory->retired_bytes > 0) {
        memory_release(memory);
    }
    g_free(memory->journal);
    return NULL;
}

/* Giving back the pages of the largest board takes several frames, so nobody waits for that. */
void memory_finish(Memory *memory)
{
    Memory *orphan = g_memdup2(memory, sizeof *memory);
    const bool large = memory->count > FREED_AT_ONCE_MOST &&
                       MAX(memory->writes, memory->most_writes) > JOURNAL_LEAST;
    pthread_t thread;
    if (large && pthread_create(&thread, NULL, dispose, orphan) == 0) {
        pthread_detach(thread);
    } else {
        dispose(orphan);
    }
}

uint32_t *memory_carve(Memory *memory, size_t count)
{
    uint32_t *words = memory->words + memory->carved;
    memory->carved += count;
    g_assert(memory->carved <= memory->count);
    return words;
}

void memory_wipe(Memory *memory)
{
    retire(memory);
    memory->words = map_zeroes(bytes_of(memory));
    memory->carved = 0;
}

void memory_release(Memory *memory)
{
    release_bytes(memory, MIN(memory->retired_bytes, SLICE_BYTES));
}

bool memory_remembers(const Memory *memory, uint64_t writes)
{
    return MAX(memory->writes, memory->most_writes) - writes <= memory->capacity;
}

void memory_undo(Memory *memory, uint64_t writes)
{
    g_assert(memory_remembers(memory, writes));
    memory->most_writes = MAX(memory->writes, memory->most_writes);
    while (memory->writes > writes) {
        const Overwrite last = memory->journal[--memory->writes & (memory->capacity - 1)];
        memory->words[last.index] = last.value;
    }
}
