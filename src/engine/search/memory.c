#include "memory.h"

#include <glib.h>
#include <sys/mman.h>

enum {
    JOURNAL_LEAST = 1 << 16,
    JOURNAL_MOST = 1 << 22,
    SLICE_BYTES = 1 << 21,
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

void memory_finish(Memory *memory)
{
    release_bytes(memory, memory->retired_bytes);
    munmap(memory->words, bytes_of(memory));
    g_free(memory->journal);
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
    release_bytes(memory, memory->retired_bytes);
    memory->retired = (char *)memory->words;
    memory->retired_bytes = bytes_of(memory);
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
