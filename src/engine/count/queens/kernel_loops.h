/* The one body of every Kernel. A file that includes it first defines:
 *
 *     KERNEL_NAME               the Kernel to define
 *     KERNEL_TARGET             the attribute that enables its instructions
 *     Lanes                     one or more uint64_t, on which C's operators work lane by lane
 *     lanes_equal(a, b)         a bit for each lane in which they are equal
 *     lanes_pack(a, chosen)     the lanes that those bits choose, moved to the front
 *     lanes_chosen(chosen)      the number of them
 *     lanes_count_bits(a)       the number of bits set in each lane
 */
#pragma once

#include <string.h>

#define KERNEL_INLINE KERNEL_TARGET static inline __attribute__((always_inline))

enum {
    LANES = sizeof(Lanes) / sizeof(uint64_t),
    ALL_LANES = (1 << LANES) - 1,
    ROW_VECTORS = ROW_WORDS / LANES,
    QUERIES_AT_ONCE = 128,
    CHUNKS_LEAST = CHUNKS_MOST - 2, /* look-ups are unrolled for each of the three lengths */
    CHUNK_VALUES = 1 << CHUNK_BITS,
};

KERNEL_INLINE Lanes lanes_load(const uint64_t *words)
{
    Lanes lanes;
    memcpy(&lanes, words, sizeof lanes);
    return lanes;
}

KERNEL_INLINE void lanes_store(uint64_t *words, Lanes lanes)
{
    memcpy(words, &lanes, sizeof lanes);
}

KERNEL_INLINE Lanes lanes_fill(uint64_t word)
{
    return (Lanes){0} + word;
}

KERNEL_INLINE uint64_t lanes_sum(Lanes lanes)
{
    uint64_t words[LANES];
    lanes_store(words, lanes);
    uint64_t sum = 0;
    for (size_t i = 0; i < LANES; i++) {
        sum += words[i];
    }
    return sum;
}

/* Copies `values[i] | added` for each i at which the key's bits under `mask` are `wanted`. */
KERNEL_INLINE size_t sift(Keys from, Key mask, Key wanted, const uint64_t *values, uint64_t added,
                          uint64_t *to)
{
    uint64_t *end = to;
    size_t i = 0;
    for (; i + LANES <= from.count; i += LANES) {
        const uint32_t chosen = lanes_equal(lanes_load(from.keys + i) & mask, lanes_fill(wanted));
        lanes_store(end, lanes_pack(lanes_load(values + i) | added, chosen));
        end += lanes_chosen(chosen);
    }
    const uint32_t chosen = lanes_equal(lanes_load(from.keys + i) & mask, lanes_fill(wanted)) &
                            ((1U << (from.count - i)) - 1);
    lanes_store(end, lanes_pack(lanes_load(values + i) | added, chosen));
    return (size_t)(end - to) + lanes_chosen(chosen);
}

KERNEL_TARGET static size_t select_keys(Keys from, Key mask, Key wanted, Key *to)
{
    return sift(from, mask, wanted, from.keys, 0, to);
}

/* A 1 in each lane whose key has a signature in the set, and otherwise 0. */
KERNEL_INLINE Lanes has_signature(Lanes keys, uint64_t set)
{
    return lanes_fill(set) >> (keys >> (KEY_BITS - SIGNATURE_BITS)) & 1;
}

KERNEL_TARGET static size_t filter_keys(Keys from, Filter filter, Key unused, Key *to)
{
    size_t kept = 0;
    for (size_t i = 0; i < from.count; i += LANES) {
        const Lanes keys = lanes_load(from.keys + i);
        uint32_t chosen = lanes_equal(has_signature(keys, ~filter.keeps), lanes_fill(0));
        if (G_UNLIKELY(i + LANES > from.count)) {
            chosen &= (1U << (from.count - i)) - 1;
        }
        lanes_store(to + kept, lanes_pack(keys, chosen));
        kept += lanes_chosen(chosen);
    }
    const int first = __builtin_ctzll(unused);
    const int second = __builtin_ctzll(unused & (unused - 1));
    for (size_t i = 0; i < kept; i += LANES) {
        const Lanes keys = lanes_load(to + i);
        const Lanes marks = has_signature(keys, filter.marks[0]) << first |
                            has_signature(keys, filter.marks[1]) << second;
        lanes_store(to + i, (keys & ~unused) | marks);
    }
    return kept;
}

