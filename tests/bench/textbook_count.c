/* Baseline: counts N-queens solutions with three bit masks, halving the work by mirror symmetry.
 * Reads N from standard input. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static uint64_t count(uint32_t all, uint32_t files, uint32_t rising, uint32_t falling)
{
    if (files == all) {
        return 1;
    }
    uint64_t total = 0;
    for (uint32_t open = all & ~(files | rising | falling); open != 0; open &= open - 1) {
        const uint32_t queen = open & -open;
        total += count(all, files | queen, (rising | queen) << 1, (falling | queen) >> 1);
    }
    return total;
}

int main(void)
{
    int n = 0;
    if (scanf("%d", &n) != 1 || n < 1 || n > 31) {
        return EXIT_FAILURE;
    }
    uint64_t total = 0;
    for (int file = 0; 2 * file < n; file++) {
        const uint32_t queen = 1U << file;
        const uint64_t copies = 2 * file + 1 == n ? 1 : 2;
        total += copies * count((1U << n) - 1, queen, queen << 1, queen >> 1);
    }
    printf("%" PRIu64 "\n", total);
    return EXIT_SUCCESS;
}
