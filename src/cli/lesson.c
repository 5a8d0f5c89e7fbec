/* `queenside lesson`: lists, checks, prints or presents lessons. */
#include "classroom/lessons/built_in.h"
#include "classroom/lessons/lesson_check.h"
#include "classroom/lessons/lesson_print.h"
#include "classroom/lessons/presenter.h"
#include "cli/cli.h"
#include "cli/options.h"
#include "cli/progress_bar.h"
#include "cli/request.h"
#include "cli/session.h"
#include "cli/shell.h"
#include "engine/error.h"
#include "engine/limits.h"
#include "engine/words.h"

/* In seconds. What a lesson check has not reached by the time the class is waiting goes unchecked.
 */
static const double USUAL_TIMEOUT = 60;
static const double TIMEOUT_BEFORE_PRESENTING = 2;

static Status list_lessons(GError **error)
{
    for (const BuiltIn *built_in = BUILT_IN_LESSONS; built_in->name != NULL; built_in++) {
        g_autoptr(Lesson) lesson = lesson_open(built_in->name, error);
        if (lesson == NULL) {
            return STATUS_BAD_INPUT;
        }
        shell_print("%-14s%s (%u slides)\n", built_in->name, lesson->title, lesson->slides->len);
    }
    return STATUS_YES;
}

static LessonCheck *run_check(const Lesson *lesson, double timeout)
{
    g_autoptr(Explorer) explorer = explorer_create(TARGET_FIGURE);
    G_GNUC_UNUSED g_autoptr(Presenter) presenter = presenter_create(explorer);
    Progress progress = {0};
    G_GNUC_UNUSED g_autoptr(ProgressBar) bar = progress_bar_start(&progress, NULL, timeout);
    return lesson_check_run(lesson, explorer, &progress);
}

static Status check(const char *name, double timeout, GError **error)
{
    g_autoptr(Lesson) lesson = lesson_open(name, error);
    if (lesson == NULL) {
        return STATUS_BAD_INPUT;
    }
    g_autoptr(LessonCheck) lesson_check = run_check(lesson, timeout);
    for (guint i = 0; i < lesson->warnings->len; i++) {
        shell_note("%s", (const char *)lesson->warnings->pdata[i]);
    }
    Status status = STATUS_YES;
    for (guint i = 0; i < lesson_check->problems->len; i++) {
        const LessonProblem *problem = &g_array_index(lesson_check->problems, LessonProblem, i);
        const bool unfinished = problem->kind == LESSON_PROBLEM_UNFINISHED;
        shell_note("%s%s", problem->message, unfinished ? " (see --timeout)" : "");
        if (problem->kind != LESSON_PROBLEM_WARNING) {
            status = unfinished && status == STATUS_YES ? STATUS_GAVE_UP : STATUS_NO;
        }
    }
    if (status == STATUS_YES) {
        g_autofree char *source = text_printable(name);
        shell_print("%s: %u slide%s, %u fact%s and %u task%s are in order\n", source,
                    lesson->slides->len, plural(lesson->slides->len), lesson_check->facts,
                    plural(lesson_check->facts), lesson_check->tasks, plural(lesson_check->tasks));
    }
    return status;
}

/* Text that overflows is let through, as the window may be larger. */
static bool check_before_presenting(const Lesson *lesson, GError **error)
{
    g_autoptr(LessonCheck) lesson_check = run_check(lesson, TIMEOUT_BEFORE_PRESENTING);
    for (guint i = 0; i < lesson_check->problems->len; i++) {
        const LessonProblem *problem = &g_array_index(lesson_check->problems, LessonProblem, i);
        if (problem->kind == LESSON_PROBLEM_ERROR) {
            return error_set(error, "%s", problem->message);
        }
    }
    return true;
}

static Status present(Request *request, GError **error)
{
    g_autofree char *name = g_ptr_array_steal_index(request->files, 0);
    g_autoptr(Lesson) lesson = lesson_open(name, error);
    if (lesson == NULL || (!lesson->built_in && !check_before_presenting(lesson, error))) {
        return STATUS_BAD_INPUT;
    }
    g_autofree char *quoted = g_shell_quote(name);
    g_autofree char *command =
        g_strconcat("lesson ", quoted, request_flag(request, "resume") ? " resume" : "", NULL);
    return explore_run(request, command, error);
}

