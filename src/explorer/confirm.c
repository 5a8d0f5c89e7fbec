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
    GString *forced = g_string_append_c(g_string_new(command), '!');
    for (uint32_t i = 0; i < MAX(call->count, 1); i++) {
        g_autofree char *quoted = g_shell_quote(i == 0 ? path : call->words[i]);
        g_string_append_printf(forced, " %s", quoted);
    }
    explorer_interrupt(explorer);
    g_free(explorer->confirmation);
    explorer->confirmation = g_string_free(forced, FALSE);
    g_autofree char *name = g_path_get_basename(path);
    explorer_say(explorer, TONE_BAD, "%s %s. Replace it? (y or n)", name, reason);
    return true;
}
