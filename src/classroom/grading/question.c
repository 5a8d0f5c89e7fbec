#include "classroom/grading/question.h"

#include "engine/error.h"
#include "engine/limits.h"
#include "engine/path/route.h"
#include "engine/solve/optimum.h"
#include "engine/words.h"
#include "explorer/view.h"
#include "formats/tour_text.h"
#include "formats/verdict_text.h"

static bool prepare_path(Question *question, GError **error)
{
    const Journey journey = position_journey(&question->position);
    question->fewest = route_fewest_moves(&journey);
    return question->fewest != DISTANCE_UNREACHED ||
           error_set(error, "the exercise has no answer: %s is out of reach",
                     square_name(journey.goal).text);
}

static bool prepare_tour(const Question *question, GError **error)
{
    const TourProblem problem = position_tour(&question->position);
    g_autoptr(Squares) tour = NULL;
    TourProof proof;
    if (size_area(problem.size) > LIMIT_TOUR_SQUARES ||
        tour_find(&problem, NULL, &tour, &proof) != OUTCOME_IMPOSSIBLE) {
        return true;
    }
    g_autofree char *reason = tour_proof_sentence(&proof, &problem);
    return error_set(error, "the exercise has no answer: %s", reason);
}

static bool find_target(Question *question, GError **error)
{
    const Position *position = &question->position;
    question->target = rule_known_target(position->rule, &position->board);
    if (size_area(position->board.size) <= LIMIT_EXERCISE_AREA) {
        question->target = target_find(&position->board, position->rule, 1, NULL);
    }
    return question->target.certainty == CERTAINTY_FULL ||
           error_set(error,
                     "the optimum of a board of more than %d squares is not known at once: "
                     "add a line such as 'exactly 12' to the exercise",
                     LIMIT_EXERCISE_AREA);
}

static bool prepare_placement(Question *question, GError **error)
{
    Position *position = &question->position;
    if (position->task == TASK_PLACE) {
        position->rule = position_task_rule(position);
    }
    position->task = TASK_PLACE;
    position->task_rule = rule_base(position->rule);
    if (!find_target(question, error)) {
        return false;
    }
    if (position->locks->len == 0) {
        position_replace(&position->locks, squares_copy(position->board.pieces));
        squares_make_set(position->locks);
    }
    const Board given = board_with(&position->board, position->locks);
    Verdict verdict = verdict_judge(&given, position->rule);
    verdict_set_target(&verdict, question->target);
    if (verdict.standing == STANDING_BROKEN) {
        g_autofree char *reason = verdict_reason(&verdict, &given);
        return error_set(error, "the exercise has no answer: %s", reason);
    }
    return verdict.standing != STANDING_FINISHED ||
           error_set(error,
                     "this board is finished: name the exercise first, and then the answers");
}

Question *question_create(const Explorer *explorer, GError **error)
{
    g_autoptr(Question) question = g_new0(Question, 1);
    Position *position = &question->position;
    *position = position_copy(&explorer->position);
    if (position->task == TASK_NONE && explorer_view(explorer)->moves_knight) {
        position->task = TASK_PATH;
    }
    bool usable = false;
    if (position->task == TASK_TOUR) {
        usable = prepare_tour(question, error);
    } else if (position->task == TASK_PATH) {
        usable = prepare_path(question, error);
    } else {
        usable = task_is_written(position->task) || prepare_placement(question, error);
    }
    return usable ? g_steal_pointer(&question) : NULL;
}

void question_destroy(Question *question)
{
    if (question != NULL) {
        position_finish(&question->position);
        g_free(question);
    }
}
