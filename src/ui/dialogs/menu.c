/* The menu's entries, made from the tables of keys and commands. */
#include "../state.h"
#include "topics.h"

#include "ui/keys.h"

static void add_bindings(const Ui *ui, Entries *entries)
{
    const Situation situation = keys_situation(ui->explorer);
    const char *heading = NULL;
    for (const Binding *binding = BINDINGS; binding->label != NULL; binding++) {
        if (binding->command == NULL) {
            heading = binding->label;
            continue;
        }
        if (!binding_in_force(binding, situation)) {
            continue;
        }
        if (heading != NULL) {
            entries_add_heading(entries, g_steal_pointer(&heading));
        }
        Entry *entry = entries_add(entries, binding->label, "", "%s", binding->command);
        entry->key = ui_rebinds(ui, binding->keys) ? NULL : binding->keys;
        entry->replaces = binding->replaces;
    }
}

static void add_own_bindings(const Ui *ui, Entries *entries)
{
    g_autoptr(GList) keys =
        g_list_sort(g_hash_table_get_keys(ui->bindings), (GCompareFunc)g_strcmp0);
    if (keys != NULL) {
        entries_add_heading(entries, "Your own keys");
    }
    for (const GList *key = keys; key != NULL; key = key->next) {
        const char *script = g_hash_table_lookup(ui->bindings, key->data);
        entries_add(entries, script, "", "%s", script)->key = key->data;
    }
}

void menu_fill(const Ui *ui, Entries *entries)
{
    add_bindings(ui, entries);
    add_own_bindings(ui, entries);
    entries_add_heading(entries, "Commands to type");
    const CommandTable *commands = ui->explorer->commands;
    for (guint i = 0; i < commands->len; i++) {
        const Command *command = g_array_index(commands, CommandEntry, i).command;
        entries_add(entries, command->name, command->summary, "prompt %s", command->name);
    }
}
