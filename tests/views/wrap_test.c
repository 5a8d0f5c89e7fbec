#include "views/wrap.h"

#include <criterion/criterion.h>

TestSuite(wrap, .timeout = SUITE_TIMEOUT);

static void expect_lines(const char *text, uint32_t width, const char *joined)
{
    g_autoptr(GPtrArray) lines = text_wrap(text, width);
    g_ptr_array_add(lines, NULL);
    g_autofree char *found = g_strjoinv("|", (char **)lines->pdata);
    cr_expect_str_eq(found, joined);
}

Test(wrap, breaks_between_words_and_inside_only_those_too_long)
{
    expect_lines("one two three", 7, "one two|three");
    expect_lines("1234567890 a", 4, "1234|5678|90 a");
    expect_lines("a\n\nb\n", 9, "a||b");
}

Test(wrap, a_long_number_breaks_after_a_comma)
{
    expect_lines("12,345,678,901 paths", 10, "12,345,|678,901|paths");
}

Test(wrap, a_list_item_hangs)
{
    expect_lines("• one two\n12. three four", 9, "• one two|12. three|    four");
}

Test(wrap, counts_cells_and_not_bytes)
{
    expect_lines("\001bold\001 ♛é", 7, "\001bold\001 ♛é");
    expect_lines("女王女王", 5, "女王|女王");
}
