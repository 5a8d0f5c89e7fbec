#include "engine/path/path_sums.h"
#include "engine/path/paths.h"
#include "support/puzzle.h"

#include <criterion/criterion.h>

TestSuite(path_sums, .timeout = SUITE_TIMEOUT);

Test(path_sums, each_square_has_the_count_that_it_would_have_as_the_goal)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(41);
    uint32_t capped = 0;
    for (int32_t round = 0; round < 60; round++) {
        const int32_t size = round < 6 ? 70 : 1 + round % 12;
        g_autoptr(Puzzle) puzzle = round < 6 ? puzzle_create(&SEARCH_BFS, size, &RULE_QUEENS)
                                             : puzzle_random(random, &SEARCH_BFS, size);
        Journey journey = puzzle->problem.journey;
        g_autoptr(Distances) distances = distances_create(&journey, NULL);
        g_autoptr(PathSums) sums = path_sums_create(&journey, distances, NULL);
        for (int32_t i = 0; i < 30; i++) {
            journey.goal = puzzle_square(g_rand_int_range(random, 0, size * size), size);
            uint32_t expected = 0;
            if (distances_at(distances, journey.goal) != DISTANCE_UNREACHED) {
                g_autoptr(Paths) paths = paths_create(&journey, distances, NULL);
                expected = MIN(paths_count_capped(paths), PATH_SUMS_MOST);
            }
            cr_assert_eq(path_sums_at(sums, journey.goal), expected);
            capped += expected == PATH_SUMS_MOST;
        }
    }
    cr_expect_gt(capped, 0);
}
