/* What an exercise asks. */
#pragma once

#include "explorer/saved.h"

/* An exercise, ready to have answers marked against it. */
typedef struct {
    Position position; /* it has a task, and its locks are the given queens */
    RuleTarget target; /* of a placement, and certain */
    int32_t fewest;    /* the moves of a shortest path */
} Question;

/* Takes the exercise from what the explorer shows. With no task, it is to find a path in the
 * knight's view, and otherwise to finish the board. With no locks, all the pieces are given. It
 * fails if the exercise is plainly impossible, or done already. */
Question *question_create(const Explorer *explorer, GError **error);
void question_destroy(Question *question); /* takes NULL too */
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Question, question_destroy)
