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
    size_t carved;      /* how many of them have been handed out */
    Overwrite *entries; /* a ring */
    uint64_t capacity;  /* a power of two */
    uint64_t writes;
    uint64_t most_writes; /* the most that `writes` was before any undoing */
    char *retired;        /* the words from before the last wipe that are still to be unmapped */
    size_t retired_bytes;
} Journal;

/* The journal holds at least twice as many writes as there are words, up to 4,194,304. */
void journal_init(Journal *journal, size_t count);
void journal_finish(Journal *journal);

/* Hands out the next `count` words. */
uint32_t *journal_carve(Journal *journal, size_t count);

/* Starts again with zeroed words at a new address, in constant time. */
void journal_wipe(Journal *journal);

/* Unmaps a slice of the retired words. All at once could take longer than a frame. */
void journal_release(Journal *journal);

static inline void journal_write(Journal *journal, uint32_t *word, uint32_t value)
{
    journal->entries[journal->writes++ & (journal->capacity - 1)] =
        (Overwrite){(uint32_t)(word - journal->words), *word};
    *word = value;
}

/* Whether the journal reaches back to when there had been that many writes. */
bool journal_remembers(const Journal *journal, uint64_t writes);
void journal_undo(Journal *journal, uint64_t writes);
