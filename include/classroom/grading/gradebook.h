/* A class's marks, with a row for each student. */
#pragma once

#include "classroom/grading/marking.h"
#include "classroom/grading/submission.h"

typedef struct {
    char *path; /* of the file that was marked */
    Submission submission;
    Marking marking;
    char *same_sheet; /* other students who have handed in this sheet, or NULL */
    bool disputed;    /* two of the student's files have got different marks */
} GradebookRow;

/* A GArray of GradebookRow, in the order of their first files. */
typedef GArray Gradebook;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Gradebook, g_array_unref)

Gradebook *gradebook_create(void);

/* Takes over the marking. Of one student's files, the one that can be read counts, and if several
 * can, they must agree. */
void gradebook_add(Gradebook *gradebook, const char *path, Marking marking);

/* Call after the last file. It fills in `same_sheet` if there are enough sheets to go round, and
 * puts the folder before names that are not unique, as in a folder for each student. */
void gradebook_complete(Gradebook *gradebook, uint32_t sheets);
