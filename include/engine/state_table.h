/* A hash set of states, each a few words long, which numbers them in the order that they arrive. A
 * sweep over the board keeps one for each step, and whatever it knows of a state in an array by
 * that number. Unlike a GHashTable, it holds the keys in one block and survives a lack of memory.
 */
#pragma once

#include "engine/bits.h"

#include <glib.h>

#define STATE_TABLE_EMPTY UINT32_MAX

/* To make an empty one, set `key_words` and leave the rest zero. */
typedef struct {
    uint32_t key_words;
    uint32_t count;
    uint32_t capacity;
    Bits *keys;         /* by number */
    uint32_t *slots;    /* the numbers of the states, by hash and linear probing */
    uint32_t slot_bits; /* there are 2 to this power */
} StateTable;

/* Makes room for that many states in all. False if there is not enough memory. */
bool state_table_reserve(StateTable *table, uint32_t capacity);

/* Frees the memory that is needed only to add states. The keys stay. */
void state_table_seal(StateTable *table);

void state_table_clear(StateTable *table);

/* The functions below take the table's own `key_words`, so that a caller who knows it to be a
 * constant gets unrolled loops. */

HOT_INLINE Bits *state_table_key(const StateTable *table, uint32_t number, uint32_t key_words)
{
    return table->keys + (size_t)number * key_words;
}

/* Looks up the key that the caller has written in the place of number `count`, which must be below
 * the capacity. Returns the state's number, which is that one if the state is new. */
HOT_INLINE uint32_t state_table_add(StateTable *table, uint32_t key_words)
{
    const Bits *key = state_table_key(table, table->count, key_words);
    uint64_t hash = 0;
    for (uint32_t i = 0; i < key_words; i++) {
        /* The factor is 2⁶⁴ over the golden ratio, which spreads any change to the top bits. */
        hash = (hash ^ hash >> 29 ^ key[i] ^ key[i] >> 31) * UINT64_C(0x9E3779B97F4A7C15);
    }
    const size_t last_slot = ((size_t)1 << table->slot_bits) - 1;
    for (size_t slot = hash >> (WORD_BITS - table->slot_bits);; slot = (slot + 1) & last_slot) {
        if (table->slots[slot] == STATE_TABLE_EMPTY) {
            table->slots[slot] = table->count;
            return table->count++;
        }
        const Bits *other = state_table_key(table, table->slots[slot], key_words);
        Bits difference = 0;
        for (uint32_t i = 0; i < key_words; i++) {
            difference |= key[i] ^ other[i];
        }
        if (difference == 0) {
            return table->slots[slot];
        }
    }
}
