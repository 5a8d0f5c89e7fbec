#include "engine/path/paths.h"
#include "support/textbook_knight.h"

#include <criterion/criterion.h>

TestSuite(paths, .timeout = SUITE_TIMEOUT);

static bool is_shortest(const Squares *route, const Journey *journey, const Textbook *textbook)
{
    for (guint i = 0; i < route->len; i++) {
        const Square square = squares_at(route, i);
        if (textbook_at(textbook, square)->moves != (int32_t)i ||
            (i > 0 && !leaper_reaches(journey->leaper, squares_at(route, i - 1), square))) {
            return false;
        }
    }
    return square_equal(squares_at(route, route->len - 1), journey->goal);
}

/* All of the paths if they are few, or else the first and the last few dozen. */
static bool are_shortest_and_distinct(const Paths *paths, const Journey *journey,
                                      const Textbook *textbook)
{
    g_autoptr(GHashTable) seen =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
    const uint32_t count = paths_count_capped(paths);
    const uint32_t sampled = MIN(count, 120);
    for (uint32_t i = 0; i < sampled; i++) {
        g_autoptr(Squares) route = paths_at(paths, i % 2 == 0 ? i / 2 : count - 1 - i / 2);
        if (!is_shortest(route, journey, textbook) ||
            !g_hash_table_add(seen, g_bytes_new(route->data, route->len * sizeof(Square)))) {
            return false;
        }
    }
    return true;
}

static void compare_with_textbook(const Journey *journey, bool aimed)
{
    g_autoptr(Textbook) textbook = textbook_search(journey);
    g_autoptr(Distances) distances =
        (aimed ? distances_create_towards : distances_create)(journey, NULL);
    g_autoptr(Paths) paths = paths_create(journey, distances, NULL);
    const mpz_srcptr count = textbook_at(textbook, journey->goal)->paths;
    g_autofree char *text = mpz_get_str(g_malloc(mpz_sizeinbase(count, 10) + 2), 10, count);
    cr_assert_str_eq(paths_count_text(paths), text);
    cr_assert_eq(paths_count_capped(paths),
                 mpz_cmp_ui(count, UINT32_MAX) > 0 ? UINT32_MAX : mpz_get_ui(count));
    cr_assert(are_shortest_and_distinct(paths, journey, textbook));
    if (mpz_sgn(count) > 0) {
        g_autoptr(Squares) first = paths_at(paths, 0);
        g_autoptr(Squares) route = textbook_route(textbook, journey->goal);
        cr_assert(squares_equal(first, route));
    }
}

Test(paths, match_the_textbook_on_small_boards)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    g_autoptr(Squares) walls = squares_new();
    for (int32_t round = 0; round < 800; round++) {
        const Journey journey = textbook_random_journey(random, 1 + round % 21, 4, walls);
        compare_with_textbook(&journey, round % 2 == 0);
    }
}

Test(paths, match_the_textbook_past_sixty_four_bits)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    g_autoptr(Squares) walls = squares_new();
    for (int32_t size = 140; size < 146; size++) {
        const Journey open =
            textbook_corner_journey(size, (Leaper){1, 2}, g_array_set_size(walls, 0));
        compare_with_textbook(&open, true);
    }
    for (int32_t size = 140; size < 170; size++) {
        const Journey journey = textbook_random_journey(random, size, 3, walls);
        compare_with_textbook(&journey, size % 2 == 0);
    }
}

Test(paths, have_the_known_counts)
{
    static const struct {
        int32_t size;
        const char *count;
    } KNOWN[] = {{1, "1"},
                 {2, "0"},
                 {5, "8"},
                 {8, "108"},
                 {200, "12415267738820962944299447188252402392721800"}};
    g_autoptr(Squares) walls = squares_new();
    for (size_t i = 0; i < G_N_ELEMENTS(KNOWN); i++) {
        const Journey journey = textbook_corner_journey(KNOWN[i].size, (Leaper){1, 2}, walls);
        g_autoptr(Distances) distances = distances_create(&journey, NULL);
        g_autoptr(Paths) paths = paths_create(&journey, distances, NULL);
        cr_expect_str_eq(paths_count_text(paths), KNOWN[i].count);
    }
}

/* 999 = 333·(1 + 2), so a shortest path is 333 moves of each of two kinds, in any order. */
Test(paths, are_a_binomial_where_no_move_is_wasted)
{
    g_autoptr(Squares) walls = squares_new();
    const Journey journey = textbook_corner_journey(1000, (Leaper){1, 2}, walls);
    g_autoptr(Distances) distances = distances_create_towards(&journey, NULL);
    g_autoptr(Paths) paths = paths_create(&journey, distances, NULL);
    mpz_t count;
    mpz_t binomial;
    mpz_init_set_str(count, paths_count_text(paths), 10);
    mpz_init(binomial);
    mpz_bin_uiui(binomial, 666, 333);
    cr_expect_eq(mpz_cmp(count, binomial), 0);
    mpz_clears(count, binomial, NULL);
}

Test(paths, can_be_cancelled)
{
    g_autoptr(Squares) walls = squares_new();
    const Journey journey = textbook_corner_journey(50, (Leaper){1, 2}, walls);
    g_autoptr(Distances) distances = distances_create(&journey, NULL);
    Progress progress = {.cancelled = true};
    cr_expect_null(paths_create(&journey, distances, &progress));
}
