#include "classroom/grading/grade.h"

const char *const GRADE_NAMES[GRADE_KINDS] = {"correct", "partial", "wrong", "unreadable"};

Marking marking_make(Grade grade, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const Marking marking = {.grade = grade, .reason = g_strdup_vprintf(format, arguments)};
    va_end(arguments);
    return marking;
}

void marking_finish(Marking *marking)
{
    g_clear_pointer(&marking->reason, g_free);
}

double marking_score(const Marking *marking)
{
    static const double SCORES[GRADE_KINDS] = {
        [GRADE_CORRECT] = 1, [GRADE_PARTIAL] = 0.5, [GRADE_WRONG] = 0, [GRADE_UNREADABLE] = -1};
    return marking->blank ? 0 : SCORES[marking->grade];
}
