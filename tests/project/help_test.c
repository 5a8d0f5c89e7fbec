/* The help, the man page and the completions, against what the program accepts. */
#include "project/tree.h"
#include "support/program.h"
#include "support/scratch.h"

#include <criterion/criterion.h>
#include <string.h>

TestSuite(help, .timeout = SUITE_TIMEOUT);

/* The words that the program offers in place of the last of these, which are quoted for a shell. */
static char **offers(const char *words)
{
    g_autofree char *arguments = g_strconcat("--complete ", words, NULL);
    g_autoptr(Run) run = program_run(arguments, NULL);
    return text_captures(run->out, "^([^\t\n]+)\t");
}

static char **options_of(const char *subcommand)
{
    g_autofree char *words = g_strconcat(subcommand, " --", NULL);
    char **options = offers(words);
    cr_assert_not_null(options[0], "queenside %s has no options", subcommand);
    return options;
}

Test(help, the_man_page_has_every_subcommand_and_option)
{
    g_autoptr(Run) run = program_run("--man-page docs/queenside.1.in", NULL);
    g_autoptr(GString) page = g_string_new(run->out);
    g_string_replace(page, "\\-", "-", 0);
    g_string_replace(page, "\\&", "", 0);
    g_auto(GStrv) subcommands = offers("''");
    cr_assert(g_strv_contains((const char *const *)subcommands, "solve"));
    for (char **subcommand = subcommands; *subcommand != NULL; subcommand++) {
        g_autofree char *heading = g_strconcat("\n.SS queenside ", *subcommand, " ", NULL);
        cr_expect_not_null(strstr(page->str, heading), "it leaves out %s", *subcommand);
        g_auto(GStrv) options = options_of(*subcommand);
        for (char **option = options; *option != NULL; option++) {
            g_autofree char *entry = g_strconcat("^\\.TP\n.*", *option, "[=[\\\\]", NULL);
            cr_expect(g_regex_match_simple(entry, page->str, G_REGEX_MULTILINE, 0),
                      "it leaves out %s", *option);
        }
    }
    cr_expect_null(strstr(page->str, "@OPTIONS@"));
}

/* What the program complains of when an option has that value. */
static char *complaint(const char *subcommand, const char *option, const char *value)
{
    const bool writes = g_str_equal(subcommand, "export") || g_str_equal(subcommand, "worksheet");
    g_autofree char *command = g_strdup_printf(
        "queenside %s 5 %s %s %s %s", subcommand, option, value, writes ? "-o out.pdf" : "",
        g_str_equal(option, "--grain") ? "--steps 0..0" : "");
    g_autoptr(Run) run = scratch_run(command);
    return g_steal_pointer(&run->err);
}

/* A word that an option does not know makes its parser list the words that it does know. */
static void expect_parser_to_agree(const char *subcommand, const char *option, char **values)
{
    g_autofree char *refusal = complaint(subcommand, option, "nonsense");
    cr_assert_not_null(strstr(refusal, "nonsense"), "%s %s: %s", subcommand, option, refusal);
    for (char **value = values; *value != NULL; value++) {
        g_autofree char *word = g_strconcat(" ", *value, "[, ]", NULL);
        cr_expect(g_regex_match_simple(word, refusal, 0, 0), "%s %s offers %s, but says: %s",
                  subcommand, option, *value, refusal);
    }
}

Test(help, every_value_that_is_offered_is_known_to_its_parser, .init = scratch_enter,
     .fini = scratch_leave)
{
    g_auto(GStrv) subcommands = offers("''");
    unsigned tested = 0;
    for (char **subcommand = subcommands; *subcommand != NULL; subcommand++) {
        g_auto(GStrv) options = options_of(*subcommand);
        for (char **option = options; *option != NULL; option++) {
            g_autofree char *words = g_strconcat(*subcommand, " ", *option, "=", NULL);
            g_autofree char *pattern = g_strconcat("^", *option, "=([^\t]+)\t", NULL);
            g_autofree char *arguments = g_strconcat("--complete ", words, NULL);
            g_autoptr(Run) run = program_run(arguments, NULL);
            g_auto(GStrv) values = text_captures(run->out, pattern);
            if (values[0] != NULL) {
                expect_parser_to_agree(*subcommand, *option, values);
                tested++;
            }
        }
    }
    cr_expect_gt(tested, 20);
}

Test(help, bash_offers_subcommands_options_and_values)
{
    static const char *const CASES[][2] = {
        {"so", "solve "},
        {"solve --ru", "--rule "},
        {"solve --rule on", "one-threat "},
        {"solve --rule = on", "one-threat "},
        {"path --to =", "grid squares "},
        {"table --format \"\"", "text json "},
        {"table --ru", " "},
        {"lesson to", "tour "},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autofree char *command = g_strdup_printf(
            "bash -c '. assets/completions/queenside.bash; COMP_WORDS=(queenside %s); "
            "COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _queenside; printf \"%%s \" "
            "\"${COMPREPLY[@]}\"'",
            CASES[i][0]);
        g_autoptr(Run) run = program_run_shell(command, NULL);
        cr_expect_str_eq(run->out, CASES[i][1], "%s: %s", CASES[i][0], run->out);
    }
}

Test(help, the_status_says_whether_a_file_would_do)
{
    g_autoptr(Run) output = program_run("--complete export -o ''", NULL);
    g_autoptr(Run) seed = program_run("--complete solve --seed ''", NULL);
    cr_expect_eq(output->status, 0);
    cr_expect_eq(seed->status, 1);
}
