/* What Tab can add at the prompt, as read from each command's usage. */
#include "prompt.h"

#include "engine/words.h"
#include "explorer/files.h"

#include <string.h>

/* The words of the last command in the text, as they were typed. The last is unfinished, and may be
 * empty. A backslash keeps the character after it in its word. */
static GPtrArray *last_words(const char *text)
{
    GPtrArray *words = g_ptr_array_new_with_free_func(g_free);
    const char *start = text;
    for (const char *at = text; *at != '\0'; at++) {
        if (*at == '\\' && at[1] != '\0') {
            at++;
        } else if (*at == ';') {
            g_ptr_array_set_size(words, 0);
            start = at + 1;
        } else if (*at == ' ') {
            if (at > start) {
                g_ptr_array_add(words, g_strndup(start, (gsize)(at - start)));
            }
            start = at + 1;
        }
    }
    g_ptr_array_add(words, g_strdup(start));
    return words;
}

const Command *completion_command(const char *text, const CommandTable *commands)
{
    g_autoptr(GPtrArray) words = last_words(text);
    const CommandEntry *entry = command_table_find(commands, g_ptr_array_index(words, 0));
    return entry == NULL ? NULL : entry->command;
}

static void offer(GPtrArray *found, const char *word, const char *typed)
{
    if (g_str_has_prefix(word, typed)) {
        g_ptr_array_add(found, g_strdup(word));
    }
}

/* The name with a backslash before each character that a command would not take as it is. */
static GString *append_escaped(GString *word, const char *name)
{
    for (; *name != '\0'; name++) {
        if (strchr(" '\"\\;#", *name) != NULL) {
            g_string_append_c(word, '\\');
        }
        g_string_append_c(word, *name);
    }
    return word;
}

static void offer_files(GPtrArray *found, const char *typed)
{
    const char *slash = strrchr(typed, '/');
    g_autofree char *folder = g_strndup(typed, slash == NULL ? 0 : (gsize)(slash + 1 - typed));
    g_autofree char *unescaped = g_shell_unquote(slash == NULL ? "." : folder, NULL);
    if (unescaped == NULL) {
        return;
    }
    g_autofree char *path = file_expand_path(unescaped);
    g_autoptr(GDir) entries = g_dir_open(path, 0, NULL);
    const bool hidden_wanted = typed[strlen(folder)] == '.';
    for (const char *name; entries != NULL && (name = g_dir_read_name(entries)) != NULL;) {
        g_autofree char *printable = text_printable(name);
        if (g_str_equal(printable, name) && (*name != '.' || hidden_wanted)) {
            g_autofree char *whole = g_build_filename(path, name, NULL);
            g_autoptr(GString) word = append_escaped(g_string_new(folder), name);
            g_string_append(word, g_file_test(whole, G_FILE_TEST_IS_DIR) ? "/" : "");
            offer(found, word->str, typed);
        }
    }
}

static void offer_arguments(GPtrArray *found, const Command *command, guint index,
                            const char *typed)
{
    g_auto(GStrv) slots = g_strsplit(command->usage, " ", -1);
    const guint count = g_strv_length(slots);
    if (count == 0 || (index >= count && strstr(slots[count - 1], "...") == NULL)) {
        return;
    }
    g_auto(GStrv) choices = g_strsplit_set(slots[MIN(index, count - 1)], "[|].", -1);
    for (char **choice = choices; *choice != NULL; choice++) {
        if (g_str_equal(*choice, "FILE")) {
            offer_files(found, typed);
        } else if (g_ascii_islower(**choice)) {
            offer(found, *choice, typed);
        }
    }
}

static int compare_words(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

GPtrArray *completion_find(const char *text, const CommandTable *commands, size_t *start)
{
    g_autoptr(GPtrArray) words = last_words(text);
    const char *typed = g_ptr_array_index(words, words->len - 1);
    const Command *command = completion_command(text, commands);
    GPtrArray *found = g_ptr_array_new_with_free_func(g_free);
    *start = strlen(text) - strlen(typed);
    if (words->len == 1) {
        for (guint i = 0; i < commands->len; i++) {
            const char *name = g_array_index(commands, CommandEntry, i).command->name;
            if (!g_str_has_suffix(name, "!")) {
                offer(found, name, typed);
            }
        }
    } else if (command != NULL) {
        offer_arguments(found, command, words->len - 2, typed);
    }
    g_ptr_array_sort(found, compare_words);
    return found;
}
