/* The answer to --help, and the man page's list of subcommands and options. */
#include "cli/usage.h"

#include "cli/options.h"
#include "cli/shell.h"
#include "views/wrap.h"

#include <string.h>

enum { HELP_WIDTH = 80, HELP_INDENT = 27 };

/* The option's help, followed by the words that it accepts. */
static char *describe(const Option *option)
{
    GString *text = g_string_new(option->help);
    for (uint32_t i = 0; option_choice(option, i) != NULL; i++) {
        const char *separator = option_choice(option, i + 1) != NULL ? ", " : " or ";
        g_string_append_printf(text, "%s%s", i == 0 ? ": " : separator, option_choice(option, i));
    }
    return g_string_free(text, FALSE);
}

/* "-o, --output=OUT". */
static char *spell(const Option *option)
{
    GString *text = g_string_new(NULL);
    if (option->letter != 0) {
        g_string_append_printf(text, "-%c, ", option->letter);
    }
    g_string_append_printf(text, "--%s", option->name);
    if (option->value != NULL) {
        g_string_append_printf(text, option->optional ? "[=%s]" : "=%s", option->value);
    }
    return g_string_free(text, FALSE);
}

static void print_option(const Option *option)
{
    g_autofree char *spelling = spell(option);
    g_autofree char *description = describe(option);
    g_autoptr(GPtrArray) lines = text_wrap(description, HELP_WIDTH - HELP_INDENT);
    for (guint i = 0; i < lines->len; i++) {
        shell_print("  %-*s  %s\n", HELP_INDENT - 4, i == 0 ? spelling : "",
                    (const char *)lines->pdata[i]);
    }
}

void usage_print_help(const Subcommand *const *all, const Subcommand *subcommand)
{
    g_autofree char *name = g_strjoin(" ", "queenside", subcommand->name, NULL);
    shell_print("Usage: %s %s [OPTION...]\n\n%s\n", name, subcommand->operands,
                subcommand->summary);
    if (subcommand == all[0]) {
        shell_print("\nCommands, each with its own --help:\n");
        for (size_t i = 1; all[i] != NULL; i++) {
            shell_print("  %-11s%s\n", all[i]->name, all[i]->purpose);
        }
    }
    shell_print("\nOptions:\n");
    g_autoptr(GPtrArray) options = options_of(subcommand);
    for (guint i = 0; i < options->len; i++) {
        print_option(options->pdata[i]);
    }
    shell_print("\nExamples:\n%s", subcommand->examples);
}

/* Appends one line of plain text, so that roff takes none of it for markup. */
static void append_roff(GString *page, const char *before, const char *text, const char *after)
{
    static const char *const ESCAPES[][2] = {
        {"\\", "\\e"},  {"-", "\\-"},   {"\n", " "},    {"\"", "\\(dq"},
        {"'", "\\(aq"}, {"`", "\\(ga"}, {"×", "\\(mu"},
    };
    g_autoptr(GString) escaped = g_string_new(text);
    for (size_t i = 0; i < G_N_ELEMENTS(ESCAPES); i++) {
        g_string_replace(escaped, ESCAPES[i][0], ESCAPES[i][1], 0);
    }
    g_string_append_printf(page, "%s\\&%s%s\n", before, escaped->str, after);
}

static void append_options(GString *page, const Option *options)
{
    for (const Option *option = options; option->name != NULL; option++) {
        g_autofree char *spelling = spell(option);
        g_autofree char *description = describe(option);
        append_roff(page, ".TP\n\\fB", spelling, "\\fP");
        append_roff(page, "", description, ".");
    }
}

bool usage_print_manual(const Subcommand *const *all, const char *template_path, GError **error)
{
    g_autofree char *template = NULL;
    if (!g_file_get_contents(template_path, &template, NULL, error)) {
        return false;
    }
    g_autoptr(GString) sections = g_string_new(".SH OPTIONS\n.SS The explorer\n");
    append_options(sections, all[0]->options);
    for (const OptionGroup *group = OPTION_GROUPS; group->title != NULL; group++) {
        append_roff(sections, ".SS ", group->title, "");
        append_options(sections, group->options);
    }
    g_string_append(sections, ".SH COMMANDS\n");
    for (size_t i = 1; all[i] != NULL; i++) {
        g_autofree char *usage = g_strjoin(" ", "queenside", all[i]->name, all[i]->operands, NULL);
        append_roff(sections, ".SS ", usage, "");
        append_roff(sections, "", all[i]->summary, "");
        append_options(sections, all[i]->options);
    }
    g_autoptr(GString) page = g_string_new(template);
    g_string_replace(page, "@OPTIONS@\n", sections->str, 1);
    shell_write(page->str, page->len);
    return true;
}
