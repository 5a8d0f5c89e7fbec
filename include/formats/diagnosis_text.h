/* What there is to say about somebody's own breadth-first search. No text ends in a full stop. */
#pragma once

#include "engine/path/diagnosis.h"

/* "Correct, 56 steps" or "Wrong at step 4". */
char *trace_headline(const TraceVerdict *verdict);
/* What is wrong with that step, or how a correct trace ends. */
char *trace_reason(const TraceVerdict *verdict, const Journey *journey, const Squares *trace);

/* "Correct" or "Wrong on 12 squares". */
char *labels_headline(const LabelsVerdict *verdict);
char *labels_reason(const LabelsVerdict *verdict, const Journey *journey);

/* The bug, or NULL if it is unknown. */
char *bug_sentence(Bug bug, Leaper leaper);
