#include "project/whole.h"

#include "figure/commands.h"

Whole whole_open(void)
{
    Whole whole = {.explorer = explorer_create(TARGET_SCREEN)};
    whole.ui = ui_create(whole.explorer);
    command_table_add(whole.explorer->commands, FIGURE_COMMANDS, NULL);
    whole.presenter = presenter_create(whole.explorer);
    return whole;
}

void whole_finish(Whole *whole)
{
    presenter_destroy(whole->presenter);
    ui_destroy(whole->ui);
    explorer_destroy(whole->explorer);
}
