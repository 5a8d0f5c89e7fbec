#include "meet_in_middle.h"

#include "half.h"
#include "join.h"
#include "transpose.h"

/* Above its crossing diagonals, the key of a traced arrangement says where it came from. */
enum { POSITION_SHIFT = KEY_CROSSING_BITS, SIDE_SHIFT = KEY_BITS - 1 };

/* The last layer of a half is seldom more than this fraction of them all. */
enum { LAYERS_PER_LIST = 6 };

struct Meet {
    MeetOptions options;
    size_t longest_list;
    Half *halves[SIDE_KINDS];
    Join *join;
    Key *filtered[SIDE_KINDS];   /* room for a list, if it transposes */
    Files division;              /* the lower files, as the caller gave them */
    const Subproblem *loaded;    /* the caller's subproblem, while the halves hold it; or NULL */
    const Subproblem *too_large; /* the last of the caller's that could not be loaded */
    uint32_t crossing;           /* the low bits of a key that are crossing diagonals */
    Placement placement;
    PlacementVisitor visit; /* NULL while counting */
    void *context;
};

size_t meet_ample_memory(const Board *given)
{
    const uint32_t left = (uint32_t)given->size.width - given->pieces->len;
    /* It doubles with each queen that is left, from 64 KiB up to 24 MiB. */
    return (size_t)CLAMP(UINT64_C(128) << left, 64 << 10, 24 << 20);
}

Meet *meet_create(MeetOptions options)
{
    /* Each half has its layers, twice over if it is traced, and the join has three lists more. */
    const size_t lists = (size_t)SIDE_KINDS * LAYERS_PER_LIST * (options.traced ? 2 : 1) + 3;
    Meet *meet = g_new0(Meet, 1);
    meet->options = options;
    meet->longest_list = options.memory / sizeof(Key) / lists;
    g_assert(meet->longest_list > 0 && meet->longest_list >> (SIDE_SHIFT - POSITION_SHIFT) == 0);
    for (Side side = 0; side < SIDE_KINDS; side++) {
        meet->halves[side] =
            half_create(options.kernel, LAYERS_PER_LIST * meet->longest_list, options.traced);
        meet->filtered[side] =
            options.transposes ? g_new(Key, meet->longest_list + KEYS_SLACK) : NULL;
    }
    meet->join = join_create(options.kernel, meet->longest_list, options.progress);
    return meet;
}

void meet_destroy(Meet *meet)
{
    half_destroy(meet->halves[SIDE_LOWER]);
    half_destroy(meet->halves[SIDE_UPPER]);
    g_free(meet->filtered[SIDE_LOWER]);
    g_free(meet->filtered[SIDE_UPPER]);
    join_destroy(meet->join);
    g_free(meet);
}

static Side taller_side(const Subproblem *subproblem)
{
    const Ranks *ranks = subproblem->open_ranks;
    return set_size(ranks[SIDE_LOWER]) > set_size(ranks[SIDE_UPPER]) ? SIDE_LOWER : SIDE_UPPER;
}

/* Sets both halves up for the subproblem. False if it is too large for them. */
static bool load(Meet *meet, const Subproblem *subproblem)
{
    Diagonals diagonals;
    meet->loaded = NULL;
    if (set_size(subproblem->open_ranks[taller_side(subproblem)]) > HALF_TALLEST ||
        !diagonals_number(&diagonals, subproblem, meet->options.transposes)) {
        return false;
    }
    for (Side side = 0; side < SIDE_KINDS; side++) {
        half_load(meet->halves[side], subproblem, &diagonals, side);
    }
    meet->crossing = diagonals.crossing;
    meet->placement = subproblem->placed;
    return true;
}

static void stamp_origins(Keys list, Side side)
{
    for (size_t i = 0; i < list.count; i++) {
        const Key crossing = list.keys[i] % ((Key)1 << POSITION_SHIFT);
        list.keys[i] = crossing | (Key)i << POSITION_SHIFT | (Key)side << SIDE_SHIFT;
    }
}

static void trace(Meet *meet, Key key)
{
    const size_t position = (key % ((Key)1 << SIDE_SHIFT)) >> POSITION_SHIFT;
    half_trace(meet->halves[key >> SIDE_SHIFT], position, &meet->placement);
}

static void visit_pair(Key a, Key b, void *context)
{
    Meet *meet = context;
    trace(meet, a);
    trace(meet, b);
    meet->visit(&meet->placement, meet->context);
}

