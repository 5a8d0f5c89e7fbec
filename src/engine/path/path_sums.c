/* A square's number is the sum of the numbers one move nearer the start. A breadth-first search
 * adds them up, but stores and goes on from only the squares whose numbers are below the cap. On a
 * large board those are few, as the numbers grow exponentially in almost every direction. */
#include "engine/path/path_sums.h"

struct PathSums {
    const Distances *distances;
    BoardSize size;
    uint32_t *numbers; /* by square; 0 where it is capped or out of reach */
    uint32_t greatest;
};

static uint32_t *number_of(const PathSums *sums, Square square)
{
    return &sums->numbers[square_index(square, sums->size)];
}

uint32_t path_sums_at(const PathSums *sums, Square square)
{
    const uint32_t number = *number_of(sums, square);
    const bool capped = number == 0 && distances_at(sums->distances, square) != DISTANCE_UNREACHED;
    return capped ? PATH_SUMS_MOST : number;
}

static uint32_t add_up(const PathSums *sums, Square square, int32_t distance)
{
    Square before[LEAPER_MOST_MOVES];
    const uint32_t count = distances_neighbours(sums->distances, square, distance - 1, before);
    uint64_t sum = 0;
    for (uint32_t i = 0; i < count; i++) {
        sum += path_sums_at(sums, before[i]);
    }
    return (uint32_t)MIN(sum, PATH_SUMS_MOST);
}

PathSums *path_sums_create(const Journey *journey, const Distances *distances, Progress *progress)
{
    g_autoptr(PathSums) sums = g_new(PathSums, 1);
    *sums = (PathSums){
        .distances = distances,
        .size = journey->size,
        .numbers = g_new0(uint32_t, size_area(journey->size)),
        .greatest = 1,
    };
    *number_of(sums, journey->start) = 1;
    g_autoptr(Squares) queue = squares_new();
    squares_append(queue, journey->start);
    for (guint front = 0; front < queue->len; front++) {
        if (progress_cancelled(progress)) {
            return NULL;
        }
        const Square from = squares_at(queue, front);
        const int32_t distance = distances_at(distances, from) + 1;
        Square next[LEAPER_MOST_MOVES];
        const uint32_t count = distances_neighbours(distances, from, distance, next);
        for (uint32_t i = 0; i < count; i++) {
            if (*number_of(sums, next[i]) != 0) {
                continue;
            }
            const uint32_t sum = add_up(sums, next[i], distance);
            sums->greatest = MAX(sums->greatest, sum);
            if (sum < PATH_SUMS_MOST) {
                *number_of(sums, next[i]) = sum;
                squares_append(queue, next[i]);
            }
        }
    }
    return g_steal_pointer(&sums);
}

void path_sums_destroy(PathSums *sums)
{
    if (sums != NULL) {
        g_free(sums->numbers);
        g_free(sums);
    }
}

uint32_t path_sums_greatest(const PathSums *sums)
{
    return sums->greatest;
}
