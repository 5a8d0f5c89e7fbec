#include "figure/fixture.h"

#include "figure/commands.h"

#include <criterion/criterion.h>
#include <string.h>

char *fixture_run(Explorer *explorer, const char *commands)
{
    g_autoptr(GError) error = NULL;
    const bool done = explorer_run(explorer, &(Script){.text = commands}, &error) &&
                      explorer_settle(explorer, &error);
    return done ? NULL : g_strdup(error->message);
}

Explorer *fixture_explorer(OutputTarget output_target, const char *commands)
{
    Explorer *explorer = explorer_create(output_target);
    command_table_add(explorer->commands, FIGURE_COMMANDS, NULL);
    g_autofree char *failure = fixture_run(explorer, commands);
    cr_assert_null(failure, "%s: %s", commands, failure);
    return explorer;
}

char *fixture_figure(const char *commands, FigureFormat format)
{
    g_autoptr(Explorer) explorer = fixture_explorer(TARGET_FIGURE, commands);
    g_autoptr(GBytes) bytes = figure_render(explorer, format, false, NULL);
    cr_assert_not_null(bytes, "%s", commands);
    return g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

uint32_t fixture_count(const void *bytes, size_t length, const char *wanted)
{
    const size_t size = strlen(wanted);
    uint32_t count = 0;
    for (size_t i = 0; i + size <= length; i++) {
        count += memcmp((const char *)bytes + i, wanted, size) == 0;
    }
    return count;
}
