#include "stepper.h"

static bool is_poised(const Search *search)
{
    return search->stepper->poised == NULL || search->stepper->poised(search);
}

/* Runs to the end of the step that answers the question, judging the answer just before it. */
static QuizMarking run_to_answer(Search *search, Square answer)
{
    const SearchState *now = &search->now;
    bool backs_up = false;
    while (!now->finished && !is_poised(search)) {
        search_tick(search);
        backs_up |= now->step.event == EVENT_LIFTED;
    }
    QuizMarking marking = {.kind = ANSWER_OFF_BOARD, .ours = SQUARE_NONE};
    if (now->finished) {
        return marking;
    }
    if (square_on_board(answer, square_size(search_size(search)))) {
        marking = search->stepper->judge(search, answer);
    }
    do {
        search_tick(search);
    } while (!step_ends(&now->step, GRAIN_SQUARE));

    /* DFS goes on from the square that it has just tried. */
    const bool dives = search->problem.kind == SEARCH_DFS && now->step.focus.accepted;
    marking.ours = dives ? now->step.focus.tried : now->step.focus.current;
    marking.backs_up = backs_up || now->step.event == EVENT_LEFT;
    return marking;
}

/* The journal always reaches back: at worst every queen is lifted, a few writes each. */
static QuizMarking look_ahead(Search *search, Square answer, uint64_t *squares)
{
    const Frame before = {search->now, search->memory.writes};
    const QuizMarking marking = run_to_answer(search, answer);
    *squares =
        search->now.counters.steps[GRAIN_SQUARE] - before.moment.counters.steps[GRAIN_SQUARE];
    journal_undo(&search->memory, before.writes);
    search->now = before.moment;
    return marking;
}

QuizMarking quiz_mark(Search *search, Square answer)
{
    uint64_t squares = 0;
    return look_ahead(search, answer, &squares);
}

bool quiz_has_question(Search *search)
{
    return square_exists(quiz_mark(search, SQUARE_NONE).ours);
}

bool quiz_accepts(Search *search, Square answer)
{
    const QuizMarking marking = quiz_mark(search, answer);
    return square_exists(marking.ours) && marking.kind == ANSWER_VALID;
}

void quiz_aim_next(Search *search)
{
    uint64_t squares = 0;
    if (square_exists(look_ahead(search, SQUARE_NONE, &squares).ours)) {
        search_aim_play(search, GRAIN_SQUARE, squares);
    } else {
        search_aim_end(search);
    }
}
