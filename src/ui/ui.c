/* Makes and frees the interface, and holds the few functions that all of its parts call. */
#include "state.h"

#include "classroom/examples.h"
#include "ui/keys.h"

Ui *ui_create(Explorer *explorer)
{
    Ui *ui = g_new0(Ui, 1);
    ui->explorer = explorer;
    ui->theme.depth = DEPTH_256;
    ui->bindings = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    ui->buttons = g_array_new(FALSE, FALSE, sizeof(Button));
    prompt_init(&ui->prompt);
    ui->before = position_copy(&explorer->position);
    command_table_add(explorer->commands, EXAMPLE_COMMANDS, NULL);
    command_table_add(explorer->commands, UI_COMMANDS, ui);
    return ui;
}

void ui_destroy(Ui *ui)
{
    prompt_finish(&ui->prompt);
    chooser_close(&ui->chooser);
    position_finish(&ui->before);
    g_hash_table_unref(ui->bindings);
    g_array_unref(ui->buttons);
    canvas_finish(&ui->canvas);
    raster_finish(&ui->pictures.raster);
    motion_reset(&ui->motion);
    sprites_finish(&ui->sprites);
    g_free(ui);
}

Explorer *ui_explorer(const Ui *ui)
{
    return ui->explorer;
}

Theme *ui_theme(Ui *ui)
{
    return &ui->theme;
}

Pictures *ui_pictures(Ui *ui)
{
    return &ui->pictures;
}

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
    return g_hash_table_contains(ui->bindings, keys_first(keys).text);
}

bool ui_run_script(Ui *ui, const Script *script)
{
    g_autoptr(GError) error = NULL;
    ui->may_have_replaced_board = false;
    if (!explorer_run(ui->explorer, script, &error)) {
        explorer_complain(ui->explorer, error);
    }
    return error == NULL;
}

bool ui_run(Ui *ui, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return ui_run_script(ui, &(Script){.text = text});
}
