/* An answer is read as squares, which the engine judges against the exercise's own board, rule and
 * walls. If bare numbers are wrong as they stand, the other ways of reading them are tried too. */
#include "classroom/grading/marking.h"

#include "answer.h"
#include "engine/words.h"
#include "formats/route_file.h"
#include "formats/tour_text.h"
#include "formats/verdict_text.h"
#include "written.h"

static const char *describe_success(const Rule *rule)
{
    if (rule->covers) {
        return rule->aim == AIM_FEWEST ? "the fewest that cover the board"
                                       : "and they cover the board";
    }
    if (rule->aim == AIM_MOST) {
        return "the most that fit";
    }
    return rule->threats_allowed == 0 ? "and none attacks another" : "and they keep the rule";
}

static Marking as_blank(Marking marking)
{
    marking.blank = true;
    return marking;
}

static Marking judge_board(const Question *question, const Board *board)
{
    const Piece *piece = board_piece(board);
    Verdict verdict = verdict_judge(board, question->position.rule);
    verdict_set_target(&verdict, question->target);
    if (verdict.standing == STANDING_BROKEN) {
        return (Marking){.grade = GRADE_WRONG, .reason = verdict_reason(&verdict, board)};
    }
    if (verdict.pieces == question->position.locks->len) {
        return as_blank(marking_make(GRADE_PARTIAL, "no %s has been added", piece->noun));
    }
    if (verdict.uncovered > 0 && verdict.pieces >= verdict.target) {
        return marking_make(GRADE_WRONG, "%s is not covered",
                            square_name(verdict.first_uncovered).text);
    }
    if (verdict.uncovered > 0) {
        return marking_make(GRADE_PARTIAL, "legal, but %s is not covered",
                            square_name(verdict.first_uncovered).text);
    }
    if (verdict.pieces > verdict.target) {
        return marking_make(GRADE_PARTIAL, "legal, but %s where %u will do",
                            pieces_name(verdict.pieces, piece).text, verdict.target);
    }
    if (verdict.standing == STANDING_VALID) {
        return marking_make(GRADE_PARTIAL, "legal, but only %u of %s", verdict.pieces,
                            pieces_name(verdict.target, piece).text);
    }
    return marking_make(GRADE_CORRECT, "%s, %s", pieces_name(verdict.pieces, piece).text,
                        describe_success(verdict.rule));
}

/* The first square that is off the board, or NULL. */
static const Square *find_off_board(const Squares *squares, BoardSize size)
{
    for (guint i = 0; i < squares->len; i++) {
        if (!square_on_board(squares_at(squares, i), size)) {
            return squares_data(squares) + i;
        }
    }
    return NULL;
}

static Marking judge_placement(const Question *question, const Squares *pieces, Form form)
{
    const Position *position = &question->position;
    const Square *off_board = find_off_board(pieces, position->board.size);
    if (off_board != NULL) {
        return marking_make(GRADE_WRONG, "%s is off the %s board", square_name(*off_board).text,
                            size_name(position->board.size).text);
    }
    /* Squares can be a list of what was added. Every other form shows the whole board. */
    g_autoptr(Squares) missing = squares_without(position->locks, pieces);
    const bool additions =
        (form == FORM_SQUARES || form == FORM_PAIRS) && missing->len == position->locks->len &&
        (missing->len + pieces->len <= question->target.pieces || position->rule->covers);
    if (missing->len > 0 && !additions) {
        return marking_make(GRADE_WRONG, "the given %s on %s has been moved or left out",
                            position->board.piece->noun, square_name(squares_at(missing, 0)).text);
    }
    g_array_append_vals(missing, pieces->data, pieces->len);
    const Board whole = board_with(&position->board, missing);
    return judge_board(question, &whole);
}

