/* What the path of a handed-in file says: whose it is, and what the student called it. */
#pragma once

#include <glib.h>

typedef struct {
    char *student;
    char *account; /* the same for all of a student's files from Moodle or Canvas; otherwise NULL */
    char *name;    /* the file's name, without what Moodle or Canvas has added */
    char *folder;  /* the name of the folder that it is in, above any that Moodle has made */
} Submission;

Submission submission_from_path(const char *path);
void submission_finish(Submission *submission);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Submission, submission_finish)
