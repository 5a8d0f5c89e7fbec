/* `queenside` with no subcommand: the explorer. */
#include "classroom/lessons/presenter.h"
#include "cli/home.h"
#include "cli/options.h"
#include "cli/session.h"
#include "cli/shell.h"
#include "engine/error.h"
#include "engine/limits.h"
#include "explorer/saved.h"
#include "figure/commands.h"
#include "terminal/terminal.h"
#include "ui/pictures.h"

#include <string.h>

static void leave(const Explorer *explorer, const char *blank, const char *config_faults)
{
    g_auto(GStrv) faults = g_strsplit(config_faults == NULL ? "" : config_faults, "\n", -1);
    g_autoptr(GError) error = NULL;
    bool resumable = false;
    if (!home_remember(explorer, blank, &resumable, &error)) {
        shell_complain(error->message);
    } else {
        shell_note("To come back to %s: queenside --resume",
                   resumable ? "this position" : "your last edit");
    }
    for (char **fault = faults; *fault != NULL; fault++) {
        shell_complain(*fault);
    }
}

static bool prepare(Ui *ui, Request *request, const char *commands, bool resume, GError **error)
{
    Explorer *explorer = ui_explorer(ui);
    const bool piped = (request->files->len > 0 && g_str_equal(request->files->pdata[0], "-")) ||
                       g_strcmp0(request_option(request, "trace"), "-") == 0;
    const char *theme = request_option(request, "theme");
    const char *graphics = request_option(request, "graphics");
    ui_theme(ui)->ascii = shell_is_ascii();
    if (resume && request->files->len > 0) {
        return error_set(error, "--resume opens the last position, so it takes no file");
    }
    return (theme == NULL || theme_parse(theme, &ui_theme(ui)->kind, error)) &&
           (graphics == NULL || graphics_parse(graphics, &ui_pictures(ui)->wanted, error)) &&
           (!resume || home_resume(explorer, error)) &&
           session_open(explorer, request, NULL, error) && terminal_check(piped, error) &&
           (commands == NULL ||
            explorer_run(explorer, &(Script){.text = commands, .patient = true}, error));
}

static Status explore(Request *request, const char *commands, bool resume, GError **error)
{
    g_autoptr(Recent) recent = home_open_recent();
    g_autoptr(Explorer) explorer = explorer_create(TARGET_SCREEN);
    explorer->recent = recent;
    g_autoptr(Ui) ui = ui_create(explorer);
    /* The commands of the other layers join the table here. */
    command_table_add(explorer->commands, FIGURE_COMMANDS, NULL);
    G_GNUC_UNUSED g_autoptr(Presenter) presenter = presenter_create(explorer);

    g_autofree char *config_faults = home_read_config(explorer);
    provenance_set_opened(explorer->provenance, &explorer->position);
    g_autofree char *blank = saved_write(explorer);
    if (!prepare(ui, request, commands, resume, error)) {
        return STATUS_BAD_INPUT;
    }
    if (config_faults != NULL) {
        explorer_say(explorer, TONE_BAD, "%.*s", (int)strcspn(config_faults, "\n"), config_faults);
    }
    int ending = 0;
    if (!terminal_run(ui, &ending, error)) {
        return STATUS_BAD_INPUT;
    }
    if (explorer->slide.lesson != NULL) {
        explorer_run(explorer, &(Script){.text = "lesson off"}, NULL);
    }
    leave(explorer, blank, config_faults);
    if (ending != 0) {
        terminal_die(ending);
    }
    return STATUS_YES;
}

Status explore_run(Request *request, const char *commands, GError **error)
{
    return explore(request, commands, false, error);
}

static Status explore_main(Request *request, GError **error)
{
    g_autofree char *commands = request_option_lines(request, "commands");
    return explore(request, commands, request_flag(request, "resume"), error);
}

static const Option OPTIONS[] = {
    COMMANDS_OPTION,
    TRACE_OPTION,
    {"resume", .help = "Reopen the position that you edited last"},
    {0},
};

const Subcommand EXPLORE_SUBCOMMAND = {
    .operands = "[COMMAND] [N] [FILE]",
    .summary = "Explore N queens, knight paths and other chessboard puzzles.\n"
               "With no command, opens the board in the terminal.",
    .examples = "  queenside 12                      an empty 12×12 board\n"
                "  queenside 5 --knight 1,4          watch a knight find its way\n"
                "  queenside -c 'search backtrack; play'\n"
                "  ./my-solver | queenside -         look at your program's boards\n"
                "  ./my-solver | queenside check     judge them\n",
    .options = OPTIONS,
    .takes = TAKES_BOARD | TAKES_SCREEN,
    .most_size = LIMIT_EXPLORER_SIZE,
    .run = explore_main,
};
