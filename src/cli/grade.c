/* `queenside grade`: marks answers, and prints the gradebook. */
#include "classroom/grading/grade_batch.h"
#include "classroom/grading/gradebook.h"
#include "cli/cli.h"
#include "cli/input.h"
#include "cli/options.h"
#include "cli/report.h"
#include "cli/request.h"
#include "cli/session.h"
#include "cli/shell.h"
#include "engine/error.h"
#include "engine/limits.h"
#include "engine/words.h"
#include "views/wrap.h"

#include <string.h>

enum { WIDEST_NAME_COLUMN = 40 };

/* Answers are marked against one question, or else against a worksheet's. */
typedef struct {
    Question *question;
    GPtrArray *questions;
    ReadOptions options;
    Format format;
} Marker;

static void marker_finish(Marker *marker)
{
    question_destroy(marker->question);
    g_clear_pointer(&marker->questions, g_ptr_array_unref);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Marker, marker_finish)

/* The exercise that N or a file, and the options, describe. */
static Question *read_question(Request *request, const char *exercise, GError **error)
{
    if (!g_ascii_isdigit(*exercise) || exercise[strspn(exercise, "0123456789xX×")] != '\0') {
        g_ptr_array_add(request->files, g_strdup(exercise));
    } else if (!size_parse(exercise, request->most_size, &request->size, error)) {
        return NULL;
    }
    g_autoptr(Explorer) explorer = explorer_create(TARGET_NONE);
    if (!session_open(explorer, request, NULL, error)) {
        return NULL;
    }
    if (explorer->position.board_list != NULL) {
        error_set(error, "%s: there are several boards, and an exercise is one", exercise);
        return NULL;
    }
    Question *question = question_create(explorer, error);
    g_prefix_error(error, "%s: ", input_name(exercise));
    return question;
}

static bool read_exercise(Marker *marker, Request *request, const char *exercise, GError **error)
{
    /* --from and --base are about the answers. */
    marker->options = (ReadOptions){.form = request->form, .base = request->base};
    request->form = FORM_ANY;
    request->base = BASE_ANY;
    if (!g_file_test(exercise, G_FILE_TEST_IS_DIR)) {
        marker->question = read_question(request, exercise, error);
        return marker->question != NULL;
    }
    if (request_names_journey(request) || request_names_placement(request)) {
        return error_set(error, "a worksheet's folder sets the exercises, so no option can");
    }
    marker->questions = grade_batch_read_questions(exercise, error);
    return marker->questions != NULL;
}

static int compare_paths(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

/* A folder stands for every file under it that is not hidden. Links within it are not followed
 * into other folders, as they may go round in a circle. */
static void add_answers(GPtrArray *answers, const char *path, bool named)
{
    const bool enters = named || !g_file_test(path, G_FILE_TEST_IS_SYMLINK);
    g_autoptr(GDir) listing = enters ? g_dir_open(path, 0, NULL) : NULL;
    if (listing == NULL) {
        g_ptr_array_add(answers, g_strdup(path));
        return;
    }
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    for (const char *name; (name = g_dir_read_name(listing)) != NULL;) {
        if (*name != '.') {
            g_ptr_array_add(paths, g_build_filename(path, name, NULL));
        }
    }
    g_ptr_array_sort(paths, compare_paths);
    for (guint i = 0; i < paths->len; i++) {
        add_answers(answers, paths->pdata[i], false);
    }
}

static GPtrArray *take_answers(Request *request)
{
    GPtrArray *answers = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < request->files->len; i++) {
        add_answers(answers, request->files->pdata[i], true);
    }
    g_ptr_array_set_size(request->files, 0);
    return answers;
}

static Marking mark_file(const Marker *marker, const char *path)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GString) text = input_read(path, &error);
    if (text == NULL) {
        return marking_make(GRADE_UNREADABLE, "%s", error_parts(error).cause);
    }
    const SourceText answer = {text->str, text->len, path, marker->options};
    return marker->question != NULL ? question_mark(marker->question, &answer)
                                    : grade_batch_mark(marker->questions, &answer);
}

/* A file from Moodle or Canvas goes by its student's name, as its own is long. */
static char *row_title(const GradebookRow *row)
{
    return text_printable(row->submission.account != NULL ? row->submission.student : row->path);
}

static void print_lines(const Gradebook *gradebook)
{
    uint32_t width = 0;
    for (guint i = 0; i < gradebook->len; i++) {
        g_autofree char *title = row_title(&g_array_index(gradebook, GradebookRow, i));
        width = MIN(MAX(width, text_width(title)), WIDEST_NAME_COLUMN);
    }
    for (guint i = 0; i < gradebook->len; i++) {
        const GradebookRow *row = &g_array_index(gradebook, GradebookRow, i);
        g_autofree char *title = row_title(row);
        g_autoptr(GString) remarks = g_string_new(NULL);
        if (row->marking.sheet > 0) {
            g_string_printf(remarks, "sheet %u: ", row->marking.sheet);
        }
        g_string_append(remarks, row->marking.reason);
        if (row->same_sheet != NULL) {
            g_string_append_printf(remarks, "; the same sheet as %s", row->same_sheet);
        }
        g_autofree char *printable = text_printable(remarks->str);
        shell_print("%s%*s  %-10s  %s\n", title, (int)(width - MIN(width, text_width(title))), "",
                    GRADE_NAMES[row->marking.grade], printable);
    }
}