static Marking judge_route(const Question *question, const Squares *squares, Form form)
{
    const Journey journey = position_journey(&question->position);
    /* A saved board always has its start. */
    g_autoptr(Squares) route =
        form != FORM_ANY ? route_with_start(&journey, squares) : squares_copy(squares);
    const RouteVerdict verdict = route_judge(&journey, route, question->fewest);
    switch (verdict.standing) {
    case ROUTE_SHORTEST:
        return marking_make(GRADE_CORRECT, "%u move%s, the fewest", verdict.moves,
                            plural(verdict.moves));
    case ROUTE_LONGER:
        return marking_make(GRADE_PARTIAL, "legal, but %u moves where %d will do", verdict.moves,
                            verdict.fewest);
    case ROUTE_UNFINISHED:
        if (verdict.moves == 0) {
            return as_blank(marking_make(GRADE_PARTIAL, "the knight has not moved"));
        }
        return marking_make(GRADE_PARTIAL, "legal, but it ends on %s and not on %s",
                            square_name(squares_at(route, route->len - 1)).text,
                            square_name(journey.goal).text);
    default:
        return (Marking){.grade = GRADE_WRONG, .reason = route_reason(&verdict, &journey, route)};
    }
}

static Marking judge_tour(const Question *question, const Squares *squares)
{
    const TourProblem problem = position_tour(&question->position);
    const TourVerdict verdict = tour_judge(&problem, squares);
    g_autofree char *reason = tour_reason(&verdict, &problem, squares);
    if (verdict.standing == TOUR_UNFINISHED || verdict.standing == TOUR_NOT_CLOSED) {
        return marking_make(GRADE_PARTIAL, "legal; %s", reason);
    }
    return marking_make(verdict.standing == TOUR_COMPLETE ? GRADE_CORRECT : GRADE_WRONG, "%s",
                        reason);
}

static Marking judge_numbered_tour(const Question *question, const NumberGrid *grid)
{
    g_autoptr(GError) fault = NULL;
    g_autoptr(Squares) squares = number_grid_to_route(grid, &fault);
    return squares != NULL ? judge_tour(question, squares)
                           : marking_make(GRADE_WRONG, "%s", fault->message);
}

static Marking judge(const Question *question, const Squares *squares, Form form)
{
    if (question->position.task == TASK_TOUR) {
        return judge_tour(question, squares);
    }
    return question->position.task == TASK_PATH ? judge_route(question, squares, form)
                                                : judge_placement(question, squares, form);
}

static bool is_correct(const Question *question, const Squares *squares, Form form)
{
    g_auto(Marking) marking = judge(question, squares, form);
    return marking.grade == GRADE_CORRECT;
}

/* The first way of turning or flipping the answer that makes it correct, or SYMMETRY_KINDS. */
static Symmetry find_reading(const Question *question, const Answer *answer)
{
    static const Symmetry PLAINEST_FIRST[SYMMETRY_KINDS] = {
        SYMMETRY_IDENTITY,     SYMMETRY_MIRROR_RISING,      SYMMETRY_MIRROR_FALLING,
        SYMMETRY_MIRROR_RANKS, SYMMETRY_MIRROR_FILES,       SYMMETRY_QUARTER_TURN,
        SYMMETRY_HALF_TURN,    SYMMETRY_THREE_QUARTER_TURN,
    };
    const BoardSize size = question->position.board.size;
    for (size_t i = 0; answer->squares != NULL && i < SYMMETRY_KINDS; i++) {
        g_autoptr(Squares) image = symmetry_apply_all(PLAINEST_FIRST[i], answer->squares, size);
        const bool nameable = task_moves_knight(question->position.task) ||
                              find_off_board(answer->squares, size) == NULL;
        if (nameable && symmetry_keeps_size(PLAINEST_FIRST[i], size) &&
            is_correct(question, image, answer->form)) {
            return PLAINEST_FIRST[i];
        }
    }
    return SYMMETRY_KINDS;
}

/* Swapping a pair's two numbers mirrors a board in its falling diagonal, as its rows are counted
 * from the top. Lists and routes count from a1. */
static const char *reading_name(Symmetry symmetry, bool from_top)
{
    switch (symmetry) {
    case SYMMETRY_IDENTITY:
        return "";
    case SYMMETRY_MIRROR_RANKS:
    case SYMMETRY_MIRROR_FILES:
    case SYMMETRY_HALF_TURN:
        return " from the other side";
    default:
        return symmetry == (from_top ? SYMMETRY_MIRROR_FALLING : SYMMETRY_MIRROR_RISING)
                   ? " row for column"
                   : " row for column and from the other side";
    }
}

/* Bare numbers do not say which is the row, or whether they count from 0. If some other reading of
 * them is correct, this returns the words for it, and otherwise NULL. */