KERNEL_TARGET static size_t split(Keys keys, Key bit, Key *lacking)
{
    size_t moved = 0;
    size_t stayed = 0;
    for (size_t i = 0; i < keys.count; i += LANES) {
        const Lanes lanes = lanes_load(keys.keys + i);
        uint32_t lacks = lanes_equal(lanes & bit, lanes_fill(0));
        if (G_UNLIKELY(i + LANES > keys.count)) {
            lacks &= (1U << (keys.count - i)) - 1;
        }
        lanes_store(lacking + moved, lanes_pack(lanes, lacks));
        lanes_store(keys.keys + stayed, lanes_pack(lanes, lacks ^ ALL_LANES));
        moved += lanes_chosen(lacks);
        stayed = i + LANES - moved;
    }
    return moved;
}

KERNEL_TARGET static size_t extend(Keys from, Key queen, Key *to)
{
    return sift(from, queen, 0, from.keys, queen, to);
}

KERNEL_TARGET static void extend_trails(Keys from, Key queen, const uint64_t *trails, uint64_t step,
                                        uint64_t *to)
{
    sift(from, queen, 0, trails, step, to);
}

/* One stage of a transposition: in each square of 2 * side bits, swaps two opposite quarters. */
KERNEL_INLINE void swap_quarters(Row *rows, uint32_t needed, uint32_t side)
{
    const uint64_t low = UINT64_MAX / ((UINT64_C(1) << side) + 1);
    for (uint32_t corner = 0; corner < needed; corner += 2 * side) {
        for (uint32_t i = corner; i < corner + side; i++) {
            for (size_t word = 0; word < ROW_WORDS; word += LANES) {
                const Lanes near = lanes_load(&rows[i].words[word]);
                const Lanes far = lanes_load(&rows[i + side].words[word]);
                const Lanes change = ((near >> side) ^ far) & low;
                lanes_store(&rows[i].words[word], near ^ (change << side));
                lanes_store(&rows[i + side].words[word], far ^ change);
            }
        }
    }
}

/* Turns a block of keys, ROW_WORDS to a row, into a row for each of their low `bits`. */
KERNEL_TARGET static void transpose(Row rows[KEY_BITS], uint32_t bits)
{
#pragma GCC unroll 6
    for (uint32_t side = KEY_BITS / 2; side > 0; side /= 2) {
        swap_quarters(rows, bits, side);
    }
}

KERNEL_TARGET static void survey(Keys keys, uint32_t bits, uint16_t *shares)
{
    Row rows[KEY_BITS];
    for (size_t i = 0; i < KEY_BITS; i++) {
        memcpy(&rows[i], keys.keys + (keys.count - ROW_WORDS) * i / KEY_BITS, sizeof(Row));
    }
    transpose(rows, bits);
    for (uint32_t bit = 0; bit < bits; bit++) {
        Lanes counts = {0};
        for (size_t word = 0; word < ROW_WORDS; word += LANES) {
            counts += lanes_count_bits(lanes_load(&rows[bit].words[word]));
        }
        shares[bit] = (uint16_t)(lanes_sum(counts) * SHARE_SCALE / BLOCK_KEYS);
    }
}

/* The bits of the first `count` keys of a block. */
KERNEL_INLINE Row row_of_first(size_t count)
{
    Row row;
    for (size_t word = 0; word < ROW_WORDS; word++) {
        const size_t bits = (count + ROW_WORDS - 1 - word) / ROW_WORDS;
        row.words[word] = bits == 0 ? 0 : UINT64_MAX >> (KEY_BITS - bits);
    }
    return row;
}

