#include "explorer/confirm.h"

#include "engine/error.h"
#include "explorer/explorer.h"

bool confirm_replace(const Call *call, const char *command, const char *path, const char *reason,
                     GError **error)
{
    Explorer *explorer = call->explorer;
    if (explorer->output_target != TARGET_SCREEN) {
        return error_set(error, "%s %s: '%s!' replaces it", path, reason, command);
    }
    g_autoptr(GString) forced = g_string_append_c(g_string_new(command), '!');
    for (uint32_t i = 0; i < MAX(call->count, 1); i++) {
        g_autofree char *quoted = g_shell_quote(i == 0 ? path : call->words[i]);
        g_string_append_printf(forced, " %s", quoted);
    }
    explorer_interrupt(explorer);
    g_autofree char *name = g_path_get_basename(path);
    g_autofree char *question = g_strdup_printf("%s %s. Replace it?", name, reason);
    explorer_ask(explorer, question, forced->str);
    return true;
}
