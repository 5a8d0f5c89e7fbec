/* Runs the fenced blocks of the manual. One tagged `console` is a transcript: lines that start with
 * "$ ", each followed by all that it prints. One tagged `queenside` holds explorer commands. The
 * blocks of a page share a scratch folder, in which assets/ is linked. */
#include "project/tree.h"
#include "project/whole.h"
#include "support/program.h"

#include <criterion/criterion.h>
#include <string.h>
#include <unistd.h>

TestSuite(examples, .timeout = SUITE_TIMEOUT);

typedef void BlockCheck(const char *place, const char *block, const char *folder);

/* A shell script that prints each command and then runs it, with $? left as it was. */
static char *script_of(const char *transcript)
{
    GString *script = g_string_new("exec 2>&1\n");
    g_auto(GStrv) commands = text_captures(transcript, "^\\$ ((?:.*\\\\\n)*.*)");
    for (char **command = commands; *command != NULL; command++) {
        g_autofree char *quoted = g_shell_quote(*command);
        g_string_append_printf(script, "last=$?; printf '$ %%s\\n' %s; (exit $last)\n%s\n", quoted,
                               *command);
    }
    return g_string_free(script, FALSE);
}

static Run *run_in(const char *folder, const char *script)
{
    g_autofree char *there = g_shell_quote(folder);
    g_autofree char *quoted = g_shell_quote(script);
    g_autofree char *command = g_strdup_printf(
        "cd %s && XDG_CONFIG_HOME=$PWD XDG_STATE_HOME=$PWD bash -c %s", there, quoted);
    return program_run_shell(command, NULL);
}

static void check_transcript(const char *place, const char *block, const char *folder)
{
    g_autofree char *script = script_of(block);
    g_autoptr(Run) run = run_in(folder, script);
    cr_expect_str_eq(run->out, block, "%s: the example really gives:\n%s", place, run->out);
}

static void check_commands(const char *place, const char *block, const char *folder)
{
    cr_assert_eq(chdir(folder), 0);
    g_auto(Whole) whole = whole_open();
    g_autoptr(GError) error = NULL;
    const bool ran = explorer_run(whole.explorer, &(Script){.text = block}, &error) &&
                     explorer_settle(whole.explorer, &error);
    cr_expect(ran, "%s: %s", place, ran ? "" : error->message);
}

/* Returns the line of the closing fence, which is at least as long as the opening one. */
static char **read_block(char **opening, GString *block)
{
    g_autofree char *fence = g_strndup(*opening, strspn(*opening, "`"));
    char **line = opening + 1;
    for (; *line != NULL && !g_str_has_prefix(*line, fence); line++) {
        g_string_append_printf(block, "%s\n", *line);
    }
    cr_assert_not_null(*line, "a block that opens with %s is never closed", *opening);
    return line;
}

static unsigned check_page(const char *page, const char *tag, BlockCheck *check, const char *folder)
{
    unsigned checked = 0;
    g_auto(GStrv) lines = tree_lines(page);
    for (char **line = lines; *line != NULL; line++) {
        if (!g_str_has_prefix(*line, "```")) {
            continue;
        }
        const bool tagged = g_str_equal(*line + strspn(*line, "`"), tag);
        g_autofree char *place = g_strdup_printf("%s:%td", page, line - lines + 1);
        g_autoptr(GString) block = g_string_new(NULL);
        line = read_block(line, block);
        if (tagged) {
            check(place, block->str, folder);
            checked++;
        }
    }
    return checked;
}

static void check_manual(const char *tag, BlockCheck *check)
{
    unsigned checked = 0;
    g_auto(GStrv) pages = tree_pages();
    for (char **page = pages; *page != NULL; page++) {
        g_autofree char *folder = g_dir_make_tmp("queenside-manual-XXXXXX", NULL);
        cr_assert_not_null(folder);
        g_autofree char *assets = g_build_filename(folder, "assets", NULL);
        cr_assert_eq(symlink(QUEENSIDE_SOURCE_ROOT "/assets", assets), 0);
        checked += check_page(*page, tag, check, folder);
        g_autofree char *quoted = g_shell_quote(folder);
        g_autofree char *removal = g_strconcat("rm -r ", quoted, NULL);
        run_destroy(program_run_shell(removal, NULL));
    }
    cr_expect_gt(checked, 0, "the manual has no %s block", tag);
}

Test(examples, transcripts_show_what_the_program_prints)
{
    check_manual("console", check_transcript);
}

Test(examples, commands_run)
{
    check_manual("queenside", check_commands);
}
