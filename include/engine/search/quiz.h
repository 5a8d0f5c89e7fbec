/* Which square comes next: the next that a knight search expands, or the next that a search for a
 * placement puts a piece on. A question is always about the search as it stands, whatever was
 * answered before. */
#pragma once

#include "engine/search/search.h"

typedef enum {
    ANSWER_RIGHT,   /* the search takes it, or would with another random draw */
    ANSWER_ALLOWED, /* the algorithm would still work if it broke its tie that way */
    ANSWER_WRONG,
} AnswerGrade;

typedef struct {
    AnswerGrade grade;
    Square next;        /* what the search takes; SQUARE_NONE if there is no question */
    char sentence[128]; /* gives the grade and its reason */
} QuizMarking;

/* The question, as this search puts it. */
const char *quiz_question(const Search *search);

/* These two look ahead, and leave the search where it stood. */
QuizMarking quiz_mark(Search *search, Square answer);
bool quiz_has_question(Search *search);

/* Aims at the step that answers the question, or at the end if there is none. */
void quiz_aim_next(Search *search);
