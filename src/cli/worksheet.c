/* `queenside worksheet`: makes a folder of exercises. */
#include "classroom/worksheets/folder.h"
#include "cli/cli.h"
#include "cli/options.h"
#include "cli/progress_bar.h"
#include "cli/request.h"
#include "cli/shell.h"
#include "engine/error.h"

enum { USUAL_COUNT = 30, SHORTEST_SEED = 10000, LONGEST_SEED = 99999 };

static bool read_task(const Request *request, WorksheetPlan *plan, GError **error)
{
    const char *task = request_option(request, "task");
    const char *piece = request_option(request, "piece");
    const bool knight = request_flag(request, "knight");
    if (!piece_parse(piece != NULL ? piece : "queen", "--piece", &plan->piece, error)) {
        return false;
    }
    plan->task = knight ? TASK_PATH : TASK_PLACE;
    plan->rule = rule_default(plan->piece);
    if (task != NULL && !task_parse(task, "--task", &plan->task, &plan->rule, error)) {
        return false;
    }
    if (plan->task == TASK_TOUR) {
        return error_set(
            error, "a worksheet cannot set tours: save a board with 'task tour' as the exercise");
    }
    if (plan->task == TASK_PLACE) {
        return !knight || error_set(error, "--knight goes with --task path, distances or queue");
    }
    return piece == NULL || error_set(error, "--piece goes with a rule as the task");
}

static bool read_level(const Request *request, WorksheetPlan *plan, GError **error)
{
    plan->has_level = request_flag(request, "level");
    plan->level = request_choice(request, "level", LEVEL_EASY);
    return !plan->has_level || !task_is_written(plan->task) ||
           error_set(error, "--level goes with a rule or a path as the task");
}

static bool read_leaper(const char *text, Leaper *leaper, GError **error)
{
    if (!leaper_parse(text != NULL ? text : "1,2", leaper, NULL) ||
        MAX(leaper->a, leaper->b) > WORKSHEET_MOST_SIZE) {
        return error_set(error, "--knight takes two numbers up to %d, as in 2,3",
                         WORKSHEET_MOST_SIZE);
    }
    return true;
}

static bool read_plan(const Request *request, WorksheetPlan *plan, GError **error)
{
    const char *count_text = request_option(request, "count");
    int64_t count = USUAL_COUNT;
    if (count_text != NULL &&
        !number_parse(count_text, "--count", 1, WORKSHEET_MOST_SHEETS, &count, error)) {
        return false;
    }
    plan->count = (uint32_t)count;
    plan->size = request_has_size(request) ? request->size : square_size(DEFAULT_BOARD_SIZE);
    plan->seed = (uint32_t)(request->seed >= 0 ? request->seed
                                               : g_random_int_range(SHORTEST_SEED, LONGEST_SEED));
    return read_task(request, plan, error) && read_level(request, plan, error) &&
           read_leaper(request_option(request, "knight"), &plan->leaper, error);
}

static bool check_title(const char *title, GError **error)
{
    return title == NULL || g_utf8_strlen(title, -1) <= SHEETS_LONGEST_TITLE ||
           error_set(error, "--title can be %d characters long at most", SHEETS_LONGEST_TITLE);
}

static bool check_folder(const char *folder, bool force, GError **error)
{
    if (folder == NULL || *folder == '\0') {
        return error_set(error, "name the folder to write to, as in: -o week1");
    }
    return force || folder_check_vacant(folder, error);
}

static bool make(WorksheetPlan plan, SheetStyle style, const char *folder, GError **error)
{
    Progress progress = {0};
    G_GNUC_UNUSED g_autoptr(ProgressBar) bar = progress_bar_start(&progress, "Making exercises", 0);
    g_autoptr(Worksheet) worksheet = worksheet_create(plan, &progress, error);
    return worksheet != NULL && folder_write(folder, worksheet, style, error);
}

static Status worksheet_main(Request *request, GError **error)
{
    const char *folder = request_option(request, "output");
    const char *typed_title = request_option(request, "title");
    g_autofree char *title = typed_title != NULL ? text_printable(typed_title) : NULL;
    const SheetStyle style = {.title = title, .paper = request_choice(request, "paper", PAPER_A4)};
    WorksheetPlan plan = {0};
    if (!read_plan(request, &plan, error) || !check_title(title, error) ||
        !check_folder(folder, request_flag(request, "force"), error) ||
        !make(plan, style, folder, error)) {
        return STATUS_BAD_INPUT;
    }
    shell_note("Wrote %u exercise%s from seed %u to %s: sheets.pdf, key.pdf and a .board for each.",
               plan.count, plural(plan.count), plan.seed, folder);
    return STATUS_YES;
}

static const Option OPTIONS[] = {
    {"task", "TASK", .help = "The kind of exercise", .choice_at = task_name_at},
    {"piece", "PIECE", .help = "What is placed, as for solve (queen)"},
    {"level", "LEVEL", .help = "Puzzles of equal difficulty, each with one answer",
     .choices = LEVEL_NAMES},
    {"count", "K", .help = "How many sheets, up to 999 (30)"},
    SEED_OPTION("The same S gives the same exercises (random)"),
    {"knight", "A,B", .help = "The knight's move (1,2)"},
    {"output", "DIR", .help = "The folder to write to", .letter = 'o', .is_path = true},
    {"paper", "SIZE", .help = "The size of the paper (a4 by default)", .choices = PAPER_NAMES},
    {"title", "TEXT", .help = "The heading of every sheet"},
    {"force", .help = "Replace a worksheet in that folder"},
    {0},
};

const Subcommand WORKSHEET_SUBCOMMAND = {
    .name = "worksheet",
    .purpose = "Make exercises to print, with their key",
    .operands = "[N] -o DIR",
    .summary = "Make different exercises on a board of up to 30×30: sheets.pdf to print,\n"
               "key.pdf, and 01.board and so on for students to open.",
    .examples = "  queenside worksheet 8 --task queens --count 30 --seed 1 -o week1\n"
                "  queenside worksheet 9 --task one-threat --paper letter -o week2\n"
                "  queenside worksheet 10 --task path --knight 2,3 --count 12 -o week3\n"
                "  queenside worksheet 8 --level medium -o week4\n"
                "  queenside worksheet 6 --task queue -o week5\n",
    .options = OPTIONS,
    .takes = TAKES_SIZE,
    .most_size = WORKSHEET_MOST_SIZE,
    .run = worksheet_main,
};