static uint64_t join_halves(Meet *meet, const Keys lists[SIDE_KINDS])
{
    const bool visiting = meet->visit != NULL;
    for (Side side = 0; visiting && side < SIDE_KINDS; side++) {
        stamp_origins(lists[side], side);
    }
    return join_lists(meet->join, lists[SIDE_LOWER], lists[SIDE_UPPER], meet->crossing,
                      visiting ? visit_pair : NULL, meet);
}

static uint64_t join_transposing(Meet *meet, const Subproblem *subproblem,
                                 const Keys lists[SIDE_KINDS])
{
    const Kernel *kernel = meet->options.kernel;
    const Transposing filters = transpose_filters(meet->division, subproblem);

    /* Some diagonals near the edges cross only in other divisions. The marks take their bits, as
     * shorter keys need fewer look-ups. */
    const Key crossing = half_bits(meet->halves[SIDE_LOWER]) & half_bits(meet->halves[SIDE_UPPER]) &
                         (((Key)1 << meet->crossing) - 1);
    Key used = crossing;
    for (uint32_t mark = 0; mark < FILTER_MARKS; mark++) {
        used |= used + 1; /* sets the lowest bit that is clear */
    }
    const Key marks = used ^ crossing;

    Keys twice[SIDE_KINDS];
    Keys once[SIDE_KINDS];
    for (Side side = 0; side < SIDE_KINDS; side++) {
        Key *room = meet->filtered[side];
        twice[side] = (Keys){room, kernel->filter(lists[side], filters.twice[side], marks, room)};
        room = lists[side].keys;
        once[side] = (Keys){room, kernel->filter(twice[side], filters.once[side], marks, room)};
    }
    const uint32_t bits = KEY_BITS - (uint32_t)__builtin_clzll(used);
    return 2 * join_lists(meet->join, twice[SIDE_LOWER], twice[SIDE_UPPER], bits, NULL, NULL) +
           join_lists(meet->join, once[SIDE_LOWER], once[SIDE_UPPER], bits, NULL, NULL);
}

static uint64_t complete_afresh(Meet *meet, const Subproblem *subproblem, Files lower);

/* Shrinks a half by trying each square of its innermost rank, where a queen also rules out the most
 * in the other half. */
static uint64_t complete_by_cases(Meet *meet, const Subproblem *subproblem, Files lower, Side side)
{
    const Subproblem divided = subproblem_divide(subproblem, lower);
    const Ranks ranks = divided.open_ranks[side];
    const uint32_t rank = side == SIDE_LOWER ? set_last(ranks) : set_first(ranks);
    uint64_t count = 0;
    for (Files files = divided.free[rank];
         files != 0 && !progress_cancelled(meet->options.progress); files &= files - 1) {
        const Subproblem smaller = subproblem_place(&divided, set_first(files), rank);
        count += complete_afresh(meet, &smaller, lower & smaller.open_files);
    }
    return count;
}

static uint64_t complete_loaded(Meet *meet, const Subproblem *subproblem, Files lower)
{
    const Files files[SIDE_KINDS] = {lower, subproblem->open_files & ~lower};
    Keys lists[SIDE_KINDS];
    for (Side side = 0; side < SIDE_KINDS; side++) {
        if (!half_arrange(meet->halves[side], files[side], &lists[side]) ||
            lists[side].count > meet->longest_list) {
            return complete_by_cases(meet, subproblem, lower, side);
        }
        if (lists[side].count == 0) {
            return 0;
        }
    }
    return meet->options.transposes ? join_transposing(meet, subproblem, lists)
                                    : join_halves(meet, lists);
}

static uint64_t complete_afresh(Meet *meet, const Subproblem *subproblem, Files lower)
{
    return load(meet, subproblem)
               ? complete_loaded(meet, subproblem, lower)
               : complete_by_cases(meet, subproblem, lower, taller_side(subproblem));
}

static uint64_t complete(Meet *meet, const Subproblem *subproblem, Files lower)
{
    if (subproblem == meet->loaded || (subproblem != meet->too_large && load(meet, subproblem))) {
        meet->loaded = subproblem;
        return complete_loaded(meet, subproblem, lower);
    }
    /* Dividing the files empties half the squares, and so some of the diagonals. */
    meet->too_large = subproblem;
    const Subproblem divided = subproblem_divide(subproblem, lower);
    return complete_afresh(meet, &divided, lower);
}

uint64_t meet_count(Meet *meet, const Subproblem *subproblem, Files lower)
{
    meet->visit = NULL;
    meet->division = lower;
    return complete(meet, subproblem, lower);
}

void meet_visit(Meet *meet, const Subproblem *subproblem, Files lower, PlacementVisitor visit,
                void *context)
{
    g_assert(meet->options.traced);
    meet->visit = visit;
    meet->context = context;
    complete(meet, subproblem, lower);
}