/* Each bit of the chunk doubles the table, by striking out the keys that have that bit. */
KERNEL_INLINE void index_chunk(Row *agreeing, const Row *present, const Row *having)
{
    agreeing[0] = *present;
#pragma GCC unroll 6
    for (size_t bit = 0; bit < CHUNK_BITS; bit++) {
        const size_t known = (size_t)1 << bit;
        for (size_t word = 0; word < ROW_WORDS; word += LANES) {
            const Lanes lacking = ~lanes_load(&having[bit].words[word]);
            for (size_t value = 0; value < known; value++) {
                lanes_store(&agreeing[known + value].words[word],
                            lanes_load(&agreeing[value].words[word]) & lacking);
            }
        }
    }
}

KERNEL_TARGET static void index_block(Keys block, uint32_t bits, Index *index)
{
    Row rows[KEY_BITS];
    memcpy(rows, block.keys, sizeof rows);
    transpose(rows, bits);
    index->chunks = MAX(CHUNKS_LEAST, (bits + CHUNK_BITS - 1) / CHUNK_BITS);
    memset(&rows[bits], 0, (index->chunks * CHUNK_BITS - bits) * sizeof(Row));
    const Row present = row_of_first(block.count);
    for (size_t chunk = 0; chunk < index->chunks; chunk++) {
        index_chunk(index->agreeing[chunk], &present, &rows[chunk * CHUNK_BITS]);
    }
}

/* From `word` on, a vector of the row of keys that agree with the query. */
KERNEL_INLINE Lanes look_up(const Index *index, uint32_t chunks, Key query, size_t word)
{
    Lanes agreeing = lanes_fill(UINT64_MAX);
    /* With `chunks` as its bound, clang would not unroll this loop. */
#pragma GCC unroll 7
    for (uint32_t chunk = 0; chunk < CHUNKS_MOST; chunk++) {
        if (chunk < chunks) {
            const size_t value = (query >> (chunk * CHUNK_BITS)) % CHUNK_VALUES;
            agreeing &= lanes_load(&index->agreeing[chunk][value].words[word]);
        }
    }
    return agreeing;
}

/* A carry-save adder: adds three bits in every position, leaving the sum in `*sum` and returning
 * the carry. */
KERNEL_INLINE Lanes add_bits(Lanes *sum, Lanes a, Lanes b)
{
    const Lanes odd = a ^ b;
    const Lanes carry = (a & b) | (odd & *sum);
    *sum ^= odd;
    return carry;
}

/* Of the rows that agree with some queries, laid end to end, vector number `n`. */
KERNEL_INLINE Lanes answer(const Index *index, uint32_t chunks, const Key *queries, size_t n)
{
    return look_up(index, chunks, queries[n / ROW_VECTORS], n % ROW_VECTORS * LANES);
}

/* Adds four answers, from number `n`, to a counter in every bit position. Returns the carry. */
KERNEL_INLINE Lanes add_four(Lanes digits[2], const Index *index, uint32_t chunks,
                             const Key *queries, size_t n)
{
    const Lanes first = add_bits(&digits[0], answer(index, chunks, queries, n),
                                 answer(index, chunks, queries, n + 1));
    const Lanes second = add_bits(&digits[0], answer(index, chunks, queries, n + 2),
                                  answer(index, chunks, queries, n + 3));
    return add_bits(&digits[1], first, second);
}

/* The Harley-Seal method. Counting bits is dearer than adding them in place, so `digits` holds the
 * ones, twos and fours of a counter in every bit position, and only its carries are counted. */
