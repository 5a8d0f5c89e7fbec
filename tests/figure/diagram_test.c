/* Boards, as a pen is asked to draw them. */
#include "figure/diagram.h"
#include "figure/fixture.h"
#include "figure/lettering.h"
#include "figure/slide_layout.h"

#include <criterion/criterion.h>
#include <math.h>
#include <string.h>

TestSuite(diagram, .timeout = SUITE_TIMEOUT);

enum { SIDE = 40, MOST_RECORDED = 200 };

typedef struct {
    Pen pen;
    Point tips[MOST_RECORDED];
    uint32_t tip_count;
    Box sums[MOST_RECORDED];
    uint32_t sum_count;
} Recorder;

/* An arrow's head is the only contour that is a triangle. */
static void record_tips(Pen *pen, const Shape *shape, G_GNUC_UNUSED Brush brush)
{
    Recorder *recorder = (Recorder *)pen;
    for (guint i = 0; i + 3 < shape->len; i++) {
        const Segment *first = &g_array_index(shape, Segment, i);
        if (first->kind == SEGMENT_MOVE && first[3].kind == SEGMENT_CLOSE) {
            cr_assert_lt(recorder->tip_count, MOST_RECORDED);
            recorder->tips[recorder->tip_count++] = first->points[0];
        }
    }
}

static void record_sum(Pen *pen, Point baseline, Font font, const char *text)
{
    Recorder *recorder = (Recorder *)pen;
    if (strchr(text, '+') != NULL) {
        const double width = lettering_width(font, text);
        const double height = 0.75 * font.size;
        cr_assert_lt(recorder->sum_count, MOST_RECORDED);
        recorder->sums[recorder->sum_count++] =
            (Box){baseline.x - width / 2, baseline.y - height, width, height};
    }
}

static double distance_to_box(Point point, Box box)
{
    return hypot(point.x - CLAMP(point.x, box.x, box.x + box.width),
                 point.y - CLAMP(point.y, box.y, box.y + box.height));
}

Test(diagram, an_arrow_stops_clear_of_the_sums_of_a_star)
{
    static const char *const SCRIPTS[] = {"search astar; step end",
                                          "size 5; knight 0 1; search astar; step end"};
    for (size_t i = 0; i < G_N_ELEMENTS(SCRIPTS); i++) {
        g_autoptr(Explorer) explorer = fixture_explorer(TARGET_FIGURE, SCRIPTS[i]);
        g_autoptr(Scene) scene = scene_create(explorer, false);
        Recorder recorder = {.pen = {PAGE_PIXEL, record_tips, .text = record_sum}};
        diagram_draw(&recorder.pen, &(Diagram){.scene = scene,
                                               .palette = PALETTE_PRINT,
                                               .shown = scene->size,
                                               .side = SIDE,
                                               .most_tiles = MOST_RECORDED});
        cr_assert(recorder.tip_count > 0 && recorder.sum_count > 0);
        for (uint32_t tip = 0; tip < recorder.tip_count; tip++) {
            for (uint32_t sum = 0; sum < recorder.sum_count; sum++) {
                cr_assert_geq(distance_to_box(recorder.tips[tip], recorder.sums[sum]), 0.07 * SIDE,
                              "%s", SCRIPTS[i]);
            }
        }
    }
}

typedef struct {
    Pen pen;
    uint32_t rings;
    uint32_t counters;
} Tally;

static void count_ring(Pen *pen, const Shape *shape, Brush brush)
{
    const bool is_disc = g_array_index(shape, Segment, 0).kind == SEGMENT_DISC;
    ((Tally *)pen)->rings += is_disc && brush.fill == COLOUR_NONE &&
                             g_array_index(shape, Segment, 0).points[1].x > SIDE / 4.0;
}

static void count_counters(Pen *pen, G_GNUC_UNUSED Point baseline, G_GNUC_UNUSED Font font,
                           const char *text)
{
    ((Tally *)pen)->counters += strstr(text, "tried") != NULL;
}

Test(diagram, a_tours_onward_counts_are_ringed_on_a_screen)
{
    g_autoptr(Explorer) explorer = fixture_explorer(TARGET_FIGURE, "size 5; task tour");
    g_autoptr(Scene) scene = scene_create(explorer, false);
    Tally tally = {.pen = {1, count_ring, .text = count_counters}};
    diagram_draw(&tally.pen, &(Diagram){.scene = scene,
                                        .palette = PALETTE_DARK,
                                        .shown = scene->size,
                                        .side = SIDE,
                                        .most_tiles = MOST_RECORDED});
    cr_expect_eq(tally.rings, 2);
}

Test(diagram, a_slide_without_its_panel_keeps_the_counters_of_a_race_back)
{
    g_autoptr(Explorer) explorer = fixture_explorer(TARGET_FIGURE, "versus bfs astar; step 3");
    for (int hidden = 0; hidden < 2; hidden++) {
        explorer->slide.options.hides_panel = hidden;
        g_autoptr(Scene) scene = scene_create(explorer, false);
        Tally tally = {.pen = {PAGE_PIXEL, count_ring, .text = count_counters}};
        slide_draw_boards(&tally.pen, scene);
        cr_expect_eq(tally.counters, hidden ? 0 : 2);
    }
}