static char *describe_correct_reading(const Question *question, SourceText file, Form form)
{
    static const char *const COUNTING[] = {
        [BASE_ANY] = "", [BASE_ZERO] = " counting from 0", [BASE_ONE] = " counting from 1"};
    const Base last = file.options.base == BASE_ANY ? BASE_ONE : BASE_ANY;
    for (Base base = BASE_ANY; base <= last; base++) {
        g_auto(Answer) answer = {0};
        file.options.base = base == BASE_ANY ? file.options.base : base;
        const Symmetry symmetry = answer_read(&answer, question, &file, NULL)
                                      ? find_reading(question, &answer)
                                      : SYMMETRY_KINDS;
        if (symmetry != SYMMETRY_KINDS) {
            return g_strconcat(reading_name(symmetry, form == FORM_PAIRS && !file.options.routes),
                               COUNTING[base], NULL);
        }
    }
    return NULL;
}

/* The same file, with the options for reading it as an answer to that question. */
static SourceText as_answer_to(const Question *question, const SourceText *answer)
{
    SourceText file = *answer;
    file.options.size = question->position.board.size;
    file.options.piece = question->position.board.piece;
    file.options.routes = task_moves_knight(question->position.task);
    return file;
}

Marking question_mark(const Question *question, const SourceText *answer)
{
    if (task_is_written(question->position.task)) {
        return written_task_mark(&question->position, answer);
    }
    const SourceText file = as_answer_to(question, answer);
    if (question->position.task == TASK_TOUR && !saved_recognise(answer->text, answer->length)) {
        g_autoptr(NumberGrid) grid =
            route_file_read_numbered(answer->text, answer->length, file.options);
        if (grid != NULL) {
            return judge_numbered_tour(question, grid);
        }
    }
    g_auto(Answer) read = {0};
    g_autoptr(GError) error = NULL;
    if (!answer_read(&read, question, &file, &error)) {
        return marking_make(GRADE_UNREADABLE, "%s", error->message);
    }
    Marking marking = read.misfit != NULL ? marking_make(GRADE_WRONG, "%s", read.misfit)
                                          : judge(question, read.squares, read.form);
    const bool numbers = read.form == FORM_LIST || read.form == FORM_PAT || read.form == FORM_PAIRS;
    g_autofree char *reading = numbers && marking.grade != GRADE_CORRECT
                                   ? describe_correct_reading(question, file, read.form)
                                   : NULL;
    if (reading == NULL) {
        return marking;
    }
    marking_finish(&marking);
    return marking_make(GRADE_PARTIAL, "right only if the %s read%s",
                        read.form == FORM_PAIRS ? "pairs are" : "list is", reading);
}

static Fit find_fit(const Question *question, const Answer *answer)
{
    const Position *position = &question->position;
    if (answer->squares == NULL) {
        return FIT_NONE;
    }
    if (is_correct(question, answer->squares, answer->form)) {
        return FIT_CORRECT;
    }
    if (position->task == TASK_PATH) {
        const Square last = squares_at(answer->squares, answer->squares->len - 1);
        const bool ends = square_equal(squares_at(answer->squares, 0), position->start) &&
                          square_equal(last, position->goal);
        return ends ? FIT_GIVENS : FIT_NONE;
    }
    g_autoptr(Squares) missing = squares_without(position->locks, answer->squares);
    return missing->len == 0 ? FIT_GIVENS : FIT_NONE;
}

Fit *questions_find_fits(const GPtrArray *questions, const SourceText *answer)
{
    Fit *fits = g_new0(Fit, questions->len);
    g_auto(Answer) read = {0};
    ReadOptions read_as = {0};
    for (guint sheet = 1; sheet < questions->len; sheet++) {
        const Question *question = questions->pdata[sheet];
        if (question == NULL) {
            continue;
        }
        if (task_is_written(question->position.task)) {
            g_auto(Marking) marking = written_task_mark(&question->position, answer);
            fits[sheet] = marking.grade == GRADE_CORRECT ? FIT_CORRECT : FIT_NONE;
            continue;
        }
        /* The sheets of one worksheet are all of a kind, so this reads it once. */
        const SourceText file = as_answer_to(question, answer);
        if (!size_equal(file.options.size, read_as.size) || file.options.routes != read_as.routes) {
            read_as = file.options;
            answer_finish(&read);
            if (!answer_read(&read, question, &file, NULL)) {
                answer_finish(&read);
            }
        }
        fits[sheet] = find_fit(question, &read);
    }
    return fits;
}
