#include "explorer/command.h"

#include "engine/error.h"
#include "engine/words.h"

#include <string.h>

void command_table_add(CommandTable *table, const Command *commands, void *context)
{
    for (; commands->name != NULL; commands++) {
        const CommandEntry entry = {commands, context};
        g_array_append_val(table, entry);
    }
}

const CommandEntry *command_table_find(const CommandTable *table, const char *name)
{
    for (guint i = 0; i < table->len; i++) {
        const CommandEntry *entry = &g_array_index(table, CommandEntry, i);
        if (g_ascii_strcasecmp(entry->command->name, name) == 0) {
            return entry;
        }
    }
    return NULL;
}

void statement_destroy(void *statement)
{
    Statement *self = statement;
    g_strfreev(self->words);
    g_free(self->source);
    g_free(self);
}

static bool reject_name(const CommandTable *table, const char *typed, GError **error)
{
    for (guint i = 0; i < table->len; i++) {
        const char *name = g_array_index(table, CommandEntry, i).command->name;
        if (*typed != '\0' && word_is_near(typed, name)) {
            return error_set(error, "there is no command '%s': did you mean '%s'?", typed, name);
        }
    }
    return error_set(error, "there is no command '%.40s'", typed);
}

static bool check_arguments(const Command *command, uint32_t count, GError **error)
{
    g_auto(GStrv) slots = g_strsplit(command->usage, " ", -1);
    uint32_t least = 0;
    for (char **slot = slots; *slot != NULL; slot++) {
        least += **slot != '[';
    }
    const bool repeats = strstr(command->usage, "...") != NULL;
    if (count >= least && (repeats || count <= g_strv_length(slots))) {
        return true;
    }
    return error_set(error, "'%s' %s: write %s%s%s", command->name,
                     count < least ? "needs more" : "was given too much", command->name,
                     *command->usage == '\0' ? " alone" : " ", command->usage);
}

static const char *origin_name(Origin origin)
{
    if (origin == ORIGIN_CONFIG) {
        return "the config file";
    }
    return origin == ORIGIN_BOARD ? "a board file" : "a lesson";
}

static bool fill_statement(Statement *statement, const char *text, const CommandTable *table,
                           GError **error)
{
    int count = 0;
    if (!g_shell_parse_argv(text, &count, &statement->words, NULL)) {
        return error_set(error, "a quote is not closed: put \"double quotes\" around the text");
    }
    const CommandEntry *entry = command_table_find(table, statement->words[0]);
    if (entry == NULL) {
        return reject_name(table, statement->words[0], error);
    }
    statement->entry = *entry;
    if (statement->origin != ORIGIN_USER && !(entry->command->origins & statement->origin)) {
        return error_set(error, "%s cannot use '%s'", origin_name(statement->origin),
                         entry->command->name);
    }
    return check_arguments(entry->command, (uint32_t)count - 1, error);
}

/* The end of the line, or a semicolon or the start of a comment outside quotes. */
static const char *statement_end(const char *text)
{
    char quote = '\0';
    const char *at = text;
    for (; strchr("\r\n", *at) == NULL; at++) {
        if (*at == '\\' && quote != '\'' && strchr("\r\n", at[1]) == NULL) {
            at++;
        } else if (quote != '\0') {
            quote = (char)(*at == quote ? '\0' : quote);
        } else if (*at == '"' || *at == '\'') {
            quote = *at;
        } else if (*at == ';' || (*at == '#' && (at == text || g_ascii_isspace(at[-1])))) {
            break;
        }
    }
    return at;
}

static bool parse_statement(const Script *script, const char *text, uint32_t line,
                            const CommandTable *table, GQueue *statements, GError **error)
{
    Statement *statement = g_new0(Statement, 1);
    statement->origin = script->origin;
    statement->source = g_strdup(script->name);
    statement->line = line;
    g_queue_push_tail(statements, statement);
    return fill_statement(statement, text, table, error) ||
           error_locate(error, statement->source, line);
}

bool script_parse(const Script *script, const CommandTable *table, GQueue *statements,
                  GError **error)
{
    uint32_t line = MAX(script->first_line, 1);
    for (const char *at = script->text; *at != '\0';) {
        if (progress_cancelled(script->progress)) {
            return error_set(error, "cancelled");
        }
        const char *end = statement_end(at);
        g_autofree char *text = g_strstrip(g_strndup(at, (gsize)(end - at)));
        if (*text != '\0' && !parse_statement(script, text, line, table, statements, error)) {
            return false;
        }
        end += *end == '#' ? strcspn(end, "\r\n") : 0;
        line += *end == '\n' || (*end == '\r' && end[1] != '\n');
        at = *end == '\0' ? end : end + 1;
    }
    return true;
}
