/* The queens are placed a file at a time. Layer d holds every arrangement on the first d files,
 * grouped by the ranks that they take, so a queen extends a whole group by one test of each key. */
#include "half.h"

enum { STEP_BITS = 4 }; /* a trail names the rank of each of its queens in this many bits */

typedef struct {
    uint32_t start;
    uint32_t count;
} Span;

struct Half {
    const Kernel *kernel;
    size_t capacity;
    Key *keys;
    uint64_t *trails; /* for each key, the ranks of its queens in order; or NULL */

    /* Ranks are numbered afresh here, from 0 to below `height`. */
    uint32_t height;
    uint8_t board_ranks[HALF_TALLEST];
    uint8_t board_files[SUBPROBLEM_LINES];
    Ranks free[SUBPROBLEM_LINES];
    Key queens[SUBPROBLEM_LINES][HALF_TALLEST];
    Key file_bits[SUBPROBLEM_LINES]; /* those of all the queens that a file may have */

    uint32_t depth;               /* of the last layer that is up to date */
    uint32_t files[HALF_TALLEST]; /* the one that each layer after the first adds */
    Span layers[HALF_TALLEST + 1];
    Span groups[1 << HALF_TALLEST]; /* by the ranks taken, whose number says which layer */
};

Half *half_create(const Kernel *kernel, size_t capacity, bool traced)
{
    Half *half = g_new(Half, 1);
    half->kernel = kernel;
    half->capacity = capacity;
    half->keys = g_new(Key, capacity + KEYS_SLACK);
    half->trails = traced ? g_new(uint64_t, capacity + KEYS_SLACK) : NULL;
    return half;
}

void half_destroy(Half *half)
{
    g_free(half->keys);
    g_free(half->trails);
    g_free(half);
}

static void add_rank(Half *half, const Subproblem *subproblem, const Key *keys, uint32_t rank)
{
    for (Files files = subproblem->free[rank]; files != 0; files &= files - 1) {
        const uint32_t file = set_first(files);
        half->free[file] |= 1U << half->height;
        half->queens[file][half->height] = keys[file];
        half->file_bits[file] |= keys[file];
    }
    half->board_ranks[half->height++] = subproblem->ranks[rank];
}

void half_load(Half *half, const Subproblem *subproblem, const Diagonals *diagonals, Side side)
{
    half->height = 0;
    memset(half->free, 0, sizeof half->free);
    memset(half->file_bits, 0, sizeof half->file_bits);
    memcpy(half->board_files, subproblem->files, sizeof half->board_files);
    for (Ranks ranks = subproblem->open_ranks[side]; ranks != 0; ranks &= ranks - 1) {
        add_rank(half, subproblem, diagonals->keys[set_first(ranks)], set_first(ranks));
    }
    half->depth = 0;
    half->layers[0] = half->groups[0] = (Span){0, 1};
    half->keys[0] = 0;
    if (half->trails != NULL) {
        half->trails[0] = 0;
    }
}

/* The next larger number with as many bits set (Gosper's method). */
static Ranks next_of_same_size(Ranks ranks)
{
    const Ranks carried = ranks + (ranks & -ranks);
    return carried | (((ranks ^ carried) >> 2) >> set_first(ranks));
}

/* Appends at `*end` the arrangements that take these ranks, one of them with a queen on `file`. */
static bool add_group(Half *half, uint32_t file, Ranks taken, uint32_t *end)
{
    const uint32_t start = *end;
    for (Ranks ranks = taken & half->free[file]; ranks != 0; ranks &= ranks - 1) {
        const uint32_t rank = set_first(ranks);
        const Span group = half->groups[taken ^ (1U << rank)];
        const Keys from = {half->keys + group.start, group.count};
        const Key queen = half->queens[file][rank];
        if (*end + from.count > half->capacity) {
            return false;
        }
        if (half->trails != NULL) {
            half->kernel->extend_trails(from, queen, half->trails + group.start,
                                        (uint64_t)rank << (half->depth * STEP_BITS),
                                        half->trails + *end);
        }
        *end += (uint32_t)half->kernel->extend(from, queen, half->keys + *end);
    }
    half->groups[taken] = (Span){start, *end - start};
    return true;
}

static bool add_layer(Half *half, uint32_t file)
{
    const Span last = half->layers[half->depth];
    const uint32_t start = last.start + last.count;
    uint32_t end = start;
    for (Ranks taken = set_below(half->depth + 1); last.count > 0 && taken >> half->height == 0;
         taken = next_of_same_size(taken)) {
        if (!add_group(half, file, taken, &end)) {
            return false;
        }
    }
    half->files[half->depth++] = file;
    half->layers[half->depth] = (Span){start, end - start};
    return true;
}

bool half_arrange(Half *half, Files files, Keys *arrangements)
{
    /* The last layer is never kept, since its keys were handed out. */
    uint32_t kept = 0;
    while (kept < half->depth && kept + 1 < half->height && half->files[kept] == set_last(files)) {
        files ^= 1U << half->files[kept++];
    }
    half->depth = kept;
    for (; files != 0; files ^= 1U << set_last(files)) {
        if (!add_layer(half, set_last(files))) {
            return false;
        }
    }
    const Span last = half->layers[half->depth];
    *arrangements = (Keys){half->keys + last.start, last.count};
    return true;
}

Key half_bits(const Half *half)
{
    Key bits = 0;
    for (uint32_t i = 0; i < half->depth; i++) {
        bits |= half->file_bits[half->files[i]];
    }
    return bits;
}

void half_trace(const Half *half, size_t position, Placement *restrict placement)
{
    uint64_t trail = half->trails[half->layers[half->depth].start + position];
    for (uint32_t i = 0; i < half->depth; i++, trail >>= STEP_BITS) {
        const uint8_t file = half->board_files[half->files[i]];
        placement->ranks[file] = half->board_ranks[trail % (1 << STEP_BITS)];
    }
}
