/* Reading the distances that flood.c has filled in. */
#include "cells.h"

void distances_destroy(Distances *distances)
{
    if (distances != NULL) {
        g_free(distances->cells);
        g_free(distances->quotients);
        g_array_unref(distances->layers);
        g_free(distances);
    }
}

int32_t distances_at(const Distances *distances, Square square)
{
    if (!square_on_board(square, distances->size)) {
        return DISTANCE_UNREACHED;
    }
    const size_t index = square_index(square, distances->size);
    const int32_t quotient = distances->quotients == NULL ? 0 : distances->quotients[index];
    return quotient * DISTANCE_MODULUS + (distances->cells[index] >> MOVE_BITS) - 1;
}

const uint32_t *distances_layers(const Distances *distances, uint32_t *count)
{
    *count = distances->layers->len;
    return &g_array_index(distances->layers, uint32_t, 0);
}

uint32_t distances_neighbours(const Distances *distances, Square square, int32_t distance,
                              Square found[LEAPER_MOST_MOVES])
{
    /* A neighbour's distance is within 1 of the square's, so its remainder is enough to go by. */
    const uint16_t label = cell_label((uint32_t)distance);
    const uint16_t *cell = &distances->cells[square_index(square, distances->size)];
    const BoardSize size = distances->size;
    uint32_t count = 0;
    for (uint32_t m = 0; m < LEAPER_MOST_MOVES; m++) {
        const Square to = leaper_land(square, distances->moves[m]);
        if (square_on_board(to, size) && (cell[distances->strides[m]] & ~MOVE_MASK) == label) {
            found[count++] = to;
        }
    }
    return count;
}

static uint32_t move_that_found(const Distances *distances, Square square)
{
    return distances->cells[square_index(square, distances->size)] & MOVE_MASK;
}

Squares *distances_next_layer(const Distances *distances, const Squares *layer)
{
    Squares *next = squares_new();
    for (guint i = 0; i < layer->len; i++) {
        for (uint32_t m = 0; m < LEAPER_MOST_MOVES; m++) {
            const Square from = squares_at(layer, i);
            const Square to = leaper_land(from, distances->moves[m]);
            if (distances_at(distances, to) > 0 && move_that_found(distances, to) == m) {
                squares_append(next, to);
            }
        }
    }
    return next;
}

Squares *distances_route(const Distances *distances, Square to)
{
    const int32_t length = distances_at(distances, to);
    Squares *route = g_array_set_size(squares_new(), (guint)(length + 1));
    for (int32_t i = length; i >= 0; i--) {
        squares_data(route)[i] = to;
        to = leaper_origin(to, distances->moves[move_that_found(distances, to)]);
    }
    return route;
}
