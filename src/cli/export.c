/* `queenside export`: sets up an explorer with no screen, and draws it into a file. */
#include "figure/export.h"
#include "cli/cli.h"
#include "cli/options.h"
#include "cli/progress_bar.h"
#include "cli/session.h"
#include "cli/shell.h"
#include "engine/error.h"
#include "engine/limits.h"
#include "engine/search/narration.h"
#include "figure/commands.h"

/* Whether a file named on the command line, or `-`, is at that path. */
static bool is_named(const char *input, const char *path)
{
    return input != NULL && file_is_same(g_str_equal(input, "-") ? "/dev/stdin" : input, path);
}

/* A saved board may be exported onto itself, as `save` would write it. Any other input would lose
 * what the output cannot hold. */
static bool check_not_input(const Explorer *explorer, const Request *request, const Export *plan,
                            GError **error)
{
    const char *own = explorer->provenance->file.path;
    if (plan->saved_board && own != NULL && file_is_same(own, plan->path)) {
        return true;
    }
    bool is_input = is_named(request_option(request, "trace"), plan->path) ||
                    (request->files->len > 0 && is_named(request->files->pdata[0], plan->path));
    for (guint i = 0; i < explorer->inputs->len; i++) {
        is_input = is_input || file_is_same(explorer->inputs->pdata[i], plan->path);
    }
    return !is_input || error_set(error, "%s is the input: choose another name", plan->path);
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
    return plan->saved_board || figure_check_size(request->size, error);
}

static Status export_main(Request *request, GError **error)
{
    Export plan = {0};
    if (!make_plan(request, &plan, error)) {
        return STATUS_BAD_INPUT;
    }
    g_autoptr(Explorer) explorer = explorer_create(TARGET_FIGURE);
    command_table_add(explorer->commands, FIGURE_COMMANDS, NULL);
    g_autofree char *commands = request_option_lines(request, "commands");
    uint32_t pages = 0;
    Progress unmeasured = {0};
    ProgressBar *bar = progress_bar_start(&unmeasured, "Drawing:", 0);
    const bool written = session_open(explorer, request, commands, error) &&
                         explorer_settle(explorer, error) &&
                         check_not_input(explorer, request, &plan, error) &&
                         export_write(explorer, &plan, &pages, error);
    progress_bar_stop(bar);
    if (written && explorer->message != NULL && explorer->tone == TONE_BAD) {
        shell_note("%s", explorer->message);
    }
    return written ? STATUS_YES : STATUS_BAD_INPUT;
}

static const Option OPTIONS[] = {
    {"output", "OUT", .help = "The file to write or replace", .letter = 'o', .is_path = true},
    COMMANDS_OPTION,
    TRACE_OPTION,
    {"bare", .help = "The board alone, with no title or caption"},
    {"steps", "FIRST..LAST", .help = "A PDF with a page for each step, as in 0..end"},
    {"grain", "GRAIN", .help = "The size of those steps (square by default)",
     .choices = STEP_SIZE_NAMES},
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
