#include "engine/path/regions.h"
#include "engine/tour/attempt.h"
#include "engine/tour/frontier.h"
#include "engine/tour/tour.h"
#include "support/textbook_knight.h"

#include <criterion/criterion.h>
#include <stdlib.h>

TestSuite(tour, .timeout = SUITE_TIMEOUT);

static TourProblem open_board(int32_t width, int32_t height, Leaper leaper, const Squares *walls)
{
    return (TourProblem){{width, height}, leaper, walls, SQUARE_NONE, SQUARE_NONE, false};
}

/* The directed tours that go on from a route, by trying every square. */
static uint64_t naive_count(const TourProblem *problem, Squares *route)
{
    const BoardSize size = problem->size;
    if (route->len > 0 && route->len == size_area(size) - problem->walls->len) {
        const Square first = squares_at(route, 0);
        const Square last = squares_at(route, route->len - 1);
        const bool closes = route->len > 2 && leaper_reaches(problem->leaper, first, last);
        return (closes || !problem->closed) &&
               (!square_exists(problem->goal) || square_equal(last, problem->goal));
    }
    uint64_t count = 0;
    for (int32_t i = 0; i < size.width * size.height; i++) {
        const Square square = {i % size.width, i / size.width};
        bool allowed =
            route->len > 0
                ? leaper_reaches(problem->leaper, squares_at(route, route->len - 1), square)
                : !square_exists(problem->start) || square_equal(square, problem->start);
        allowed = allowed && !squares_set_contains(problem->walls, square);
        for (guint j = 0; j < route->len && allowed; j++) {
            allowed = !square_equal(squares_at(route, j), square);
        }
        if (allowed) {
            squares_append(route, square);
            count += naive_count(problem, route);
            g_array_set_size(route, route->len - 1);
        }
    }
    return count;
}

static Square random_end(GRand *random, const TourProblem *problem)
{
    const int32_t file = g_rand_int_range(random, 0, problem->size.width);
    const Square square = {file, g_rand_int_range(random, 0, problem->size.height)};
    const bool taken =
        squares_set_contains(problem->walls, square) || square_equal(square, problem->start);
    return taken || g_rand_boolean(random) ? SQUARE_NONE : square;
}

static TourProblem random_problem(GRand *random, Squares *walls)
{
    static const Leaper LEAPERS[] = {{1, 2}, {0, 1}, {2, 1}, {1, 0}, {1, 2}, {1, 1}};
    const int32_t width = g_rand_int_range(random, 1, 6);
    const int32_t height = g_rand_int_range(random, 1, MIN(7, 18 / width + 1));
    TourProblem problem = open_board(width, height, LEAPERS[g_rand_int_range(random, 0, 6)], walls);
    g_array_set_size(walls, 0);
    for (int32_t i = g_rand_int_range(random, 0, 5); i > 0; i--) {
        const Square wall = random_end(random, &problem);
        if (square_exists(wall)) {
            squares_append(walls, wall);
            squares_make_set(walls);
        }
    }
    problem.closed = g_rand_int_range(random, 0, 3) == 0;
    problem.start = random_end(random, &problem);
    problem.goal = problem.closed ? SQUARE_NONE : random_end(random, &problem);
    return problem;
}

/* tour_count leaves open tours of such small boards to another method. */
static void expect_frontier_to_count(const TourProblem *problem, uint64_t expected)
{
    const bool both_ways =
        !problem->closed && !square_exists(problem->start) && !square_exists(problem->goal);
    mpz_t count;
    mpz_init(count);
    if (size_area(problem->size) > problem->walls->len + 1) {
        cr_assert(tour_count_by_frontier(problem, SIZE_MAX, NULL, count));
        cr_assert_eq(mpz_get_ui(count) * (both_ways ? 2 : 1), expected);
    }
    mpz_clear(count);
}

