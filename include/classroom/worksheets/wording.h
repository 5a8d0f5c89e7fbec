/* The sentences on a worksheet and on its key. All but the title are new strings. */
#pragma once

#include "classroom/worksheets/worksheet.h"

const char *wording_title(const WorksheetPlan *plan);

/* What the student must do. */
char *wording_question(const Exercise *exercise);

/* How the pieces move, and what else a student who knows no chess must be told. */
char *wording_rules(const Exercise *exercise);

/* The heading above the lines to write on. */
char *wording_answer_prompt(const Exercise *exercise);

/* How to hand in the sheet with that number as a file. */
char *wording_handing_in(Task task, uint32_t number);

/* The caption of a board in the key. */
char *wording_answer(const Exercise *exercise);

/* Which other answers are right, and the command that makes the same worksheet again. */
char *wording_key_foot(const WorksheetPlan *plan);
