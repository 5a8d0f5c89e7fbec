/* The pictures in the panels. */
#include "ui/pictures.h"

#include <criterion/criterion.h>

enum { COLUMNS = 120, ROWS = 35, FIRST_PANEL_COLUMN = 76, CELL_WIDTH = 10, CELL_HEIGHT = 20 };

static const Tint ANY_TINT = TINT_KINDS;

/* The pixels of a tint's colour that the pictures beside the board show after these commands. */
static int32_t count_in_panels(const char *commands, Tint tint)
{
    if (!raster_is_available()) {
        cr_skip_test("this build has no cairo");
    }
    Explorer *explorer = explorer_create(TARGET_SCREEN);
    Ui *ui = ui_create(explorer);
    ui_pictures(ui)->cell_width = CELL_WIDTH;
    ui_pictures(ui)->cell_height = CELL_HEIGHT;
    cr_assert(explorer_run(explorer, &(Script){.text = commands}, NULL) &&
              explorer_settle(explorer, NULL));
    const Canvas *canvas = ui_draw(ui, COLUMNS, ROWS);
    const Raster *raster = &ui_pictures(ui)->raster;
    const Colour colour =
        tint == ANY_TINT ? COLOUR_NONE : palette_colour(PALETTE_AUTO, ink_of_square(tint, false));
    int32_t count = 0;
    for (int32_t y = 0; y < raster->height; y++) {
        for (int32_t x = FIRST_PANEL_COLUMN * CELL_WIDTH; x < raster->width; x++) {
            count +=
                canvas_cell(canvas, x / CELL_WIDTH, y / CELL_HEIGHT)->glyph == PICTURE_GLYPH &&
                (tint == ANY_TINT || (raster->pixels[y * raster->width + x] & 0xFFFFFF) == colour);
        }
    }
    ui_destroy(ui);
    explorer_destroy(explorer);
    return count;
}

TestSuite(note_pictures, .timeout = SUITE_TIMEOUT);

Test(note_pictures, the_legend_has_the_colours_of_the_board)
{
    cr_assert_eq(count_in_panels("place a1", TINT_CONFLICT), 0);
    cr_assert_gt(count_in_panels("place a1 b2", TINT_CONFLICT), 0);
}

Test(note_pictures, the_ramp_has_both_of_its_ends)
{
    cr_assert_gt(count_in_panels("view table", TINT_HEAT), 0);
    cr_assert_gt(count_in_panels("view table", TINT_HEAT + HEAT_LEVELS - 1), 0);
}

Test(note_pictures, the_tree_grows_and_fades_behind_help)
{
    cr_assert_gt(count_in_panels("search backtrack; step 4", TINT_CURRENT),
                 count_in_panels("search backtrack; step 1", TINT_CURRENT));
    cr_assert_eq(count_in_panels("search backtrack; step 4; help", TINT_CURRENT), 0);
}

Test(note_pictures, the_queue_has_a_chip_for_each_square_that_was_just_found)
{
    /* The first step finds two squares and the second five, while the legend stays as it is. */
    cr_assert_gt(count_in_panels("search bfs; step 2", TINT_HINT),
                 count_in_panels("search bfs; step 1", TINT_HINT) + 3 * CELL_WIDTH * CELL_HEIGHT);
}

Test(note_pictures, a_tree_that_is_asked_for_takes_more_rows)
{
    cr_assert_gt(count_in_panels("size 4; search backtrack; step 2; show tree", ANY_TINT),
                 count_in_panels("size 4; search backtrack; step 2", ANY_TINT) * 5 / 4);
}
