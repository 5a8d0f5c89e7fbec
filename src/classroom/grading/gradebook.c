#include "classroom/grading/gradebook.h"

enum { MOST_NAMED = 5 };

static void finish_row(void *data)
{
    GradebookRow *row = data;
    g_free(row->path);
    g_free(row->same_sheet);
    submission_finish(&row->submission);
    marking_finish(&row->marking);
}

Gradebook *gradebook_create(void)
{
    Gradebook *gradebook = g_array_new(FALSE, FALSE, sizeof(GradebookRow));
    g_array_set_clear_func(gradebook, finish_row);
    return gradebook;
}

static GradebookRow *row_at(const Gradebook *gradebook, guint index)
{
    return &g_array_index(gradebook, GradebookRow, index);
}

/* Puts a second file of the same student into their row. It takes over `other`. */
static void merge(GradebookRow *row, GradebookRow other)
{
    const Marking *first = &row->marking;
    const Marking *second = &other.marking;
    if (second->grade == GRADE_UNREADABLE || row->disputed) {
        finish_row(&other);
    } else if (first->grade == GRADE_UNREADABLE) {
        finish_row(row);
        *row = other;
    } else {
        if (first->grade != second->grade || first->sheet != second->sheet) {
            const Marking dispute =
                marking_make(GRADE_UNREADABLE, "there are several different answers, in %s and %s",
                             row->submission.name, other.submission.name);
            marking_finish(&row->marking);
            row->marking = dispute;
            row->disputed = true;
        }
        finish_row(&other);
    }
}

void gradebook_add(Gradebook *gradebook, const char *path, Marking marking)
{
    const GradebookRow row = {g_strdup(path), submission_from_path(path), .marking = marking};
    for (guint i = gradebook->len; row.submission.account != NULL && i-- > 0;) {
        if (g_strcmp0(row_at(gradebook, i)->submission.account, row.submission.account) == 0) {
            merge(row_at(gradebook, i), row);
            return;
        }
    }
    g_array_append_val(gradebook, row);
}

/* If two files have the same name, as in a folder for each student, all get their folder's too. */
static void name_by_folders(Gradebook *gradebook)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    bool unique = true;
    for (guint i = 0; i < gradebook->len; i++) {
        const Submission *submission = &row_at(gradebook, i)->submission;
        unique &= submission->account != NULL || g_hash_table_add(seen, submission->student);
    }
    g_hash_table_remove_all(seen);
    for (guint i = 0; i < gradebook->len && !unique; i++) {
        Submission *submission = &row_at(gradebook, i)->submission;
        if (submission->account == NULL) {
            g_autofree char *file = submission->student;
            submission->student = g_build_filename(submission->folder, file, NULL);
        }
    }
}

static char *name_others(const Gradebook *gradebook, guint index)
{
    const uint32_t sheet = row_at(gradebook, index)->marking.sheet;
    GString *names = g_string_new(NULL);
    for (guint i = 0, named = 0; sheet != 0 && i < gradebook->len && named <= MOST_NAMED; i++) {
        if (i != index && row_at(gradebook, i)->marking.sheet == sheet) {
            g_string_append(names, named == 0 ? "" : ", ");
            g_string_append(names, named++ < MOST_NAMED ? row_at(gradebook, i)->submission.student
                                                        : "and more");
        }
    }
    return g_string_free(names, names->len == 0);
}

void gradebook_complete(Gradebook *gradebook, uint32_t sheets)
{
    name_by_folders(gradebook);
    for (guint i = 0; i < gradebook->len && gradebook->len <= sheets; i++) {
        row_at(gradebook, i)->same_sheet = name_others(gradebook, i);
    }
}