KERNEL_INLINE uint64_t count_pairs_in(const Index *index, uint32_t chunks, Keys queries)
{
    Lanes digits[3] = {0};
    Lanes eights = {0};
    size_t i = 0;
    for (; i + 8 / ROW_VECTORS <= queries.count; i += 8 / ROW_VECTORS) {
        const Lanes first = add_four(digits, index, chunks, queries.keys + i, 0);
        const Lanes second = add_four(digits, index, chunks, queries.keys + i, 4);
        eights += lanes_count_bits(add_bits(&digits[2], first, second));
    }
    Lanes pairs = 8 * eights + 4 * lanes_count_bits(digits[2]) + 2 * lanes_count_bits(digits[1]) +
                  lanes_count_bits(digits[0]);
    for (size_t n = i * ROW_VECTORS; n < queries.count * ROW_VECTORS; n++) {
        pairs += lanes_count_bits(answer(index, chunks, queries.keys, n));
    }
    return lanes_sum(pairs);
}

KERNEL_TARGET static uint64_t count_pairs(const Index *index, Keys queries)
{
    switch (index->chunks) {
    case CHUNKS_LEAST:
        return count_pairs_in(index, CHUNKS_LEAST, queries);
    case CHUNKS_LEAST + 1:
        return count_pairs_in(index, CHUNKS_LEAST + 1, queries);
    default:
        return count_pairs_in(index, CHUNKS_MOST, queries);
    }
}

/* The words of some answers that are not zero, and their places among the words of them all. */
typedef struct {
    uint64_t words[(QUERIES_AT_ONCE + 1) * ROW_WORDS];
    uint64_t places[(QUERIES_AT_ONCE + 1) * ROW_WORDS];
    size_t count;
} Hits;

/* Most words are zero, and packing the others is cheaper than guessing wrong at a branch. */
KERNEL_INLINE void find_hits_in(const Index *index, uint32_t chunks, Keys queries, Hits *hits)
{
    static const uint64_t first_places[ROW_WORDS] = {0, 1, 2, 3, 4, 5, 6, 7};
    Lanes places = lanes_load(first_places);
    size_t count = 0;
    for (size_t i = 0; i < queries.count; i++) {
        const Key query = queries.keys[i];
        for (size_t word = 0; word < ROW_WORDS; word += LANES, places += LANES) {
            const Lanes words = look_up(index, chunks, query, word);
            const uint32_t chosen = lanes_equal(words, lanes_fill(0)) ^ ALL_LANES;
            lanes_store(hits->words + count, lanes_pack(words, chosen));
            lanes_store(hits->places + count, lanes_pack(places, chosen));
            count += lanes_chosen(chosen);
        }
    }
    hits->count = count;
}

KERNEL_TARGET static void find_hits(const Index *index, Keys queries, Hits *hits)
{
    switch (index->chunks) {
    case CHUNKS_LEAST:
        find_hits_in(index, CHUNKS_LEAST, queries, hits);
        break;
    case CHUNKS_LEAST + 1:
        find_hits_in(index, CHUNKS_LEAST + 1, queries, hits);
        break;
    default:
        find_hits_in(index, CHUNKS_MOST, queries, hits);
    }
}

KERNEL_TARGET static void visit_pairs(const Index *index, const Key *block, Keys queries,
                                      PairVisitor visit, void *context)
{
    Hits hits;
    for (size_t first = 0; first < queries.count; first += QUERIES_AT_ONCE) {
        const Keys some = {queries.keys + first, MIN(QUERIES_AT_ONCE, queries.count - first)};
        find_hits(index, some, &hits);
        for (size_t i = 0; i < hits.count; i++) {
            const Key *column = block + hits.places[i] % ROW_WORDS;
            const Key query = some.keys[hits.places[i] / ROW_WORDS];
            for (uint64_t bits = hits.words[i]; bits != 0; bits &= bits - 1) {
                visit(column[(size_t)__builtin_ctzll(bits) * ROW_WORDS], query, context);
            }
        }
    }
}

const Kernel KERNEL_NAME = {
    .select = select_keys,
    .split = split,
    .filter = filter_keys,
    .extend = extend,
    .extend_trails = extend_trails,
    .survey = survey,
    .index = index_block,
    .count_pairs = count_pairs,
    .visit_pairs = visit_pairs,
};
