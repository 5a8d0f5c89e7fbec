#include "figure/commands.h"

#include "explorer/confirm.h"
#include "figure/export.h"

static bool run_export(const Call *call, bool asks, GError **error)
{
    g_autofree char *path = file_expand_path(call->words[0]);
    const bool bare = call->count == 2 && g_ascii_strcasecmp(call->words[1], "bare") == 0;
    Export plan;
    uint32_t pages = 0;
    if (!export_plan(path, bare ? NULL : call->words[1], call->count > 2 ? call->words[2] : NULL,
                     bare, &plan, error)) {
        return false;
    }
    if (asks && g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
        return confirm_replace(call, "export", path, "exists already", error);
    }
    if (!export_write(call->explorer, &plan, &pages, error)) {
        return false;
    }
    if (plan.stepped) {
        explorer_say(call->explorer, TONE_GOOD, "Exported %u page%s to %s.", pages, plural(pages),
                     path);
    } else {
        explorer_say(call->explorer, TONE_GOOD, "Exported %s.", path);
    }
    return true;
}

static bool export_asking(const Call *call, GError **error)
{
    return run_export(call, true, error);
}

static bool export_over(const Call *call, GError **error)
{
    return run_export(call, false, error);
}

#define USAGE "FILE [bare|FIRST..LAST] [move|square|layer]"

const Command PICTURE_COMMANDS[] = {
    {"export", USAGE, "Draw a figure as .svg, .png, .pdf, .tex or .txt, or steps as slides",
     export_asking, 0, SCHEDULE_SETTLES},
    {"export!", USAGE, "Export, replacing the file without asking", export_over, 0,
     SCHEDULE_SETTLES},
    {0},
};
