/* Which square comes next: the next that a knight search expands, or the next that a queens search
 * puts a queen on. Where the algorithm leaves a choice, any valid choice counts. */
#pragma once

#include "engine/search/search.h"

/* False when nothing comes next. Like quiz_accepts, it leaves the search where it stood. */
bool quiz_has_question(Search *search);
bool quiz_accepts(Search *search, Square answer);

/* Aims at the step that answers the question. */
void quiz_aim_next(Search *search);
