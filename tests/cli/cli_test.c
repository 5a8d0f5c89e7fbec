#include "support/program.h"

#include <criterion/criterion.h>
#include <string.h>

TestSuite(cli, .timeout = SUITE_TIMEOUT);

Test(cli, help_lists_the_commands_and_gives_examples)
{
    g_autoptr(Run) run = program_run("--help", NULL);
    cr_expect_eq(run->status, 0);
    cr_expect(strstr(run->out, "\n  check ") != NULL);
    cr_expect(strstr(run->out, "\nExamples:\n  ") != NULL);
    program_expect_refusal("chek", NULL, "did you mean 'check'?");
    program_expect("help", NULL, 0, run->out);
    program_expect("help count | head -n 2 | grep -c 'queenside count'", NULL, 0, "1\n");
    program_expect("--version", NULL, 0, "queenside " QUEENSIDE_VERSION "\n");
}

Test(cli, output_is_ascii_unless_the_locale_is_utf8)
{
    static const char *const COMMANDS[] = {
        "LC_ALL=C queenside check --place a1",
        "LC_ALL=xx_XX.UTF-8 queenside check --place a1",
        "queenside check --place a1 --ascii --theme dark",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(COMMANDS); i++) {
        g_autofree char *command = g_strconcat(COMMANDS[i], " 8", NULL);
        g_autoptr(Run) run = program_run_shell(command, NULL);
        cr_expect(g_str_has_prefix(run->out, "NO 8x8"), "%s", run->out);
    }
}

Test(cli, a_full_disk_is_reported)
{
    program_expect_refusal("check --place a1 >/dev/full", NULL, "No space left");
    program_expect_refusal("--help >/dev/full", NULL, "No space left");
}

Test(cli, bad_usage_says_what_is_wrong)
{
    program_expect_refusal("check --nonsense", NULL, "queenside check --help");
    program_expect_refusal("check 10000001", NULL, "10,000,000");
    program_expect_refusal("check 0", NULL, "from 1");
    program_expect_refusal("check 4 5", NULL, "N is given twice");
    program_expect_refusal("check --rule rooks", NULL, "queens, one-threat, ");
    program_expect_refusal("check --place 'a1 4b'", NULL, "'4b' is not a square");
    program_expect_refusal("check --place 'a1 b3 a1'", NULL, "a1 is given twice");
    program_expect_refusal("check 4 --place e1", NULL, "e1 is off the 4×4 board");
    program_expect_refusal("check --knight 0,0", NULL, "only one of A and B can be 0");
    program_expect_refusal("check --base 2", NULL, "0 or 1");
}

Test(cli, control_bytes_in_a_name_never_reach_the_terminal)
{
    program_expect_refusal("check 'no\033[2Jfile\377'", NULL, "no?[2Jfile");
}

Test(cli, the_options_of_the_screen_are_accepted_everywhere_and_listed_where_they_matter)
{
    program_expect("count 4 --theme dark --graphics off", NULL, 0, "2\n");
    program_expect_refusal("count 4 --theme sepia", NULL, "the theme must be");
    program_expect("count --help | grep -c -e --theme", NULL, 1, "0\n");
    program_expect("lesson --help | grep -c -e --theme", NULL, 0, "1\n");
}

Test(cli, a_trace_that_cannot_be_replayed_is_refused_with_its_line)
{
    program_expect_refusal("export 4 --knight --trace - -o /nowhere/trace.txt", "a1\nb3\n2c\n",
                           "standard input:3: '2c'");
}
