/* The manual's tables of keys and commands, against the program's own. */
#include "project/tree.h"
#include "project/whole.h"
#include "ui/keys.h"

#include <criterion/criterion.h>
#include <stdio.h>
#include <string.h>

TestSuite(references, .timeout = SUITE_TIMEOUT);

static void append_cell(GString *rows, const char *text)
{
    g_autoptr(GString) cell = g_string_new(text);
    g_string_replace(cell, "|", "\\|", 0);
    g_string_append_printf(rows, "| %s ", cell->str);
}

static void append_key(GString *rows, const Binding *line)
{
    g_autofree char *keys = g_strdup_printf("`%s`", line->keys);
    append_cell(rows, keys);
    append_cell(rows, line->label);
    g_string_append(rows, "|\n");
}

static char *origins_text(unsigned origins)
{
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_append(text, origins & ORIGIN_CONFIG ? ", config" : "");
    g_string_append(text, origins & ORIGIN_BOARD ? ", board" : "");
    g_string_append(text, origins & ORIGIN_LESSON ? ", lesson" : "");
    return g_strdup(text->str + MIN(text->len, strlen(", ")));
}

static void append_command(GString *rows, const Command *command)
{
    g_autofree char *call =
        g_strdup_printf("`%s%s%s`", command->name, *command->usage ? " " : "", command->usage);
    g_autofree char *origins = origins_text(command->origins);
    append_cell(rows, call);
    append_cell(rows, command->summary);
    append_cell(rows, origins);
    g_string_append(rows, "|\n");
}

/* The rows of every table on the page that has this heading must be these, in this order. */
static void expect_rows(const char *page, const char *heading, const char *rows)
{
    g_autofree char *text = tree_read(page);
    g_autofree char *pattern = g_strdup_printf("^\\Q%s\\E\n[-:|]+\n((?:\\|.*\n)*)", heading);
    g_auto(GStrv) tables = text_captures(text, pattern);
    g_autofree char *found = g_strjoinv("", tables);
    if (!g_str_equal(found, rows)) {
        /* Criterion would indent the rows, and they are meant to be pasted. */
        fputs(rows, stderr);
        cr_expect_fail("%s should have the rows above under %s", page, heading);
    }
}

Test(references, the_keys_are_those_of_the_key_table)
{
    g_autoptr(GString) rows = g_string_new(NULL);
    for (const Binding *binding = BINDINGS; binding->label != NULL; binding++) {
        if (binding->command != NULL && *binding->keys != '\0') {
            append_key(rows, binding);
        }
    }
    cr_assert_gt(rows->len, 0);
    expect_rows("docs/explorer.md", "| Key | Does |", rows->str);
}

Test(references, the_commands_are_those_of_the_command_table)
{
    g_autoptr(GString) rows = g_string_new(NULL);
    g_auto(Whole) whole = whole_open();
    const CommandTable *table = whole.explorer->commands;
    for (guint i = 0; i < table->len; i++) {
        append_command(rows, g_array_index(table, CommandEntry, i).command);
    }
    cr_assert_gt(rows->len, 0);
    expect_rows("docs/commands.md", "| Command | Does | Also in |", rows->str);
}
