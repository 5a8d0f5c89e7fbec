/* Asking which square comes next, and marking the answer. */
#include "narration_private.h"

#include "engine/search/quiz.h"

const char *narration_question(const Search *search)
{
    const SearchStep *step = search_step(search);
    switch (search_kind(search)) {
    case SEARCH_BFS:
        return "Which square of the queue is expanded next?";
    case SEARCH_DFS:
        return "Which square does the search go on to, or back to?";
    case SEARCH_ASTAR:
        return "Which square of the heap is expanded next?";
    case SEARCH_BIDIRECTIONAL:
        return search_goal_half_is_next(search)
                   ? "It is the goal's turn. Which square is expanded next?"
                   : "It is the start's turn. Which square is expanded next?";
    case SEARCH_MIN_CONFLICTS:
        if (step->event == EVENT_WEIGHED) {
            return "Where does the queen of this rank go?";
        }
        return search_board(search)->pieces->len < (guint)assume_square(search_board(search)->size)
                   ? "Where does the queen of the lowest open rank go?"
                   : "Choose an attacked queen. Where on its rank does it go?";
    default:
        return "Where is the next queen placed?";
    }
}

static char *costlier_because(const Search *search, const QuizMarking *marking, const char *answer)
{
    switch (search_kind(search)) {
    case SEARCH_ASTAR:
        return g_strdup_printf("%s has key %d, and the least is %d", answer, marking->cost,
                               marking->least);
    case SEARCH_MIN_CONFLICTS:
        return g_strdup_printf("%s has %s, and its rank offers %d", answer,
                               narration_count(marking->cost, "attacker").text, marking->least);
    default:
        return g_strdup_printf("%s is in layer %d, behind all of layer %d", answer, marking->cost,
                               marking->least);
    }
}

static char *wrong_rank_because(const QuizMarking *marking, Square answer)
{
    const int32_t rank = marking->ours.rank + 1;
    if (marking->backs_up) {
        return g_strdup_printf("this is a dead end, so it backs up to rank %d", rank);
    }
    return g_strdup_printf(answer.rank > marking->ours.rank ? "rank %d comes first"
                                                            : "it is the turn of rank %d",
                           rank);
}

static char *wrong_because(const Search *search, const QuizMarking *marking, Square answer)
{
    static const char *const FAULTS[] = {
        [ANSWER_WALL] = "is a wall",
        [ANSWER_UNSEEN] = "has not been reached yet",
        [ANSWER_EXPANDED] = "has had its turn",
        [ANSWER_OTHER_HALF] = "waits in the other queue",
        [ANSWER_SEEN] = "has been seen already",
        [ANSWER_OCCUPIED] = "already has a queen",
        [ANSWER_TRIED] = "has had its turn",
    };
    if (marking->kind == ANSWER_OFF_BOARD) {
        return g_strdup("that is off the board");
    }
    const Word name = square_name(answer);
    const Word other = square_exists(marking->other) ? square_name(marking->other) : name;
    switch (marking->kind) {
    case ANSWER_COSTLIER:
        return costlier_because(search, marking, name.text);
    case ANSWER_WRONG_RANK:
        return wrong_rank_because(marking, answer);
    case ANSWER_NO_MOVE:
        return g_strdup_printf("%s is not a move away from %s", name.text, other.text);
    case ANSWER_ATTACKED:
        return g_strdup_printf(search_problem(search)->rule == &RULE_QUEENS
                                   ? "%s attacks %s"
                                   : "%s attacks %s, one threat too many",
                               other.text, name.text);
    case ANSWER_FIXED:
        return g_strdup_printf("%s is given, and stays where it is", other.text);
    case ANSWER_CALM:
        return g_strdup_printf("%s is not attacked, so it stays", other.text);
    default:
        return g_strdup_printf("%s %s", name.text, FAULTS[marking->kind]);
    }
}

static const char *right_because(const Search *search, const QuizMarking *marking)
{
    switch (search_kind(search)) {
    case SEARCH_BFS:
    case SEARCH_BIDIRECTIONAL:
        return "is in the front layer";
    case SEARCH_DFS:
        return marking->backs_up ? "is the way back from a dead end" : "is new, and a move away";
    case SEARCH_ASTAR:
        return "has the least key";
    case SEARCH_MIN_CONFLICTS:
        return "is least attacked on its rank";
    default:
        return marking->backs_up ? "is free after backing up" : "is free";
    }
}

char *narration_marking(Search *search, Square answer)
{
    const QuizMarking marking = quiz_mark(search, answer);
    if (!square_exists(marking.ours)) {
        return g_strdup("No square comes next.");
    }
    const Word ours = square_name(marking.ours);
    if (marking.kind != ANSWER_VALID) {
        g_autofree char *reason = wrong_because(search, &marking, answer);
        return g_strdup_printf("No: %s. Next is %s.", reason, ours.text);
    }
    const char *reason = right_because(search, &marking);
    if (square_equal(answer, marking.ours)) {
        return g_strdup_printf("Right: %s %s.", ours.text, reason);
    }
    return g_strdup_printf("Right: %s %s. We go on with %s instead.", square_name(answer).text,
                           reason, ours.text);
}
