/* Warnsdorff's rule with backtracking. The cells hold the tour so far, which is also the stack. */
#include "label_grid.h"

enum { MOST_BACKTRACKS = 1000000, STEP_WORK = 8 };

/* Moves are tried from the least priority up. From its high bits to its low ones, a priority holds
 * the move's onward moves, how near it is to the centre, and its number. */
typedef uint64_t Priority;
enum { PRIORITY_MOVE_BITS = 3, PRIORITY_ONWARD_SHIFT = PRIORITY_MOVE_BITS + 32 };
#define PRIORITY_NONE UINT64_MAX

static bool is_free(const Search *search, Square square)
{
    return square_on_board(square, search->problem.journey.size) &&
           *label_grid_word(search, square) == CELL_UNSEEN;
}

static uint32_t count_onward(const Search *search, Square from)
{
    uint32_t count = 0;
    for (uint32_t move = 0; move < search->knight.move_count; move++) {
        count += is_free(search, leaper_land(from, search->knight.moves[move]));
    }
    return count;
}

static uint64_t squares_left(const Search *search)
{
    const Journey *journey = &search->problem.journey;
    return size_area(journey->size) - journey->walls->len - search->now.counters.visited;
}

/* Ties go away from the centre, or in a closed tour away from the start, which it must reach last.
 * This is the square of twice that distance. */
static uint32_t remoteness(const Search *search, Square square)
{
    const Journey *journey = &search->problem.journey;
    const Square twice = search->problem.closed
                             ? (Square){2 * journey->start.file, 2 * journey->start.rank}
                             : (Square){journey->size.width - 1, journey->size.height - 1};
    const int32_t files = 2 * square.file - twice.file;
    const int32_t ranks = 2 * square.rank - twice.rank;
    return (uint32_t)(files * files + ranks * ranks);
}

/* Whether a closed tour must keep the square for its last, as the only way back to the start. */
static bool is_reserved(const Search *search, Square square)
{
    const Journey *journey = &search->problem.journey;
    return search->problem.closed && squares_left(search) > 1 &&
           leaper_reaches(journey->leaper, square, journey->start) &&
           count_onward(search, journey->start) == 1;
}

static Priority priority_of(const Search *search, uint32_t move)
{
    const Square to = leaper_land(search->now.knight.at, search->knight.moves[move]);
    if (!is_free(search, to) || is_reserved(search, to)) {
        return PRIORITY_NONE;
    }
    return (Priority)count_onward(search, to) << PRIORITY_ONWARD_SHIFT |
           (Priority)(UINT32_MAX - remoteness(search, to)) << PRIORITY_MOVE_BITS | move;
}

static Priority best_untried(const Search *search)
{
    Priority best = PRIORITY_NONE;
    for (uint32_t moves = search->now.knight.untried; moves != 0; moves &= moves - 1) {
        const Priority priority = priority_of(search, (uint32_t)__builtin_ctz(moves));
        best = MIN(best, priority);
    }
    return best;
}

static bool is_complete(const Search *search)
{
    const Journey *journey = &search->problem.journey;
    return squares_left(search) == 0 &&
           (!search->problem.closed ||
            (search->now.counters.visited > 2 &&
             leaper_reaches(journey->leaper, search->now.knight.at, journey->start)));
}

static size_t warnsdorff_words(const SearchProblem *problem)
{
    return label_grid_words(problem, 0);
}

static void warnsdorff_start(Search *search)
{
    label_grid_open(search);
    label_grid_stand_on(search, search->problem.journey.start);
    if (is_complete(search)) {
        search_succeed(search);
    }
}

/* Undoes the last move. No stack records which moves had been tried before it. The board is now as
 * it was then, so they are the ones with a lesser priority. */
