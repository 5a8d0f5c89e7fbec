/* Each encoder's bytes, decoded back to pixels. */
#include "support/decoders.h"
#include "terminal/encoders.h"

#include <criterion/criterion.h>

TestSuite(encoders, .timeout = SUITE_TIMEOUT);

enum { STRIDE = 97, ROWS = 83, TRIALS = 150 };

/* A patch of any size, made of runs of so many colours. Its pixels are the caller's. */
static Patch random_patch(GRand *random, uint32_t *pixels, int32_t colours, int32_t longest_run)
{
    const uint32_t salt = g_rand_int(random);
    for (int32_t i = 0; i < STRIDE * ROWS;) {
        const uint32_t colour = (uint32_t)g_rand_int_range(random, 0, colours) * 0x9E3779B1U + salt;
        for (int32_t run = g_rand_int_range(random, 0, longest_run); run >= 0 && i < STRIDE * ROWS;
             run--) {
            pixels[i++] = colour;
        }
    }
    const int32_t width = g_rand_int_range(random, 1, STRIDE);
    return (Patch){pixels + 1, width, g_rand_int_range(random, 1, ROWS), STRIDE};
}

/* The greatest difference in any of red, green and blue. An unpainted pixel counts as 256. */
static int32_t worst_error(Patch patch, Decoded image)
{
    cr_assert(image.width == patch.width && image.height == patch.height);
    int32_t worst = 0;
    for (int32_t i = 0; i < image.width * image.height; i++) {
        const int32_t sent =
            (int32_t)(patch.pixels[i / image.width * STRIDE + i % image.width] & 0xFFFFFF);
        for (int shift = 0; shift < 24; shift += 8) {
            worst = MAX(worst, ABS((sent >> shift & 0xFF) - (image.pixels[i] >> shift & 0xFF)));
        }
        worst = image.pixels[i] < 0 ? 256 : worst;
    }
    g_free(image.pixels);
    return worst;
}

Test(encoders, kitty_is_exact_in_one_chunk_or_many)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    uint32_t pixels[STRIDE * ROWS];
    for (int trial = 0; trial < TRIALS; trial++) {
        const Patch patch = random_patch(random, pixels, 1 << trial % 20, 1 + trial % 7);
        g_autoptr(GString) bytes = g_string_new(NULL);
        kitty_append_image(bytes, patch, 70000, 8, 4);
        cr_assert_eq(worst_error(patch, decode_kitty(bytes->str)), 0, "trial %d", trial);
        cr_assert(kitty_key(bytes->str, 'i') == 70000 && kitty_key(bytes->str, 'c') == 8 &&
                  kitty_key(bytes->str, 'r') == 4);
    }
}

static int32_t sixel_error(Patch patch, uint32_t most_colours)
{
    g_autoptr(GString) bytes = g_string_new(NULL);
    sixel_append_image(bytes, patch, most_colours);
    g_autofree char *one_too_many = g_strdup_printf("#%u;", most_colours);
    cr_assert_null(strstr(bytes->str, one_too_many));
    return worst_error(patch, decode_sixel(bytes->str));
}

Test(encoders, sixel_keeps_flat_colours_and_stays_close_to_the_rest)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    uint32_t pixels[STRIDE * ROWS];
    for (int trial = 0; trial < TRIALS; trial++) {
        Patch flat = random_patch(random, pixels, 1 + trial % 16, 1 + trial % 9);
        flat.width = STRIDE - 1;
        flat.height = ROWS - trial % 7;
        cr_assert_leq(sixel_error(flat, 16), 1, "trial %d", trial);
        const Patch busy = random_patch(random, pixels, 256, 1 + trial % 200);
        cr_assert_leq(sixel_error(busy, 256), 18, "trial %d", trial);
    }
}

Test(encoders, sixel_paints_every_pixel_when_colours_run_out)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    uint32_t pixels[STRIDE * ROWS];
    for (int trial = 0; trial < TRIALS / 10; trial++) {
        cr_assert_lt(sixel_error(random_patch(random, pixels, 1 << 20, 1), 2U << trial % 8), 256);
    }
}
