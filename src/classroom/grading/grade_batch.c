/* Finds which sheet an answer is for. A label such as "Sheet 3" decides. A bare number is only a
 * hint, and is refused if the answer fits another sheet better. */
#include "classroom/grading/grade_batch.h"

#include "answer.h"
#include "classroom/grading/submission.h"
#include "classroom/worksheets/folder.h"
#include "engine/error.h"
#include "explorer/files.h"
#include "explorer/load.h"

#include <stdio.h>
#include <string.h>

#define DIGITS "0123456789"

static void destroy_question(void *question)
{
    question_destroy(question);
}

static Question *read_question(const char *path, GError **error)
{
    SourceText file = {.source = path};
    g_autofree char *text = file_read(path, &file.length, error);
    file.text = text;
    g_autoptr(Explorer) explorer = explorer_create(TARGET_NONE);
    if (text == NULL || !load_now(explorer, &file, error)) {
        return NULL;
    }
    Question *question = question_create(explorer, error);
    g_prefix_error(error, "%s: ", path);
    return question;
}

GPtrArray *grade_batch_read_questions(const char *folder, GError **error)
{
    g_autoptr(GPtrArray) paths = folder_list_exercises(folder, error);
    if (paths == NULL) {
        return NULL;
    }
    if (paths->len == 0) {
        error_set(error, "%s is not a worksheet's folder: there is no 01.board in it", folder);
        return NULL;
    }
    g_autoptr(GPtrArray) questions = g_ptr_array_new_with_free_func(destroy_question);
    for (guint i = 0; i < paths->len; i++) {
        Question *question = paths->pdata[i] == NULL ? NULL : read_question(paths->pdata[i], error);
        if (paths->pdata[i] != NULL && question == NULL) {
            return NULL;
        }
        g_ptr_array_add(questions, question);
    }
    return g_steal_pointer(&questions);
}

/* One answer, and the sheets that it could be for. */
typedef struct {
    const GPtrArray *questions;
    const SourceText *answer;
    const char *text; /* without markup */
    Submission submission;
    const Fit *fits; /* by sheet */
} SheetSearch;

static bool is_sheet(const SheetSearch *search, uint64_t number)
{
    return number < search->questions->len && search->questions->pdata[number] != NULL;
}

static Marking mark_sheet(const SheetSearch *search, uint64_t sheet)
{
    if (!is_sheet(search, sheet)) {
        return marking_make(GRADE_UNREADABLE, "there is no sheet %" G_GUINT64_FORMAT, sheet);
    }
    Marking marking = question_mark(search->questions->pdata[sheet], search->answer);
    marking.sheet = (uint32_t)sheet;
    return marking;
}

/* The first of the sheets that the answer fits best, or 0 if it fits none. */
static uint32_t find_best_sheet(const SheetSearch *search)
{
    uint32_t best = 0;
    for (uint32_t sheet = 1; sheet < search->questions->len; sheet++) {
        best = search->fits[sheet] > search->fits[best] ? sheet : best;
    }
    return best;
}

/* Returns false if nothing says "Sheet N". */
static bool mark_by_label(const SheetSearch *search, Marking *marking)
{
    const char *const places[][2] = {
        {"folder", search->submission.folder},
        {"name", search->submission.name},
        {"text", search->text},
    };
    const char *first_place = NULL;
    int64_t sheet = -1;
    for (size_t i = 0; i < G_N_ELEMENTS(places); i++) {
        size_t start = 0;
        size_t end = 0;
        const int64_t label = answer_find_label(places[i][1], &start, &end);
        if (label >= 0 && sheet >= 0 && label != sheet) {
            *marking =
                marking_make(GRADE_UNREADABLE, "its %s says sheet %d, but its %s says sheet %d",
                             first_place, (int)sheet, places[i][0], (int)label);
            return true;
        }
        if (label >= 0) {
            sheet = label;
            first_place = places[i][0];
        }
    }
    if (sheet >= 0) {
        *marking = mark_sheet(search, (uint64_t)sheet);
    }
    return sheet >= 0;
}

