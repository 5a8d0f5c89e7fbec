/* Every search on boards whose sides differ, and with a leaper that has a leg of 0. */
#include "engine/path/distances.h"
#include "engine/search/step.h"
#include "support/puzzle.h"

#include <criterion/criterion.h>

TestSuite(search_shapes, .timeout = SUITE_TIMEOUT);

/* The ways to put `missing` more queens on the ranks from this one up. */
static uint64_t count_queens(BoardSize size, Squares *queens, int32_t rank, int32_t missing)
{
    if (missing == 0 || rank == size.height) {
        return missing == 0;
    }
    uint64_t count = count_queens(size, queens, rank + 1, missing);
    for (Square square = {0, rank}; square.file < size.width; square.file++) {
        bool safe = true;
        for (guint i = 0; i < queens->len; i++) {
            safe &= line_between(squares_at(queens, i), square) == LINE_KINDS;
        }
        if (safe) {
            squares_append(queens, square);
            count += count_queens(size, queens, rank + 1, missing - 1);
            g_array_set_size(queens, queens->len - 1);
        }
    }
    return count;
}

Test(search_shapes, queens_searches_find_the_solutions_of_a_rectangle)
{
    for (int32_t i = 0; i < 49; i++) {
        const BoardSize size = {1 + i % 7, 1 + i / 7};
        g_autoptr(Board) given = board_create(size);
        const uint64_t expected = count_queens(size, given->pieces, 0, size_shorter_side(size));
        SearchProblem problem = {.given = given, .rule = &RULE_QUEENS};
        for (uint32_t forward = 0; forward < 2; forward++) {
            problem.kind = forward ? &SEARCH_FORWARD : &SEARCH_BACKTRACK;
            g_autoptr(Search) search = search_create(&problem);
            take_steps(search, GRAIN_LAYER, INT64_MAX);
            cr_expect_eq(search_counters(search).solutions, expected, "%s on %dx%d",
                         problem.kind->name, size.width, size.height);
        }
        problem.kind = &SEARCH_MIN_CONFLICTS;
        g_autoptr(Search) search = search_create(&problem);
        run_to_end(search);
        const bool solved =
            verdict_judge(search_board(search), &RULE_QUEENS).standing == STANDING_FINISHED;
        cr_expect_eq(search_status(search), solved ? SEARCH_FOUND : SEARCH_GAVE_UP);
        cr_expect(solved || expected < 20, "min-conflicts on %dx%d", size.width, size.height);
    }
}

static Square random_square(GRand *random, BoardSize size)
{
    return (Square){g_rand_int_range(random, 0, size.width),
                    g_rand_int_range(random, 0, size.height)};
}

Test(search_shapes, knight_searches_agree_with_the_map_of_distances)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(21);
    for (int32_t round = 0; round < 1200; round++) {
        const BoardSize size = {g_rand_int_range(random, 1, 40), g_rand_int_range(random, 1, 40)};
        const Leaper leaper = {g_rand_int_range(random, 0, 3), g_rand_int_range(random, 1, 4)};
        g_autoptr(Squares) walls = squares_new();
        const Journey journey = {size, leaper, random_square(random, size),
                                 random_square(random, size), walls};
        for (uint64_t i = 0; i < size_area(size) / 4; i++) {
            const Square wall = random_square(random, size);
            if (!square_equal(wall, journey.start) && !square_equal(wall, journey.goal)) {
                squares_append(walls, wall);
            }
        }
        squares_make_set(walls);
        const SearchProblem problem = {.kind = puzzle_kind(round % 4), .journey = journey};
        g_autoptr(Search) search = search_create(&problem);
        run_to_end(search);
        Distances *distances = distances_create(&journey, NULL);
        const int32_t fewest = distances_at(distances, journey.goal);
        distances_destroy(distances);
        cr_assert_eq(search_status(search), fewest < 0 ? SEARCH_EXHAUSTED : SEARCH_FOUND);
        cr_assert(fewest < 0 || !problem.kind->finds_shortest ||
                  search_path_length(search) == (uint32_t)fewest);
    }
}
