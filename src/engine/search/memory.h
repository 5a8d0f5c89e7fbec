/* The words that a search works in, with a bounded journal of what they held before each write. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint32_t index;
    uint32_t value;
} Overwrite;

typedef struct {
    uint32_t *words; /* zero at first, and costing nothing until touched */
    size_t count;
    size_t carved;
    Overwrite *journal; /* a ring */
    uint64_t capacity;  /* a power of two */
    uint64_t writes;
    uint64_t most_writes; /* the most that `writes` was before any undoing */
    char *retired;        /* words from before the last wipe, still to be given back */
    size_t retired_bytes;
} Memory;

/* The journal holds at least twice as many writes as there are words, up to 4,194,304. */
void memory_init(Memory *memory, size_t count);
void memory_finish(Memory *memory);

/* Hands out the next `count` words. */
uint32_t *memory_carve(Memory *memory, size_t count);

/* Starts again with zeroed words at a new address, in constant time. */
void memory_wipe(Memory *memory);

/* Gives a slice of the retired words back to the system. */
void memory_release(Memory *memory);

static inline void memory_write(Memory *memory, uint32_t *word, uint32_t value)
{
    memory->journal[memory->writes++ & (memory->capacity - 1)] =
        (Overwrite){(uint32_t)(word - memory->words), *word};
    *word = value;
}

/* Whether the journal reaches back to when there had been that many writes. */
bool memory_remembers(const Memory *memory, uint64_t writes);
void memory_undo(Memory *memory, uint64_t writes);
