/* The loops in which a count spends its time, compiled once for each kind of vector. */
#pragma once

#include "engine/count/count.h"

#include <stdalign.h>

/* The diagonals that some queens occupy, a bit each. Two keys agree if they share no bit, which
 * means that their queens do not attack each other. */
typedef uint64_t Key;

enum {
    KEY_BITS = 64,
    CHUNK_BITS = 6, /* a key is looked up in pieces this long */
    CHUNKS_MOST = 7,
    KEY_CROSSING_BITS = CHUNK_BITS * CHUNKS_MOST,
    SIGNATURE_BITS = 6, /* at the top of a key; see transpose.h */
    FILTER_MARKS = 2,
    SHARE_SCALE = 256, /* the share of a bit that every key has */
    ROW_WORDS = 8,
    BLOCK_KEYS = ROW_WORDS * KEY_BITS,
    /* The loops work in whole vectors and blocks, so they may read this many keys past the end of a
     * list, and write as many past the end of their output. */
    KEYS_SLACK = BLOCK_KEYS,
};

typedef struct {
    Key *keys;
    size_t count;
} Keys;

/* A bit for each key of a block: that of key i is bit i / ROW_WORDS of word i % ROW_WORDS. */
typedef struct {
    alignas(ROW_WORDS * sizeof(uint64_t)) uint64_t words[ROW_WORDS];
} Row;

/* For every value of every chunk of a key, the keys of one block that agree with it. */
typedef struct {
    Row agreeing[CHUNKS_MOST][1 << CHUNK_BITS];
    uint32_t chunks;
} Index;

/* Each field is a set of signatures, a bit for each. A mark is an extra bit in a key, so two keys
 * with the same mark do not agree. */
typedef struct {
    uint64_t keeps;               /* the keys with other signatures are left out */
    uint64_t marks[FILTER_MARKS]; /* the keys that get each mark */
} Filter;

typedef void (*PairVisitor)(Key stored, Key query, void *context);

typedef struct {
    /* Copies the keys whose bits under `mask` are `wanted`, and returns how many there were. */
    size_t (*select)(Keys from, Key mask, Key wanted, Key *to);

    /* Moves out the keys that lack the bit and closes up the rest. Returns how many it moved. */
    size_t (*split)(Keys keys, Key bit, Key *lacking);

    /* Copies the keys that the filter keeps, with its marks in place of the two bits of `unused`,
     * and returns how many there were. */
    size_t (*filter)(Keys from, Filter filter, Key unused, Key *to);

    /* Copies the keys that agree with `queen`, adding it to each, and returns their number. */
    size_t (*extend)(Keys from, Key queen, Key *to);

    /* For each key that `extend` copies, copies the word at the same place in `trails`, adding
     * `step` to it. */
    void (*extend_trails)(Keys from, Key queen, const uint64_t *trails, uint64_t step,
                          uint64_t *to);

    /* How many in SHARE_SCALE of the keys have each of the low `bits`, judging by a sample. */
    void (*survey)(Keys keys, uint32_t bits, uint16_t *shares);

    /* Indexes up to BLOCK_KEYS keys by their low `bits`. */
    void (*index)(Keys block, uint32_t bits, Index *index);

    /* The number of pairs of an indexed key and a query that agree, or a visit to each of them. */
    uint64_t (*count_pairs)(const Index *index, Keys queries);
    void (*visit_pairs)(const Index *index, const Key *block, Keys queries, PairVisitor visit,
                        void *context);
} Kernel;

/* The fastest that this processor can run with vectors no wider than `widest`. */
const Kernel *kernel_choose(Vectors widest);

extern const Kernel kernel_plain;
#ifdef __x86_64__
extern const Kernel kernel_avx2;
extern const Kernel kernel_avx512;
#endif
