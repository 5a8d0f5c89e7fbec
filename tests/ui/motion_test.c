/* Motion, with a clock that the test sets. */
#include "ui/pictures.h"

#include <criterion/criterion.h>

enum { SECOND = G_USEC_PER_SEC };

static Explorer *explorer;
static Ui *ui;
static int64_t now = SECOND;

static void open_ui(void)
{
    if (!raster_is_available()) {
        cr_skip_test("this build has no cairo");
    }
    explorer = explorer_create(TARGET_SCREEN);
    ui = ui_create(explorer);
    ui_pictures(ui)->cell_width = 10;
    ui_pictures(ui)->cell_height = 20;
}

static void close_ui(void)
{
    g_clear_pointer(&ui, ui_destroy);
    g_clear_pointer(&explorer, explorer_destroy);
}

TestSuite(motion, .timeout = SUITE_TIMEOUT, .init = open_ui, .fini = close_ui);

static void draw_at(int64_t time)
{
    now = time;
    ui_set_time(ui, now);
    ui_draw(ui, 80, 24);
}

static void run(const char *commands)
{
    cr_assert(explorer_run(explorer, &(Script){.text = commands}, NULL) &&
              explorer_settle(explorer, NULL));
    draw_at(now + SECOND);
}

/* The middle of the pixels that have a piece's own colour. */
static Point find_piece(void)
{
    const Raster *raster = &ui_pictures(ui)->raster;
    const Colour face = colour_mix(palette_colour(PALETTE_AUTO, INK_PIECE),
                                   palette_colour(PALETTE_AUTO, INK_ON_DARK), 0.15);
    Point sum = {0};
    int32_t count = 0;
    for (int32_t y = 0; y < raster->height; y++) {
        for (int32_t x = 0; x < raster->width; x++) {
            if ((raster->pixels[y * raster->width + x] & 0xFFFFFF) == face) {
                sum = (Point){sum.x + x, sum.y + y};
                count++;
            }
        }
    }
    cr_assert_gt(count, 0);
    return (Point){sum.x / count, sum.y / count};
}

Test(motion, the_knight_hops_along_its_long_leg_and_then_its_short_one)
{
    run("knight 1 2; mode hand; start c3; goal d5; hop e4; hop c3");
    draw_at(now + SECOND);
    const Point from = find_piece();
    run("hop d5");
    double up_before_turning = 0;
    int frames = 0;
    for (; ui_next_frame(ui) != NEVER; frames++) {
        const Point at = find_piece();
        up_before_turning = at.x - from.x < 6 ? from.y - at.y : up_before_turning;
        draw_at(ui_next_frame(ui));
    }
    const Point to = find_piece();
    cr_expect_float_eq(from.y - to.y, 2 * (to.x - from.x), 6);
    cr_expect_gt(up_before_turning, 0.8 * (from.y - to.y));
    cr_expect(frames >= 5 && frames <= 20, "%d frames", frames);
}

Test(motion, only_a_change_that_it_explains_moves)
{
    static const struct {
        const char *commands;
        bool moves;
    } STEPS[] = {
        {"size 12", false},   {"place d4", true}, {"cursor e5", false},
        {"clear", false},     {"solve", false},   {"knight 1 2; step", false},
        {"step", true},       {"step", true},     {"motion off; step", false},
        {"motion on", false}, {"step", true},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(STEPS); i++) {
        run(STEPS[i].commands);
        cr_expect_eq(ui_next_frame(ui) != NEVER, STEPS[i].moves, "%s", STEPS[i].commands);
    }
}
