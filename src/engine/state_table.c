#include "engine/state_table.h"

bool state_table_reserve(StateTable *table, uint32_t capacity)
{
    g_assert(capacity > table->count);
    Bits *keys = g_try_renew(Bits, table->keys, (size_t)capacity * table->key_words);
    if (keys == NULL) {
        return false;
    }
    table->keys = keys;

    /* At most two slots in three are ever in use. */
    const uint32_t slot_bits = g_bit_storage((gulong)capacity + capacity / 2);
    uint32_t *slots = g_try_new(uint32_t, (size_t)1 << slot_bits);
    if (slots == NULL) {
        return false;
    }
    g_free(table->slots);
    table->slots = memset(slots, 0xFF, sizeof *slots << slot_bits);
    table->slot_bits = slot_bits;
    table->capacity = capacity;

    /* Each old key is already where a new one with its number would be written. */
    const uint32_t count = table->count;
    for (table->count = 0; table->count < count;) {
        state_table_add(table, table->key_words);
    }
    return true;
}

void state_table_seal(StateTable *table)
{
    g_clear_pointer(&table->slots, g_free);
}

void state_table_clear(StateTable *table)
{
    g_clear_pointer(&table->keys, g_free);
    g_clear_pointer(&table->slots, g_free);
}
