#include "figure/export.h"
#include "cli/cli.h"
#include "cli/progress_bar.h"
#include "cli/session.h"
#include "cli/shell.h"
#include "engine/error.h"
#include "engine/limits.h"
#include "figure/commands.h"

#include <sys/stat.h>
#include <unistd.h>

typedef struct {
    char *output;
    char **scripts;
    char *steps;
    char *grain;
    gboolean bare;
} Options;

static void options_finish(Options *options)
{
    g_free(options->output);
    g_strfreev(options->scripts);
    g_free(options->steps);
    g_free(options->grain);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Options, options_finish)

static Request *parse(char **arguments, Options *options, GError **error)
{
    const GOptionEntry entries[] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &options->output, "The file to write or replace",
         "OUT"},
        {"commands", 'c', 0, G_OPTION_ARG_FILENAME_ARRAY, &options->scripts,
         "Run these first, as at the : prompt", "COMMANDS"},
        {"bare", 0, 0, G_OPTION_ARG_NONE, &options->bare,
         "The board alone, with no title or caption", NULL},
        {"steps", 0, 0, G_OPTION_ARG_FILENAME, &options->steps,
         "A PDF with a page for each step, as in 0..end", "FIRST..LAST"},
        {"grain", 0, 0, G_OPTION_ARG_FILENAME, &options->grain,
         "The size of those steps: move, square (the default) or layer", "GRAIN"},
        {0},
    };
    const Syntax syntax = {
        .command = "export",
        .operands = "[N] [FILE] -o OUT",
        .summary =
            "Draw the board as a figure. OUT ends in .svg, .png, .pdf, .tex (TikZ) or .txt,\n"
            "or in .board to save the position.",
        .examples = "  queenside export 8 -c solve -o eight.svg\n"
                    "  queenside export 8 --knight 1,2 -c \"step end\" -o path.tex\n"
                    "  queenside export 25 -c \"view table\" -o table.png\n"
                    "  queenside export 4 -c \"search backtrack\" --steps 0..end -o slides.pdf\n",
        .options = entries,
        .takes = TAKES_BOARD,
        .most_size = LIMIT_EXPLORER_SIZE,
    };
    return request_parse(arguments, &syntax, error);
}

static bool is_same_file(const char *input, const char *output)
{
    struct stat in;
    struct stat out;
    const bool found = (g_str_equal(input, "-") ? fstat(STDIN_FILENO, &in) : stat(input, &in)) == 0;
    return found && stat(output, &out) == 0 && in.st_dev == out.st_dev && in.st_ino == out.st_ino;
}

static bool make_plan(const Options *options, const Request *request, Export *plan, GError **error)
{
    if (options->output == NULL) {
        return error_set(error, "name the file to write, as in: -o board.svg");
    }
    if (!export_plan(options->output, options->steps, options->grain, options->bare, plan, error)) {
        return false;
    }
    plan->ascii = request->ascii;
    const char *input = request->files->len > 0 ? request->files->pdata[0] : NULL;
    if (input != NULL && is_same_file(input, plan->path) &&
        !(plan->saved_board && g_str_has_suffix(input, ".board"))) {
        return error_set(error, "%s is the input: choose another name", plan->path);
    }
    return plan->saved_board || figure_check_size(request->size, error);
}

Status export_main(char **arguments, GError **error)
{
    g_auto(Options) options = {0};
    g_autoptr(Request) request = parse(arguments, &options, error);
    Export plan;
    if (request == NULL || !make_plan(&options, request, &plan, error)) {
        return STATUS_BAD_INPUT;
    }
    g_autoptr(Explorer) explorer = explorer_create(TARGET_FIGURE);
    command_table_add(explorer->commands, PICTURE_COMMANDS, NULL);
    g_autofree char *commands = options.scripts == NULL ? NULL : g_strjoinv("\n", options.scripts);
    uint32_t pages = 0;
    Progress unmeasured = {0};
    ProgressBar *bar = progress_bar_start(&unmeasured, "Drawing:", 0);
    const bool written = session_open(explorer, request, commands, error) &&
                         explorer_settle(explorer, error) &&
                         export_write(explorer, &plan, &pages, error);
    progress_bar_stop(bar);
    if (written && explorer->message != NULL && explorer->tone == TONE_BAD) {
        shell_note("%s", explorer->message);
    }
    return written ? STATUS_YES : STATUS_BAD_INPUT;
}
