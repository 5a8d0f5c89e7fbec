/* Text as it is set in pixels. */
#include "figure/lettering.h"
#include "figure/raster.h"

#include <criterion/criterion.h>
#include <string.h>

TestSuite(lettering, .timeout = SUITE_TIMEOUT);

enum { WIDTH = 200, HEIGHT = 60 };
static const Font FONT = {.size = 40, .colour = 0xFFFFFF};

/* The pixels of the left of the text, as far as the first `width` of them. */
static uint32_t *left_part(const char *text, double width)
{
    Raster raster = {.width = WIDTH, .height = HEIGHT, .pixels = g_new0(uint32_t, WIDTH * HEIGHT)};
    Pen *pen = raster_pen(&raster, (Box){0, 0, (int)width, HEIGHT});
    pen_text(pen, (Point){0, 45}, FONT, text);
    pen_discard(pen);
    return raster.pixels;
}

static bool starts_with(const char *text, const char *letter)
{
    const double width = lettering_width(FONT, letter);
    g_autofree uint32_t *whole = left_part(text, width);
    g_autofree uint32_t *alone = left_part(letter, width);
    return memcmp(whole, alone, sizeof(uint32_t) * WIDTH * HEIGHT) == 0;
}

Test(lettering, hebrew_and_arabic_run_from_the_right)
{
    cr_expect(starts_with("H O", "H"));
    cr_expect(starts_with("א ש", "ש"));
    cr_expect_not(starts_with("א ש", "א"));
    cr_expect(starts_with("ع ب", "ب"));
    cr_expect_not(starts_with("ع ب", "ع"));
}

Test(lettering, arabic_letters_join_unless_a_non_joiner_parts_them)
{
    cr_expect_lt(lettering_width(FONT, "بب"), 0.8 * lettering_width(FONT, "ب\u200Cب"));
}

Test(lettering, marks_and_soft_hyphens_take_no_room)
{
    cr_expect_float_eq(lettering_width(FONT, "ne\u0301\u00ADn"), lettering_width(FONT, "nen"), 0.5);
}

Test(lettering, thai_is_broken_between_its_words)
{
    const char *text = "โดยโดยโดยโดยโดยโดยโดยโดยโดยโดยโดยโดย";
    for (int width = 150; width < 300; width += 10) {
        g_autoptr(GPtrArray) lines = lettering_wrap(FONT, text, width);
        cr_assert_gt(lines->len, 1);
        for (guint i = 0; i < lines->len; i++) {
            cr_expect(g_str_has_prefix(lines->pdata[i], "โดย"), "%s", (char *)lines->pdata[i]);
        }
    }
}

Test(lettering, each_line_is_filled_and_keeps_the_styles_that_are_on)
{
    const double width = lettering_width(FONT, "\1WWWWW\1") + 1;
    g_autoptr(GPtrArray) lines = lettering_wrap(FONT, "i i i i i \1WWWWW WWWWW\1 WWWWW", width);
    cr_assert_eq(lines->len, 4);
    cr_expect_str_eq(lines->pdata[0], "i i i i i");
    cr_expect_str_eq(lines->pdata[1], "\1WWWWW");
    cr_expect_str_eq(lines->pdata[2], "\1WWWWW\1");
    cr_expect_str_eq(lines->pdata[3], "WWWWW");
}

Test(lettering, a_paragraph_runs_the_way_of_most_of_its_letters)
{
    cr_expect_eq(lettering_direction("BFS עוצר ביעד"), DIRECTION_RIGHT_TO_LEFT);
    cr_expect_eq(lettering_direction("שלום means peace"), DIRECTION_LEFT_TO_RIGHT);
}
