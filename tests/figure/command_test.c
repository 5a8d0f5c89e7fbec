#include "figure/fixture.h"
#include "support/scratch.h"

#include <criterion/criterion.h>
#include <string.h>

TestSuite(export_command, .timeout = SUITE_TIMEOUT, .init = scratch_enter, .fini = scratch_leave);

Test(export_command, waits_for_the_commands_and_analyses_before_it)
{
    g_autoptr(Explorer) explorer =
        fixture_explorer(TARGET_SCREEN, "size 9; show completions; export a.txt");
    g_autofree char *text = scratch_read("a.txt");
    cr_expect(strstr(text, "Completions: 352\n") != NULL, "%s", text);
    cr_expect_str_eq(explorer->message, "Exported a.txt.");
}

Test(export_command, asks_before_replacing)
{
    cr_assert(g_file_set_contents("a b.txt", "mine", -1, NULL));
    g_autoptr(Explorer) explorer =
        fixture_explorer(TARGET_SCREEN, "size 2; place a1; export 'a b.txt' bare");
    g_autofree char *kept = scratch_read("a b.txt");
    cr_expect_str_eq(kept, "mine");

    g_autofree char *yes = g_strdup(explorer->confirmation);
    cr_assert(yes != NULL && fixture_run(explorer, yes) == NULL);
    g_autofree char *replaced = scratch_read("a b.txt");
    cr_expect_str_eq(replaced, "2  . .\n1  Q .\n   a b\n");
}

Test(export_command, is_not_for_boards_lessons_or_the_config_file)
{
    static const Origin ORIGINS[] = {ORIGIN_BOARD, ORIGIN_LESSON, ORIGIN_CONFIG};
    g_autoptr(Explorer) explorer = fixture_explorer(TARGET_SCREEN, "size 4");
    for (size_t i = 0; i < G_N_ELEMENTS(ORIGINS); i++) {
        cr_expect_not(
            explorer_run(explorer, &(Script){.text = "export a.txt", .origin = ORIGINS[i]}, NULL));
        cr_expect_not(
            explorer_run(explorer, &(Script){.text = "export! a.txt", .origin = ORIGINS[i]}, NULL));
    }
    cr_expect_not(g_file_test("a.txt", G_FILE_TEST_EXISTS));
}

Test(export_command, a_refusal_gives_its_cause_and_keeps_the_old_file)
{
    static const char *const CASES[][2] = {
        {"export! a.gif", "must end in"},
        {"export! a", "must end in"},
        {"export! a.txt 0..3", "needs a .pdf"},
        {"export! a.txt 3", "FIRST..LAST"},
        {"export! a.txt 3..1", "backwards"},
        {"export! a.txt 0..3 leap", "layer"},
        {"size 1; view table; export! a.txt", "no table"},
        {"size 1001; export! a.txt", "1,000"},
        {"export! nowhere/a.txt", "cannot write"},
    };
    cr_assert(g_file_set_contents("a.txt", "mine", -1, NULL));
    g_autoptr(Explorer) explorer = fixture_explorer(TARGET_SCREEN, "size 4");
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autofree char *failure = fixture_run(explorer, CASES[i][0]);
        cr_expect(failure != NULL && strstr(failure, CASES[i][1]) != NULL, "%s: %s", CASES[i][0],
                  failure);
    }
    g_autofree char *kept = scratch_read("a.txt");
    cr_expect_str_eq(kept, "mine");
}
