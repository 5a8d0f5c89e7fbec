#include "figure/export.h"
#include "cli/cli.h"
#include "cli/progress_bar.h"
#include "cli/session.h"
#include "cli/shell.h"
#include "engine/error.h"
#include "engine/limits.h"
#include "engine/search/narration.h"
#include "figure/commands.h"

#include <sys/stat.h>
#include <unistd.h>

static bool is_same_file(const char *input, const char *output)
{
    struct stat in;
    struct stat out;
    const bool found = (g_str_equal(input, "-") ? fstat(STDIN_FILENO, &in) : stat(input, &in)) == 0;
    return found && stat(output, &out) == 0 && in.st_dev == out.st_dev && in.st_ino == out.st_ino;
}

static bool make_plan(const Request *request, Export *plan, GError **error)
{
    if (request_option(request, "output") == NULL) {
        return error_set(error, "name the file to write, as in: -o board.svg");
    }
    if (!export_plan(request_option(request, "output"), request_option(request, "steps"),
                     request_option(request, "grain"), request_flag(request, "bare"), plan,
                     error)) {
        return false;
    }
    plan->ascii = request_flag(request, "ascii");
    const char *input = request->files->len > 0 ? request->files->pdata[0] : NULL;
    if (input != NULL && is_same_file(input, plan->path) &&
        !(plan->saved_board && g_str_has_suffix(input, ".board"))) {
        return error_set(error, "%s is the input: choose another name", plan->path);
    }
    return plan->saved_board || figure_check_size(request->size, error);
}

static Status export_main(Request *request, GError **error)
{
    Export plan;
    if (!make_plan(request, &plan, error)) {
        return STATUS_BAD_INPUT;
    }
    g_autoptr(Explorer) explorer = explorer_create(TARGET_FIGURE);
    command_table_add(explorer->commands, PICTURE_COMMANDS, NULL);
    g_autofree char *commands = request_option_lines(request, "commands");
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

static const Option OPTIONS[] = {
    {"output", "OUT", .help = "The file to write or replace", .letter = 'o', .is_path = true},
    {"commands", "COMMANDS", .help = "Run these first, as at the : prompt", .letter = 'c'},
    {"bare", .help = "The board alone, with no title or caption"},
    {"steps", "FIRST..LAST", .help = "A PDF with a page for each step, as in 0..end"},
    {"grain", "GRAIN", .help = "The size of those steps (square by default)",
     .choices = GRAIN_NAMES},
    {0},
};

const Subcommand EXPORT_SUBCOMMAND = {
    .name = "export",
    .purpose = "Draw a figure, or slides of a search",
    .operands = "[N] [FILE] -o OUT",
    .summary = "Draw the board as a figure. OUT ends in .svg, .png, .pdf, .tex (TikZ) or .txt,\n"
               "or in .board to save the position.",
    .examples = "  queenside export 8 -c solve -o eight.svg\n"
                "  queenside export 8 --knight 1,2 -c \"step end\" -o path.tex\n"
                "  queenside export 25 -c \"view table\" -o table.png\n"
                "  queenside export 4 -c \"search backtrack\" --steps 0..end -o slides.pdf\n",
    .options = OPTIONS,
    .takes = TAKES_BOARD,
    .most_size = LIMIT_EXPLORER_SIZE,
    .run = export_main,
};
