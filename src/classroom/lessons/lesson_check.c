#include "classroom/lessons/lesson_check.h"

#include "engine/error.h"
#include "engine/words.h"
#include "expect.h"
#include "formats/tour_text.h"
#include "stage.h"
#include "views/wrap.h"

typedef struct {
    const Lesson *lesson;
    Explorer *explorer;
    Progress *progress;
    LessonCheck *result;
    bool off_script; /* a command failed, so the board is not the author's until the next reset */
    bool stopped;    /* the check has been cancelled */
    const Statement *task; /* the stage's `task` command, or NULL */
    bool states_tour;      /* the stage has a fact that says whether there is a tour */
} Checker;

G_GNUC_PRINTF(3, 4)
static void add_problem(Checker *checker, LessonProblemKind kind, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const LessonProblem problem = {kind, g_strdup_vprintf(format, arguments)};
    va_end(arguments);
    /* A block of steps may be repeated, but its problem is listed once. */
    const GArray *problems = checker->result->problems;
    if (problems->len > 0 &&
        g_str_equal(g_array_index(problems, LessonProblem, problems->len - 1).message,
                    problem.message)) {
        g_free(problem.message);
    } else {
        g_array_append_val(checker->result->problems, problem);
    }
}

/* Lists the error, if there is one, or else that the statement was cancelled. */
static void record(Checker *checker, const Statement *statement, const GError *error)
{
    const char *source = statement->source;
    if (progress_cancelled(checker->progress)) {
        checker->stopped = true;
        add_problem(checker, LESSON_PROBLEM_UNFINISHED, "%s:%u: gave up waiting for this", source,
                    statement->line);
    } else if (error != NULL) {
        add_problem(checker, LESSON_PROBLEM_ERROR, "%s:%u: %s", source, statement->line,
                    error->message);
    }
}

static bool run_command(const Checker *checker, const Statement *statement, GError **error)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (char **word = statement->words; *word != NULL; word++) {
        g_autofree char *quoted = g_shell_quote(*word);
        g_string_append_printf(text, "%s ", quoted);
    }
    Explorer *explorer = checker->explorer;
    if (!explorer_run(explorer, &(Script){.text = text->str, .origin = ORIGIN_LESSON}, error)) {
        return false;
    }
    /* With nobody watching, a search that is told to play stays where it is. */
    Player *player = &explorer->players[explorer->settings.view];
    if (player->playing) {
        player_pause(player);
    }
    return explorer_settle(explorer, error);
}

static void run_statement(Checker *checker, const Statement *statement)
{
    g_autoptr(GError) error = NULL;
    checker->off_script = checker->off_script && !statement_is(statement, "reset");
    if (checker->off_script || checker->stopped) {
        return;
    }
    if (statement_is(statement, "expect")) {
        checker->result->facts++;
        checker->states_tour |= g_str_has_prefix(statement->words[1], "tour");
        expect_check(checker->explorer, statement->words + 1, checker->progress, &error);
    } else {
        checker->off_script = !run_command(checker, statement, &error);
    }
    if (statement_is(statement, "task")) {
        checker->task = statement;
    }
    record(checker, statement, error);
}

static bool check_path_task(const Position *position, Progress *progress, GError **error)
{
    const Journey journey = position_journey(position);
    g_autoptr(Distances) distances = distances_create(&journey, progress);
    return distances == NULL || distances_at(distances, journey.goal) != DISTANCE_UNREACHED ||
           error_set(error, "the task cannot be done: %s is out of reach",
                     square_name(journey.goal).text);
}

/* A slide may set a tour that it says is impossible, to show the proof. */
static bool check_tour_task(const Checker *checker, GError **error)
{
    const AnalysisResult *result = analysis_result(&checker->explorer->analyses[ANALYSIS_TOUR]);
    if (result == NULL || result->tour_outcome != OUTCOME_IMPOSSIBLE || checker->states_tour) {
        return true;
    }
    const TourProblem problem = position_tour(&checker->explorer->position);
    g_autofree char *reason = tour_proof_sentence(&result->tour_proof, &problem);
    return error_set(error,
                     "the task cannot be done: %s. If that is meant, add 'expect tour impossible'",
                     reason);
}

