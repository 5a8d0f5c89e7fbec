/* Marks a class's answers against a worksheet, each against the sheet that it says it is for. */
#pragma once

#include "classroom/grading/marking.h"

/* The exercises of a worksheet's folder, as an array that owns its Questions. It is indexed by
 * sheet number, with NULL where there is no such sheet. */
GPtrArray *grade_batch_read_questions(const char *folder, GError **error);

/* "Sheet 3" at the top of the answer or in its path settles the sheet. Failing that, it is a number
 * in the file's name or first line, and of several such the one that the answer fits best. A
 * wrong or unnumbered answer that is right for another sheet says so, but keeps its grade. */
Marking grade_batch_mark(const GPtrArray *questions, const SourceText *answer);
