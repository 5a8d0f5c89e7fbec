/* The chips and the tree stay within their room and apart from each other, whatever that room is.
 */
#include "support/drive.h"
#include "views/chips.h"
#include "views/tree_layout.h"

#include <criterion/criterion.h>

TestSuite(search_layout, .timeout = SUITE_TIMEOUT);

static Explorer *random_search(GRand *random, const char *name)
{
    static const int32_t SIZES[] = {3, 4, 5, 8, 13, 30, 200};
    g_autofree char *script = g_strdup_printf(
        "size %d; search %s; step %d", SIZES[g_rand_int_range(random, 0, G_N_ELEMENTS(SIZES))],
        name, g_rand_int_range(random, 0, 1 << g_rand_int_range(random, 1, 12)));
    Explorer *explorer = explorer_create(TARGET_FIGURE);
    drive(explorer, script);
    return explorer;
}

Test(search_layout, chips_fit_and_account_for_every_square)
{
    static const char *const NAMES[] = {"bfs", "dfs", "astar", "bidirectional", "backtrack"};
    g_autoptr(GRand) random = g_rand_new_with_seed(51);
    for (int32_t round = 0; round < 150; round++) {
        g_autoptr(Explorer) explorer = random_search(random, NAMES[round % 5]);
        g_autoptr(Scene) scene = scene_create(explorer, false);
        const int32_t width = g_rand_int_range(random, 32, 70);
        const int32_t rows = g_rand_int_range(random, CHIPS_LEAST_ROWS, 30);
        g_autoptr(GArray) chips = chips_lay_out(scene, false, width, rows);
        uint64_t squares = 0;
        int32_t end = 0;
        for (guint i = 0; i < chips->len; i++) {
            const Chip *chip = &g_array_index(chips, Chip, i);
            cr_assert(chip->row < rows && chip->column + chip->width <= width, "round %d", round);
            g_auto(GStrv) groups = g_strsplit(chip->text.text + 1, ",", -1);
            g_autofree char *digits = g_strjoinv("", groups);
            squares +=
                chip->text.text[0] == '+' ? g_ascii_strtoull(digits, NULL, 10) : chip->filled;
            cr_assert(!chip->filled || chip->row * width + chip->column >= end);
            end = chip->filled ? chip->row * width + chip->column + chip->width : end;
        }
        cr_assert_eq(squares, search_agenda(scene->search, false).length, "round %d", round);
    }
}

Test(search_layout, a_chip_has_the_colour_of_its_square)
{
    g_autoptr(Explorer) explorer = drive_new("size 5; search bfs; step 2");
    g_autoptr(Scene) scene = scene_create(explorer, false);
    g_autoptr(GArray) chips = chips_lay_out(scene, false, 40, CHIPS_LEAST_ROWS);
    uint32_t counts[TINT_KINDS] = {0};
    for (guint i = 0; i < chips->len; i++) {
        const Chip *chip = &g_array_index(chips, Chip, i);
        counts[chip->tint] += chip->filled;
    }
    cr_expect(counts[TINT_FRONTIER] == 1 && counts[TINT_HINT] == 5);
}

Test(search_layout, the_tree_fits_and_shows_the_present_branch)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(52);
    for (int32_t round = 0; round < 200; round++) {
        g_autoptr(Explorer) explorer = random_search(random, round % 2 ? "forward" : "backtrack");
        const Search *search = explorer_search(explorer);
        const TreeRoom room = {g_rand_int_range(random, 32, 90), g_rand_int_range(random, 4, 13),
                               round % 3 == 0};
        g_auto(TreeLayout) layout = tree_lay_out(search, room);
        int32_t end = 0;
        bool has_piece = search_board(search)->pieces->len == 0;
        for (guint i = 0; i < layout.nodes->len; i++) {
            const PlacedNode *node = &g_array_index(layout.nodes, PlacedNode, i);
            cr_assert(node->level < room.levels && node->column >= 0 &&
                          node->column + node->width <= room.width,
                      "round %d", round);
            cr_assert_geq(node->level * room.width + node->column, end, "round %d", round);
            cr_assert(node->level == 0 ||
                      g_array_index(layout.nodes, PlacedNode, node->parent).level ==
                          node->level - 1);
            end = node->level * room.width + node->column + node->width;
            has_piece |= node->kind == NODE_CURRENT || node->kind == NODE_SOLUTION;
        }
        cr_assert(has_piece, "round %d", round);
    }
}