static void print_csv(const Gradebook *gradebook)
{
    report_csv_row((const char *const[]){"file", "grade", "reason", "sheet", "student", "score",
                                         "same_sheet", NULL});
    for (guint i = 0; i < gradebook->len; i++) {
        const GradebookRow *row = &g_array_index(gradebook, GradebookRow, i);
        const Marking *marking = &row->marking;
        Word sheet = {""};
        Word score = {""};
        if (marking->sheet > 0) {
            number_write(sheet.text, marking->sheet);
        }
        if (marking->grade != GRADE_UNREADABLE) {
            g_ascii_dtostr(score.text, sizeof score.text, marking_score(marking));
        }
        report_csv_row((const char *const[]){row->path, GRADE_NAMES[marking->grade],
                                             marking->reason, sheet.text, row->submission.student,
                                             score.text,
                                             row->same_sheet != NULL ? row->same_sheet : "", NULL});
    }
}

static void print_json(const Gradebook *gradebook)
{
    for (guint i = 0; i < gradebook->len; i++) {
        const GradebookRow *row = &g_array_index(gradebook, GradebookRow, i);
        const Marking *marking = &row->marking;
        const bool read = marking->grade != GRADE_UNREADABLE;
        report_json_element(
            json_pack("{so ss so so? so so? so?}", "file", report_json_text(row->path), "grade",
                      GRADE_NAMES[marking->grade], "reason", report_json_text(marking->reason),
                      "sheet", marking->sheet > 0 ? json_integer(marking->sheet) : NULL, "student",
                      report_json_text(row->submission.student), "score",
                      read ? json_real(marking_score(marking)) : NULL, "same_sheet",
                      row->same_sheet != NULL ? report_json_text(row->same_sheet) : NULL),
            i);
    }
    report_json_end(gradebook->len);
}

static Status mark_all(const Marker *marker, const GPtrArray *answers)
{
    static void (*const PRINTERS[])(const Gradebook *) = {
        [FORMAT_TEXT] = print_lines, [FORMAT_JSON] = print_json, [FORMAT_CSV] = print_csv};
    g_autoptr(Gradebook) gradebook = gradebook_create();
    for (guint i = 0; i < answers->len; i++) {
        gradebook_add(gradebook, answers->pdata[i], mark_file(marker, answers->pdata[i]));
    }
    uint32_t sheets = 0;
    for (guint i = 0; marker->questions != NULL && i < marker->questions->len; i++) {
        sheets += marker->questions->pdata[i] != NULL;
    }
    gradebook_complete(gradebook, sheets);
    PRINTERS[marker->format](gradebook);

    uint32_t totals[GRADE_KINDS] = {0};
    for (guint i = 0; i < gradebook->len; i++) {
        totals[g_array_index(gradebook, GradebookRow, i).marking.grade]++;
    }
    if (gradebook->len > 1) {
        shell_note("%u answers: %u correct, %u partial, %u wrong, %u unreadable", gradebook->len,
                   totals[GRADE_CORRECT], totals[GRADE_PARTIAL], totals[GRADE_WRONG],
                   totals[GRADE_UNREADABLE]);
    }
    return totals[GRADE_CORRECT] == gradebook->len ? STATUS_YES : STATUS_NO;
}

static Status grade_main(Request *request, GError **error)
{
    g_auto(Marker) marker = {.format = request_choice(request, "format", FORMAT_TEXT)};
    g_autofree char *exercise =
        request->files->len > 0 ? g_ptr_array_steal_index(request->files, 0) : NULL;
    g_autoptr(GPtrArray) answers = take_answers(request);
    if (exercise == NULL || answers->len == 0) {
        error_set(error, "there are no answers to mark: name the exercise or the worksheet's "
                         "folder, and then the answers");
        return STATUS_BAD_INPUT;
    }
    if (!read_exercise(&marker, request, exercise, error)) {
        return STATUS_BAD_INPUT;
    }
    return mark_all(&marker, answers);
}

static const Option OPTIONS[] = {
    FORMAT_OPTION(FORMAT_NAMES),
    {0},
};

const Subcommand GRADE_SUBCOMMAND = {
    .name = "grade",
    .purpose = "Mark answers to an exercise or a worksheet",
    .operands = "EXERCISE|DIR|N ANSWER...",
    .summary = "Mark answers as correct, partial, wrong or unreadable. With a worksheet's\n"
               "folder, each is marked against the sheet number in its name or first line.\n"
               "An ANSWER may be a folder, as Moodle or Canvas unpacks it. --format csv gives a\n"
               "gradebook. Exits with 0 if all are correct.",
    .examples = "  queenside grade week1 handed-in --format csv > marks.csv\n"
                "  queenside grade week1/03.board student-a.txt student-b.board\n"
                "  queenside grade 8 --place \"b4 d5\" answers/*.txt\n",
    .options = OPTIONS,
    .takes = TAKES_FILES | TAKES_READING | TAKES_QUEENS | TAKES_KNIGHT,
    .most_size = LIMIT_EXPLORER_SIZE,
    .run = grade_main,
};
