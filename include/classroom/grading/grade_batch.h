/* Marks a class's answers against a worksheet, each against the sheet that it says it is for. */
#pragma once

#include "classroom/grading/marking.h"

/* The exercises of a worksheet's folder, as an array that owns its Questions. It is indexed by
 * sheet number, with NULL where there is no such sheet. */
GPtrArray *grade_batch_read_questions(const char *folder, GError **error);

/* "Sheet 3" at the top of the answer, in its name or in its folder's settles the sheet. Failing
 * that it is a bare number in one of them, unless the answer fits another sheet better, which makes
 * it unreadable. An answer that would be right for another sheet says so. */
Marking grade_batch_mark(const GPtrArray *questions, const SourceText *answer);
