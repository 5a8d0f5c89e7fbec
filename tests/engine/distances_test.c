#include "engine/path/distances.h"
#include "support/textbook_knight.h"

#include <criterion/criterion.h>

TestSuite(distances, .timeout = SUITE_TIMEOUT);

static bool labels_agree(const Distances *distances, const Textbook *textbook)
{
    for (int32_t i = 0; i < (int32_t)size_area(textbook->size); i++) {
        const Square square = {i % textbook->size.width, i / textbook->size.width};
        if (distances_at(distances, square) != textbook_at(textbook, square)->moves) {
            return false;
        }
    }
    return true;
}

static bool routes_agree(const Distances *distances, const Textbook *textbook, Square to)
{
    g_autoptr(Squares) route = distances_route(distances, to);
    g_autoptr(Squares) expected = textbook_route(textbook, to);
    return squares_equal(route, expected);
}

static bool layers_agree(const Distances *distances, const Textbook *textbook)
{
    uint32_t count = 0;
    const uint32_t *sizes = distances_layers(distances, &count);
    g_autoptr(Squares) visits = squares_new();
    g_autoptr(Squares) layer = squares_new();
    squares_append(layer, squares_at(textbook->queue, 0));
    for (uint32_t i = 0; i < count && layer->len == sizes[i]; i++) {
        g_array_append_vals(visits, layer->data, layer->len);
        g_autoptr(Squares) spent = layer;
        layer = distances_next_layer(distances, spent);
    }
    return sizes[count - 1] > 0 && squares_equal(visits, textbook->queue);
}

Test(distances, match_the_textbook_search)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(Squares) walls = squares_new();
    for (int32_t round = 0; round < 1500; round++) {
        const Journey journey = textbook_random_journey(random, 1 + round % 30, 7, walls);
        g_autoptr(Textbook) textbook = textbook_search(&journey);
        g_autoptr(Distances) whole = distances_create(&journey, NULL);
        g_autoptr(Distances) aimed = distances_create_towards(&journey, NULL);
        cr_assert(labels_agree(whole, textbook), "round %d", round);
        cr_assert(layers_agree(whole, textbook), "round %d", round);
        cr_assert(routes_agree(whole, textbook, journey.goal), "round %d", round);
        cr_assert(routes_agree(aimed, textbook, journey.goal), "round %d", round);
    }
}

Test(distances, have_the_known_layers_on_five_by_five)
{
    g_autoptr(Squares) walls = squares_new();
    const Journey journey = textbook_corner_journey(5, (Leaper){1, 2}, walls);
    g_autoptr(Distances) distances = distances_create(&journey, NULL);
    const uint32_t expected[] = {1, 2, 9, 10, 3};
    uint32_t count = 0;
    const uint32_t *layers = distances_layers(distances, &count);
    cr_assert_eq(count, G_N_ELEMENTS(expected));
    cr_expect_arr_eq(layers, expected, sizeof expected);
    cr_expect_eq(distances_at(distances, (Square){5, 0}), DISTANCE_UNREACHED);
}

/* Every third rank is a wall with a gap at one end, and then at the other. */
static Squares *winding_walls(int32_t size)
{
    Squares *walls = squares_new();
    for (int32_t rank = 2; rank < size - 1; rank += 3) {
        const int32_t first = rank % 2 == 0 ? 0 : 2;
        for (int32_t file = first; file < first + size - 2; file++) {
            squares_append(walls, (Square){file, rank});
        }
    }
    return walls;
}

Test(distances, stay_exact_past_sixteen_bits)
{
    g_autoptr(Squares) walls = winding_walls(470);
    const Journey journey = textbook_corner_journey(470, (Leaper){1, 1}, walls);
    g_autoptr(Textbook) textbook = textbook_search(&journey);
    g_autoptr(Distances) distances = distances_create(&journey, NULL);
    cr_expect_gt(distances_at(distances, journey.goal), UINT16_MAX);
    cr_expect(labels_agree(distances, textbook));
    g_autoptr(Squares) route = distances_route(distances, journey.goal);
    bool linked = true;
    for (int32_t i = 1; i < (int32_t)route->len; i++) {
        Square before[LEAPER_MOST_MOVES];
        linked &= distances_neighbours(distances, squares_at(route, i), i - 1, before) > 0 &&
                  distances_at(distances, before[0]) == i - 1;
    }
    cr_expect(linked);
}

Test(distances, report_progress_and_can_be_cancelled)
{
    g_autoptr(Squares) walls = squares_new();
    const Journey journey = textbook_corner_journey(50, (Leaper){1, 2}, walls);
    Progress progress = {0};
    g_autoptr(Distances) distances = distances_create(&journey, &progress);
    cr_expect_not_null(distances);
    cr_expect_eq(progress_fraction(&progress), 1.0);
    progress.cancelled = true;
    cr_expect_null(distances_create(&journey, &progress));
    cr_expect_null(distances_create_towards(&journey, &progress));
}
