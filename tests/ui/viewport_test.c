#include "ui/viewport.h"

#include <criterion/criterion.h>

TestSuite(viewport, .timeout = SUITE_TIMEOUT);

static const Theme LOOK = {.depth = DEPTH_256};

static void expect_clicks_to_match(const Viewport *viewport, Square square)
{
    const Rect cells = scale_is_dots(viewport->scale) ? viewport_cells(viewport, square)
                                                      : viewport_inside(viewport, square);
    cr_assert(rect_contains(viewport->cells, cells.x, cells.y));
    for (int32_t i = 0; i < cells.width * cells.height && !scale_is_dots(viewport->scale); i++) {
        cr_assert(square_equal(
            viewport_square_at(viewport, cells.x + i % cells.width, cells.y + i / cells.width),
            square));
    }
}

Test(viewport, any_board_at_any_zoom_fits_shows_its_focus_and_is_clicked_truly)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(6);
    for (int32_t round = 0; round < 3000; round++) {
        const int32_t limit = round % 3 == 0 ? 10001 : 40;
        const BoardSize size = {g_rand_int_range(random, 1, limit),
                                g_rand_int_range(random, 1, limit)};
        const int32_t width = g_rand_int_range(random, 12, 300);
        const int32_t height = g_rand_int_range(random, 2, 100);
        const Zoom zoom = {g_rand_boolean(random), g_rand_int_range(random, -14, 20)};
        const int32_t index = g_rand_int_range(random, 0, size.width * size.height);
        const Square focus = {index % size.width, index / size.width};
        Viewport viewport = viewport_fit(size, width, height, zoom, &LOOK, round % 2 == 0);
        cr_assert(viewport.cells.width <= width && viewport.cells.height <= height);
        cr_assert(zoom.zoomed_in || viewport_shows_all(&viewport));
        viewport_turn_to(&viewport, focus);
        cr_assert(viewport_shows(&viewport, focus));
        viewport_follow(&viewport, (Square){size.width / 3, size.height}, focus);
        cr_assert(viewport_shows(&viewport, focus));
        expect_clicks_to_match(&viewport, focus);
        cr_assert_not(square_exists(viewport_square_at(&viewport, viewport.cells.width, 0)));
    }
}

Test(viewport, squares_grow_with_the_window_and_stay_about_square)
{
    int32_t last = 0;
    for (int32_t height = 8; height < 150; height++) {
        const Scale scale =
            viewport_fit(square_size(8), 4 * height, height, (Zoom){0}, &LOOK, false).scale;
        cr_assert(scale.height >= last && scale.width - scale.height <= 1 &&
                  scale.width >= scale.height);
        last = scale.height;
    }
    cr_expect_eq(last, 36);
}
