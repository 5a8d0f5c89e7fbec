/* The quiz runs the search ahead to learn the answer, and then undoes that through the journal. The
 * journal always reaches back: at worst every piece is lifted, with a few writes each. */
#include "stepper.h"

Judgement judgement(AnswerGrade grade, const char *format, ...)
{
    Judgement result = {.grade = grade};
    va_list arguments;
    va_start(arguments, format);
    g_vsnprintf(result.reason, sizeof result.reason, format, arguments);
    va_end(arguments);
    return result;
}

static Frame save(const Search *search)
{
    return (Frame){search->now, search->journal.writes};
}

static void restore(Search *search, const Frame *frame)
{
    journal_undo(&search->journal, frame->writes);
    search->now = frame->state;
}

/* Runs until the next square step answers the question. Returns whether it lifted a piece. */
static bool run_until_ready(Search *search)
{
    const Stepper *stepper = search->stepper;
    bool lifted = false;
    while (!search->now.finished && stepper->ready != NULL && !stepper->ready(search)) {
        search_tick(search);
        lifted |= search->now.step.event == EVENT_LIFTED;
    }
    return lifted;
}

/* Takes that square step, and returns the square that it settles on. */
static NextSquare run_to_answer(Search *search)
{
    const SearchStep *step = &search->now.step;
    if (search->now.finished) {
        return (NextSquare){SQUARE_NONE, false};
    }
    do {
        search_tick(search);
    } while (!step_ends(step, GRAIN_SQUARE));
    const bool goes_on = search->problem.kind->depth_first && step->focus.accepted;
    return (NextSquare){goes_on ? step->focus.tried : step->focus.current,
                        step->event == EVENT_LEFT};
}

static void write_sentence(QuizMarking *marking, Square answer, const char *reason)
{
    char *text = marking->sentence;
    const size_t room = sizeof marking->sentence;
    const Word next = square_name(marking->next);
    if (marking->grade == ANSWER_WRONG) {
        g_snprintf(text, room, "No: %s. Next is %s.", reason, next.text);
    } else if (marking->grade == ANSWER_ALLOWED) {
        g_snprintf(text, room, "Allowed, but %s.", reason);
    } else if (square_equal(answer, marking->next)) {
        g_snprintf(text, room, "Right: %s.", reason);
    } else {
        g_snprintf(text, room, "Right: %s. The draw gives %s.", reason, next.text);
    }
}

QuizMarking quiz_mark(Search *search, Square answer)
{
    const Frame before = save(search);
    const bool lifted = run_until_ready(search);
    const Frame ready = save(search);
    NextSquare next = run_to_answer(search);
    next.backs_up |= lifted;
    restore(search, &ready);

    QuizMarking marking = {ANSWER_WRONG, next.square, "No square comes next."};
    if (square_exists(next.square)) {
        const Judgement verdict = square_on_board(answer, search_size(search))
                                      ? search->stepper->judge(search, answer, next)
                                      : judgement(ANSWER_WRONG, "that is off the board");
        marking.grade = verdict.grade;
        write_sentence(&marking, answer, verdict.reason);
    }
    restore(search, &before);
    return marking;
}

const char *quiz_question(const Search *search)
{
    return search->stepper->question(search);
}

bool quiz_has_question(Search *search)
{
    return square_exists(quiz_mark(search, SQUARE_NONE).next);
}

void quiz_aim_next(Search *search)
{
    const Frame before = save(search);
    run_until_ready(search);
    const NextSquare next = run_to_answer(search);
    const uint64_t squares = search->now.counters.steps[GRAIN_SQUARE];
    restore(search, &before);
    if (square_exists(next.square)) {
        search_aim_play(search, GRAIN_SQUARE, squares - before.state.counters.steps[GRAIN_SQUARE]);
    } else {
        search_aim_end(search);
    }
}
