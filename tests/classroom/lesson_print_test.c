/* Lessons on paper. */
#include "classroom/lessons/lesson_print.h"
#include "classroom/lessons/printed_text.h"
#include "figure/lettering.h"

#include <criterion/criterion.h>
#include <string.h>

TestSuite(lesson_print, .timeout = SUITE_TIMEOUT);

static const Box COLUMN = {100, 50, 300, 200};

static Lesson *parse(const char *markdown)
{
    Lesson *lesson = lesson_parse(markdown, strlen(markdown), "a.md", NULL);
    cr_assert_not_null(lesson, "%s", markdown);
    return lesson;
}

static PrintedText lay_out(const char *markdown)
{
    g_autoptr(Lesson) lesson = parse(markdown);
    return printed_text_lay_out(lesson, 0, COLUMN, 14);
}

static const PlacedText *find(const PrintedText *text, const char *words)
{
    guint index = 0;
    for (;; index++) {
        cr_assert_lt(index, text->parts->len, "'%s' was not placed", words);
        const PlacedText *part = &g_array_index(text->parts, PlacedText, index);
        if (part->text != NULL && strstr(part->text, words) != NULL) {
            return part;
        }
    }
}

Test(lesson_print, a_cell_stands_under_its_heading_in_either_direction)
{
    g_auto(PrintedText) english = lay_out("# A\n| Queens | Ways |\n|---|--:|\n| 8 | 92 |\n");
    cr_expect_float_eq(find(&english, "Queens")->at.x, find(&english, "8")->at.x, 1e-9);
    cr_expect_float_eq(find(&english, "Ways")->at.x, find(&english, "92")->at.x, 1e-9);
    cr_expect_lt(find(&english, "8")->at.x, find(&english, "92")->at.x);

    g_auto(PrintedText) hebrew = lay_out("# A\n| מלכות | פתרונות |\n|---|--:|\n| 8 | 92 |\n");
    cr_expect_float_eq(find(&hebrew, "מלכות")->at.x, find(&hebrew, "8")->at.x, 1e-9);
    cr_expect_float_eq(find(&hebrew, "פתרונות")->at.x, find(&hebrew, "92")->at.x, 1e-9);
    cr_expect_gt(find(&hebrew, "8")->at.x, find(&hebrew, "92")->at.x);
}

Test(lesson_print, code_in_a_list_lines_up_with_its_first_line)
{
    g_auto(PrintedText) text = lay_out("# A\n- ```\n  one\n  two\n  ```\n");
    cr_expect_float_eq(find(&text, "one")->at.x, find(&text, "two")->at.x, 1e-9);
}

Test(lesson_print, a_line_is_not_broken_inside_a_sum)
{
    g_autoptr(GString) markdown = g_string_new("# A\n");
    for (int i = 0; i < 20; i++) {
        g_string_append(markdown, "and 1 + 3 ");
    }
    g_auto(PrintedText) text = lay_out(markdown->str);
    cr_assert_gt(text.parts->len, 2);
    for (guint i = 0; i < text.parts->len; i++) {
        const char *line = g_array_index(text.parts, PlacedText, i).text;
        cr_expect(*line == 'a' || *line == '1', "%s", line);
    }
}

Test(lesson_print, long_text_runs_on_at_a_size_that_can_be_read)
{
    g_autoptr(GString) markdown = g_string_new("# A\n");
    for (int i = 1; i <= 100; i++) {
        g_string_append_printf(markdown,
                               "- Point %d takes so many words that it must be wrapped, "
                               "in any type.\n",
                               i);
    }
    g_auto(PrintedText) text = lay_out(markdown->str);
    cr_expect_eq(find(&text, "Point 100 ")->page, text.pages - 1);
    for (guint i = 0; i < text.parts->len; i++) {
        const PlacedText *part = &g_array_index(text.parts, PlacedText, i);
        cr_assert_geq(part->font.size, 10);
        cr_assert_lt(part->at.y, COLUMN.y + COLUMN.height);
        cr_assert_leq(part->at.x + lettering_width(part->font, part->text),
                      COLUMN.x + COLUMN.width);
    }
}

static GBytes *print(const char *commands, const char *rest)
{
    g_autofree char *markdown = g_strdup_printf("# A\n```queenside\n%s\n```\n%s", commands, rest);
    g_autoptr(Lesson) lesson = parse(markdown);
    uint32_t pages = 0;
    GBytes *pdf = lesson_print(lesson, NULL, &pages, NULL);
    cr_assert_not_null(pdf, "%s", markdown);
    return pdf;
}

static void expect_alike(GBytes *first, GBytes *second)
{
    cr_expect(g_bytes_equal(first, second));
    g_bytes_unref(first);
    g_bytes_unref(second);
}

Test(lesson_print, a_search_that_plays_is_printed_after_ten_seconds)
{
    expect_alike(print("search backtrack; speed 2; play", ""),
                 print("search backtrack; step 20", ""));
    expect_alike(print("size 4; search backtrack; speed 250; play", ""),
                 print("size 4; search backtrack; step end", ""));
}

/* Four queens take 12 steps, so the 20 of ten seconds are halved once. */
Test(lesson_print, playing_gives_no_answer_away_and_leaves_the_next_stage_as_it_was)
{
    expect_alike(
        print("size 4; search backtrack; speed 2; play", ". . .\n```queenside\nstep\n```\n"),
        print("size 4; search backtrack; step 10", ". . .\n```queenside\nstep start; step\n```\n"));
}