Test(tour, finding_and_counting_agree_with_brute_force)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(11);
    g_autoptr(Squares) walls = squares_new();
    g_autoptr(Squares) route = squares_new();
    uint32_t proofs[TOUR_PROOF_SEARCH + 1] = {0};
    for (int32_t round = 0; round < 1500; round++) {
        const TourProblem problem = random_problem(random, walls);
        uint64_t expected = naive_count(&problem, route);
        if (problem.closed && expected > 0) {
            expected /=
                square_exists(problem.start) ? 2 : 2 * (size_area(problem.size) - walls->len);
        }
        g_autofree char *count = tour_count(&problem, NULL);
        cr_assert_eq(strtoull(count, NULL, 10), expected, "round %d", round);
        expect_frontier_to_count(&problem, expected);
        g_autoptr(Squares) tour = NULL;
        TourProof proof = {0};
        const Outcome outcome = tour_find(&problem, NULL, &tour, &proof);
        cr_assert_eq(outcome, expected > 0 ? OUTCOME_FOUND : OUTCOME_IMPOSSIBLE, "round %d", round);
        proofs[proof.kind] += outcome == OUTCOME_IMPOSSIBLE;
    }
    for (size_t kind = 0; kind < G_N_ELEMENTS(proofs); kind++) {
        cr_expect_gt(proofs[kind], 0, "no problem needed proof %zu", kind);
    }
}

/* OEIS A165134, A001230, A070030 and A003763. */
Test(tour, counts_are_the_published_ones)
{
    static const struct {
        BoardSize size;
        Leaper leaper;
        bool closed;
        Square start;
        const char *count;
    } KNOWN[] = {
        {{5, 5}, {1, 2}, false, {-1, -1}, "1728"}, {{5, 5}, {1, 2}, false, {0, 0}, "304"},
        {{6, 6}, {1, 2}, true, {-1, -1}, "9862"},  {{10, 3}, {1, 2}, true, {-1, -1}, "16"},
        {{3, 12}, {1, 2}, true, {-1, -1}, "176"},  {{8, 8}, {0, 1}, true, {-1, -1}, "4638576"},
    };
    g_autoptr(Squares) none = squares_new();
    for (size_t i = 0; i < G_N_ELEMENTS(KNOWN); i++) {
        const TourProblem problem = {KNOWN[i].size,  KNOWN[i].leaper, none,
                                     KNOWN[i].start, SQUARE_NONE,     KNOWN[i].closed};
        g_autofree char *count = tour_count(&problem, NULL);
        cr_expect_str_eq(count, KNOWN[i].count);
    }
}

/* A maze of three ranks and 2k files has 2^(k - 1) circuits. */
Test(tour, a_count_may_outgrow_64_bits_but_not_its_memory)
{
    g_autoptr(Squares) none = squares_new();
    TourProblem problem = open_board(400, 3, (Leaper){0, 1}, none);
    problem.closed = true;
    mpz_t count;
    mpz_init(count);
    cr_assert(tour_count_by_frontier(&problem, SIZE_MAX, NULL, count));
    cr_expect(mpz_popcount(count) == 1 && mpz_scan1(count, 0) == 199);
    problem.size = square_size(8);
    cr_expect_not(tour_count_by_frontier(&problem, 1000, NULL, count));
    mpz_clear(count);
}

/* Random moves from the start, until there is none to a new square or chance stops them. */
static Squares *random_walk(GRand *random, const TourProblem *problem)
{
    Squares *walk = squares_new();
    squares_append(walk, problem->start);
    const int32_t area = (int32_t)size_area(problem->size);
    for (int32_t tries = g_rand_int_range(random, 0, 10 * area); tries > 0; tries--) {
        const Square next = square_at_index(g_rand_int_range(random, 0, area), problem->size);
        if (leaper_reaches(problem->leaper, squares_at(walk, walk->len - 1), next) &&
            !squares_contain(walk, next) && !squares_contain(problem->walls, next)) {
            squares_append(walk, next);
        }
    }
    return walk;
}

