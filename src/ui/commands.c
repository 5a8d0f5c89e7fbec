/* Commands about the screen and the keyboard. */
#include "state.h"

#include "engine/error.h"
#include "ui/keys.h"

const char *const GRAPHICS_NAMES[GRAPHICS_KINDS + 1] = {"auto", "kitty", "sixel", "off", NULL};

bool graphics_parse(const char *text, Graphics *graphics, GError **error)
{
    uint32_t choice = 0;
    if (!choice_parse(text, "the graphics", GRAPHICS_NAMES, &choice, error)) {
        return false;
    }
    if (choice != GRAPHICS_AUTO && choice != GRAPHICS_OFF && !raster_is_available()) {
        return error_set(error, "this build cannot draw images, as it was made without cairo");
    }
    *graphics = choice;
    return true;
}

static bool set_graphics(const Call *call, GError **error)
{
    Ui *ui = call->context;
    return graphics_parse(call->words[0], &ui->pictures.wanted, error);
}

static bool set_motion(const Call *call, GError **error)
{
    static const char *const STATES[] = {"on", "off", NULL};
    Ui *ui = call->context;
    uint32_t state = 0;
    if (!choice_parse(call->words[0], "motion", STATES, &state, error)) {
        return false;
    }
    ui->pictures.still = state == 1;
    return true;
}

static bool set_theme(const Call *call, GError **error)
{
    Ui *ui = call->context;
    return theme_parse(call->words[0], &ui->theme.kind, error);
}

static bool zoom(const Call *call, GError **error)
{
    static const char *const WAYS[] = {"in", "out", "fit", "whole", NULL};
    enum { IN, OUT }; /* the other two both show the whole board */
    Ui *ui = call->context;
    uint32_t way = 0;
    if (!choice_parse(call->words[0], "the zoom", WAYS, &way, error)) {
        return false;
    }
    /* Several zooms may come between two frames, so the viewport keeps the count. The larger
     * squares come in two widths for each height, so a zoom passes over every other level of those.
     */
    Viewport *viewport = &ui->viewport;
    if (way == IN) {
        viewport->level += viewport->level > 0 ? 2 : 1;
    } else if (way == OUT) {
        viewport->level -= viewport->level > 2 ? 2 : 1;
    } else {
        viewport->level = viewport->least_level;
    }
    viewport->level = MAX(viewport->level, viewport->least_level);
    ui->zoom = (Zoom){viewport->level > viewport->least_level, viewport->level};
    return true;
}

static bool toggle_alone(const Call *call, G_GNUC_UNUSED GError **error)
{
    Ui *ui = call->context;
    ui->alone = !ui->alone;
    ui->zoom = (Zoom){0};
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
    ui->help_open = true;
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
    {"choose", "menu|piece|rule|size|knight|search|versus|new|lesson|example|recent|theme",
     "Choose from a list", choose, 0, SCHEDULE_ASIDE},
    {"prompt", "[TEXT...]", "Open the prompt, with this typed", open_prompt, 0, SCHEDULE_ASIDE},
    {"graphics", "auto|kitty|sixel|off", "Draw the board as an image, or in characters",
     set_graphics, ORIGIN_CONFIG, SCHEDULE_ASIDE},
    {"motion", "on|off", "Let the pieces of an image glide, or jump", set_motion, ORIGIN_CONFIG,
     SCHEDULE_ASIDE},
    {0},
};
