#include "classroom/grading/grade_batch.h"

#include "answer.h"
#include "classroom/worksheets/folder.h"
#include "engine/error.h"
#include "explorer/files.h"

#include <stdio.h>
#include <string.h>

#define DIGITS "0123456789"

enum { MOST_NUMBERS = 16 };

/* The numbers that may be the sheet's, the likeliest first. */
typedef struct {
    uint64_t numbers[MOST_NUMBERS];
    size_t count;
} Clues;

static void destroy_question(void *question)
{
    question_destroy(question);
}

static Question *read_question(const char *path, GError **error)
{
    SourceText document = {.source = path};
    g_autofree char *text = file_read(path, &document.length, error);
    document.text = text;
    g_autoptr(Explorer) explorer = explorer_create(TARGET_NONE);
    if (text == NULL || !saved_open(explorer, &document, error)) {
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

static int64_t label_in(const char *text)
{
    size_t start = 0;
    size_t end = 0;
    return answer_find_label(text, strnlen(text, BUFSIZ), &start, &end);
}

/* Adds either the numbers that follow a letter, as in hw2, or those that do not. */
static void add_numbers(Clues *clues, const char *text, bool after_letter)
{
    for (const char *at = text; *(at += strcspn(at, DIGITS)) != '\0'; at += strspn(at, DIGITS)) {
        if ((at > text && g_ascii_isalpha(at[-1])) == after_letter && clues->count < MOST_NUMBERS) {
            clues->numbers[clues->count++] = g_ascii_strtoull(at, NULL, 10);
        }
    }
}

/* A first line with several numbers is the answer itself. */
static void add_first_line(Clues *clues, const SourceText *answer)
{
    size_t length = 0;
    const char *start = answer_first_line(answer->text, &length);
    g_autofree char *line = g_strndup(start, MIN(length, BUFSIZ));
    Clues found = {0};
    add_numbers(&found, line, false);
    if (found.count == 1 && !saved_recognise(answer->text, answer->length)) {
        add_numbers(clues, line, false);
    }
}

static Clues gather_clues(const SourceText *answer, const char *name)
{
    Clues clues = {0};
    /* A browser adds (1) to the name of a second download. */
    g_autofree char *stem = g_strdup(name);
    char *copy = g_strrstr(stem, " (");
    if (copy != NULL && strcspn(stem, DIGITS) < (size_t)(copy - stem)) {
        *copy = '\0';
    }
    add_numbers(&clues, stem, false);
    add_first_line(&clues, answer);
    add_numbers(&clues, stem, true);

    g_autofree char *folder_path = g_path_get_dirname(answer->source);
    g_autofree char *folder = g_path_get_basename(folder_path);
    if (clues.count == 0 && (label_in(folder) >= 0 || folder[strspn(folder, DIGITS)] == '\0')) {
        add_numbers(&clues, folder + strcspn(folder, DIGITS), false);
    }
    return clues;
}

static void add_remark(Marking *marking, const char *remark, uint32_t sheet)
{
    g_autofree char *reason = marking->reason;
    marking->reason = g_strdup_printf("%s; %s sheet %u", reason, remark, sheet);
}

static Marking mark_by_clues(const GPtrArray *questions, const SourceText *answer,
                             const Clues *clues)
{
    Marking best = {.grade = GRADE_KINDS};
    uint32_t likeliest = 0;
    for (size_t i = 0; i < clues->count; i++) {
        const uint64_t sheet = clues->numbers[i];
        if (sheet >= questions->len || questions->pdata[sheet] == NULL) {
            continue;
        }
        likeliest = likeliest == 0 ? (uint32_t)sheet : likeliest;
        g_auto(Marking) marking = question_mark(questions->pdata[sheet], answer);
        if (marking.grade < best.grade) {
            marking_finish(&best);
            best = (Marking){marking.grade, g_steal_pointer(&marking.reason), (uint32_t)sheet};
        }
    }
    if (best.sheet != likeliest) {
        add_remark(&best, "but it may be meant for", likeliest);
    }
    if (best.reason != NULL) {
        return best;
    }
    if (clues->count > 0) {
        return marking_make(GRADE_UNREADABLE, "there is no sheet %" G_GUINT64_FORMAT,
                            clues->numbers[0]);
    }
    return marking_make(GRADE_UNREADABLE, "%s",
                        g_utf8_validate_len(answer->text, answer->length, NULL)
                            ? "no sheet number in its name or first line"
                            : "this is not UTF-8 text: save it as UTF-8");
}

static Marking mark_own_sheet(const GPtrArray *questions, const SourceText *answer)
{
    g_autofree char *name = g_path_get_basename(answer->source);
    const int64_t written = label_in(answer->text);
    const int64_t named = label_in(name);
    if (written >= 0 && named >= 0 && written != named) {
        return marking_make(GRADE_UNREADABLE, "its name says sheet %d, but its text says sheet %d",
                            (int)named, (int)written);
    }
    const int64_t label = MAX(written, named);
    const Clues clues = label >= 0 ? (Clues){{(uint64_t)label}, 1} : gather_clues(answer, name);
    return mark_by_clues(questions, answer, &clues);
}

Marking grade_batch_mark(const GPtrArray *questions, const SourceText *answer)
{
    Marking marking = mark_own_sheet(questions, answer);
    const uint32_t other =
        marking.grade >= GRADE_WRONG ? questions_find_answered(questions, answer) : 0;
    if (other > 0) {
        add_remark(&marking, "it would be right for", other);
    }
    return marking;
}
