/* Which square comes next: the next that a knight search expands, or the next that a queens search
 * puts a queen on. Where the algorithm leaves a choice, any valid choice counts. A question is
 * always about the search as it stands, whatever was answered before. */
#pragma once

#include "engine/search/search.h"

typedef enum {
    ANSWER_VALID,
    ANSWER_OFF_BOARD,

    ANSWER_WALL,
    ANSWER_UNSEEN,
    ANSWER_EXPANDED,
    ANSWER_OTHER_HALF, /* of a bidirectional search */
    ANSWER_COSTLIER,   /* its label, key or number of attackers is not the least */
    ANSWER_NO_MOVE,    /* DFS stands on `other`, which is not a move away */
    ANSWER_SEEN,       /* DFS has been there */

    ANSWER_OCCUPIED,
    ANSWER_WRONG_RANK,
    ANSWER_ATTACKED, /* by `other` */
    ANSWER_TRIED,
    ANSWER_FIXED, /* the queen of that rank, `other`, is given */
    ANSWER_CALM,  /* the queen of that rank, `other`, is not attacked */
} AnswerKind;

typedef struct {
    AnswerKind kind;
    Square ours;   /* what the search takes; SQUARE_NONE if there is no question */
    bool backs_up; /* on its way there */
    Square other;
    int32_t cost; /* of a costlier answer */
    int32_t least;
} QuizMarking;

/* These three look ahead, and leave the search where it stood. */
QuizMarking quiz_mark(Search *search, Square answer);
bool quiz_has_question(Search *search);
bool quiz_accepts(Search *search, Square answer);

/* Aims at the step that answers the question, or at the end if there is none. */
void quiz_aim_next(Search *search);