static void take_back(Search *search)
{
    SearchState *now = &search->now;
    const Square parent = search_parent(search, now->knight.at);
    uint32_t *word = label_grid_word(search, now->knight.at);
    const uint32_t move = *word & CELL_MOVE;
    search_write(search, word, CELL_UNSEEN);
    now->counters.visited--;
    label_grid_stand_on(search, parent);
    const Priority taken = priority_of(search, move);
    for (uint32_t other = 0; other < search->knight.move_count; other++) {
        if (priority_of(search, other) <= taken) {
            now->knight.untried &= ~(1U << other);
        }
    }
}

static void back_up(Search *search)
{
    SearchState *now = &search->now;
    const Square left = now->knight.at;
    if (label_grid_label(search, left) == 0) {
        search_conclude(search, SEARCH_EXHAUSTED);
    } else {
        take_back(search);
        if (++now->counters.backtracks == MOST_BACKTRACKS) {
            search_conclude(search, SEARCH_GAVE_UP);
        }
    }
    search_end_step(search, GRAIN_SQUARE);
    if (now->step.event != EVENT_LEFT || now->finished) {
        search_end_step(search, GRAIN_LAYER);
    }
    label_grid_report_return(search, left);
}

static void warnsdorff_tick(Search *search)
{
    SearchState *now = &search->now;
    const Priority best = best_untried(search);
    now->work += STEP_WORK;
    if (best == PRIORITY_NONE) {
        back_up(search);
        return;
    }
    label_grid_accept(search, label_grid_try_move(search, best & CELL_MOVE));
    label_grid_stand_on(search, now->step.focus.tried);
    if (is_complete(search)) {
        label_grid_arrive(search, label_grid_label(search, now->knight.at));
    } else {
        search_end_step(search, GRAIN_SQUARE);
    }
}

/* The moves that are still to be tried from where the knight stands. */
static Fan warnsdorff_fan(const Search *search)
{
    Fan fan = {.from = search->now.knight.at};
    for (uint32_t moves = search->now.knight.untried; moves != 0; moves &= moves - 1) {
        const uint32_t move = (uint32_t)__builtin_ctz(moves);
        if (priority_of(search, move) != PRIORITY_NONE) {
            const Square to = leaper_land(fan.from, search->knight.moves[move]);
            fan.moves[fan.count++] = (FanMove){to, FAN_NEW};
        }
    }
    return fan;
}

static Pseudocode warnsdorff_code(const Search *search, G_GNUC_UNUSED Grain grain)
{
    enum { START, LOOP, STUCK, BACK, CHOOSE, FEWEST, ADD, LINES };
    static const char *const LISTING[LINES] = {
        [START] = "tour ← start",
        [LOOP] = "until the tour is complete",
        [STUCK] = "  if no move is left to try",
        [BACK] = "    take the last move back",
        [CHOOSE] = "  else v ← the free square",
        [FEWEST] = "      with fewest onward moves",
        [ADD] = "    add v to the tour",
    };
    Pseudocode code = {LISTING, LINES, 0, START};
    if (search->now.step.event == EVENT_LEFT) {
        code.ran = lines_between(LOOP, BACK);
        code.current = BACK;
    } else if (search->now.step.event == EVENT_LABELLED) {
        code.ran = lines_between(LOOP, STUCK) | lines_between(CHOOSE, ADD);
        code.current = search->now.finished ? LOOP : ADD;
    }
    return code;
}

static char *describe_end(const Search *search)
{
    const SearchCounters *counters = &search->now.counters;
    const char *tour = search->problem.closed ? "closed tour" : "tour";
    const Word backtracks = count_name(counters->backtracks, "move");
    if (search->now.status == SEARCH_EXHAUSTED) {
        return g_strdup_printf("Every choice has been tried: there is no %s from %s.", tour,
                               square_name(search->problem.journey.start).text);
    }
    if (search->now.status == SEARCH_GAVE_UP) {
        return g_strdup_printf("It gives up with %s taken back, which proves nothing.",
                               backtracks.text);
    }
    return g_strdup_printf("%s completes the %s, with %s taken back.",
                           square_name(search->now.knight.at).text, tour,
                           counters->backtracks == 0 ? "no move" : backtracks.text);
}

