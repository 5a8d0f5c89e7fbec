/* The man page and the shells' completions, against --help. */
#include "project/tree.h"
#include "support/program.h"

#include <criterion/criterion.h>
#include <string.h>

TestSuite(help, .timeout = SUITE_TIMEOUT);

static char **from_help(const char *subcommand, const char *pattern)
{
    g_autofree char *arguments = g_strconcat(subcommand, " --help", NULL);
    g_autoptr(Run) run = program_run(arguments, NULL);
    char **names = text_captures(run->out, pattern);
    cr_assert_not_null(names[0], "nothing matches %s in:\n%s", pattern, run->out);
    return names;
}

static char **subcommands(void)
{
    return from_help("", "^  (?!queenside)([a-z]+)  +[A-Z]");
}

/* Without their dashes. The explorer's are those of the subcommand "". */
static char **options_of(const char *subcommand)
{
    return from_help(subcommand, "^  (?:-\\w, )?--([a-z-]+)");
}

static void expect_names(const char *path, const char *text, const char *before, char **names)
{
    for (char **name = names; *name != NULL; name++) {
        g_autofree char *pattern = g_strconcat(before, *name, "(?![a-z-])", NULL);
        cr_expect(g_regex_match_simple(pattern, text, G_REGEX_MULTILINE, 0), "%s leaves out %s",
                  path, *name);
    }
}

/* The two patterns say what stands before a name, where the file defines it. */
static void expect_every_name(const char *path, const char *before_subcommand,
                              const char *before_option)
{
    g_autofree char *source = tree_read(path);
    g_autoptr(GString) text = g_string_new(source);
    g_string_replace(text, "\\-", "-", 0);
    g_auto(GStrv) names = subcommands();
    g_auto(GStrv) common = options_of("");
    expect_names(path, text->str, before_subcommand, names);
    expect_names(path, text->str, before_option, common);
    for (char **name = names; *name != NULL; name++) {
        g_auto(GStrv) options = options_of(*name);
        expect_names(path, text->str, before_option, options);
    }
}

Test(help, the_man_page_names_every_subcommand_and_option)
{
    expect_every_name("docs/queenside.1.in", "^\\.SS \"?queenside ", "^\\.TP\n.*--");
}

Test(help, zsh_names_every_subcommand_and_option)
{
    expect_every_name("assets/completions/_queenside", "^ +'", "--");
}

Test(help, fish_names_every_subcommand_and_option)
{
    expect_every_name("assets/completions/queenside.fish", " -a ", " -l ");
}

/* What bash offers for the last of these words, each followed by a space. */
static char *bash_offers(const char *words)
{
    g_autofree char *command = g_strdup_printf(
        "bash -c '. assets/completions/queenside.bash; COMP_WORDS=(queenside %s); "
        "COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _queenside; printf \"%%s \" \"${COMPREPLY[@]}\"'",
        words);
    g_autoptr(Run) run = program_run_shell(command, NULL);
    return g_steal_pointer(&run->out);
}

static void expect_bash_options(const char *subcommand)
{
    g_autofree char *words = g_strconcat(subcommand, " --", NULL);
    g_autofree char *offers = bash_offers(words);
    g_auto(GStrv) offered = text_captures(offers, "--(\\S+)");
    g_auto(GStrv) options = options_of(subcommand);
    g_autofree char *place = g_strconcat("bash, after queenside ", subcommand, ",", NULL);
    expect_names(place, offers, "--", options);
    cr_expect_eq(g_strv_length(offered), g_strv_length(options), "%s offers %s", place, offers);
}

Test(help, bash_offers_each_subcommand_and_exactly_its_options)
{
    g_auto(GStrv) names = subcommands();
    g_autofree char *offers = bash_offers("\"\"");
    expect_names("bash", offers, "\\b", names);
    expect_bash_options("");
    for (char **name = names; *name != NULL; name++) {
        expect_bash_options(*name);
    }
}

Test(help, bash_offers_values_after_a_space_or_an_equals_sign)
{
    static const char *const CASES[][2] = {
        {"solve --rule o", "one-threat "},
        {"solve --rule = o", "one-threat "},
        {"solve --rule =", "queens one-threat "},
        {"lesson to", "tour "},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autofree char *offers = bash_offers(CASES[i][0]);
        cr_expect_str_eq(offers, CASES[i][1], "%s: %s", CASES[i][0], offers);
    }
}
