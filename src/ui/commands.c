/* Commands about the screen and the keyboard. */
#include "state.h"

#include "engine/error.h"
#include "ui/keys.h"

static bool set_theme(const Call *call, GError **error)
{
    Ui *ui = call->context;
    return theme_parse(call->words[0], &ui->theme.kind, error);
}

static bool zoom(const Call *call, GError **error)
{
    static const char *const WAYS[] = {"in", "out", "fit", "whole", NULL};
    enum { IN, OUT, FIT, WHOLE };
    Ui *ui = call->context;
    uint32_t way = 0;
    if (!choice_parse(call->words[0], "the zoom", WAYS, &way, error)) {
        return false;
    }
    /* Several zooms may come between two frames, so the viewport keeps the count. */
    Viewport *viewport = &ui->viewport;
    viewport->level += way == IN    ? 1 + (viewport->level > 0)
                       : way == OUT ? -1 - (viewport->level > 2)
                                    : 0;
    if (way == FIT) {
        ui->zoom = (Zoom){ZOOM_FIT, 0};
    } else if (way == WHOLE || viewport->level <= viewport->least_level) {
        viewport->level = viewport->least_level;
        ui->zoom = (Zoom){ZOOM_WHOLE, 0};
    } else {
        ui->zoom = (Zoom){ZOOM_LEVEL, viewport->level};
    }
    return true;
}

static bool toggle_alone(const Call *call, G_GNUC_UNUSED GError **error)
{
    Ui *ui = call->context;
    ui->alone = !ui->alone;
    ui->zoom = (Zoom){ui->alone ? ZOOM_WHOLE : ZOOM_FIT, 0};
    return true;
}

static bool blank_screen(const Call *call, G_GNUC_UNUSED GError **error)
{
    Ui *ui = call->context;
    ui->blank = true;
    return true;
}

static bool open_help(const Call *call, G_GNUC_UNUSED GError **error)
{
    Ui *ui = call->context;
    ui->helping = true;
    return true;
}

static bool open_prompt(const Call *call, G_GNUC_UNUSED GError **error)
{
    Ui *ui = call->context;
    prompt_open(&ui->prompt);
    for (uint32_t i = 0; i < call->count; i++) {
        prompt_insert(&ui->prompt, call->words[i]);
        prompt_insert(&ui->prompt, " ");
    }
    return true;
}

static bool choose(const Call *call, GError **error)
{
    const Topic *topic = topic_find(call->words[0]);
    if (topic == NULL) {
        return error_set(error, "there is no list of '%.40s': 'choose menu' shows them all",
                         call->words[0]);
    }
    chooser_open(call->context, topic);
    return true;
}

/* The words again as a script. A single word is a script already, which lets it hold semicolons. */
static char *script_of(char *const *words)
{
    GString *text = g_string_new(words[0]);
    for (char *const *word = words + 1; *word != NULL; word++) {
        g_autofree char *quoted = g_shell_quote(*word);
        g_string_append_printf(text, " %s", quoted);
    }
    return g_string_free(text, FALSE);
}

static bool bind(const Call *call, GError **error)
{
    Ui *ui = call->context;
    g_autofree char *key = keys_parse_name(call->words[0], error);
    if (key == NULL) {
        return false;
    }
    g_autofree char *text = script_of(call->words + 1);
    GQueue statements = G_QUEUE_INIT;
    const bool valid =
        script_parse(&(Script){.text = text}, call->explorer->commands, &statements, error);
    g_queue_clear_full(&statements, statement_destroy);
    if (valid) {
        g_hash_table_insert(ui->bindings, g_steal_pointer(&key), g_steal_pointer(&text));
    }
    return valid;
}

const Command UI_COMMANDS[] = {
    {"theme", "auto|dark|light|colour-blind|mono", "Choose the colours", set_theme, ORIGIN_CONFIG,
     SCHEDULE_ASIDE},
    {"zoom", "in|out|fit|whole", "Change the size of the squares", zoom, ORIGIN_CONFIG,
     SCHEDULE_ASIDE},
    {"alone", "", "Show the board alone, or bring the panel back", toggle_alone, 0, SCHEDULE_ASIDE},
    {"blank", "", "Show nothing until the next key or click", blank_screen, 0, SCHEDULE_ASIDE},
    {"bind", "KEY COMMAND...", "Make a key run a command", bind, ORIGIN_CONFIG, SCHEDULE_ASIDE},
    {"help", "", "Show the help for this view", open_help, 0, SCHEDULE_ASIDE},
    {"choose", "menu|piece|rule|size|knight|search|versus|lesson|example|recent|theme",
     "Choose from a list", choose, 0, SCHEDULE_ASIDE},
    {"prompt", "[TEXT...]", "Open the prompt, with this typed", open_prompt, 0, SCHEDULE_ASIDE},
    {0},
};
