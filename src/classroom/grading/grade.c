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