Test(tour, an_attempt_keeps_its_longest_beginning_that_can_be_finished)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(13);
    g_autoptr(Squares) walls = squares_new();
    uint32_t shortened = 0;
    for (int32_t round = 0; round < 3000; round++) {
        TourProblem problem = random_problem(random, walls);
        problem.goal = SQUARE_NONE;
        if (!square_exists(problem.start)) {
            continue;
        }
        g_autoptr(Squares) walk = random_walk(random, &problem);
        g_autoptr(Squares) beginning = squares_copy(walk);
        while (beginning->len > 0 && naive_count(&problem, beginning) == 0) {
            g_array_set_size(beginning, beginning->len - 1);
        }
        uint32_t kept = 0;
        g_autoptr(Squares) tour = NULL;
        const Outcome outcome =
            tour_attempt_repair(&problem, walk, NULL, &kept, &tour, &(TourProof){0});
        cr_assert_eq(outcome, beginning->len > 0 ? OUTCOME_FOUND : OUTCOME_IMPOSSIBLE, "round %d",
                     round);
        cr_assert_eq(kept, beginning->len, "round %d", round);
        if (outcome == OUTCOME_FOUND) {
            cr_assert_eq(tour_judge(&problem, tour).standing, TOUR_COMPLETE, "round %d", round);
            cr_assert(squares_equal(g_array_set_size(tour, kept), beginning), "round %d", round);
            shortened += kept < walk->len;
        }
        const bool can_finish = kept == walk->len;
        g_autoptr(TourAttempt) attempt =
            tour_attempt_create(&problem, g_array_remove_index(walk, 0));
        cr_assert(attempt->impasse == IMPASSE_NONE || !can_finish, "round %d", round);
    }
    cr_expect_gt(shortened, 10);
}

Test(tour, closed_knights_tours_exist_where_schwenk_says)
{
    g_autoptr(Squares) none = squares_new();
    for (int32_t m = 1; m <= 12; m++) {
        for (int32_t n = m; n <= 30; n++) {
            const bool exists = m * n % 2 == 0 && m != 1 && m != 2 && m != 4 && (m != 3 || n > 8);
            TourProblem problem = open_board(n, m, (Leaper){1, 2}, none);
            problem.closed = true;
            g_autoptr(Squares) tour = NULL;
            TourProof proof;
            cr_assert_eq(tour_find(&problem, NULL, &tour, &proof),
                         exists ? OUTCOME_FOUND : OUTCOME_IMPOSSIBLE, "%d×%d", n, m);
        }
    }
}

Test(tour, a_cancelled_search_gives_up)
{
    g_autoptr(Squares) none = squares_new();
    const TourProblem problem = open_board(7, 7, (Leaper){1, 2}, none);
    Progress progress = {.cancelled = true};
    Squares *tour = NULL;
    TourProof proof;
    cr_expect_eq(tour_find(&problem, &progress, &tour, &proof), OUTCOME_GAVE_UP);
    cr_expect_null(tour_count(&problem, &progress));
}

Test(tour, regions_are_what_the_textbook_search_reaches)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(12);
    g_autoptr(Squares) walls = squares_new();
    for (int32_t round = 0; round < 500; round++) {
        const Journey journey = textbook_random_journey(random, 1 + round % 12, 4, walls);
        g_autoptr(Textbook) textbook = textbook_search(&journey);
        g_autoptr(MoveGraph) graph = move_graph_create(journey.size, journey.leaper, walls);
        g_autoptr(Regions) regions = regions_create(graph, NULL);
        const uint32_t home = regions_at(regions, journey.start);
        cr_assert_eq(regions_get(regions, home).squares, textbook->queue->len, "round %d", round);
        for (guint i = 0; i < textbook->queue->len; i++) {
            const Square square = squares_at(textbook->queue, i);
            const bool differs =
                regions_is_odd(regions, square) != regions_is_odd(regions, journey.start);
            cr_assert_eq(regions_at(regions, square), home);
            cr_assert_eq(differs, textbook_at(textbook, square)->moves % 2 == 1);
        }
    }
}
