#include "figure/commands.h"

#include "explorer/confirm.h"
#include "figure/export.h"

typedef struct {
    char *path;
    Steps steps;
    Document document;
    GBytes *pdf; /* NULL after an error */
    uint32_t pages;
    GError *error;
} SlideExport;

static void draw_slides(void *data, Progress *progress)
{
    SlideExport *slides = data;
    g_autoptr(Explorer) explorer = explorer_create(TARGET_FIGURE);
    explorer->progress = progress;
    position_assign(&explorer->position, &slides->document.position);
    explorer->settings = slides->document.settings;
    explorer->settings.overlays[OVERLAY_COMPARISON] = false;
    explorer_refresh(explorer);
    slides->pdf = slides_render(explorer, slides->steps, &slides->pages, &slides->error);
}

static bool write_slides(void *data, Explorer *explorer, GError **error)
{
    SlideExport *slides = data;
    if (slides->pdf == NULL) {
        g_propagate_error(error, g_steal_pointer(&slides->error));
        return false;
    }
    if (!file_replace(slides->path, g_bytes_get_data(slides->pdf, NULL),
                      g_bytes_get_size(slides->pdf), error)) {
        return false;
    }
    explorer_say(explorer, TONE_GOOD, "Exported %u page%s to %s.", slides->pages,
                 plural(slides->pages), slides->path);
    return true;
}

static void destroy_slides(void *data)
{
    SlideExport *slides = data;
    g_free(slides->path);
    document_finish(&slides->document);
    g_clear_pointer(&slides->pdf, g_bytes_unref);
    g_clear_error(&slides->error);
    g_free(slides);
}

static const JobType SLIDE_EXPORT = {"Exporting", draw_slides, write_slides, destroy_slides,
                                     .outlasts_commands = true};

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
    if (plan.stepped) {
        SlideExport *slides = g_new(SlideExport, 1);
        *slides = (SlideExport){.path = g_strdup(path),
                                .steps = plan.steps,
                                .document = explorer_document(call->explorer)};
        explorer_start_job(call->explorer, &SLIDE_EXPORT, slides);
        return true;
    }
    if (!export_write(call->explorer, &plan, &pages, error)) {
        return false;
    }
    explorer_say(call->explorer, TONE_GOOD, "Exported %s.", path);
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

#define USAGE "FILE [bare|FIRST..LAST] [line|move|square|layer]"

const Command FIGURE_COMMANDS[] = {
    {"export", USAGE, "Draw a figure as .svg, .png, .pdf, .tex or .txt, or steps as slides",
     export_asking, 0, SCHEDULE_SETTLES},
    {"export!", USAGE, "Export, replacing the file without asking", export_over, 0,
     SCHEDULE_SETTLES},
    {0},
};
