#include "../../src/engine/path/corner_astar.h"
#include "engine/path/table.h"
#include "support/textbook_knight.h"

#include <criterion/criterion.h>

TestSuite(table, .timeout = SUITE_TIMEOUT);

static Table *filled_table(int32_t size, uint32_t threads)
{
    Table *table = table_create(size);
    Progress progress = {0};
    cr_assert(table_fill(table, threads, &progress));
    cr_assert_eq(progress.done, progress.total);
    return table;
}

static int32_t plain_entry(int32_t size, Leaper leaper)
{
    g_autoptr(Squares) walls = squares_new();
    const Journey journey = textbook_corner_journey(size, leaper, walls);
    g_autoptr(Distances) distances = distances_create(&journey, NULL);
    return distances_at(distances, journey.goal);
}

static void compare_entries(int32_t size, int32_t every)
{
    g_autoptr(Table) table = filled_table(size, 1 + (uint32_t)size % 3);
    for (int32_t i = 0; i < (size - 1) * (size - 1); i += every) {
        const Leaper leaper = {1 + i / (size - 1), 1 + i % (size - 1)};
        if (table_at(table, leaper) != plain_entry(size, leaper)) {
            cr_assert_fail("(%d,%d) at size %d", leaper.a, leaper.b, size);
        }
    }
}

static int32_t longest_entry(int32_t size)
{
    g_autoptr(Table) table = filled_table(size, 2);
    int32_t longest = 0;
    for (int32_t i = 0; i < (size - 1) * (size - 1); i++) {
        longest = MAX(longest, table_at(table, (Leaper){1 + i / (size - 1), 1 + i % (size - 1)}));
    }
    return longest;
}

Test(table, matches_plain_search_at_every_small_size)
{
    for (int32_t size = 1; size <= 48; size++) {
        compare_entries(size, 1);
    }
}

Test(table, matches_plain_search_on_samples_of_larger_sizes)
{
    compare_entries(121, 7);
    compare_entries(150, 23);
    compare_entries(256, 211);
}

Test(table, has_the_known_longest_routes)
{
    cr_expect_eq(longest_entry(25), 76);
    cr_expect_eq(longest_entry(200), 1039);
}

/* At the largest size, the labels run out and are wiped every 8,600 searches or so. */
Test(table, stays_true_when_its_labels_run_out)
{
    const Leaper leapers[] = {{100, 233}, {351, 640}, {999, 999}};
    int32_t expected[G_N_ELEMENTS(leapers)];
    for (size_t i = 0; i < G_N_ELEMENTS(leapers); i++) {
        expected[i] = plain_entry(1000, leapers[i]);
    }
    g_autoptr(CornerAstar) crossing = corner_astar_create(1000);
    uint32_t wrong = 0;
    for (size_t search = 0; search < 20000; search++) {
        const size_t i = MIN(search % 1000, G_N_ELEMENTS(leapers) - 1);
        wrong += corner_astar_measure(crossing, leapers[i]) != expected[i];
    }
    cr_expect_eq(wrong, 0);
}

Test(table, stays_pending_if_cancelled)
{
    g_autoptr(Table) table = table_create(20);
    Progress progress = {.cancelled = true};
    cr_expect_not(table_fill(table, 2, &progress));
    cr_expect_eq(table_at(table, (Leaper){1, 1}), TABLE_PENDING);
    cr_expect_eq(table_at(table, (Leaper){19, 19}), TABLE_PENDING);
}
