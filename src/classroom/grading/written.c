#include "written.h"

#include "answer.h"
#include "formats/diagnosis_text.h"
#include "formats/route_file.h"

/* Takes over the reason. */
static Marking mark_with_cause(Grade grade, char *reason, Bug bug, Leaper leaper)
{
    g_autofree char *owned = reason;
    g_autofree char *cause = bug_sentence(bug, leaper);
    return cause != NULL ? marking_make(grade, "%s. Likely cause: %s", owned, cause)
                         : marking_make(grade, "%s", owned);
}

static Marking mark_distances(const Journey *journey, const GString *text)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(NumberGrid) grid = number_grid_read(text->str, text->len, journey->size, &error);
    if (grid == NULL) {
        return marking_make(GRADE_UNREADABLE, "%s", error->message);
    }
    const LabelsVerdict verdict = labels_judge(journey, grid->numbers, grid->size);
    if (verdict.correct && verdict.complete) {
        return marking_make(GRADE_CORRECT, "every distance is right");
    }
    /* A search may stop once it has seen its goal, so with the start as its goal, at any time. */
    Journey aimless = *journey;
    aimless.goal = journey->start;
    if (labels_judge(&aimless, grid->numbers, grid->size).correct) {
        return marking_make(GRADE_PARTIAL, "right, but some squares are left out");
    }
    return mark_with_cause(GRADE_WRONG, labels_reason(&verdict, journey), verdict.bug,
                           journey->leaper);
}

static Marking mark_queue(const Journey *journey, const GString *text, ReadOptions options)
{
    g_autoptr(GError) error = NULL;
    FoundBoard found = {0};
    Marking marking;
    options.size = journey->size;
    options.routes = true;
    if (route_file_read_trace(text->str, text->len, options, journey, &found, &error)) {
        const TraceVerdict verdict = trace_judge(journey, found.route);
        Grade grade = GRADE_WRONG;
        if (verdict.standing == TRACE_CORRECT) {
            grade = GRADE_CORRECT;
        } else if (verdict.standing == TRACE_STOPS_EARLY) {
            grade = GRADE_PARTIAL;
        }
        marking = mark_with_cause(grade, trace_reason(&verdict, journey, found.route), verdict.bug,
                                  journey->leaper);
    } else {
        if (found.line > 0) {
            g_prefix_error(&error, "line %u: ", found.line);
        }
        marking = marking_make(GRADE_UNREADABLE, "%s", error->message);
    }
    route_file_finish(&found);
    return marking;
}

Marking written_task_mark(const Position *position, const SourceText *answer)
{
    if (saved_recognise(answer->text, answer->length)) {
        return marking_make(GRADE_UNREADABLE,
                            "this task needs a written answer, not a saved board");
    }
    const Journey journey = position_journey(position);
    g_autoptr(GError) error = NULL;
    g_autoptr(GString) text = answer_text(answer, &error);
    if (text == NULL) {
        return marking_make(GRADE_UNREADABLE, "%s", error->message);
    }
    answer_blank_heading(text);
    return position->task == TASK_DISTANCES ? mark_distances(&journey, text)
                                            : mark_queue(&journey, text, answer->options);
}
