#include "explorer/saved.h"
#include "figure/fixture.h"
#include "figure/slides.h"
#include "support/scratch.h"

#include <criterion/criterion.h>
#include <string.h>

TestSuite(slides, .timeout = SUITE_TIMEOUT);

static GBytes *render(const Explorer *explorer, const char *range, const char *grain,
                      uint32_t *pages, GError **error)
{
    Steps steps;
    cr_assert(steps_parse(range, grain, &steps, NULL));
    return slides_render(explorer, steps, pages, error);
}

/* Four queens take 26 tries, 8 placings and 4 lifts to reach the first solution. */
Test(slides, have_a_page_for_each_step)
{
    static const struct {
        const char *range;
        const char *grain;
        uint32_t pages;
    } CASES[] = {{"0..end", NULL, 13},
                 {"start..end", "move", 27},
                 {"3..5", NULL, 3},
                 {"7..7", "move", 1},
                 {"10..end", NULL, 3}};
    g_autoptr(Explorer) explorer = fixture_explorer(TARGET_FIGURE, "size 4; search backtrack");
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        uint32_t pages = 0;
        g_autoptr(GBytes) pdf = render(explorer, CASES[i].range, CASES[i].grain, &pages, NULL);
        cr_expect(pdf != NULL && pages == CASES[i].pages, "%s: %u pages", CASES[i].range, pages);
    }
}

/* On 5×5 the search takes 14 squares, and its path has 4 moves. Its first move runs 5 lines. */
Test(slides, can_have_pages_for_lines_for_the_trace_and_for_two_searches)
{
    static const struct {
        const char *commands;
        const char *range;
        const char *grain;
        uint32_t pages;
    } CASES[] = {{"size 5; search bfs", "0..end", NULL, 15},
                 {"size 5; search bfs", "0..path", NULL, 19},
                 {"size 5; search bfs", "0..1", "line", 6},
                 {"size 4; search backtrack", "0..path", NULL, 13},
                 {"size 4; versus forward backtrack", "0..end", "move", 27}};
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autoptr(Explorer) explorer = fixture_explorer(TARGET_FIGURE, CASES[i].commands);
        uint32_t pages = 0;
        g_autoptr(GBytes) pdf = render(explorer, CASES[i].range, CASES[i].grain, &pages, NULL);
        cr_expect(pdf != NULL && pages == CASES[i].pages, "case %zu: %u pages", i, pages);
    }
}

Test(slides, stop_where_the_search_does)
{
    g_autoptr(Explorer) explorer = fixture_explorer(TARGET_FIGURE, "size 5; knight 1 2");
    uint32_t pages = 0;
    g_autoptr(GBytes) to_end = render(explorer, "0..end", NULL, &pages, NULL);
    g_autoptr(GBytes) past_end = render(explorer, "0..9999999", NULL, &pages, NULL);
    cr_expect(g_bytes_equal(to_end, past_end));
}

Test(slides, neither_move_the_explorer_nor_depend_on_where_it_stands)
{
    g_autoptr(Explorer) fresh = fixture_explorer(TARGET_FIGURE, "size 5; search astar");
    g_autoptr(Explorer) moved =
        fixture_explorer(TARGET_SCREEN, "size 5; search astar; step 7 move");
    g_autofree char *before = saved_write(moved);
    uint32_t pages = 0;
    g_autoptr(GBytes) a = render(fresh, "1..3", NULL, &pages, NULL);
    g_autoptr(GBytes) b = render(moved, "1..3", NULL, &pages, NULL);
    g_autofree char *after = saved_write(moved);
    cr_expect(g_bytes_equal(a, b));
    cr_expect_str_eq(after, before);
}

Test(slides, are_refused_past_their_limits)
{
    static const struct {
        OutputTarget output_target;
        const char *commands;
        const char *range;
        const char *cause;
    } CASES[] = {
        {TARGET_FIGURE, "size 8", "0..3", "need a search"},
        {TARGET_FIGURE, "size 5; search bfs", "99..100", "ends at step"},
        {TARGET_FIGURE, "size 20; search backtrack", "0..end", "2,000 pages"},
        {TARGET_FIGURE, "size 1000; search bfs", "0..20", "20 pages"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autoptr(Explorer) explorer = fixture_explorer(CASES[i].output_target, CASES[i].commands);
        g_autoptr(GError) error = NULL;
        uint32_t pages = 0;
        cr_assert_null(render(explorer, CASES[i].range, NULL, &pages, &error), "%s",
                       CASES[i].commands);
        cr_expect(strstr(error->message, CASES[i].cause) != NULL, "%s", error->message);
    }
}

Test(slides, in_the_explorer_only_cancel_stops_them, .init = scratch_enter, .fini = scratch_leave)
{
    g_autoptr(Explorer) explorer = fixture_explorer(TARGET_SCREEN, "size 18; search backtrack");
    cr_assert(explorer_run(explorer, &(Script){.text = "export far.pdf 99000000000..end"}, NULL));
    while (explorer->job == NULL) {
        explorer_tick(explorer, 0);
    }
    cr_assert(explorer_run(explorer, &(Script){.text = "quit"}, NULL));
    cr_expect_not(explorer->quitting);
    cr_expect_null(fixture_run(explorer, "cancel"));
    cr_expect_str_eq(explorer->message, "Exporting was cancelled.");
    cr_expect_null(fixture_run(explorer, "size 4; export near.pdf 0..2"));
    cr_expect_str_eq(explorer->message, "Exported 3 pages to near.pdf.");
    scratch_expect("ls -A", 0, "near.pdf\n");
}

Test(slides, a_lesson_prints_a_page_before_each_reveal_and_at_the_end_of_each_slide,
     .init = scratch_enter, .fini = scratch_leave)
{
    scratch_write("a.md", "# A\nAsk\n\n. . .\n\nTell\n# B\n```queenside\nsearch backtrack\n```\n"
                          "```queenside steps 5\nstep\n```\n# C\n```queenside\nhide board\n```\n");
    scratch_expect("queenside lesson a.md -o a.pdf && grep -ac '/Type /Page\\b' a.pdf", 0,
                   "Wrote 3 slides on 4 pages to a.pdf\n4\n");
    scratch_write("b.md", "# A\n```queenside\nplace z99\n```\n");
    g_autoptr(Run) run = scratch_run("queenside lesson b.md -o b.pdf");
    cr_expect(run->status == 2 && strstr(run->err, "b.md:3") != NULL, "%s", run->err);
    cr_expect_not(g_file_test("b.pdf", G_FILE_TEST_EXISTS));
}