/* Adds either the numbers that follow a letter, as in hw2, or those that do not. */
static void add_numbers(GArray *numbers, const char *text, bool after_letter)
{
    for (const char *at = text; *(at += strcspn(at, DIGITS)) != '\0'; at += strspn(at, DIGITS)) {
        if ((at > text && g_ascii_isalpha(at[-1])) == after_letter) {
            const uint64_t number = g_ascii_strtoull(at, NULL, 10);
            g_array_append_val(numbers, number);
        }
    }
}

/* The numbers that may be the sheet's, the likeliest first. */
static GArray *find_bare_numbers(const SheetSearch *search)
{
    GArray *numbers = g_array_new(FALSE, FALSE, sizeof(uint64_t));
    /* A browser adds (1) to the name of a second download. */
    g_autofree char *name = g_strdup(search->submission.name);
    char *copy = g_strrstr(name, " (");
    if (copy != NULL && strcspn(name, DIGITS) < (size_t)(copy - name)) {
        *copy = '\0';
    }
    add_numbers(numbers, name, false);

    /* A first line with several numbers is the answer itself. */
    const guint in_name = numbers->len;
    size_t length = 0;
    const char *start = answer_first_line(search->text, &length);
    g_autofree char *line = g_strndup(start, MIN(length, BUFSIZ));
    add_numbers(numbers, line, false);
    if (numbers->len > in_name + 1 || saved_recognise(search->text, strlen(search->text))) {
        g_array_set_size(numbers, in_name);
    }
    const char *folder = search->submission.folder;
    add_numbers(numbers, folder[strspn(folder, DIGITS)] == '\0' ? folder : "", false);
    add_numbers(numbers, name, true);
    return numbers;
}

static Marking mark_by_number(const SheetSearch *search)
{
    g_autoptr(GArray) numbers = find_bare_numbers(search);
    if (numbers->len == 0) {
        if (!g_utf8_validate(search->answer->text, -1, NULL) && find_best_sheet(search) == 0) {
            return marking_make(GRADE_UNREADABLE, "this is not UTF-8 text: save it as UTF-8");
        }
        return marking_make(GRADE_UNREADABLE, "no sheet number in its name or first line");
    }
    uint64_t sheet = g_array_index(numbers, uint64_t, 0);
    for (guint i = 1; i < numbers->len && !is_sheet(search, sheet); i++) {
        const uint64_t number = g_array_index(numbers, uint64_t, i);
        sheet = is_sheet(search, number) ? number : sheet;
    }
    const uint32_t best = find_best_sheet(search);
    if (is_sheet(search, sheet) && search->fits[best] > search->fits[sheet]) {
        return marking_make(
            GRADE_UNREADABLE,
            "its number suggests sheet %u, but it fits sheet %u better: put 'Sheet' "
            "and the right number in its name or text",
            (uint32_t)sheet, best);
    }
    return mark_sheet(search, sheet);
}

Marking grade_batch_mark(const GPtrArray *questions, const SourceText *answer)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GString) text = answer_text(answer, &error);
    if (text == NULL) {
        return marking_make(GRADE_UNREADABLE, "%s", error->message);
    }
    g_auto(Submission) submission = submission_from_path(answer->source);
    g_autofree Fit *fits = questions_find_fits(questions, answer);
    const SheetSearch search = {questions, answer, text->str, submission, fits};
    Marking marking;
    if (!mark_by_label(&search, &marking)) {
        marking = mark_by_number(&search);
    }
    const uint32_t best = find_best_sheet(&search);
    if (marking.grade >= GRADE_WRONG && fits[best] == FIT_CORRECT) {
        g_autofree char *reason = marking.reason;
        marking.reason = g_strdup_printf("%s; it would be right for sheet %u", reason, best);
    }
    return marking;
}
