/* One list is stored, a block at a time, in an Index that answers for the whole block at once; the
 * other supplies the queries. Stored keys with a bit in common are kept together, because they can
 * skip every query that has that bit too. */
#include "join.h"

#include <string.h>

/* Rough costs, in tests of one key against another. */
enum { COST_OF_INDEX = 2000, COST_OF_QUERY = 10, COST_OF_CALL = 16 };

struct Join {
    Index index;
    const Kernel *kernel;
    const Progress *progress;
    size_t capacity;
    Key *spare;   /* stored keys move between their list and this as they are sorted */
    Key *queries; /* a stack of ever shorter lists */

    uint32_t bits;
    uint16_t stored_shares[KEY_CROSSING_BITS];
    uint16_t query_shares[KEY_CROSSING_BITS];
    PairVisitor visit;
    void *context;
};

Join *join_create(const Kernel *kernel, size_t capacity, const Progress *progress)
{
    Join *join = g_aligned_alloc(1, sizeof(Join), alignof(Join));
    join->kernel = kernel;
    join->progress = progress;
    join->capacity = capacity;
    join->spare = g_new(Key, capacity + KEYS_SLACK);
    join->queries = g_new(Key, 2 * capacity + KEYS_SLACK);
    return join;
}

void join_destroy(Join *join)
{
    g_free(join->spare);
    g_free(join->queries);
    g_aligned_free(join);
}

static size_t blocks_for(size_t keys)
{
    return (keys + BLOCK_KEYS - 1) / BLOCK_KEYS;
}

static size_t cost_by_index(size_t stored, size_t queries)
{
    return blocks_for(stored) * (COST_OF_INDEX + COST_OF_QUERY * queries);
}

static uint64_t match_one_by_one(const Join *join, Keys stored, Keys queries, Key *room)
{
    const Key crossing = ((Key)1 << join->bits) - 1;
    uint64_t pairs = 0;
    for (size_t i = 0; i < stored.count; i++) {
        const size_t found = join->kernel->select(queries, stored.keys[i] & crossing, 0, room);
        pairs += found;
        for (size_t j = 0; join->visit != NULL && j < found; j++) {
            join->visit(stored.keys[i], room[j], join->context);
        }
    }
    return pairs;
}

static uint64_t match_block(Join *join, Keys block, Keys queries, Key *room)
{
    if (block.count * (queries.count + COST_OF_CALL) < cost_by_index(block.count, queries.count)) {
        return match_one_by_one(join, block, queries, room);
    }
    join->kernel->index(block, join->bits, &join->index);
    if (join->visit == NULL) {
        return join->kernel->count_pairs(&join->index, queries);
    }
    join->kernel->visit_pairs(&join->index, block.keys, queries, join->visit, join->context);
    return 0;
}

static uint64_t match_blocks(Join *join, Keys stored, Keys queries, Key *room)
{
    uint64_t pairs = 0;
    for (size_t first = 0; first < stored.count && !progress_cancelled(join->progress);
         first += BLOCK_KEYS) {
        const Keys block = {stored.keys + first, MIN(BLOCK_KEYS, stored.count - first)};
        pairs += match_block(join, block, queries, room);
    }
    return pairs;
}

/* Of the untried bits, the one that should spare whole blocks the most queries; 0 if none would. */
static Key best_bit(const Join *join, size_t stored, Key untried)
{
    Key best = 0;
    size_t best_saving = 0;
    for (; untried != 0; untried &= untried - 1) {
        const int bit = __builtin_ctzll(untried);
        const size_t lacking = stored - stored * join->stored_shares[bit] / SHARE_SCALE;
        const size_t blocks = blocks_for(stored) - blocks_for(lacking);
        const size_t saving = blocks * join->query_shares[bit];
        if (saving > best_saving) {
            best = (Key)1 << bit;
            best_saving = saving;
        }
    }
    return best;
}

/* Splits the stored keys by the best bit, and matches each part in turn. `spare` is as long as
 * `stored`, and what follows either may be overwritten. `room` tops the stack of queries. */
static uint64_t match(Join *join, Keys stored, Key *spare, Keys queries, Key *room, Key untried)
{
    if (progress_cancelled(join->progress)) {
        return 0;
    }
    const Kernel *kernel = join->kernel;
    const bool has_room = room + 2 * queries.count <= join->queries + 2 * join->capacity;
    const Key bit =
        has_room && stored.count > BLOCK_KEYS ? best_bit(join, stored.count, untried) : 0;
    if (bit == 0) {
        return match_blocks(join, stored, queries, room);
    }
    const size_t lacking = kernel->split(stored, bit, spare);
    const size_t having = stored.count - lacking;

    /* Keys that have the bit fill up the last block of the rest, if that saves a block. */
    const size_t block_count = blocks_for(stored.count) - blocks_for(lacking);
    const Keys blocks = {stored.keys, MIN(having, block_count * BLOCK_KEYS)};
    const size_t rest = stored.count - blocks.count;
    memcpy(spare + lacking, blocks.keys + blocks.count, (rest - lacking) * sizeof(Key));
    const Keys fewer = {room, kernel->select(queries, bit, 0, room)};
    const uint64_t pairs =
        match(join, blocks, spare + rest, fewer, room + fewer.count, untried ^ bit);
    return pairs + match(join, (Keys){spare, rest}, stored.keys, queries, room, untried ^ bit);
}

uint64_t join_lists(Join *join, Keys a, Keys b, uint32_t bits, PairVisitor visit, void *context)
{
    const bool store_a = cost_by_index(a.count, b.count) <= cost_by_index(b.count, a.count);
    const Keys stored = store_a ? a : b;
    const Keys queries = store_a ? b : a;
    join->bits = bits;
    join->visit = visit;
    join->context = context;
    Key untried = 0;
    if (stored.count > BLOCK_KEYS && queries.count > BLOCK_KEYS) {
        join->kernel->survey(stored, bits, join->stored_shares);
        join->kernel->survey(queries, bits, join->query_shares);
        untried = ((Key)1 << bits) - 1;
    }
    return match(join, stored, join->spare, queries, join->queries, untried);
}
