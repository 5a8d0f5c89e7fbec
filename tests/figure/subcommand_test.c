#include "support/scratch.h"

#include <criterion/criterion.h>
#include <string.h>

TestSuite(export_subcommand, .timeout = SUITE_TIMEOUT, .init = scratch_enter,
          .fini = scratch_leave);

Test(export_subcommand, replaces_its_output_with_text_that_check_accepts)
{
    g_autoptr(Run) run = scratch_run("echo old >a.txt && queenside export 6 -c solve -o a.txt &&"
                                     "queenside check a.txt");
    cr_expect(run->status == 0 && g_str_has_prefix(run->out, "YES 6×6"), "%s%s", run->out,
              run->err);
}

Test(export_subcommand, keeps_to_ascii_if_asked_and_passes_on_bad_news)
{
    g_autoptr(Run) run = scratch_run("queenside export 3 --ascii -c solve -o a.txt && cat a.txt");
    cr_expect(g_str_is_ascii(run->out) && strstr(run->out, "3x3") != NULL, "%s", run->out);
    cr_expect(strstr(run->err, "Impossible") != NULL, "%s", run->err);
}

Test(export_subcommand, never_replaces_its_input)
{
    static const char *const COMMANDS[] = {
        "queenside export a.txt -o ./a.txt",
        "queenside export - -o a.txt <a.txt",
        "ln -s a.txt link.board && queenside export a.txt -o link.board",
    };
    cr_assert(g_file_set_contents("a.txt", "b1 d2\n", -1, NULL));
    for (size_t i = 0; i < G_N_ELEMENTS(COMMANDS); i++) {
        g_autoptr(Run) run = scratch_run(COMMANDS[i]);
        cr_expect(run->status == 2 && strstr(run->err, "is the input") != NULL, "%s", COMMANDS[i]);
    }
    g_autofree char *kept = scratch_read("a.txt");
    cr_expect_str_eq(kept, "b1 d2\n");
}

Test(export_subcommand, rewrites_a_saved_board_of_any_size)
{
    g_autoptr(Run) run = scratch_run("queenside export 1001 --place b1 -o a.board &&"
                                     "queenside export a.board -c 'place d2' -o a.board");
    cr_assert_eq(run->status, 0, "%s", run->err);
    g_autofree char *text = scratch_read("a.board");
    cr_expect(strstr(text, "size 1001\n") != NULL && strstr(text, "place b1 d2\n") != NULL, "%s",
              text);
}

Test(export_subcommand, refuses_bad_usage)
{
    program_expect_refusal("export 8", NULL, "-o");
    program_expect_refusal("export 1001 -o /nowhere/a.txt", NULL, "1,000");
    program_expect_refusal("export 8 --grain move -o /nowhere/a.txt", NULL, "range");
    program_expect_refusal("export 8 -c 'place z9' -o /nowhere/a.txt", NULL, "z9");
}