/* Only the locked pieces have to be part of a solution, as the others can be lifted. */
static bool check_placement_task(const Position *position, Progress *progress, GError **error)
{
    const Board given = board_with(&position->board, position->locks);
    const Rule *rule = position_task_rule(position);
    const RuleTarget target = rule_known_target(rule, &given);
    g_autoptr(Board) solution = NULL;
    if (solve_board(&given, (SolveOptions){.rule = rule}, progress, &solution) !=
        OUTCOME_IMPOSSIBLE) {
        return true;
    }
    const Word pieces = pieces_name(target.pieces, board_piece(&given));
    return error_set(error, "the task cannot be done: no %s fit this board%s",
                     target.certainty == CERTAINTY_FULL ? pieces.text : "optimal placements",
                     given.pieces->len > 0 ? " with the locked ones among them" : "");
}

static void check_task(Checker *checker)
{
    const Position *position = &checker->explorer->position;
    g_autoptr(GError) error = NULL;
    if (checker->task == NULL || position->task == TASK_NONE || task_is_written(position->task) ||
        checker->off_script || checker->stopped) {
        return;
    }
    checker->result->tasks++;
    if (position->task == TASK_TOUR) {
        check_tour_task(checker, &error);
    } else if (position->task == TASK_PATH) {
        check_path_task(position, checker->progress, &error);
    } else {
        check_placement_task(position, checker->progress, &error);
    }
    record(checker, checker->task, error);
}

static void run_stage(Checker *checker, uint32_t stage)
{
    GQueue statements = G_QUEUE_INIT;
    g_autoptr(GError) error = NULL;
    if (stage_parse(checker->lesson, stage, checker->explorer->commands, &statements, &error)) {
        stage_prepare(lesson_stage(checker->lesson, stage), checker->explorer);
        checker->task = NULL;
        checker->states_tour = false;
        for (const GList *link = statements.head; link != NULL; link = link->next) {
            run_statement(checker, link->data);
        }
        check_task(checker);
    } else {
        checker->off_script = true;
        add_problem(checker, LESSON_PROBLEM_ERROR, "%s", error->message);
    }
    g_queue_clear_full(&statements, statement_destroy);
}

static uint32_t lines_taken(const char *text, uint32_t columns)
{
    g_autoptr(GPtrArray) lines = text_wrap(text, columns);
    return MAX(lines->len, 1);
}

/* The slide has just ended, so it has all its text and its last options. */
static void check_fit(Checker *checker, const LessonSlide *slide)
{
    const Slide *shown = &checker->explorer->slide;
    const uint32_t columns = shown->options.hides_board ? SLIDE_WIDE_COLUMNS : SLIDE_COLUMNS;
    const uint32_t room = slide_shows_panel(shown) ? SLIDE_LINES : SLIDE_TALL_LINES;
    uint32_t lines = lines_taken(slide->title, columns) + 1;
    uint32_t first_over = lines > room ? slide->line : 0;
    for (guint i = 0; i < slide->paragraphs->len; i++) {
        const Paragraph *paragraph = &g_array_index(slide->paragraphs, Paragraph, i);
        if (paragraph->kind != PARAGRAPH_PROSE && text_width(paragraph->text) > columns) {
            add_problem(checker, LESSON_PROBLEM_WARNING,
                        "%s:%u: warning: this line is %u columns wide, and at 80×24 it is wrapped "
                        "at %u",
                        checker->lesson->source, paragraph->line, text_width(paragraph->text),
                        columns);
        }
        lines += lines_taken(paragraph->text, columns);
        first_over = first_over == 0 && lines > room ? paragraph->line : first_over;
    }
    if (first_over > 0) {
        add_problem(checker, LESSON_PROBLEM_OVERFLOW,
                    "%s:%u: this text will not fit 80×24: the slide takes %u lines of %u columns, "
                    "and has room for %u",
                    checker->lesson->source, first_over, lines, columns, room);
    }
}

static void finish_problem(void *problem)
{
    g_free(((LessonProblem *)problem)->message);
}

LessonCheck *lesson_check_run(const Lesson *lesson, Explorer *explorer, Progress *progress)
{
    LessonCheck *result = g_new0(LessonCheck, 1);
    result->problems = g_array_new(FALSE, FALSE, sizeof(LessonProblem));
    g_array_set_clear_func(result->problems, finish_problem);
    explorer->progress = progress;
    Checker checker = {
        .lesson = lesson, .explorer = explorer, .progress = progress, .result = result};
    for (uint32_t i = 0; i < lesson->stages->len; i++) {
        run_stage(&checker, i);
        if (i + 1 == lesson->stages->len || lesson_stage(lesson, i + 1)->kind == STAGE_SLIDE) {
            check_fit(&checker, lesson_slide(lesson, lesson_stage(lesson, i)->slide));
        }
    }
    explorer->progress = NULL;
    return result;
}

void lesson_check_destroy(LessonCheck *lesson_check)
{
    g_array_unref(lesson_check->problems);
    g_free(lesson_check);
}
