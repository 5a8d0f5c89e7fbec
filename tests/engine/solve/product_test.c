#include "engine/solve/product.h"
#include "engine/solve/queens/construct.h"
#include "engine/solve/solve.h"
#include "support/oracle.h"

#include <criterion/criterion.h>

TestSuite(product, .timeout = SUITE_TIMEOUT);

static bool product_is_valid(const Board *block)
{
    g_autoptr(Board) product = product_build(block, PRODUCT_BLOCKS);
    cr_assert_eq(product->pieces->len, rule_target(&RULE_ONE_THREAT, product->size));
    return oracle_valid(product, &RULE_ONE_THREAT);
}

Test(product, a_torus_block_makes_an_optimum)
{
    for (int32_t size = 1; size <= 25; size++) {
        g_autoptr(Board) block = product_torus_block(size);
        cr_assert_eq(block != NULL, size % 6 == 1 || size % 6 == 5);
        cr_assert(block == NULL || product_is_valid(block), "B = %d", size);
    }
}

static bool solves_torus(const Board *block)
{
    uint32_t rising = 0;
    uint32_t falling = 0;
    for (guint i = 0; i < block->pieces->len; i++) {
        const Square queen = squares_at(block->pieces, i);
        rising |= 1U << (queen.file - queen.rank + block->size.width) % block->size.width;
        falling |= 1U << (queen.file + queen.rank) % block->size.width;
    }
    return (rising & falling) == (1U << block->size.width) - 1;
}

static bool try_block(const Board *block, void *valid)
{
    cr_assert_eq(product_is_valid(block), solves_torus(block));
    *(uint32_t *)valid += solves_torus(block);
    return true;
}

Test(product, no_other_block_does)
{
    static const uint32_t ON_A_TORUS[] = {[5] = 10, [7] = 28, [10] = 0};
    for (int32_t size = 4; size < (int32_t)G_N_ELEMENTS(ON_A_TORUS); size++) {
        g_autoptr(Board) empty = board_create(square_size(size));
        uint32_t valid = 0;
        cr_assert_eq(solve_all(empty, &RULE_QUEENS, false, try_block, &valid, NULL), OUTCOME_FOUND);
        cr_expect_eq(valid, ON_A_TORUS[size], "B = %d", size);
    }
}

Test(product, grows_a_block_at_a_time)
{
    g_autoptr(Board) block = product_torus_block(5);
    g_autoptr(Board) whole = product_build(block, PRODUCT_BLOCKS);
    for (uint32_t blocks = PRODUCT_BLOCKS; blocks > 0; blocks--) {
        g_autoptr(Board) part = product_build(block, blocks);
        cr_expect(squares_equal(part->pieces, g_array_set_size(whole->pieces, 5 * blocks)));
    }
}

Test(product, leaves_a_small_corner_of_every_large_board)
{
    for (int32_t size = 360; size < 100000; size++) {
        const int32_t corner = size - PRODUCT_FRAME_SIZE * construct_block_size(size);
        if (corner < 0 || corner > 29) {
            cr_assert_fail("N = %d leaves %d", size, corner);
        }
    }
}
