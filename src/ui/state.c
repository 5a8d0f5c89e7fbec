#include "state.h"

#include <string.h>

void ui_add_button(Ui *ui, Rect area, const char *format, ...)
{
    Button button = {.area = area};
    va_list arguments;
    va_start(arguments, format);
    g_vsnprintf(button.command, sizeof button.command, format, arguments);
    va_end(arguments);
    g_array_append_val(ui->buttons, button);
}

bool ui_rebinds(const Ui *ui, const char *keys)
{
    g_autofree char *key = g_strndup(keys, strcspn(keys, " "));
    return g_hash_table_contains(ui->bindings, key);
}

bool ui_run(Ui *ui, const Script *script)
{
    g_autoptr(GError) error = NULL;
    ui->warns = false;
    if (!explorer_run(ui->explorer, script, &error)) {
        explorer_complain(ui->explorer, error);
    }
    return error == NULL;
}
