#include "engine/count/count.h"
#include "engine/count/heat.h"

#include <criterion/criterion.h>

TestSuite(count, .timeout = 120);

Test(count, matches_the_published_numbers)
{
    g_autoptr(Board) board = board_create(6);
    uint64_t count = 0;
    cr_assert(count_completions(board, (CountOptions){.unique = true, .threads = 1, .shards = 1}, NULL, &count));
    cr_assert_eq(count, 1);
    g_autoptr(Heat) heat = heat_create(board, RULE_ONE_THREAT, NULL);
    cr_assert_eq(heat_total(heat), 4);
}