static char *warnsdorff_sentence(const Search *search, G_GNUC_UNUSED Grain grain)
{
    const SearchStep *step = &search->now.step;
    const Word at = square_name(search->now.knight.at);
    if (search->now.finished) {
        return describe_end(search);
    }
    if (step->event == EVENT_START) {
        return g_strdup_printf("The tour starts on %s.", at.text);
    }
    if (step->event == EVENT_LEFT) {
        return g_strdup_printf("%s has no move left to try: back to %s.",
                               square_name(step->other).text, at.text);
    }
    if (count_onward(search, step->focus.current) == 0) {
        return g_strdup_printf("%s goes to %s, which is its only move.",
                               square_name(step->focus.current).text, at.text);
    }
    return g_strdup_printf("%s goes to %s, which has the fewest onward moves%s: %u.",
                           square_name(step->focus.current).text, at.text,
                           step->resumed ? " of the rest" : "",
                           count_onward(search, search->now.knight.at));
}

static const char *warnsdorff_question(const Search *search)
{
    return search->problem.closed
               ? "Where does it go on to, or back to? Ties go away from the start."
               : "Where does it go on to, or back to? Ties go away from the centre.";
}

/* Why the knight cannot go there next, or NULL if it can. */
static const char *find_fault(const Search *search, Square answer)
{
    const Fan fan = warnsdorff_fan(search);
    if (fan_find(&fan, answer) != NULL) {
        return NULL;
    }
    if (!leaper_reaches(search->problem.journey.leaper, fan.from, answer)) {
        return "is not a move away";
    }
    if (!is_free(search, answer)) {
        return *label_grid_word(search, answer) == CELL_WALL ? "is a wall" : "has been visited";
    }
    return is_reserved(search, answer) ? "is the last way back to the start"
                                       : "has been tried from here";
}

static Judgement warnsdorff_judge(const Search *search, Square answer, NextSquare next)
{
    const Word name = square_name(answer);
    if (square_equal(answer, next.square)) {
        return judgement(ANSWER_RIGHT, "%s %s", name.text,
                         next.backs_up ? "is the way back from a dead end"
                                       : "has the fewest onward moves");
    }
    const char *fault = find_fault(search, answer);
    if (fault != NULL) {
        return judgement(ANSWER_WRONG, "%s %s", name.text, fault);
    }
    const uint32_t onward = count_onward(search, answer);
    const uint32_t fewest = count_onward(search, next.square);
    if (onward > fewest) {
        return judgement(ANSWER_WRONG, "%s has %s, and the fewest is %u", name.text,
                         count_name(onward, "onward move").text, fewest);
    }
    const char *further =
        search->problem.closed ? "is further from the start" : "is further from the centre";
    const bool level = remoteness(search, answer) == remoteness(search, next.square);
    return judgement(ANSWER_ALLOWED, "%s has as few onward moves, and %s",
                     square_name(next.square).text, level ? "comes first clockwise" : further);
}

static const Stepper *warnsdorff_stepper(G_GNUC_UNUSED const SearchProblem *problem)
{
    static const Stepper STEPPER = {
        .words = warnsdorff_words,
        .start = warnsdorff_start,
        .tick = warnsdorff_tick,
        .cell = label_grid_cell,
        .agenda = label_grid_stack,
        .fan = warnsdorff_fan,
        .code = warnsdorff_code,
        .sentence = warnsdorff_sentence,
        .question = warnsdorff_question,
        .judge = warnsdorff_judge,
    };
    return &STEPPER;
}

const SearchKind SEARCH_WARNSDORFF = {
    .name = "warnsdorff",
    .title = "Warnsdorff's rule",
    .short_title = "Warnsdorff",
    .about = "Visits every square once, for a tour",
    .agendas = {"Stack"},
    .moves_knight = true,
    .depth_first = true,
    .tours = true,
    .stepper = warnsdorff_stepper,
};
