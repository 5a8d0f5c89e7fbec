#include "engine/words.h"
#include "support/drive.h"

#include <criterion/criterion.h>

TestSuite(undo, .timeout = SUITE_TIMEOUT);

static char *random_edit(GRand *random, int32_t size)
{
    static const char *const WITH_SQUARE[] = {"place", "place", "remove", "lock",
                                              "wall",  "goal",  "start",  "hop"};
    static const char *const ALONE[] = {"size +1", "size -1",      "rule", "clear",
                                        "rotate",  "knight +1 -1", "solve"};
    if (g_rand_boolean(random)) {
        return g_strdup(ALONE[g_rand_int_range(random, 0, G_N_ELEMENTS(ALONE))]);
    }
    const int32_t index = g_rand_int_range(random, 0, size * size);
    return g_strdup_printf("%s %s",
                           WITH_SQUARE[g_rand_int_range(random, 0, G_N_ELEMENTS(WITH_SQUARE))],
                           square_name((Square){index % size, index / size}).text);
}

static void finish_position(void *position)
{
    position_finish(position);
}

Test(undo, retraces_every_change_and_redo_repeats_them)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    g_autoptr(Explorer) explorer = explorer_create(TARGET_SCREEN);
    g_autoptr(GArray) seen = g_array_new(FALSE, FALSE, sizeof(Position));
    g_array_set_clear_func(seen, finish_position);
    for (int32_t round = 0; round < 400; round++) {
        if (seen->len == 0 ||
            !position_equal(&explorer->position, &g_array_index(seen, Position, seen->len - 1))) {
            const Position copy = position_copy(&explorer->position);
            g_array_append_val(seen, copy);
        }
        g_autofree char *edit = random_edit(random, explorer->position.board.size.width);
        if (round < 399 && explorer_run(explorer, &(Script){.text = edit}, NULL)) {
            cr_assert(explorer_settle(explorer, NULL));
        }
    }
    cr_assert_gt(seen->len, 100);
    for (guint i = seen->len - 1; i > 0; i--) {
        drive(explorer, "undo");
        cr_assert(position_equal(&explorer->position, &g_array_index(seen, Position, i - 1)));
    }
    for (guint i = 1; i < seen->len; i++) {
        drive(explorer, "redo");
        cr_assert(position_equal(&explorer->position, &g_array_index(seen, Position, i)));
    }
}

Test(undo, takes_back_a_whole_line_in_the_view_where_it_was_made)
{
    g_autoptr(Explorer) explorer = drive_new("place a1");
    drive(explorer, "place c2; place e3");
    drive(explorer, "view knight");
    drive(explorer, "undo");
    expect_squares(explorer->position.board.pieces, "a1");
    cr_expect_eq(explorer->settings.view, VIEW_QUEENS);
    drive(explorer, "place h5");
    drive(explorer, "redo");
    expect_squares(explorer->position.board.pieces, "a1 h5");
}

Test(undo, takes_back_the_mode_and_the_search_only_if_the_edit_changed_them)
{
    g_autoptr(Explorer) explorer = drive_new("versus dfs astar; step 3");
    const Settings *settings = &explorer->settings;
    drive(explorer, "task tour");
    drive(explorer, "undo");
    cr_expect_eq(settings->mode, MODE_NORMAL);
    cr_expect(settings->searches[VIEW_KNIGHT] == &SEARCH_DFS &&
              settings->rivals[VIEW_KNIGHT] == &SEARCH_ASTAR);
    cr_expect_eq(search_counters(explorer_search(explorer)).steps[GRAIN_SQUARE], 3);
    drive(explorer, "redo");
    cr_expect(settings->mode == MODE_HAND && settings->searches[VIEW_KNIGHT]->tours);

    drive(explorer, "reset; search forward; step 5");
    drive(explorer, "piece rook");
    cr_expect_null(explorer_search(explorer));
    drive(explorer, "undo");
    cr_assert_eq(settings->searches[VIEW_QUEENS], &SEARCH_FORWARD);
    cr_expect_eq(search_counters(explorer_search(explorer)).steps[GRAIN_SQUARE], 5);

    drive(explorer, "wall c3");
    drive(explorer, "search astar; mode walls");
    drive(explorer, "undo");
    cr_expect(settings->mode == MODE_WALLS && settings->searches[VIEW_KNIGHT] == &SEARCH_ASTAR);
}
