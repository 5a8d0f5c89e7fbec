#include "classroom/worksheets/folder.h"
#include "cli/cli.h"
#include "cli/progress_bar.h"
#include "cli/request.h"
#include "cli/shell.h"
#include "engine/error.h"

enum { USUAL_COUNT = 30, SHORTEST_SEED = 10000, LONGEST_SEED = 99999 };

/* The command's own options, as typed. */
typedef struct {
    char *task;
    char *count;
    char *seed;
    char *folder;
    char *paper;
    char *title;
    char *knight;
    gboolean force;
} Typed;

static void typed_clear(Typed *typed)
{
    g_free(typed->task);
    g_free(typed->count);
    g_free(typed->seed);
    g_free(typed->folder);
    g_free(typed->paper);
    g_free(typed->title);
    g_free(typed->knight);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Typed, typed_clear)

static Request *parse_arguments(char **arguments, Typed *typed, GError **error)
{
    const GOptionEntry options[] = {
        {"task", 0, 0, G_OPTION_ARG_FILENAME, &typed->task,
         "queens (the default), one-threat or path", "TASK"},
        {"count", 0, 0, G_OPTION_ARG_FILENAME, &typed->count, "How many sheets, up to 999 (30)",
         "K"},
        {"seed", 0, 0, G_OPTION_ARG_FILENAME, &typed->seed,
         "The same S gives the same exercises (random)", "S"},
        {"knight", 0, 0, G_OPTION_ARG_FILENAME, &typed->knight, "The knight's move in a path (1,2)",
         "A,B"},
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &typed->folder, "The folder to write to", "DIR"},
        {"paper", 0, 0, G_OPTION_ARG_FILENAME, &typed->paper, "a4 (the default) or letter", "SIZE"},
        {"title", 0, 0, G_OPTION_ARG_FILENAME, &typed->title, "The heading of every sheet", "TEXT"},
        {"force", 0, 0, G_OPTION_ARG_NONE, &typed->force, "Replace a worksheet in that folder",
         NULL},
        G_OPTION_ENTRY_NULL,
    };
    const Syntax syntax = {
        .command = "worksheet",
        .operands = "[N] -o DIR",
        .summary = "Make different exercises on an N×N board, up to 30×30: sheets.pdf to print,\n"
                   "key.pdf, and 01.board and so on for students to open.",
        .examples = "  queenside worksheet 8 --task queens --count 30 --seed 1 -o week1\n"
                    "  queenside worksheet 9 --task one-threat --paper letter -o week2\n"
                    "  queenside worksheet 10 --task path --knight 2,3 --count 12 -o week3\n",
        .options = options,
        .takes = TAKES_SIZE,
        .most_size = WORKSHEET_MOST_SIZE,
    };
    return request_parse(arguments, &syntax, error);
}

static bool read_task(const Typed *typed, Task *task, GError **error)
{
    uint32_t index = (typed->knight != NULL ? TASK_PATH : TASK_QUEENS) - TASK_QUEENS;
    if (typed->task != NULL &&
        !choice_parse(typed->task, "--task", TASK_NAMES + TASK_QUEENS, &index, error)) {
        return false;
    }
    *task = TASK_QUEENS + index;
    return *task == TASK_PATH || typed->knight == NULL ||
           error_set(error, "--knight goes with --task path");
}

static bool read_leaper(const char *text, Leaper *leaper, GError **error)
{
    g_auto(GStrv) parts = g_strsplit(text != NULL ? text : "1,2", ",", 2);
    int64_t a = 0;
    int64_t b = 0;
    if (g_strv_length(parts) < 2 || !number_parse(parts[0], "", 1, WORKSHEET_MOST_SIZE, &a, NULL) ||
        !number_parse(parts[1], "", 1, WORKSHEET_MOST_SIZE, &b, NULL)) {
        return error_set(error, "--knight takes two numbers from 1 to %d, as in 2,3",
                         WORKSHEET_MOST_SIZE);
    }
    *leaper = (Leaper){(int32_t)a, (int32_t)b};
    return true;
}

static bool read_plan(const Request *request, const Typed *typed, WorksheetPlan *plan,
                      GError **error)
{
    int64_t count = USUAL_COUNT;
    int64_t seed = g_random_int_range(SHORTEST_SEED, LONGEST_SEED);
    const bool read =
        read_task(typed, &plan->task, error) && read_leaper(typed->knight, &plan->leaper, error) &&
        (typed->count == NULL ||
         number_parse(typed->count, "--count", 1, WORKSHEET_MOST_SHEETS, &count, error)) &&
        (typed->seed == NULL || number_parse(typed->seed, "--seed", 0, UINT32_MAX, &seed, error));
    plan->size = square_size(assume_square(request->size) != 0 ? assume_square(request->size)
                                                               : DEFAULT_BOARD_SIZE);
    plan->count = (uint32_t)count;
    plan->seed = (uint32_t)seed;
    return read;
}

static bool read_layout(const Typed *typed, Layout *layout, GError **error)
{
    uint32_t paper = PAPER_A4;
    if (typed->paper != NULL &&
        !choice_parse(typed->paper, "--paper", PAPER_NAMES, &paper, error)) {
        return false;
    }
    layout->paper = paper;
    return layout->title == NULL || g_utf8_strlen(layout->title, -1) <= SHEETS_LONGEST_TITLE ||
           error_set(error, "--title can be %d characters long at most", SHEETS_LONGEST_TITLE);
}

static bool check_folder(const Typed *typed, GError **error)
{
    if (typed->folder == NULL || *typed->folder == '\0') {
        return error_set(error, "name the folder to write to, as in: -o week1");
    }
    return typed->force || folder_check_vacant(typed->folder, error);
}

static bool make(WorksheetPlan plan, Layout layout, const char *folder, GError **error)
{
    Progress progress = {0};
    G_GNUC_UNUSED g_autoptr(ProgressBar) bar = progress_bar_start(&progress, "Making exercises", 0);
    g_autoptr(Worksheet) worksheet = worksheet_create(plan, &progress, error);
    return worksheet != NULL && folder_write(folder, worksheet, layout, error);
}

Status worksheet_main(char **arguments, GError **error)
{
    g_auto(Typed) typed = {0};
    g_autoptr(Request) request = parse_arguments(arguments, &typed, error);
    g_autofree char *title = typed.title == NULL ? NULL : text_printable(typed.title);
    WorksheetPlan plan = {0};
    Layout layout = {.title = title};
    if (request == NULL || !read_plan(request, &typed, &plan, error) ||
        !read_layout(&typed, &layout, error) || !check_folder(&typed, error) ||
        !make(plan, layout, typed.folder, error)) {
        return STATUS_BAD_INPUT;
    }
    shell_note("Wrote %u exercise%s from seed %u to %s: sheets.pdf, key.pdf and a .board for each.",
               plan.count, plural(plan.count), plan.seed, typed.folder);
    return STATUS_YES;
}
