#include "classroom/worksheets/folder.h"
#include "cli/cli.h"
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

static bool read_level(const char *text, WorksheetPlan *plan, GError **error)
{
    uint32_t level = LEVEL_EASY;
    if (text != NULL && task_is_written(plan->task)) {
        return error_set(error, "--level goes with a rule or a path as the task");
    }
    if (text != NULL && !choice_parse(text, "--level", LEVEL_NAMES, &level, error)) {
        return false;
    }
    plan->has_level = text != NULL;
    plan->level = level;
    return true;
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
    int64_t count = USUAL_COUNT;
    int64_t seed = g_random_int_range(SHORTEST_SEED, LONGEST_SEED);
    const bool read =
        read_task(request, plan, error) &&
        read_level(request_option(request, "level"), plan, error) &&
        read_leaper(request_option(request, "knight"), &plan->leaper, error) &&
        (request_option(request, "count") == NULL ||
         number_parse(request_option(request, "count"), "--count", 1, WORKSHEET_MOST_SHEETS, &count,
                      error)) &&
        (request_option(request, "seed") == NULL ||
         number_parse(request_option(request, "seed"), "--seed", 0, UINT32_MAX, &seed, error));
    plan->size = request_has_size(request) ? request->size : square_size(DEFAULT_BOARD_SIZE);
    plan->count = (uint32_t)count;
    plan->seed = (uint32_t)seed;
    return read;
}

static bool read_layout(const Request *request, SheetStyle *layout, GError **error)
{
    uint32_t paper = PAPER_A4;
    if (request_option(request, "paper") != NULL &&
        !choice_parse(request_option(request, "paper"), "--paper", PAPER_NAMES, &paper, error)) {
        return false;
    }
    layout->paper = paper;
    return layout->title == NULL || g_utf8_strlen(layout->title, -1) <= SHEETS_LONGEST_TITLE ||
           error_set(error, "--title can be %d characters long at most", SHEETS_LONGEST_TITLE);
}

static bool check_folder(const Request *request, GError **error)
{
    if (request_option(request, "output") == NULL || *request_option(request, "output") == '\0') {
        return error_set(error, "name the folder to write to, as in: -o week1");
    }
    return request_flag(request, "force") ||
           folder_check_vacant(request_option(request, "output"), error);
}

static bool make(WorksheetPlan plan, SheetStyle layout, const char *folder, GError **error)
{
    Progress progress = {0};
    G_GNUC_UNUSED g_autoptr(ProgressBar) bar = progress_bar_start(&progress, "Making exercises", 0);
    g_autoptr(Worksheet) worksheet = worksheet_create(plan, &progress, error);
    return worksheet != NULL && folder_write(folder, worksheet, layout, error);
}

static Status worksheet_main(Request *request, GError **error)
{
    g_autofree char *title = request_option(request, "title") == NULL
                                 ? NULL
                                 : text_printable(request_option(request, "title"));
    WorksheetPlan plan = {0};
    SheetStyle layout = {.title = title};
    if (!read_plan(request, &plan, error) || !read_layout(request, &layout, error) ||
        !check_folder(request, error) ||
        !make(plan, layout, request_option(request, "output"), error)) {
        return STATUS_BAD_INPUT;
    }
    shell_note("Wrote %u exercise%s from seed %u to %s: sheets.pdf, key.pdf and a .board for each.",
               plan.count, plural(plan.count), plan.seed, request_option(request, "output"));
    return STATUS_YES;
}

static const Option OPTIONS[] = {
    {"task", "TASK", .help = "The kind of exercise", .choice_at = task_name_at},
    {"piece", "PIECE", .help = "What is placed, as for solve (queen)"},
    {"level", "LEVEL", .help = "Puzzles of equal difficulty, each with one answer",
     .choices = LEVEL_NAMES},
    {"count", "K", .help = "How many sheets, up to 999 (30)"},
    {"seed", "S", .help = "The same S gives the same exercises (random)"},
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
