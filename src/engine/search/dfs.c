/* Depth-first search. It keeps no stack of its own: the stack is the route to the square that it
 * stands on, which the parents in the cells give. */
#include "knight_text.h"

static size_t dfs_words(const SearchProblem *problem)
{
    return label_grid_words(problem, 0);
}

static void dfs_start(Search *search)
{
    if (label_grid_start(search)) {
        label_grid_stand_on(search, search->problem.journey.start);
    }
}

static void pop(Search *search)
{
    SearchState *now = &search->now;
    const Square left = now->knight.at;
    label_grid_mark_done(search, left);
    if (label_grid_label(search, left) == 0) {
        now->knight.at = SQUARE_NONE;
        search_conclude(search, SEARCH_EXHAUSTED);
    } else {
        label_grid_stand_on(search, search_parent(search, left));
        /* The parent has tried its moves up to the one that led here. */
        now->knight.untried &= ~1U << (*label_grid_word(search, left) & CELL_MOVE);
    }
    search_end_step(search, GRAIN_SQUARE);
    if (now->step.gained > 0 || now->finished) {
        search_end_step(search, GRAIN_LAYER);
    }
    now->counters.backtracks++;
    label_grid_report_return(search, left);
    now->step.gained = 0;
}

static void dfs_tick(Search *search)
{
    if (search->now.knight.untried == 0) {
        pop(search);
        return;
    }
    const uint32_t move = label_grid_try(search);
    if (search->now.step.event == EVENT_LABELLED) {
        label_grid_accept(search, move);
        label_grid_stand_on(search, search->now.step.focus.tried);
        if (!search->now.finished) {
            search_end_step(search, GRAIN_SQUARE);
        }
    }
}

static Pseudocode dfs_code(const Search *search, Grain grain)
{
    enum { START, LOOP, TOP, POP, TRY, PUSH, STOP, TRACE, LINES };
    static const char *const LISTING[LINES] = {
        [START] = "stack ← start",
        [LOOP] = "while the stack is not empty",
        [TOP] = "  u ← the top of the stack",
        [POP] = "  if u has no move left: pop it",
        [TRY] = "  else try its next move, to v",
        [PUSH] = "    if new: v.parent ← u; push",
        [STOP] = "    if v is the goal: stop",
        [TRACE] = "trace parents back from the goal",
    };
    const SearchStep *step = &search->now.step;
    Pseudocode code = {LISTING, LINES, lines_between(LOOP, TRY), TRY};
    if (step->event == EVENT_START) {
        code.ran = 0;
        code.current = START;
    } else if (step->event == EVENT_LEFT) {
        code.ran = lines_between(LOOP, POP);
        code.current = search->now.finished ? LOOP : POP;
    } else if (step->event == EVENT_LABELLED) {
        code.ran = lines_between(LOOP, STOP);
        code.current = search->now.finished ? STOP : PUSH;
    } else if (grain == GRAIN_MOVE && step->resumed) {
        code.current = TOP;
    }
    return code;
}

static char *dfs_sentence(const Search *search, Grain grain)
{
    const SearchStep *step = &search->now.step;
    if (search->now.finished) {
        return knight_text_end(search, "stack");
    }
    if (step->event == EVENT_START) {
        return g_strdup_printf("The stack starts with %s.",
                               square_name(search->problem.journey.start).text);
    }
    const Word from = square_name(step->focus.current);
    if (step->event == EVENT_LEFT) {
        return g_strdup_printf("%s has no move to a new square: back to %s.",
                               square_name(step->other).text, from.text);
    }
    const Word to = square_name(step->focus.tried);
    /* A move step passes over the squares that are popped, so the next move says where it is. */
    if (grain == GRAIN_MOVE && step->resumed) {
        const char *refusal = step->event == EVENT_WALL ? "is a wall" : "was seen before";
        return g_strdup_printf("Back at %s, the next move: %s %s.", from.text, to.text,
                               step->focus.accepted ? "is new, so the search goes on from it"
                                                    : refusal);
    }
    if (!step->focus.accepted) {
        return knight_text_refusal(search);
    }
    return g_strdup_printf("%s is new, so the search goes on from it, %s deep.", to.text,
                           knight_text_moves(search, step->focus.tried).text);
}

static const char *dfs_question(G_GNUC_UNUSED const Search *search)
{
    return "Where does it go on to, or back to? Moves are tried clockwise from the top.";
}

static Judgement dfs_judge(const Search *search, Square answer, NextSquare next)
{
    const Square at = search->now.knight.at;
    const Word name = square_name(answer);
    if (square_equal(answer, next.square)) {
        return judgement(ANSWER_RIGHT, "%s is %s", name.text,
                         next.backs_up ? "the way back from a dead end"
                                       : "the first new square, going clockwise");
    }
    if (!leaper_reaches(search->problem.journey.leaper, at, answer)) {
        return judgement(ANSWER_WRONG, "%s is not a move away from %s", name.text,
                         square_name(at).text);
    }
    const uint32_t cell = *label_grid_word(search, answer);
    if (cell != CELL_UNSEEN) {
        return judgement(ANSWER_WRONG, "%s %s", name.text,
                         cell == CELL_WALL ? "is a wall" : "has been seen already");
    }
    return judgement(ANSWER_ALLOWED, "%s is new too, and comes before %s going clockwise",
                     square_name(next.square).text, name.text);
}

static const Stepper *dfs_stepper(G_GNUC_UNUSED const SearchProblem *problem)
{
    static const Stepper STEPPER = {
        .words = dfs_words,
        .start = dfs_start,
        .tick = dfs_tick,
        .cell = label_grid_cell,
        .agenda = label_grid_stack,
        .code = dfs_code,
        .sentence = dfs_sentence,
        .question = dfs_question,
        .judge = dfs_judge,
    };
    return &STEPPER;
}

const SearchKind SEARCH_DFS = {
    .name = "dfs",
    .title = "Depth-first search",
    .short_title = "DFS",
    .about = "Dives as deep as it can, for some path",
    .agendas = {"Stack"},
    .moves_knight = true,
    .compared = true,
    .depth_first = true,
    .stepper = dfs_stepper,
};
