#include "lagrange.h"

#include <stdlib.h>

enum {
    LANES = 16, /* in a vector */
    /* 1 in fixed point. The load of a square and its eight neighbours then fits in a lane. */
    ONE = 2048,
    STEPS_AT_ROOT = 200,
    STEPS = 12, /* of improving the weights, at any other node */
};

/* Aligned like its elements, so that it may be read at any vertex. */
typedef int16_t Lanes __attribute__((vector_size(2 * LANES), aligned(2), may_alias));
typedef int32_t Sums __attribute__((vector_size(2 * LANES), aligned(2), may_alias));

/* A leaper's neighbours lie at a few fixed offsets in the numbering of the vertices. So a sum over
 * the neighbours of every vertex is a sum of a few shifted copies of one array. */
struct Lagrange {
    uint32_t length; /* of an array by vertex: a whole number of vectors */
    uint32_t margin; /* of zeros, on each side of an array that is read shifted */
    GArray *offsets; /* of int32_t */
    int16_t *links;  /* for each offset, by vertex: -1 if there is a neighbour at that offset */
    int16_t *saved;  /* the first weights, and then the best at each depth */
    int16_t *memory; /* of the rest, which are by vertex */
    int16_t *weights;
    int16_t *taken; /* -1 for the candidates with a load above one */
    int16_t *loads;
    int16_t *best_loads;
    int16_t *slopes;
    int16_t *uncovered; /* -1 or 0 */
    int16_t *candidates;
};

#define READ(array, vertex) (*(const Lanes *)((array) + (vertex)))
#define AT(array, vertex) (*(Lanes *)((array) + (vertex)))

static void find_links(Lagrange *lagrange, const BitGraph *graph)
{
    GArray *links = g_array_new(FALSE, TRUE, sizeof(int16_t));
    for (uint32_t vertex = 0; vertex < graph->vertices; vertex++) {
        FOR_EACH_NEIGHBOUR (neighbour, graph, vertex) {
            const int32_t offset = (int32_t)neighbour - (int32_t)vertex;
            guint i = 0;
            while (i < lagrange->offsets->len &&
                   g_array_index(lagrange->offsets, int32_t, i) != offset) {
                i++;
            }
            if (i == lagrange->offsets->len) {
                g_array_append_val(lagrange->offsets, offset);
                g_array_set_size(links, (i + 1) * lagrange->length);
                lagrange->margin = MAX(lagrange->margin, (uint32_t)abs(offset));
            }
            g_array_index(links, int16_t, i * lagrange->length + vertex) = -1;
        }
    }
    lagrange->links = (int16_t *)(void *)g_array_free(links, FALSE);
}

Lagrange *lagrange_create(const BitGraph *graph, uint32_t depths)
{
    const uint32_t length = (graph->vertices + LANES - 1) / LANES * LANES;
    int16_t *saved = g_try_new(int16_t, (size_t)(depths + 1) * length);
    if (saved == NULL) {
        return NULL;
    }
    for (uint32_t vertex = 0; vertex < length; vertex++) {
        saved[vertex] = ONE / (PIECE_MOST_MOVES + 1);
    }
    Lagrange *lagrange = g_new(Lagrange, 1);
    *lagrange =
        (Lagrange){length, .offsets = g_array_new(FALSE, FALSE, sizeof(int32_t)), .saved = saved};
    find_links(lagrange, graph);
    int16_t **arrays[] = {&lagrange->weights,    &lagrange->taken,  &lagrange->loads,
                          &lagrange->best_loads, &lagrange->slopes, &lagrange->uncovered,
                          &lagrange->candidates};
    const size_t stride = (size_t)length + lagrange->margin;
    lagrange->memory = g_new0(int16_t, G_N_ELEMENTS(arrays) * stride + lagrange->margin);
    for (size_t i = 0; i < G_N_ELEMENTS(arrays); i++) {
        *arrays[i] = lagrange->memory + lagrange->margin + i * stride;
    }
    return lagrange;
}

void lagrange_destroy(Lagrange *lagrange)
{
    g_array_unref(lagrange->offsets);
    g_free(lagrange->links);
    g_free(lagrange->saved);
    g_free(lagrange->memory);
    g_free(lagrange);
}

/* Sets each vertex's flag to -1 if it is in the set, and otherwise to 0. */
HOT_INLINE void spread_bits(const Lagrange *lagrange, const Bits *set, int16_t *flags)
{
    const Lanes bits = {1,      1 << 1, 1 << 2,  1 << 3,  1 << 4,  1 << 5,  1 << 6,  1 << 7,
                        1 << 8, 1 << 9, 1 << 10, 1 << 11, 1 << 12, 1 << 13, 1 << 14, INT16_MIN};
    for (uint32_t at = 0; at < lagrange->length; at += LANES) {
        AT(flags, at) = (bits & (int16_t)(set[at / WORD_BITS] >> at % WORD_BITS)) != 0;
    }
}

/* Sums `values` over each of these vertices and its neighbours. */
HOT_INLINE void sum_reach(const Lagrange *lagrange, const int16_t *values, uint32_t at, Lanes *sum)
{
    const int32_t *offsets = (const int32_t *)(void *)lagrange->offsets->data;
    const int16_t *links = lagrange->links;
    *sum = READ(values, at);
    for (guint i = 0; i < lagrange->offsets->len; i++, links += lagrange->length) {
        *sum += READ(values + offsets[i], at) & READ(links, at);
    }
}