static Status check_all(const Request *request, double timeout, GError **error)
{
    if (request->files->len > 0) {
        return check(request->files->pdata[0], timeout, error);
    }
    Status status = STATUS_YES;
    for (const BuiltIn *lesson = BUILT_IN_LESSONS; lesson->name != NULL && status == STATUS_YES;
         lesson++) {
        status = check(lesson->name, timeout, error);
    }
    return status;
}

static bool print(const Request *request, const char *path, double timeout, GError **error)
{
    g_autofree char *lowered = g_ascii_strdown(path, -1);
    if (request->files->len == 0) {
        return error_set(error,
                         "name the lesson to print, as in: queenside lesson tour -o tour.pdf");
    }
    if (request_flag(request, "check") || request_flag(request, "resume")) {
        return error_set(error, "-o prints the whole lesson, so it takes no --check or --resume");
    }
    if (!g_str_has_suffix(lowered, ".pdf")) {
        return error_set(error, "%s must end in .pdf", path);
    }
    if (file_is_same(request->files->pdata[0], path)) {
        return error_set(error, "%s is the input: choose another name", path);
    }
    g_autoptr(Lesson) lesson = lesson_open(request->files->pdata[0], error);
    if (lesson == NULL) {
        return false;
    }
    Progress progress = {0};
    uint32_t pages = 0;
    ProgressBar *bar = progress_bar_start(&progress, NULL, timeout);
    g_autoptr(GBytes) pdf = lesson_print(lesson, &progress, &pages, error);
    progress_bar_stop(bar);
    if (pdf == NULL && progress_cancelled(&progress)) {
        g_clear_error(error);
        return error_set(error, "gave up waiting for the lesson's commands (see --timeout)");
    }
    if (pdf == NULL ||
        !file_replace(path, g_bytes_get_data(pdf, NULL), g_bytes_get_size(pdf), error)) {
        return false;
    }
    g_autofree char *name = text_printable(path);
    shell_print("Wrote %u slide%s on %u page%s to %s\n", lesson->slides->len,
                plural(lesson->slides->len), pages, plural(pages), name);
    return true;
}

static Status lesson_main(Request *request, GError **error)
{
    const char *output = request_option(request, "output");
    const double timeout = request->timeout > 0 ? request->timeout : USUAL_TIMEOUT;
    if (output != NULL) {
        return print(request, output, timeout, error) ? STATUS_YES : STATUS_BAD_INPUT;
    }
    if (request_flag(request, "check")) {
        return check_all(request, timeout, error);
    }
    if (request->files->len == 0 && request_flag(request, "resume")) {
        error_set(error, "name the lesson to resume, as in: queenside lesson tour --resume");
        return STATUS_BAD_INPUT;
    }
    return request->files->len == 0 ? list_lessons(error) : present(request, error);
}

static const char *built_in_name(uint32_t index)
{
    return BUILT_IN_LESSONS[index].name;
}

static const Option OPTIONS[] = {
    {"resume", .help = "Start at the slide where this lesson was left"},
    {"check", .help = "Run every slide, and test its facts, tasks and fit"},
    {"output", "OUT", .help = "Print the slides to this PDF", .letter = 'o', .is_path = true},
    TIMEOUT_OPTION("Give up checking or printing after this long (60)"),
    {0},
};

const Subcommand LESSON_SUBCOMMAND = {
    .name = "lesson",
    .purpose = "Present or check a lesson, or list those built in",
    .operands = "[NAME|FILE]",
    .summary = "Present a lesson, or list those built in. PageDown and PageUp turn the slides.\n"
               "In a Markdown file, each heading starts a slide, and blocks fenced with\n"
               "```queenside hold its commands. A line of . . . holds back what follows.",
    .examples = "  queenside lesson                    list the built-in lessons\n"
                "  queenside lesson queens             present one\n"
                "  queenside lesson queens -o q.pdf    print its slides\n"
                "  queenside lesson monday.md --check  find the mistakes in your own\n",
    .options = OPTIONS,
    .takes = TAKES_FILE | TAKES_SCREEN,
    .most_size = LIMIT_EXPLORER_SIZE,
    .operand_at = built_in_name,
    .run = lesson_main,
};