/* Adds lanes that are not negative, two at a time. */
HOT_INLINE void accumulate(Sums *sums, const Lanes *lanes)
{
    const Sums pairs = (Sums)*lanes;
    *sums += (pairs & 0xFFFF) + (pairs >> 16);
}

HOT_INLINE int32_t total(const Sums *sums)
{
    int32_t sum = 0;
    for (uint32_t i = 0; i < LANES / 2; i++) {
        sum += (*sums)[i];
    }
    return sum;
}

/* The bound that the weights give, in units of 1 / ONE. Fills in the loads and what is taken. */
HOT_INLINE int32_t evaluate(const Lagrange *lagrange)
{
    Sums weight = {0};
    Sums excess = {0};
    for (uint32_t at = 0; at < lagrange->length; at += LANES) {
        Lanes load;
        sum_reach(lagrange, lagrange->weights, at, &load);
        const Lanes taken = (load > ONE) & AT(lagrange->candidates, at);
        const Lanes over = (load - ONE) & taken;
        AT(lagrange->loads, at) = load;
        AT(lagrange->taken, at) = taken;
        accumulate(&weight, &AT(lagrange->weights, at));
        accumulate(&excess, &over);
    }
    weight -= excess;
    return total(&weight);
}

/* Raises the weight of the squares that no taken candidate covers, and lowers it where several do,
 * by enough to gain about `gap`. False if the weights cannot be improved. */
HOT_INLINE bool improve(const Lagrange *lagrange, int32_t gap)
{
    Sums norm = {0};
    for (uint32_t at = 0; at < lagrange->length; at += LANES) {
        Lanes slope;
        sum_reach(lagrange, lagrange->taken, at, &slope);
        slope = (slope + 1) & AT(lagrange->uncovered, at);
        slope &= (slope > 0) | (AT(lagrange->weights, at) > 0);
        AT(lagrange->slopes, at) = slope;
        const Lanes square = slope * slope;
        accumulate(&norm, &square);
    }
    const int32_t squares = total(&norm);
    if (squares == 0) {
        return false;
    }
    const int16_t step = (int16_t)CLAMP(gap / squares, 1, ONE / 4);
    for (uint32_t at = 0; at < lagrange->length; at += LANES) {
        Lanes weight = AT(lagrange->weights, at) + AT(lagrange->slopes, at) * step;
        /* Clamps it to between 0 and ONE. A comparison of vectors gives -1 where it holds. */
        weight &= weight > 0;
        AT(lagrange->weights, at) = weight - ((weight - ONE) & (weight > ONE));
    }
    return true;
}

/* The best bound that a few steps reach. It returns as soon as one is above the limit. */
HOT_FUNCTION static int32_t find_bound(Lagrange *lagrange, uint32_t depth, const Bits *uncovered,
                                       const Bits *candidates, int32_t limit)
{
    int16_t *saved = lagrange->saved + (size_t)(depth + 1) * lagrange->length;
    spread_bits(lagrange, uncovered, lagrange->uncovered);
    spread_bits(lagrange, candidates, lagrange->candidates);
    for (uint32_t at = 0; at < lagrange->length; at += LANES) {
        AT(lagrange->weights, at) = AT(saved - lagrange->length, at) & AT(lagrange->uncovered, at);
    }
    int32_t best = INT32_MIN;
    for (uint32_t step = 0; step < (depth > 0 ? STEPS : STEPS_AT_ROOT); step++) {
        const int32_t bound = evaluate(lagrange);
        if (bound > limit) {
            return bound;
        }
        if (bound > best) {
            best = bound;
            memcpy(saved, lagrange->weights, lagrange->length * sizeof *saved);
            memcpy(lagrange->best_loads, lagrange->loads, lagrange->length * sizeof *saved);
        }
        if (!improve(lagrange, MIN(limit, best + ONE) + ONE / 8 - bound)) {
            break;
        }
    }
    return best;
}

bool lagrange_narrow(Lagrange *lagrange, uint32_t depth, const Bits *uncovered, Bits *candidates,
                     uint32_t pieces, uint32_t *forced)
{
    const int32_t limit = (int32_t)pieces * ONE;
    const int32_t slack = limit - find_bound(lagrange, depth, uncovered, candidates, limit);
    if (slack < 0) {
        return false;
    }
    /* Taking a light candidate, or leaving out a heavy one, raises the bound by its difference from
     * ONE, and there is only `slack` to spare. */
    *forced = NO_VERTEX;
    FOR_EACH_MEMBER (vertex, candidates, bits_words(lagrange->length)) {
        const int32_t excess = lagrange->best_loads[vertex] - ONE;
        if (excess > slack) {
            *forced = vertex;
        }
        candidates[vertex / WORD_BITS] ^= (Bits)(-excess > slack) << vertex % WORD_BITS;
    }
    return true;
}

uint16_t lagrange_load(const Lagrange *lagrange, uint32_t vertex)
{
    return (uint16_t)lagrange->best_loads[vertex];
}
